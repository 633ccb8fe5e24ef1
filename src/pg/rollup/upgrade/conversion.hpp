// Makes a rollup of the first layout one of the current layout.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/upgrade/first_layout.hpp"

namespace sketches::pg::rollup {

// Its sealed groups, less the rows that remain, become its history. All groups are left stale.
Objects convert(const FirstLayout& old);

// rollup_stop()
void stop(const FirstLayout& old, bool discards_sealed);

// Fails if a new view would take up the history of an unconverted rollup, which must be converted
// first.
void require_converted_predecessor(Oid view);

}  // namespace sketches::pg::rollup
