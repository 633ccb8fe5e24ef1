// What the planner has found of each rollup, while rollup_explain() listens.
#pragma once

#include "pg/rollup/plan/translation.hpp"

namespace sketches::pg::rollup {

inline constexpr const char* table_is_cheaper = "reading the table costs less";
inline constexpr const char* too_coarse =
    "the query's groups or conditions cut through its buckets of time";
inline constexpr const char* another_is_cheaper = "another rollup costs less";

class Report {
 public:
  // A rollup is known by its foreign table. It `fits` if it has all that the query needs.
  void add(Oid groups, const char* reason, bool fits);
  void add_use(Oid groups, const char* estimated);
  void add_suggestion(PlannerInfo* root, const RelOptInfo* grouped);

  // Plans the query and lets its RollupChoice nodes choose, without running it. Returns the tables
  // of the plan.
  PlainArray<Oid> listen_to(Query* query, const char* text);

  struct Finding {
    Oid groups;
    bool is_used;
    bool fits;
    const char* reason;
  };
  struct Suggestion {
    Oid table;
    const char* text;
    bool is_sql;  // or else it says why no rollup would serve
  };

  PlainArray<Finding> findings;
  PlainArray<Suggestion> suggestions;

 private:
  MemoryContext memory_ = CurrentMemoryContext;
};

inline Report* report = nullptr;

// Deparses an expression that reads `table` as relation 1.
const char* text_of(Node* expression, Oid table);
const char* reason_for(const Misfit& misfit, const TableQuery& query, const Rollup& rollup);

// The SQL that makes a rollup for the query of this view, which has a join. Nothing if none would
// do.
const char* rollup_for_join(Oid view);

}  // namespace sketches::pg::rollup
