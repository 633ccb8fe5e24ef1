// Plans a query's translations, and offers the planner the choice between them and the table.
#pragma once

#include "pg/rollup/plan/choice.hpp"
#include "pg/rollup/plan/translation.hpp"

namespace sketches::pg::rollup {

class ChoicePath {
 public:
  ChoicePath(PlannerInfo* root, RelOptInfo* grouped) : root_(root), grouped_(grouped) {}

  // False if the rollup would cost more than the table.
  bool add(const Translation& translation, const Rollup& rollup);
  // Adds the RollupChoice path, unless no translation was added.
  void offer();

 private:
  struct Alternative {
    Path* path;
    Offer offer;
    Cost least_cost;
  };

  [[nodiscard]] Path* on_table() const { return nth<Path>(grouped_->pathlist, 0); }
  [[nodiscard]] Path* as_subquery(PlannerInfo* planned, Path* path) const;
  void keep_cheapest(Cost of_table);

  PlannerInfo* root_;
  RelOptInfo* grouped_;
  PlainArray<Alternative> alternatives_;
  bool has_parameters_ = false;  // the conditions have parameters of unknown value
  List* subqueries_ = NIL;       // that the rollups' plans share with the table's
};

}  // namespace sketches::pg::rollup
