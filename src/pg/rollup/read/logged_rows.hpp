// What the log amounts to, for one read.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// A read's conditions on the stored keys, with the context for their parameters.
struct LogFilter {
  List* on_keys;
  ExprContext* context;
};

struct LogCounts {
  int64 entries = 0;
  bool has_failed = false;  // the rollup's query on one of them
};

// The log's entries as pending rows, in which only the `wanted` partial aggregates are right.
// Nothing if it has none. It leaves out some of the entries for groups that fail the filter, and
// counts the others.
std::optional<Rows> aggregate_log(const Rollup& rollup, const Bitmapset* wanted,
                                  const LogFilter& filter, LogCounts& counts);

}  // namespace sketches::pg::rollup
