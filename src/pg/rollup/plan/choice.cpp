#include "pg/rollup/plan/choice.hpp"

#include "pg/rollup/plan/candidate.hpp"
#include "pg/rollup/plan/report.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/read/foreign_table.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

double number_in(void* value) { return DatumGetFloat8(castNode(Const, value)->constvalue); }

// Null if the planner has found that the scan is needless.
ForeignScanState* scan_in(PlanState* plan) {
  if (is_scan_for_table(plan)) return castNode(ForeignScanState, plan);
  // A scan under another RollupChoice, in a subquery, belongs to that node.
  if (IsA(plan, CustomScanState) && castNode(CustomScan, plan->plan)->methods == &choice_methods)
    return nullptr;
  ForeignScanState* found = nullptr;
  bool (*visit)(PlanState*, void*) = [](PlanState* child, void* result) {
    return (*static_cast<ForeignScanState**>(result) = scan_in(child)) != nullptr;
  };
  planstate_tree_walker(plan, as_callback(visit), static_cast<void*>(&found));
  return found;
}

// EXPLAIN runs no subquery, and may have no parameters.
bool needs_unknown_values(const ForeignScanState* scan) {
  const auto* plan = castNode(ForeignScan, scan->ss.ps.plan);
  return any_node(list_of(plan->scan.plan.qual, plan->fdw_exprs), [=](Node* node) {
    return IsA(node, Param) && (castNode(Param, node)->paramkind != PARAM_EXTERN ||
                                scan->ss.ps.state->es_param_list_info == nullptr);
  });
}

bool may_execute_all(const List* functions) {
  for (int place = 0; place < list_length(functions); ++place) {
    if (!may_execute(list_nth_oid(functions, place))) return false;
  }
  return true;
}

class Choice {
 public:
  Choice(CustomScanState* node, int flags)
      : node_(node),
        plan_(castNode(CustomScan, node->ss.ps.plan)),
        table_(list_length(plan_->custom_plans) - 1),
        memory_(
            AllocSetContextCreate(CurrentMemoryContext, "rollup choice", ALLOCSET_DEFAULT_SIZES)) {
    // Initialize all plans now. One that began later would not hold its tables for a cursor, or
    // know what a CTE has read.
    for (int place = 0; place <= table_; ++place) {
      Alternative alternative{};
      // ExecInitNode() checks EXECUTE rights, and only the table's plan may fail the query for
      // those.
      if (place == table_ || may_execute_all(offer_at(place).functions))
        alternative.plan =
            ExecInitNode(nth<Plan>(plan_->custom_plans, place), node->ss.ps.state, flags);
      if (place != table_ && alternative.plan != nullptr)
        alternative.scan = scan_in(alternative.plan);
      alternatives_.push_back(alternative);
    }
    if ((flags & EXEC_FLAG_EXPLAIN_ONLY) != 0) choose(false);
  }

  TupleTableSlot* next() {
    if (!chosen_) choose(true);
    TupleTableSlot* row = ExecProcNode(alternatives_[*chosen_].plan);
    if (TupIsNull(row)) return nullptr;
    slot_getallattrs(row);
    ExprContext* context = node_->ss.ps.ps_ExprContext;
    ResetExprContext(context);
    context->ecxt_scantuple =
        store_in(node_->ss.ss_ScanTupleSlot, {row->tts_values, row->tts_isnull});
    return node_->ss.ps.ps_ProjInfo != nullptr ? ExecProject(node_->ss.ps.ps_ProjInfo)
                                               : context->ecxt_scantuple;
  }

  void rescan() {
    const Bitmapset* changed = node_->ss.ps.chgParam;
    for (const Alternative& alternative : alternatives_) {
      if (alternative.plan == nullptr) continue;
      if (changed != nullptr)
        UpdateChangedParamSet(alternative.plan, const_cast<Bitmapset*>(changed));
      ExecReScan(alternative.plan);
    }
    // The plans may share a subquery, whose results each keeps until it sees the parameters change.
    const bool must_stay = chosen_ == table_ && plan_->custom_exprs != NIL;
    if (changed == nullptr || must_stay || !chosen_) return;
    // Choosing can take longer than a short range does. While the table keeps winning, the choice
    // is made ever less often.
    constexpr int64 most_between_choices = 64;
    table_scans_ = chosen_ == table_ && !settings.ignores_costs() ? table_scans_ + 1 : 0;
    if ((table_scans_ & (table_scans_ - 1)) == 0 || table_scans_ % most_between_choices == 0)
      chosen_.reset();
  }

  void end() {
    for (const Alternative& alternative : alternatives_) ExecEndNode(alternative.plan);
    forget_candidates();
  }

  void explain(ExplainState* out) const {
    for (int place = 0; place < table_; ++place) {
      const Alternative& alternative = alternatives_[place];
      const Offer offer = offer_at(place);
      if (alternative.was_chosen && *offer.estimated != '\0')
        ExplainPropertyText("Estimated", offer.estimated, out);
    }
    List* reasons = NIL;
    for (int place = 0; alternatives_[table_].was_chosen && place < table_; ++place) {
      if (const char* reason = alternatives_[place].obstacle)
        reasons = lappend(
            reasons, psprintf("%s, since %s", Rollup::of(offer_at(place).groups).name(), reason));
    }
    if (reasons != NIL) ExplainPropertyList("Passed Over", reasons, out);
  }

 private:
  struct Alternative {
    PlanState* plan;  // null if the user may not run it
    ForeignScanState* scan;
    Candidate* candidate;
    const char* obstacle;  // from the last choice
    bool was_chosen;
  };

  [[nodiscard]] Offer offer_at(int place) const {
    return Offer::in(nth<List>(plan_->custom_private, place + 1));
  }

  void forget_candidates() {
    for (Alternative& alternative : alternatives_) {
      if (alternative.candidate != nullptr) std::exchange(alternative.candidate, nullptr)->close();
    }
    MemoryContextReset(memory_);
  }

  // The places of the rollups that can answer for less than the table, the cheapest first.
  PlainArray<int> useful_rollups(bool runs) {
    PlainArray<int> useful;
    for (int place = 0; place < table_; ++place) {
      Alternative& alternative = alternatives_[place];
      if (alternative.scan == nullptr) {
        alternative.obstacle = alternative.plan == nullptr
                                   ? "the user may not call a function that it takes"
                                   : "the query needs no rows";
        continue;
      }
      // The plans may share a subquery, and one that was left has missed changes of its results.
      if (alternative.was_chosen && place != last_chosen_ && plan_->custom_exprs != NIL) continue;
      alternative.obstacle = nullptr;
      if (!runs && needs_unknown_values(alternative.scan)) {
        useful.clear();
        useful.push_back(place);
        return useful;
      }
      alternative.candidate = new (palloc(sizeof(Candidate)))
          Candidate(alternative.scan,
                    {number_in(linitial(plan_->custom_private)), offer_at(place).share_of_cost});
      alternative.obstacle = alternative.candidate->obstacle;
      if (alternative.obstacle == nullptr && alternative.candidate->share_of_cost >= 1 &&
          !settings.ignores_costs())
        alternative.obstacle =
            alternative.candidate->needs_source()
                ? "the rows that it must take from the table cost as much as all of "
                  "them; an index on the time would help"
                : table_is_cheaper;
      if (alternative.obstacle == nullptr) useful.push_back(place);
    }
    std::ranges::sort(useful, {}, [this](int place) {
      return std::pair(alternatives_[place].candidate->share_of_cost, place);
    });
    return useful;
  }

  void choose(bool runs) {
    forget_candidates();
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    PushActiveSnapshot(node_->ss.ps.state->es_snapshot);
    chosen_ = table_;
    for (const int place : useful_rollups(runs)) {
      Alternative& alternative = alternatives_[place];
      if (!runs || alternative.candidate->start()) {
        chosen_ = place;
        break;
      }
      alternative.obstacle = alternative.candidate->obstacle;
    }
    last_chosen_ = *chosen_;
    PopActiveSnapshot();
    MemoryContextSwitchTo(node_->ss.ps.state->es_query_cxt);
    Alternative& alternative = alternatives_[*chosen_];
    // The server shows, and shuts down, the plans in this list.
    if (!std::exchange(alternative.was_chosen, true))
      node_->custom_ps = lappend(node_->custom_ps, alternative.plan);
    MemoryContextSwitchTo(outer);
    if (!runs && report != nullptr) tell(*report);
  }

  void tell(Report& listener) const {
    for (int place = 0; place < table_; ++place) {
      const Offer offer = offer_at(place);
      const char* obstacle = alternatives_[place].obstacle;
      if (place == chosen_) {
        listener.add_use(offer.groups, offer.estimated);
      } else {
        listener.add(offer.groups, obstacle != nullptr ? obstacle : another_is_cheaper,
                     obstacle != too_coarse);
      }
    }
  }

  CustomScanState* node_;
  const CustomScan* plan_;
  int table_;  // the place of the table's plan
  MemoryContext memory_;
  PlainArray<Alternative> alternatives_;
  std::optional<int> chosen_;
  int last_chosen_ = -1;
  int64 table_scans_ = 0;  // consecutive rescans that used the table
};

struct NodeState {
  CustomScanState node;  // first, so that its address is the state's
  Choice* choice;
};

Choice*& choice_of(CustomScanState* node) { return reinterpret_cast<NodeState*>(node)->choice; }

constexpr CustomExecMethods exec_methods = [] {
  CustomExecMethods methods{};
  methods.CustomName = choice_name;
  methods.BeginCustomScan = [](CustomScanState* node, EState*, int flags) {
    choice_of(node) = new (palloc(sizeof(Choice))) Choice(node, flags);
  };
  methods.ExecCustomScan = [](CustomScanState* node) { return choice_of(node)->next(); };
  methods.EndCustomScan = [](CustomScanState* node) { choice_of(node)->end(); };
  methods.ReScanCustomScan = [](CustomScanState* node) { choice_of(node)->rescan(); };
  methods.ExplainCustomScan = [](CustomScanState* node, List*, ExplainState* out) {
    choice_of(node)->explain(out);
  };
  return methods;
}();

Node* make_state(CustomScan* /*plan*/) {
  auto* state = static_cast<NodeState*>(palloc0(sizeof(NodeState)));
  NodeSetTag(state, T_CustomScanState);
  state->node.methods = &exec_methods;
  return as_node(state);
}

}  // namespace

const CustomScanMethods choice_methods{.CustomName = choice_name,
                                       .CreateCustomScanState = make_state};

Node* as_plan_value(double number) {
  return as_node(
      makeConst(FLOAT8OID, -1, InvalidOid, sizeof number, Float8GetDatum(number), false, true));
}

Offer Offer::in(const List* stored) {
  return {linitial_oid(nth<List>(stored, 0)), number_in(lsecond(stored)), strVal(lthird(stored)),
          nth<List>(stored, 3)};
}

List* Offer::as_list() const {
  return list_of(lappend_oid(NIL, groups), as_plan_value(share_of_cost),
                 makeString(pstrdup(estimated)), functions);
}

}  // namespace sketches::pg::rollup
