// Reads the compacted rows of one level from the parts or the history, one at a time, by the
// index that narrows them most. It may return rows that the search on a key would not.
#pragma once

#include "pg/rollup/tiers.hpp"

namespace sketches::pg::rollup {

// Conditions on the first column of one key's index.
struct KeySearch {
  int key = -1;  // none if there are no conditions
  PlainArray<ScanKeyData> conditions{};
  bool is_one_value = false;  // then the index has its rows in the order of time
  bool is_range = false;
  // The length of a list that has a large share of all the key's values.
  size_t needless_lookups = 0;

  // Whether the index beats that on the time for so many separate stretches of time. For each of
  // them it would walk the whole range, or look up each value.
  [[nodiscard]] bool serves(size_t stretches) const {
    constexpr size_t harmless_lookups = 5000;
    return stretches == 1 || (!is_range && needless_lookups * stretches <= harmless_lookups);
  }
};

class CompactedScan {
 public:
  // Values of the time key. All of time has the NULLs too.
  struct Times {
    Period period = all_time;
    bool are_null = false;  // in place of the period

    [[nodiscard]] bool are_all() const { return !are_null && period == all_time; }
  };

  CompactedScan(const Rollup& rollup, Oid relation, Snapshot snapshot);
  void close();

  [[nodiscard]] bool has_no_pages() const;

  // Each of these ends the scan before it.
  void start(Level level, Times times, const KeySearch& search = {});
  // False if no index has the rows in that order. It leaves out those with no time.
  bool start_in_order(Level level, Period times, const KeySearch& search, ScanDirection direction);
  void stop();

  // It lasts until the next call.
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
