// The rows of the node's child in batches: from pages where it scans a heap, and else one by one.
#pragma once

#include "pg/scan/run/page_scan.hpp"
#include "pg/scan/run/row_columns.hpp"

namespace sketches::pg::scan {

class Input {
 public:
  // Each batch becomes the scope's columns.
  Input(PlanState* child, Scope& scope);

  // The next batch, which is empty at the end. Frees the previous batch's scratch memory.
  Selection next();

  // Makes next() return the rows of the last batch again, in smaller batches.
  void repeat_smaller();

  void rescan();

  // How the input is read, for EXPLAIN: "pages", "rows", or both.
  [[nodiscard]] const char* form() const;

 private:
  void end_batch();
  bool read_block();
  void gather_rows();
  [[nodiscard]] SeqScanState* page_scan_of(const TupleTableSlot* slot) const;
  void take_page(SeqScanState* scan);
  void count_for_explain(double met, double removed);

  PlanState* child_;
  Scope& scope_;
  std::span<PlanState*> scans_;  // the child, or what it appends
  Vector<bool> is_by_page_;
  Vector<int> used_;  // places among the child's columns
  RowColumns rows_;

  MemoryContext page_scan_memory_;  // of one partition at a time
  PageScan* page_scan_ = nullptr;
  SeqScanState* waiting_page_ = nullptr;
  Oid user_;  // who started the query
  bool is_done_ = false;

  // A block is a page, or the rows gathered at one time. A batch is part of it.
  bool is_page_ = false;
  size_t block_size_ = 0;
  size_t batch_start_ = 0;
  size_t batch_end_ = 0;
  size_t batch_met_ = 0;
  BatchSize batch_size_;
};

}  // namespace sketches::pg::scan
