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
      page_scan_memory_(make_context("SketchAgg pages")),
      user_(GetUserId()) {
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

Selection Input::next() {
  // The child runs in the current context, and each batch resets the scratch memory.
  Assert(CurrentMemoryContext != scope_.scratch());
  for (;;) {
    end_batch();
    if (batch_end_ == block_size_ && !read_block()) return {};
    const size_t most_rows = is_page_ && page_scan_->has_external() ? 1 : batch_size_.most_rows();
    batch_end_ = std::min(block_size_, batch_start_ + most_rows);
    const Selection rows = consecutive(batch_start_, batch_end_ - batch_start_);
    if (!is_page_) return rows;
    const MemoryScope in_scratch(scope_.scratch());
    const Selection met = page_scan_->filter(rows, scope_.columns);
    batch_met_ = met.size();
    if (!met.empty()) return met;
  }
}

void Input::end_batch() {
  host::check_interrupts();
  if (is_page_)
    count_for_explain(static_cast<double>(batch_met_),
                      static_cast<double>(batch_end_ - batch_start_ - batch_met_));
  batch_start_ = batch_end_;
  batch_met_ = 0;
  batch_size_.end_batch(scope_);
}

void Input::repeat_smaller() {
  batch_size_.start_over();
  batch_end_ = batch_start_;
  batch_met_ = 0;
}

bool Input::read_block() {
  batch_start_ = batch_end_ = block_size_ = 0;
  is_page_ = false;
  if (waiting_page_ == nullptr && !is_done_) gather_rows();
  if (block_size_ == 0 && waiting_page_ != nullptr)
    take_page(std::exchange(waiting_page_, nullptr));
  return block_size_ > 0;
}

// Stops early if the child returns a page, and leaves that in waiting_page_ for the next block.
void Input::gather_rows() {
  rows_.clear();
  guarded([this] {
    while (!rows_.is_full()) {
      TupleTableSlot* slot = ExecProcNode(child_);
      is_done_ = TupIsNull(slot);
      waiting_page_ = is_done_ ? nullptr : page_scan_of(slot);
      if (is_done_ || waiting_page_ != nullptr) return;
      rows_.append(slot);
    }
  });
  rows_.expose_in(scope_.columns);
  block_size_ = rows_.size();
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
    // Preparing a call checks EXECUTE permission, which must be that of the user who started the
    // query: another may be fetching from a cursor by now. After an error, the transaction's abort
    // restores the user ID.
    Oid fetching_user = InvalidOid;
    int restrictions = 0;
    GetUserIdAndSecContext(&fetching_user, &restrictions);
    SetUserIdAndSecContext(user_, restrictions | SECURITY_LOCAL_USERID_CHANGE);
    page_scan_ = make_in<PageScan>(page_scan_memory_, scan, used_, scope_);
    Assert(GetUserId() == user_);
    SetUserIdAndSecContext(fetching_user, restrictions);
  }
  block_size_ = page_scan_->take_page();
  is_page_ = true;
  count_for_explain(-1, 0);  // the tuple that stood for the page
}

void Input::count_for_explain(double met, double removed) {
  PlanState* scan = &page_scan_->scan()->ss.ps;
  InstrCountFiltered1(scan, removed);
  if (scan->instrument != nullptr) scan->instrument->tuplecount += met;
  if (child_ != scan && child_->instrument != nullptr) child_->instrument->tuplecount += met;
}

void Input::rescan() {
  if (page_scan_ != nullptr) page_scan_->rescan();
  waiting_page_ = nullptr;
  is_done_ = is_page_ = false;
  batch_start_ = batch_end_ = block_size_ = 0;
  guarded([this] {
    // If a parameter has changed, the child's first ExecProcNode() rescans it.
    if (child_->chgParam == nullptr) ExecReScan(child_);
  });
}

}  // namespace sketches::pg::scan
