#include "pg/scan/run/page_scan.hpp"

#include "pg/scan/sketch_agg.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <access/heapam.h>
#include <access/tableam.h>
#include <catalog/pg_am.h>
#include <executor/executor.h>
#include <optimizer/clauses.h>
#include <optimizer/optimizer.h>
#include <pgstat.h>
#include <storage/bufmgr.h>
#include <utils/rel.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::scan {
namespace {

Node* output_of(const PlanState* scan, int place) {
  return as_node(nth<TargetEntry>(scan->plan->targetlist, place)->expr);
}

List* expressions_of(const PlanState* scan, std::span<const int> used) {
  return guarded([=] {
    List* expressions = list_copy(scan->plan->qual);
    for (const int place : used) expressions = lappend(expressions, output_of(scan, place));
    return expressions;
  });
}

TupleTableSlot* first_of_next_page(PlanState* node) {
  ScanState& scan = castNode(SeqScanState, node)->ss;
  // A parallel scan has been begun already.
  if (scan.ss_currentScanDesc == nullptr) {
    scan.ss_currentScanDesc =
        begin_sequential_scan(scan.ss_currentRelation, node->state->es_snapshot);
  }
  TupleTableSlot* slot = scan.ss_ScanTupleSlot;
  return table_scan_getnextslot(scan.ss_currentScanDesc, ForwardScanDirection, slot) ? slot
                                                                                     : nullptr;
}

TupleDesc table_of(const SeqScanState* scan) {
  return RelationGetDescr(scan->ss.ss_currentRelation);
}

// Copies the descriptor, since a slot would pin the table's own and then need releasing.
TupleTableSlot* virtual_slot(TupleDesc table) {
  return guarded(
      [=] { return ExecStoreAllNullTuple(make_virtual_slot(CreateTupleDescCopy(table))); });
}

}  // namespace

bool PageScan::take_over(PlanState* child, std::span<const int> used) {
  if (!IsA(child, SeqScanState)) return false;
  const EState* query = child->state;
  // The heap works a page at a time only under an MVCC snapshot, and not in an EvalPlanQual
  // recheck.
  if (castNode(SeqScanState, child)->ss.ss_currentRelation->rd_rel->relam != HEAP_TABLE_AM_OID ||
      query->es_snapshot == nullptr || !IsMVCCSnapshot(query->es_snapshot) ||
      query->es_epq_active != nullptr) {
    return false;
  }
  Node* expressions = as_node(expressions_of(child, used));
  if (guarded([=] {
        return contain_volatile_functions(expressions) || contain_subplans(expressions);
      }) ||
      std::ranges::any_of(attributes_in(expressions), [](int number) { return number < 1; })) {
    return false;
  }
  ExecSetExecProcNode(child, first_of_next_page);
  return true;
}

PageScan::PageScan(SeqScanState* scan, std::span<const int> used, const Scope& outer)
    : scan_(scan),
      used_(used),
      page_(table_of(scan), attributes_in(expressions_of(&scan->ss.ps, used))),
      scope_{outer.node, virtual_slot(table_of(scan)), page_.columns()},
      conditions_(scan->ss.ps.plan->qual, scope_) {
  for (const int place : used)
    outputs_.push_back(Expression::compile(output_of(&scan->ss.ps, place), scope_));
}

size_t PageScan::take_page() {
  auto* heap = reinterpret_cast<HeapScanDesc>(scan_->ss.ss_currentScanDesc);
  // The scan has listed the visible tuples of a pinned page, and has just returned one of them.
  Assert((heap->rs_base.rs_flags & SO_ALLOW_PAGEMODE) != 0 && BufferIsValid(heap->rs_cbuf));
  Assert(heap->rs_cindex < heap->rs_ntuples);
  Assert(ItemPointerGetBlockNumber(&scan_->ss.ss_ScanTupleSlot->tts_tid) ==
         BufferGetBlockNumber(heap->rs_cbuf));
  Assert(ItemPointerGetOffsetNumber(&scan_->ss.ss_ScanTupleSlot->tts_tid) ==
         heap->rs_vistuples[heap->rs_cindex]);
  if (page_watcher != nullptr) {
    guarded([=] { page_watcher->on_page(RelationGetRelid(heap->rs_base.rs_rd), heap->rs_cblock); });
  }
  const auto visible = std::span(heap->rs_vistuples, heap->rs_ntuples).subspan(heap->rs_cindex);
  has_external_ = page_.read(BufferGetPage(heap->rs_cbuf), visible);
  // Advance the scan and its statistics as if the server had returned every tuple of the page.
  heap->rs_cindex = heap->rs_ntuples - 1;
  if (PgStat_TableStatus* statistics = scan_->ss.ss_currentRelation->pgstat_info) {
    rows_returned(*statistics) += visible.size() - 1;
  }
  return visible.size();
}

Selection PageScan::filter(Selection rows, Vector<const Column*>& outputs) {
  const Selection met = conditions_.met_by(rows);
  for (size_t i = 0; i < used_.size() && !met.empty(); ++i)
    outputs[used_[i]] = &outputs_[i]->evaluate(met);
  return met;
}

}  // namespace sketches::pg::scan
