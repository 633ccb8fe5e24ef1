// Custom Scan (SketchAgg): what its planning in plan/ and its running in run/ agree on.
//
// The node groups its child's rows, and returns one of two things:
//
// - Results, one row for each group, in a serial plan whose keys can be sorted. A Group node above
//   it applies HAVING and computes the select list.
// - Parts, which are partial states that the server's own Finalize Aggregate combines. A group may
//   then come out more than once. The aggregates in the plan are marked as partial.
//
// In the plan:
//
//   lefttree            the child, whose columns are the node's input
//   custom_scan_tlist   those columns, and then each aggregate
//   targetlist          for each output, one of those aggregates or an expression over the input
//   custom_exprs        for each aggregate, a list of its arguments and a list of its FILTER
//   custom_private      the SortGroupClause of each key
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/extensible.h>
}

namespace sketches::pg::scan {

constexpr const char* node_name = "SketchAgg";

// Making a part, sorting it and combining it takes as long as spilling about this many rows.
constexpr size_t rows_worth_a_part = 16;

extern const CustomScanMethods scan_methods;

// Adds the settings, and has the planner consider the node from now on.
void install();

// While this is set, the node is also offered to queries that build no sketch.
inline bool is_offered_without_sketches = false;

// The watcher in `page_watcher` is told of each page that this process scans. It may raise errors.
class PageWatcher {
 public:
  virtual void on_page(Oid table, BlockNumber page) = 0;

 protected:
  ~PageWatcher() = default;
};

inline PageWatcher* page_watcher = nullptr;

}  // namespace sketches::pg::scan
