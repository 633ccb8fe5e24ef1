#include "pg/rollup/read/foreign_table.hpp"

#include "pg/rollup/upgrade/interim.hpp"
#include "pg/server/call.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <commands/explain.h>
#include <executor/executor.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

struct NodeState {
  MemoryContext memory;  // of the scan
  GroupScan* scan = nullptr;
  const Coverage* coverage = nullptr;
  ReadCounts counts{};

  // The log is aggregated once, for all scans.
  bool has_read_log = false;
  std::optional<Rows> logged{};

  // A scan that has merged or computed groups is not worth doing twice. So if the node is scanned
  // again with the same parameters, it keeps the rows of that second scan for all later ones.
  std::optional<Rows> kept{};
  bool is_repeated = false;
};

NodeState& state_of(ForeignScanState* node) { return *static_cast<NodeState*>(node->fdw_state); }

const Rollup& rollup_of(ForeignScanState* node) {
  return Rollup::of(RelationGetRelid(node->ss.ss_currentRelation));
}

// The node's snapshot must be the active one.
void read_log(ForeignScanState* node, const Rollup& rollup) {
  NodeState& state = state_of(node);
  if (std::exchange(state.has_read_log, true)) return;
  MemoryContext outer = MemoryContextSwitchTo(node->ss.ps.state->es_query_cxt);
  const ScanPlan plan(castNode(ForeignScan, node->ss.ps.plan), rollup);
  state.logged = aggregate_log(rollup, plan.partials, {plan.on_keys, node->ss.ps.ps_ExprContext},
                               state.counts.log);
  MemoryContextSwitchTo(outer);
}

void begin(ForeignScanState* node, int flags) {
  node->fdw_state = new (palloc(sizeof(NodeState)))
      NodeState{AllocSetContextCreate(CurrentMemoryContext, "rollup scan", ALLOCSET_DEFAULT_SIZES)};
  const PlannedStmt* plan = node->ss.ps.state->es_plannedstmt;
  // Read the log before any parallel workers start. After that, we may be unable to catch the error
  // of a row that the read doesn't need. A query on the table can fall back on the table instead.
  if (!plan->parallelModeNeeded ||
      ScanPlan::is_for_table(castNode(ForeignScan, node->ss.ps.plan)) ||
      (flags & EXEC_FLAG_EXPLAIN_ONLY) != 0 || !rollup_of(node).may_read)
    return;
  PushActiveSnapshot(node->ss.ps.state->es_snapshot);
  read_log(node, rollup_of(node));
  PopActiveSnapshot();
}

void start_scan(ForeignScanState* node, Cost most_for_stale = any_cost) {
  NodeState& state = state_of(node);
  MemoryContext outer = MemoryContextSwitchTo(state.memory);
  const Rollup& rollup = rollup_of(node);
  rollup.require_readable();
  PushActiveSnapshot(node->ss.ps.state->es_snapshot);
  read_log(node, rollup);
  state.scan = new (palloc(sizeof(GroupScan)))
      GroupScan(node, rollup, state.logged ? &*state.logged : nullptr, state.coverage,
                most_for_stale, state.counts);
  PopActiveSnapshot();
  if (state.is_repeated && state.scan->error() == nullptr &&
      state.counts.stale_groups + state.counts.log.entries + state.counts.pending_parts +
              state.counts.subtracted_groups >
          0) {
    state.kept = rollup.stored_rows();
    TupleTableSlot* slot = node->ss.ss_ScanTupleSlot;
    while (state.scan->next()) state.kept->add({slot->tts_values, slot->tts_isnull});
  }
  MemoryContextSwitchTo(outer);
}

TupleTableSlot* next(ForeignScanState* node) {
  NodeState& state = state_of(node);
  if (state.scan == nullptr) start_scan(node);
  TupleTableSlot* slot = node->ss.ss_ScanTupleSlot;
  if (state.scan->error() != nullptr) ReThrowError(state.scan->error());
  if (!state.kept) return state.scan->next() ? slot : ExecClearTuple(slot);
  const auto row = state.kept->next();
  return row ? store_in(slot, *row) : ExecClearTuple(slot);
}

void end_scan(ForeignScanState* node) {
  NodeState& state = state_of(node);
  ExecClearTuple(node->ss.ss_ScanTupleSlot);
  if (state.scan != nullptr) std::exchange(state.scan, nullptr)->close();
  if (state.kept) std::exchange(state.kept, std::nullopt)->discard();
  MemoryContextReset(state.memory);
}

void rescan(ForeignScanState* node) {
  NodeState& state = state_of(node);
  const bool is_same = node->ss.ps.chgParam == nullptr;
  if (is_same && state.kept) return state.kept->rewind();
  state.is_repeated = is_same && state.scan != nullptr;
  end_scan(node);
}

void end(ForeignScanState* node) {
  end_scan(node);
  if (std::optional<Rows>& logged = state_of(node).logged) logged->discard();
}

void explain(ForeignScanState* node, ExplainState* out) {
  ExplainPropertyText("Rollup", rollup_of(node).name(), out);
  if (!out->analyze) return;
  const ReadCounts& counts = state_of(node).counts;
  const auto show = [=](const char* label, int64 count) {
    if (count > 0 || out->format != EXPLAIN_FORMAT_TEXT)
      ExplainPropertyInteger(label, nullptr, count, out);
  };
  constexpr std::array labels{"Stored Groups", "Hour Rows", "Day Rows", "Month Rows", "Year Rows"};
  for (size_t tier = labels.size(); tier-- > 0;) show(labels[tier], counts.stored_rows[tier]);
  show("History Rows", counts.history_rows);
  show("Pending Rows", counts.log.entries + counts.pending_parts);
  show("Subtracted Groups", counts.subtracted_groups);
  show("Groups from Table", counts.stale_groups);
  show("Rows from Table", counts.source_rows);
}

}  // namespace

bool is_scan_for_table(const PlanState* node) {
  if (!IsA(node, ForeignScanState)) return false;
  Relation table = reinterpret_cast<const ScanState*>(node)->ss_currentRelation;
  return table != nullptr && Rollup::find(RelationGetRelid(table)) != nullptr &&
         ScanPlan::is_for_table(castNode(ForeignScan, node->plan));
}

Rows* logged_rows_of(ForeignScanState* node) {
  read_log(node, rollup_of(node));
  return state_of(node).logged ? &*state_of(node).logged : nullptr;
}

ReadCounts& counts_of(ForeignScanState* node) { return state_of(node).counts; }

const GroupScan& try_to_start(ForeignScanState* node, const Coverage* coverage,
                              Cost most_for_stale) {
  end_scan(node);
  NodeState& state = state_of(node);
  state.coverage = coverage;
  state.is_repeated = false;
  start_scan(node, most_for_stale);
  return *state.scan;
}

SKETCHES_FUNCTION(sketches_rollup_handler) {
  static_cast<void>(fcinfo);
  FdwRoutine* routine = makeNode(FdwRoutine);
  add_planning_routines(routine);
  routine->BeginForeignScan = begin;
  routine->IterateForeignScan = next;
  routine->ReScanForeignScan = rescan;
  routine->EndForeignScan = end;
  routine->ExplainForeignScan = explain;
  serve_first_layout_too(routine);
  PG_RETURN_POINTER(routine);
}

}  // namespace sketches::pg::rollup
