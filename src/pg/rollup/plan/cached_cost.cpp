#include "pg/rollup/plan/cached_cost.hpp"

#include <limits>

#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <optimizer/cost.h>
#include <optimizer/optimizer.h>
#include <parser/parse_coerce.h>
}

namespace sketches::pg::rollup {
namespace {

// How many rows the path's indexes find, before any filter. It is infinite for other kinds of scan.
double rows_by_index(Path* path) {
  if (IsA(path, ProjectionPath)) return rows_by_index(castNode(ProjectionPath, path)->subpath);
  if (IsA(path, AppendPath)) {
    double rows = 0;
    for (Path* part : Each<Path>(castNode(AppendPath, path)->subpaths)) rows += rows_by_index(part);
    return rows;
  }
  if (IsA(path, BitmapHeapPath)) {
    path = castNode(BitmapHeapPath, path)->bitmapqual;
  } else if (!IsA(path, IndexPath)) {
    return std::numeric_limits<double>::infinity();
  }
  Cost unused = 0;
  Selectivity share = 0;
  cost_bitmap_tree_node(path, &unused, &share);
  return share * path->parent->tuples;
}

// A parameter, or a call such as current_setting(). A time such as now() changes too, but leaves a
// range about as long as it was.
bool may_name_another_tenant(Node* node) {
  if (IsA(node, Param)) return true;
  return (IsA(node, FuncExpr) || IsA(node, SQLValueFunction)) && is_constant_in_scan(node) &&
         TypeCategory(exprType(node)) != TYPCATEGORY_DATETIME;
}

}  // namespace

Cost cost_if_cached(const TableQuery& query, Cost cost) {
  // At the default sketches.rollup_min_cost, about 2,000 cached rows are worth a rollup.
  constexpr Cost for_cached_row = 0.125;
  Path* scan = nth<Path>(query.scan()->pathlist, 0);
  // A scan that takes its key from a joined row is estimated for the average tenant.
  if (scan->param_info != nullptr) return cost;
  const double rows = rows_by_index(scan);
  if (rows * for_cached_row >= cost || any_node(query.conditions, may_name_another_tenant))
    return cost;
  const Cost for_pages = std::min({cost, scan->total_cost, rows * random_page_cost});
  return std::min(cost, cost - for_pages + rows * for_cached_row);
}

}  // namespace sketches::pg::rollup
