// Writes the rows that a statement has changed to a rollup. A few go into its log as they are. Many
// are aggregated first, and so are those that go into history.
#pragma once

#include "pg/rollup/log/changed_rows.hpp"

namespace sketches::pg::rollup {

// Returns how many rows it has added to the parts.
size_t write_changes(Oid parts, ChangedRows& changes);

// A large load into a rollup with no groups is faster as a fill by the worker. In that case this
// marks all groups and returns true, and the statement's rows need not be written.
bool leave_to_worker(Oid parts);

}  // namespace sketches::pg::rollup
