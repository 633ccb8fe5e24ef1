// Looks for rollups wherever the planner has found its ways to group a table's rows.
#include <cfloat>

#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/plan/cached_cost.hpp"
#include "pg/rollup/plan/choice_path.hpp"
#include "pg/rollup/plan/report.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/read/scan_plan.hpp"

extern "C" {
#include <access/parallel.h>
#include <optimizer/paths.h>
#include <optimizer/planner.h>
#include <storage/lmgr.h>
#include <utils/builtins.h>
#include <utils/plancache.h>
}

namespace sketches::pg::rollup {
namespace {

create_upper_paths_hook_type earlier_hook = nullptr;

// Newer releases have a setting that keeps a session from all foreign tables.
bool may_read_foreign_tables() {
  const char* kinds = GetConfigOption("restrict_nonsystem_relation_kind", true, false);
  return kinds == nullptr || *kinds == '\0';
}

// Every source has a BEFORE TRUNCATE trigger. Testing for one spares most connections from loading
// the list of all rollups.
bool may_have_rollups(Oid table) {
  Relation relation = table_open(table, NoLock);
  const TriggerDesc* triggers = relation->trigdesc;
  const bool has_some = triggers != nullptr && triggers->trig_truncate_before_statement;
  table_close(relation, NoLock);
  return has_some;
}

// Neither a rollup that is locked nor one that is broken may hold up a query on its table.
const Rollup* opened(Oid groups) {
  if (const Rollup* rollup = Rollup::if_loaded(groups)) return rollup;
  const auto registered = rollup_that_includes(groups);
  const auto can_lock = [](Oid relation) {
    return ConditionalLockRelationOid(relation, AccessShareLock);
  };
  if (!registered || !std::ranges::all_of(registered->objects.internals(), can_lock))
    return nullptr;
  const Rollup* rollup = nullptr;
  data_error_of([&] { rollup = Rollup::find(groups); });
  return rollup;
}

bool try_to_lock(const Rollup& rollup) {
  return std::ranges::all_of(rollup.objects.internals(), [](Oid relation) {
    return ConditionalLockRelationOid(relation, AccessShareLock) && exists(relation);
  });
}

// Tries the rollups of one table.
class RollupSearch {
 public:
  RollupSearch(const TableQuery& query, Cost cost, ChoicePath& choice)
      : query_(query),
        cost_(cost),
        choice_(choice),
        of_rows_(query.columns_in(list_of(query.conditions, query.groupings))),
        table_owner_(owner_of(query.source())) {}

  void consider(Oid groups) {
    const Rollup* rollup = opened(groups);
    // This test rules out most rollups in a fraction of a microsecond.
    if (report == nullptr && (rollup == nullptr || !bms_is_subset(of_rows_, rollup->key_columns)))
      return;
    if (const char* obstacle = obstacle_for(rollup)) return tell(groups, obstacle, false);
    const Translation translation(query_, *rollup, settings.may_estimate);
    if (translation.misfit) {
      if (report != nullptr) tell(groups, reason_for(*translation.misfit, query_, *rollup), false);
    } else if (!settings.is_enabled) {
      tell(groups, "sketches.enable_rollups is off", true);
    } else if (cost_ < settings.min_cost || !choice_.add(translation, *rollup)) {
      tell(groups, table_is_cheaper, true);
    }
  }

 private:
  static void tell(Oid groups, const char* reason, bool fits) {
    if (report != nullptr) report->add(groups, reason, fits);
  }

  const char* obstacle_for(const Rollup* rollup) {
    if (rollup == nullptr || !try_to_lock(*rollup))
      return "DDL has locked it, or it can't be opened; see rollup_status";
    // Any other owner could have put false rows into the storage.
    if (rollup->owner != table_owner_) {
      return report == nullptr
                 ? ""
                 : psprintf("its owner is not the table's. Run ALTER VIEW %s OWNER TO %s",
                            sql_name(rollup->objects.view),
                            quote_identifier(GetUserNameFromId(table_owner_, false)));
    }
    if (!std::exchange(has_looked_at_query_, true)) {
      obstacle_ =
          may_read_foreign_tables() ? query_.obstacle() : "restrict_nonsystem_relation_kind is set";
    }
    return obstacle_;
  }

  const TableQuery& query_;
  Cost cost_;
  ChoicePath& choice_;
  Bitmapset* of_rows_;  // the columns that it reads outside of aggregates
  Oid table_owner_;
  bool has_looked_at_query_ = false;
  const char* obstacle_ = nullptr;
};

// A stand-in plans its joined subqueries anew, which would take time exponential in their depth.
bool is_beyond_search(const PlannerInfo* root) {
  constexpr int deepest = 2;
  return stand_in != nullptr &&
         (stand_in->original == root->parent_root || stand_in->depth >= deepest);
}

void add_paths(PlannerInfo* root, UpperRelationKind stage, RelOptInfo* input, RelOptInfo* grouped,
               void* details) {
  if (earlier_hook != nullptr) earlier_hook(root, stage, input, grouped, details);
  if (stage != UPPERREL_GROUP_AGG || IS_OTHER_REL(input) || grouped->pathlist == NIL ||
      is_planning_own_query || is_beyond_search(root) || IsParallelWorker() ||
      (!root->parse->hasAggs && root->parse->groupClause == NIL)) {
    return;
  }
  const Path* on_table = nth<Path>(grouped->pathlist, 0);
  // Never compete with a MinMaxAggPath, whose plan replaces the aggregates throughout the query.
  const Cost cost = IsA(on_table, MinMaxAggPath) || IS_DUMMY_REL(input) ? -1 : on_table->total_cost;
  if (report == nullptr && (!settings.is_enabled || cost < settings.min_cost)) return;

  ChoicePath choice(root, grouped);
  const int relations = root->simple_rel_array_size;
  for (int place = 1; place < relations; ++place) {
    const RelOptInfo* scan = root->simple_rel_array[place];
    if (scan == nullptr || scan->reloptkind != RELOPT_BASEREL || scan->rtekind != RTE_RELATION)
      continue;
    const Oid table = root->simple_rte_array[place]->relid;
    const PlainArray<Oid> rollups = may_have_rollups(table) ? rollups_of(table) : PlainArray<Oid>();
    if (rollups.empty()) continue;
    const TableQuery query(root, grouped, place);
    const Cost if_cached = cost_if_cached(query, cost);
    if (report == nullptr && if_cached < settings.min_cost) continue;
    RollupSearch search(query, if_cached, choice);
    for (const Oid groups : rollups) search.consider(groups);
  }
  if (report != nullptr) report->add_suggestion(root, grouped);
  choice.offer();
}

// A cached plan must not outlive the setting that allowed it.
template <class Value, Value Settings::*setting>
void replan_if_changed(Value value, void* /*extra*/) {
  if (value != settings.*setting) ResetPlanCache();
}

}  // namespace

void install_planner() {
  DefineCustomBoolVariable("sketches.enable_rollups", "Lets a rollup answer a query on its table.",
                           nullptr, &settings.is_enabled, settings.is_enabled, PGC_USERSET,
                           GUC_EXPLAIN, nullptr, replan_if_changed<bool, &Settings::is_enabled>,
                           nullptr);
  DefineCustomBoolVariable(
      "sketches.approximate",
      "Lets the sketches of a rollup estimate count(DISTINCT) and percentiles.", nullptr,
      &settings.may_estimate, settings.may_estimate, PGC_USERSET, GUC_EXPLAIN, nullptr,
      replan_if_changed<bool, &Settings::may_estimate>, nullptr);
  DefineCustomRealVariable(
      "sketches.rollup_min_cost", "The least cost of a query for which a rollup is considered.",
      "At 0, a rollup answers wherever it can, whatever that costs.", &settings.min_cost,
      settings.min_cost, 0, DBL_MAX, PGC_USERSET, GUC_EXPLAIN, nullptr,
      replan_if_changed<double, &Settings::min_cost>, nullptr);
  RegisterCustomScanMethods(&choice_methods);
  earlier_hook = std::exchange(create_upper_paths_hook, add_paths);
}

}  // namespace sketches::pg::rollup
