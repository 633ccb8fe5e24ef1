// At SERIALIZABLE, reading a rollup must conflict with writing to its source. The server exempts a
// materialized view from such checks, so the history's table stands in for the parts and
// the log.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// Takes the predicate lock, and checks for writes that the active snapshot doesn't see.
void note_serializable_read(const Rollup& rollup);
// Call it after the write, so that either this check or a reader's scan sees the conflict.
void note_serializable_write(const Rollup& rollup);

}  // namespace sketches::pg::rollup
