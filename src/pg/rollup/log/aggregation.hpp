// Turns changed rows into pending parts and marks. Writers do it for a statement with many rows,
// and readers and compaction for the log.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/log/changed_rows.hpp"

namespace sketches::pg::rollup {

struct Aggregated {
  // These have the storage's columns, and each is at one of the pending levels.
  Rows rows;
  // If the query fails on a row, the groups of all the rows are marked instead, so that only
  // readers of the failing group get the error. If even a key fails, every group is marked.
  ErrorData* error = nullptr;
};

// Ignores the rows of Change::archival. Only the `wanted` partial aggregates and their helpers are
// right in the result. Call it as the owner.
Aggregated aggregate_changes(const Rollup& rollup, ChangedRows& changes, const Bitmapset* wanted);

// Aggregates the deleted rows that go into history, and calls `visit` with each of their groups. A
// mark can't stand in for these rows, so errors are raised.
Rows aggregate_archivals(const Rollup& rollup, const Rows& rows, FunctionRef<void(Row)> visit);

}  // namespace sketches::pg::rollup
