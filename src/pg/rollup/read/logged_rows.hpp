// What the log amounts to, for one read.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// A read's conditions on the stored keys, with the context for their parameters.
struct LogFilter {
  List* on_keys;
  ExprContext* context;
};

// The log's entries as pending rows, in which only the `wanted` partial aggregates are right.
// Nothing if it has none. It leaves out some of the entries for groups that fail the filter, and
// adds the number of the others to `entries`.
std::optional<Rows> aggregate_log(const Rollup& rollup, const Bitmapset* wanted,
                                  const LogFilter& filter, int64& entries);

}  // namespace sketches::pg::rollup
