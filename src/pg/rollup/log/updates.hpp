// Classifies updated rows by the partial aggregates whose inputs have changed. An update that moves
// a row to another group, or across the query's condition, changes them all.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/log/changed_rows.hpp"

namespace sketches::pg::rollup {

struct UpdateClass {
  Bitmapset* partials;
  bool may_change_keys;
  Rows former;
  Rows present;
};

// Leaves out the updates that change none of the `wanted` partial aggregates, nor any key. Call it
// as the owner.
PlainArray<UpdateClass> classify_updates(const Rollup& rollup, ChangedRows& rows,
                                         const Bitmapset* wanted);

}  // namespace sketches::pg::rollup
