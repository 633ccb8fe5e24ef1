// The rows of the node's child in batches: from pages where it scans a heap, and else one by one.
#pragma once

#include "pg/scan/run/page_scan.hpp"
#include "pg/scan/run/row_columns.hpp"

namespace sketches::pg::scan {

class Input {
 public:
  // Each batch becomes the scope's columns.
  Input(PlanState* child, Scope& scope);

  // Nothing at the end. Frees the scratch memory of the batch before.
  Chosen next();

  void rescan();

  // "pages", "rows", or both.
  [[nodiscard]] const char* form() const;

 private:
  void begin_batch();
  Chosen gather_rows();
  [[nodiscard]] SeqScanState* page_scan_of(const TupleTableSlot* slot) const;
  void take_page(SeqScanState* scan);
  void count_for_explain(double rows);

  PlanState* child_;
  Scope& scope_;
  std::span<PlanState*> scans_;  // the child, or what it appends
  Vector<bool> is_by_page_;
  Vector<int> used_;  // places among the child's columns
  RowColumns rows_;

  MemoryContext page_scan_memory_;  // of one partition at a time
  PageScan* page_scan_ = nullptr;
  SeqScanState* waiting_page_ = nullptr;
  size_t batch_size_ = 1;
  bool is_done_ = false;
};

}  // namespace sketches::pg::scan
