#include "pg/scan/plan/input_path.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <optimizer/appendinfo.h>
#include <optimizer/cost.h>
#include <optimizer/pathnode.h>
#include <optimizer/tlist.h>
}

namespace sketches::pg::scan {
namespace {

bool is_plain(const PathTarget* target) {
  for (Node* column : Each<Node>(target->exprs)) {
    if (!IsA(column, Var) && !IsA(column, PlaceHolderVar)) return false;
  }
  return true;
}

Path* without_projection(Path* path) {
  return IsA(path, ProjectionPath) ? castNode(ProjectionPath, path)->subpath : path;
}

PathTarget* target_of(PlannerInfo* root, List* columns) {
  PathTarget* target = create_empty_pathtarget();
  target->exprs = columns;
  return set_pathtarget_cost_width(root, target);
}

List* in_partition(PlannerInfo* root, List* columns, RelOptInfo* partition, RelOptInfo* table) {
  return castNode(List, for_partition(root, as_node(columns), partition, table));
}

// The planner has each partition compute the keys below the Append. This copy of the Append returns
// plain columns instead, so that the node can compute the keys in batches.
Path* append_of_columns(PlannerInfo* root, const AppendPath* original, List* columns) {
  AppendPath* append = makeNode(AppendPath);
  *append = *original;
  append->subpaths = NIL;
  append->path.pathtarget = target_of(root, columns);
  append->path.pathkeys = NIL;
  append->path.total_cost -= original->path.pathtarget->cost.per_tuple * original->path.rows;
  for (Path* projected : Each<Path>(original->subpaths)) {
    Path* scan = without_projection(projected);
    if (!is_plain(scan->pathtarget) || !IS_OTHER_REL(scan->parent)) return nullptr;
    PathTarget* target =
        target_of(root, in_partition(root, columns, scan->parent, original->path.parent));
    append->subpaths =
        lappend(append->subpaths, create_projection_path(root, scan->parent, scan, target));
  }
  return &append->path;
}

Path* returning_columns(PlannerInfo* root, Path* path, List* columns) {
  path = without_projection(path);
  if (is_plain(path->pathtarget))
    return list_difference(columns, path->pathtarget->exprs) == NIL ? path : nullptr;
  return IsA(path, AppendPath) ? append_of_columns(root, castNode(AppendPath, path), columns)
                               : nullptr;
}

}  // namespace

double tuples_scanned(Path* path) {
  if (IsA(path, ProjectionPath)) return tuples_scanned(castNode(ProjectionPath, path)->subpath);
  if (path->pathtype == T_SeqScan) return path->parent->tuples;
  double tuples = 0;
  if (IsA(path, AppendPath)) {
    for (Path* part : Each<Path>(castNode(AppendPath, path)->subpaths))
      tuples += tuples_scanned(part);
  }
  return tuples;
}

Path* cheapest_input(PlannerInfo* root, List* paths, const Grouping& grouping) {
  // The planner keeps paths in the order of their cost.
  for (Path* path : Each<Path>(paths)) {
    if (path->param_info != nullptr) continue;
    if (Path* input = returning_columns(root, path, grouping.columns)) return input;
  }
  return nullptr;
}

}  // namespace sketches::pg::scan
