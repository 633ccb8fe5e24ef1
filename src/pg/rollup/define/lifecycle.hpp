// Starting a rollup, giving it a new query, and stopping it. The view is locked against other DDL.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// Leaves all groups stale. For a rollup, it only adds the triggers and indexes that are missing,
// and upgrades its layout.
Objects start(Oid view);

// From the layout of release 0.2.0. It keeps the sealed groups, and leaves all others stale.
Objects upgrade_layout(const Objects& old);

// After CREATE OR REPLACE VIEW has given the view of `old` a plain query again.
void restart(const Objects& old);

void stop(const Objects& objects, bool discards_sealed);

}  // namespace sketches::pg::rollup
