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
  bool has_failed = false;  // whether the rollup's query failed on an entry
};

// The log's entries as pending rows, in which only the `wanted` partial aggregates are right.
// Nothing if there are none. It may skip entries that fail the filter, and adds the rest to
// `counts`.
std::optional<Rows> aggregate_log(const Rollup& rollup, const Bitmapset* wanted,
                                  const LogFilter& filter, LogCounts& counts);

}  // namespace sketches::pg::rollup
