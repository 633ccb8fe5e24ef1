// A query that aggregates a table, as the planner has it once it has found its own ways to group
// the rows. Views and simple subqueries are merged into it by then, and constants are folded.
#pragma once

#include "pg/server/function_ref.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/pathnodes.h>
}

namespace sketches::pg::rollup {

class TableQuery {
 public:
  TableQuery(PlannerInfo* planner, const RelOptInfo* grouped, Index place);

  // Why no rollup can stand in for the table, if none can.
  [[nodiscard]] const char* obstacle() const;

  [[nodiscard]] Oid source() const { return entry()->relid; }
  [[nodiscard]] const RangeTblEntry* entry() const { return root->simple_rte_array[table]; }
  [[nodiscard]] const RelOptInfo* scan() const { return root->simple_rel_array[table]; }
  [[nodiscard]] bool is_own_column(Node* node) const {
    return IsA(node, Var) && static_cast<Index>(castNode(Var, node)->varno) == table;
  }
  [[nodiscard]] bool is_never_null(Node* value) const;
  // The numbers of the table's columns in the tree.
  [[nodiscard]] Bitmapset* columns_in(void* tree) const;
  // The expression with the table as relation 1, as in a rollup's definition. Other tables become
  // relation 2, and so match nothing there.
  [[nodiscard]] Node* normalized(Node* expression) const;

  // How rewritten() changes the query. `of_condition` may return null to drop a condition.
  struct Rewriting {
    RangeTblEntry* table;
    FunctionRef<Node*(Node*)> of_condition;
    FunctionRef<Node*(Node*)> of_output;
  };
  // A copy of the query that can be planned as its subquery, and that returns `outputs`.
  [[nodiscard]] Query* rewritten(const Rewriting& rewriting) const;

  PlannerInfo* root;
  Index table;
  const PathTarget* outputs;
  List* conditions = NIL;  // of WHERE, of all joins, and of the table's row security
  List* groupings = NIL;
  List* aggregates = NIL;

 private:
  void look_at(Node* join, bool may_be_null_or_unseen);
  [[nodiscard]] const char* obstacle_in_other_relation(Index other) const;
  Node* rewritten_join(Node* join, const Rewriting& rewriting, Bitmapset*& used) const;
  [[nodiscard]] List* rewritten_relations(const Rewriting& rewriting, Bitmapset* used) const;

  Bitmapset* joined_ = nullptr;
  bool has_outer_join_ = false;
  bool does_each_row_count_ = true;
};

}  // namespace sketches::pg::rollup
