// Lets DDL interrupt the worker, as it does autovacuum, but within moments. Otherwise the DDL would
// wait for a long compaction, and all of the table's users would queue behind the DDL.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// Runs `work`, which holds the lock on compaction. Sets `gave_way` and fails with
// ERRCODE_LOCK_NOT_AVAILABLE once another process waits for that lock, the storage or the source.
// With `reads_source`, the source's partitions and indexes count too.
void run_giving_way(const Rollup& rollup, bool reads_source, bool& gave_way, Callback work);

}  // namespace sketches::pg::rollup
