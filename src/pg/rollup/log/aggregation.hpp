// Turns changed rows into pending parts and marks. Writers do it for a statement with many rows,
// and readers and compaction for the log.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/log/changed_rows.hpp"

namespace sketches::pg::rollup {

struct Aggregated {
  // With the storage's columns, each at one of the pending levels.
  Rows rows;
  // If the query fails on a row, the groups of all are marked instead, so that the error comes from
  // the source to those who read that group. If even a key fails, every group is marked.
  ErrorData* error = nullptr;
};

// It leaves out the archivals. Only the `wanted` partial aggregates and their helpers are right in
// the result. Call it as the owner.
Aggregated aggregate_changes(const Rollup& rollup, ChangedRows& changes, const Bitmapset* wanted);

// The same for deleted rows that go into history, which have to be aggregated without fail. It also
// shows `visit` each of their groups.
Rows aggregate_archivals(const Rollup& rollup, const Rows& rows, FunctionRef<void(Row)> visit);

}  // namespace sketches::pg::rollup
