// Lets DDL interrupt the worker, as it does autovacuum, but within moments. Otherwise the DDL would
// wait for a long compaction, and all of the table's users would queue behind the DDL.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// Runs `work`, which holds the lock on compaction. It fails with ERRCODE_LOCK_NOT_AVAILABLE once
// another process waits for one of its locks: that one, or those on the storage, on the source and,
// if it `reads_source`, on its partitions and indexes. `gave_way` is then set.
void run_giving_way(const Rollup& rollup, bool reads_source, bool& gave_way, Callback work);

}  // namespace sketches::pg::rollup
