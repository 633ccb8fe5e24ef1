// At SERIALIZABLE, reading a rollup must conflict with writing to its source. The server exempts a
// materialized view from such checks, so the history's table stands in for the parts and
// the log.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// With the active snapshot.
void note_serializable_read(const Rollup& rollup);
// After the write, so that either this or a reader's scan sees the conflict.
void note_serializable_write(const Rollup& rollup);

}  // namespace sketches::pg::rollup
