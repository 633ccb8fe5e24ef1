// The server's own aggregates, such as count and sum, that plan/grouping.cpp lets in.
#pragma once

#include "pg/scan/run/aggregate.hpp"

namespace sketches::pg::scan {

// Allocates the aggregate in the current memory context. Its states live in `memory`, as the groups
// do.
Aggregate* make_builtin_aggregate(const Aggregate::Call& call, const Scope& scope,
                                  GroupTable& groups, MemoryContext memory);

}  // namespace sketches::pg::scan
