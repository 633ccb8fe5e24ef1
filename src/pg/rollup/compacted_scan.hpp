// Reads the compacted rows of one level from the parts or the history, one at a time, by the index
// that narrows them most. A KeySearch only narrows the scan, so the caller must recheck its
// conditions.
#pragma once

#include "pg/rollup/tiers.hpp"

namespace sketches::pg::rollup {

// Conditions on the first column of one key's index.
struct KeySearch {
  int key = -1;  // -1 if there are no conditions
  PlainArray<ScanKeyData> conditions{};
  bool is_one_value = false;  // if so, the index returns the rows in time order
  bool is_range = false;
  // The length of the `= ANY` list if it has a large share of the key's values, and otherwise 0.
  size_t needless_lookups = 0;
};

class CompactedScan {
 public:
  // The values of the time key to read. `all_time` includes NULL.
  struct Times {
    Period period = all_time;
    bool are_null = false;  // only the rows whose time is NULL, whatever the period

    [[nodiscard]] bool are_all() const { return !are_null && period == all_time; }
  };

  CompactedScan(const Rollup& rollup, Oid relation, Snapshot snapshot);
  void close();

  [[nodiscard]] bool has_no_pages() const;

  // Whether the key's index beats the time index for this many separate ranges of time. For each
  // range, the key's index is walked again, or each listed value is looked up again.
  [[nodiscard]] bool is_served_by(const KeySearch& search, size_t stretches) const;

  // Starting a scan ends the previous one.
  void start(Level level, Times times, const KeySearch& search = {});
  // Scans in time order, and leaves out the rows with no time. False if no index gives that order.
  bool start_in_order(Level level, Period times, const KeySearch& search, ScanDirection direction);
  void stop();

  // The row is valid until the next call.
  std::optional<StoredRow> next();

 private:
  bool begin_index_scan(Oid index_id, PlainArray<ScanKeyData> given, AttrNumber level_place,
                        bool has_time);
  [[nodiscard]] bool is_wanted(const StoredRow& row) const;

  const Rollup& rollup_;
  const StorageIndexes& indexes_;
  Relation relation_;
  Snapshot snapshot_;
  TupleTableSlot* slot_;
  MemoryContext memory_ = CurrentMemoryContext;

  Level level_{};
  Times times_;
  ScanDirection direction_ = ForwardScanDirection;
  TableScanDesc table_scan_ = nullptr;
  IndexScanDesc index_scan_ = nullptr;
};

}  // namespace sketches::pg::rollup
