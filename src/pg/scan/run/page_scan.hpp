// Runs a Seq Scan of a heap table a page at a time. The server still picks each page and decides
// which of its tuples are visible, so snapshots, predicate locks and parallel scans stay its own.
#pragma once

#include "pg/scan/run/expression.hpp"
#include "pg/scan/run/page_columns.hpp"

namespace sketches::pg::scan {

class PageScan {
 public:
  // If the child is such a scan, each call of it from now on returns just the first visible tuple
  // of a page, unfiltered, in its scan slot. A PageScan must then take that page.
  static bool take_over(PlanState* child, std::span<const int> used);

  // `used` lists the places of the scan's outputs that the node reads.
  PageScan(SeqScanState* scan, std::span<const int> used, const Scope& outer);

  [[nodiscard]] SeqScanState* scan() const { return scan_; }

  // Returns the number of rows.
  size_t take_page();
  // Whether a value that is used lies out of line, and so could be of any size.
  [[nodiscard]] bool has_external() const { return has_external_; }

  // Returns the rows that meet the scan's conditions, and points `outputs` at the columns that the
  // scan would have returned.
  Selection filter(Selection rows, Vector<const Column*>& outputs);

  void rescan() { ++scope_.scan; }

 private:
  SeqScanState* scan_;
  std::span<const int> used_;
  PageColumns page_;
  Scope scope_;
  Conditions conditions_;
  Vector<Expression*> outputs_;
  bool has_external_ = false;
};

}  // namespace sketches::pg::scan
