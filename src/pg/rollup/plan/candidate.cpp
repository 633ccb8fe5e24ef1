#include "pg/rollup/plan/candidate.hpp"

#include "pg/rollup/log/log.hpp"
#include "pg/rollup/plan/report.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/read/comparisons.hpp"
#include "pg/rollup/read/foreign_table.hpp"
#include "pg/rollup/read/source_query.hpp"
#include "pg/rollup/read/source_snapshot.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <access/xlog.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr const char* changed_source = "DDL has changed the table since the snapshot was taken";
constexpr const char* far_behind = "it has too much pending work; see rollup_status";
constexpr const char* distrusted_table =
    "an index, a constraint or a statistics object of a partition calls another owner's function";
constexpr const char* failing_row = "a row of the table makes its query fail";

// Whether the parts have a mark, as opposed to one made from the log. A failing row is either in
// the log or in a group with such a mark, and compaction soon clears the other marks.
bool has_stored_mark(const Backlog& backlog) {
  bool has_one = false;
  backlog.scan(Level::stale,
               [&](const StoredRow& mark) { has_one |= !mark.whole().nulls[written_at_column]; });
  return has_one;
}

// Adds the largest parts of the tree that a scan evaluates once.
void find_constants(Node* tree, List*& found) {
  if (tree == nullptr || IsA(tree, Const) || IsA(tree, Param)) return;
  if (!is_fragment(tree) && is_constant_in_scan(tree)) {
    found = lappend(found, tree);
    return;
  }
  any_child(tree, [&](Node* child) {
    find_constants(child, found);
    return false;
  });
}

// Whether a constant in the scan's conditions fails. The table's plan might never evaluate it, if
// another condition guards it.
bool has_failing_constant(const ForeignScanState* node) {
  const auto* plan = castNode(ForeignScan, node->ss.ps.plan);
  List* constants = NIL;
  find_constants(as_node(list_of(plan->scan.plan.qual, plan->fdw_exprs)), constants);
  if (constants == NIL) return false;
  ExprContext* context = node->ss.ps.ps_ExprContext;
  // Run the subqueries first, since they must not run inside a subtransaction of ours.
  for_each_node<Param>(constants, T_Param, [=](Param* value) {
    if (value->paramkind == PARAM_EXEC) evaluated(as_node(value), context);
  });
  return data_error_of([&] {
           for (Node* constant : Each<Node>(constants)) evaluated(constant, context);
         }) != nullptr;
}

// The cost of reading and aggregating the log. It is 0, with no sampling, if the log is too small
// to cost `noticeable`.
Cost cost_of_log(const Rollup& rollup, Cost noticeable) {
  constexpr Cost for_entry = 0.15;
  constexpr int most_entries_in_page = 150;
  if (!rollup.has_log() || Log::pages_of(rollup) * most_entries_in_page * for_entry < noticeable)
    return 0;
  Log log(rollup, AccessShareLock);
  constexpr BlockNumber sampled_pages = 8;
  double entries = 0;
  const BlockNumber step =
      log.sample(GetActiveSnapshot(), sampled_pages, [&](const LogEntry&) { ++entries; });
  // A page may be full of entries that an old snapshot keeps.
  constexpr Cost for_page = 3;
  const Cost cost = log.pages() * for_page + entries * step * for_entry;
  log.close();
  return cost;
}

Cost cost_of_subtraction(const Backlog& backlog, Period keys) {
  constexpr Cost for_group = 4;
  Cost cost = 0;
  backlog.scan(Level::removed, [&](const StoredRow& part) {
    const auto time = backlog.rollup().time_in(part.content());
    if (!time || keys.holds(*time)) cost += for_group;
  });
  return cost;
}

double length_of(Period period) {
  return static_cast<double>(period.last) - static_cast<double>(period.first) + 1;
}

}  // namespace

Candidate::Candidate(ForeignScanState* node, Costs costs)
    : node_(node),
      rollup_(Rollup::of(RelationGetRelid(node->ss.ss_currentRelation))),
      costs_(costs) {
  obstacle = obstacle_in_transaction();
  if (obstacle == nullptr && has_failing_constant(node)) obstacle = "a value in the query fails";
  if (obstacle != nullptr) return;
  const ScanPlan plan(castNode(ForeignScan, node->ss.ps.plan), rollup_);
  if (plan.demand.reads_time_of_rows &&
      !division_.emplace(node, rollup_, plan).has_whole_bucket()) {
    obstacle = "the query's range has none of its buckets of time whole";
    return;
  }
  obstacle = is_short_range_of_outer_row(plan) ? table_is_cheaper : look_at_storage(plan);
}

void Candidate::close() {
  if (gap_rows_) gap_rows_->discard();
}

const char* Candidate::obstacle_in_transaction() const {
  if (!rollup_.can_store_groups()) return "it is not being kept; see rollup_status";
  if (!rollup_.zones.has_default_meaning())
    return "it takes a time zone from a column, and this session reads abbreviations in its own "
           "way";
  // Reading the rollup would conflict with every write, and reading the table only with some.
  if (IsolationIsSerializable() && !(XactReadOnly && XactDeferrable))
    return "the transaction is SERIALIZABLE, and not READ ONLY DEFERRABLE";
  if (Changes::may_be_ahead_of(rollup_, GetActiveSnapshot()))
    return "this transaction is in the middle of a write to the table";
  if (!can_catch_errors()) return "parallel workers are running another part of the query";
  return IsolationUsesXactSnapshot() && has_source_changed() ? changed_source : nullptr;
}

// After DDL since the snapshot, the table's plan sees other rows than the rollup does, and the
// answer must be that plan's.
bool Candidate::has_source_changed() const {
  const Oid source = rollup_.definition.source;
  PlainArray<Oid> tree = tree_of(source, NoLock);
  tree.sort_distinct();
  PlannedStmt* on_source = makeNode(PlannedStmt);
  for (RangeTblEntry* table : Each<RangeTblEntry>(node_->ss.ps.state->es_range_table)) {
    if (std::ranges::binary_search(tree, table->relid))
      on_source->rtable = lappend(on_source->rtable, table);
  }
  return !SourceSnapshot(source).changes_for(on_source).empty();
}

// Runs `work` as the owner, unless the planning in it is refused. Plans don't outlive the trial
// that tells, so `work` may run twice.
bool Candidate::try_planning(Callback work) const {
  bool is_allowed = false;
  rollup_.as_owner([&] {
    is_allowed = !may_distrust(rollup_.definition.source) || data_error_of(work) == nullptr;
    if (is_allowed) work();
  });
  return is_allowed;
}

GapQuery Candidate::query_of_gaps(const ScanPlan& plan) const {
  return {rollup_, plan.partials,
          as_source_condition(plan.on_keys, all_time, rollup_, node_->ss.ps.ps_ExprContext)};
}

// The planner takes a range that depends on an outer row for a third of the table. It may well be a
// few rows, as in "unread since".
bool Candidate::is_short_range_of_outer_row(const ScanPlan& plan) const {
  if (!division_ || bms_is_empty(node_->ss.ps.plan->extParam) || settings.ignores_costs())
    return false;
  const GapQuery whole = query_of_gaps(plan);
  Cost cost = 0;
  return try_planning([&] { cost = whole.cost_of_range(division_->times); }) &&
         cost < settings.min_cost;
}

// The most that the log, the removed parts and the stale groups may each cost.
Cost Candidate::most_for_backlog() const {
  return settings.ignores_costs() ? any_cost : costs_.table / 2;
}

const char* Candidate::look_at_storage(const ScanPlan& plan) {
  if (cost_of_log(rollup_, most_for_backlog()) > most_for_backlog()) {
    wake_worker();
    return far_behind;
  }
  const Backlog backlog(rollup_, logged_rows_of(node_));
  const Period keys = division_ ? division_->keys : Search::of(&node_->ss, rollup_).times.period;
  if (backlog.unfilled() && keys.first <= backlog.unfilled()->last) return "it is being filled";
  // A standby can't catch the error; see query_source().
  if (RecoveryInProgress() && counts_of(node_).log.has_failed) return failing_row;
  if (RecoveryInProgress() && has_stored_mark(backlog))
    return "it has stale groups, and this is a standby";
  if (cost_of_subtraction(backlog, keys) > most_for_backlog()) return far_behind;
  share_of_cost = costs_.share_of_groups;
  if (!plan.demand.allows_tiers) return nullptr;

  KeysInUse in_use(backlog);
  const char* found = nullptr;
  if (!in_use.has_index()) {
    found = "it lacks an index; call rollup_start() again";
  } else if (division_ &&
             !division_->divide(in_use, settings.ignores_costs() ? any_cost : costs_.table)) {
    found = too_coarse;
  } else {
    const double for_start = node_->ss.ps.plan->startup_cost / costs_.table;
    share_of_cost = for_start + share_of_cost * share_of_groups(in_use, keys, plan);
    const std::optional<double> for_gaps = share_of_gaps(plan);
    share_of_cost += for_gaps.value_or(0);
    if (!for_gaps) found = distrusted_table;
  }
  in_use.close();
  return found;
}

// The share of the groups that is still read, given the tiers. Each tier has at most a third of the
// rows of the one below.
double Candidate::share_of_groups(KeysInUse& in_use, Period keys, const ScanPlan& plan) const {
  const auto first = keys.first <= keys.last ? in_use.first_in(keys) : std::nullopt;
  if (!first) return 0;
  const Period used{*first, *in_use.last_in(keys)};
  std::optional<Probes> probes;
  if (!division_) probes.emplace(plan.demand.time_probes, node_->ss.ps.ps_ExprContext);
  Storage parts(rollup_, rollup_.objects.parts, AccessShareLock);
  const PlainArray<Segment> segments =
      Segmenter::divide(parts, GetActiveSnapshot(), keys, std::nullopt, [&](Period period) {
        return division_ ? division_->coverage.is_in_one_run(period)
                         : probes->are_constant_over(period);
      });
  parts.close();
  double read = 0;
  for (const Segment& segment : segments) {
    double length = std::max(0.0, length_of({std::max(segment.times.first, used.first),
                                             std::min(segment.times.last, used.last)}));
    for (const Unit unit : tier_units) {
      if (segment.tier && unit <= *segment.tier && rollup_.calendar.subdivides(unit)) length /= 3;
    }
    read += length;
  }
  return read / length_of(used);
}

// Nothing if they can't be planned.
std::optional<double> Candidate::share_of_gaps(const ScanPlan& plan) {
  if (!division_ || division_->gaps.empty()) return 0;
  gap_query_.emplace(query_of_gaps(plan));
  Cost of_gaps = 0;
  Cost of_table = costs_.table;
  const Cost clearly_less = of_table / 4;
  const bool is_planned = try_planning([&] {
    of_gaps = gap_query_->plan(division_->gaps, clearly_less);
    // The table's plan may have been made for parameters that were not known.
    if (of_gaps > clearly_less && node_->ss.ps.state->es_param_list_info != nullptr)
      of_table = gap_query_->cost_of_range(division_->times);
  });
  return is_planned ? std::optional(of_gaps / of_table) : std::nullopt;
}

bool Candidate::start() {
  if (division_) division_->coverage.gap_rows = &gap_rows_.emplace(rollup_.stored_rows());
  if (gap_query_) {
    rollup_.as_owner([&] {
      const auto read = [&] {
        if (!gap_query_->add_rows(*gap_rows_)) obstacle = changed_source;
      };
      if (RecoveryInProgress()) return in_scratch_memory(read);
      if (data_error_of(read) != nullptr) obstacle = failing_row;
    });
    counts_of(node_).stale_groups += gap_query_->groups;
    counts_of(node_).source_rows += gap_query_->source_rows;
  }
  if (obstacle != nullptr) return false;
  const GroupScan& scan =
      try_to_start(node_, division_ ? &division_->coverage : nullptr, most_for_backlog());
  if (scan.is_too_stale()) obstacle = far_behind;
  if (scan.error() != nullptr) obstacle = failing_row;
  return obstacle == nullptr;
}

}  // namespace sketches::pg::rollup
