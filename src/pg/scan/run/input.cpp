#include "pg/scan/run/input.hpp"

extern "C" {
#include <executor/executor.h>
#include <miscadmin.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {
namespace {

Vector<int> used_columns(const PlanState* node) {
  const CustomScan* plan = castNode(CustomScan, node->plan);
  const int inputs = list_length(outerPlan(plan)->targetlist);
  Vector<int> places;
  for (const int attribute : attributes_in(guarded(
           [=] { return list_concat_copy(plan->scan.plan.targetlist, plan->custom_exprs); }))) {
    if (attribute <= inputs) places.push_back(attribute - 1);
  }
  std::ranges::sort(places);
  return places;
}

}  // namespace

Input::Input(PlanState* child, Scope& scope)
    : child_(child),
      scope_(scope),
      scans_(&child_, 1),
      used_(used_columns(scope.node)),
      rows_(used_, scope),
      page_scan_memory_(guarded([] {
        return AllocSetContextCreate(CurrentMemoryContext, "SketchAgg pages", ALLOCSET_SMALL_SIZES);
      })) {
  if (IsA(child, AppendState)) {
    const AppendState* append = castNode(AppendState, child);
    scans_ = {append->appendplans, static_cast<size_t>(append->as_nplans)};
  }
  for (PlanState* scan : scans_) is_by_page_.push_back(PageScan::take_over(scan, used_));
  scope.columns.resize(list_length(child->plan->targetlist));
}

const char* Input::form() const {
  const auto by_page = std::count(is_by_page_.begin(), is_by_page_.end(), true);
  if (by_page == 0) return "rows";
  return by_page == std::ssize(is_by_page_) ? "pages" : "pages and rows";
}

Chosen Input::next() {
  for (Chosen rows;;) {
    begin_batch();
    if (waiting_page_ == nullptr && (page_scan_ == nullptr || !page_scan_->has_rows())) {
      if (is_done_) return {};
      rows = gather_rows();
      if (!rows.empty()) return rows;
      if (is_done_) return {};
    }
    if (waiting_page_ != nullptr) take_page(std::exchange(waiting_page_, nullptr));
    const MemoryScope in_scratch(scope_.scratch());
    rows = page_scan_->next(batch_size_, scope_.columns);
    count_for_explain(static_cast<double>(rows.size()));
    if (!rows.empty()) return rows;
  }
}

// Batches grow for as long as their values are small.
void Input::begin_batch() {
  host::check_interrupts();
  constexpr size_t large = size_t{256} * 1024;
  const bool was_large = scope_.scratch()->mem_allocated > large;
  batch_size_ =
      was_large ? std::max<size_t>(1, batch_size_ / 4) : std::min(2 * batch_size_, batch_rows);
  MemoryContextReset(scope_.scratch());
}

// Stops at a page, which then waits.
Chosen Input::gather_rows() {
  rows_.clear();
  guarded([this] {
    while (rows_.size() < batch_size_ && !rows_.is_full()) {
      TupleTableSlot* slot = ExecProcNode(child_);
      is_done_ = TupIsNull(slot);
      waiting_page_ = is_done_ ? nullptr : page_scan_of(slot);
      if (is_done_ || waiting_page_ != nullptr) return;
      rows_.append(slot);
    }
  });
  rows_.show_in(scope_.columns);
  return consecutive(0, rows_.size());
}

SeqScanState* Input::page_scan_of(const TupleTableSlot* slot) const {
  // An asynchronous child's row can come at any time, so the slot must be the scan's too.
  const size_t current = IsA(child_, AppendState) ? castNode(AppendState, child_)->as_whichplan : 0;
  if (current >= scans_.size() || !is_by_page_[current]) return nullptr;
  SeqScanState* scan = castNode(SeqScanState, scans_[current]);
  return slot == scan->ss.ss_ScanTupleSlot ? scan : nullptr;
}

void Input::take_page(SeqScanState* scan) {
  if (page_scan_ == nullptr || page_scan_->scan() != scan) {
    page_scan_ = nullptr;
    MemoryContextReset(page_scan_memory_);
    page_scan_ = make_in<PageScan>(page_scan_memory_, scan, used_, scope_);
  }
  page_scan_->take_page();
  count_for_explain(-1);  // the tuple that stood for the page
}

void Input::count_for_explain(double rows) {
  PlanState* scan = &page_scan_->scan()->ss.ps;
  if (scan->instrument != nullptr) scan->instrument->tuplecount += rows;
  if (child_ != scan && child_->instrument != nullptr) child_->instrument->tuplecount += rows;
}

void Input::rescan() {
  if (page_scan_ != nullptr) page_scan_->rescan();
  waiting_page_ = nullptr;
  is_done_ = false;
  guarded([this] {
    // Otherwise its first call does it.
    if (child_->chgParam == nullptr) ExecReScan(child_);
  });
}

}  // namespace sketches::pg::scan
