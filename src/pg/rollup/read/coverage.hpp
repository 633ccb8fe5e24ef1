// Which groups serve a query on the source that reads the column of which the time key is a bucket.
//
// A *run* is a range of the time key whose rows the query can't tell apart by their time. So any
// one time within it will do for all of them, and the scan returns that in the place of
// `written_at`. A bucket that is in no run is a *gap*, and its rows come from the source.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

class Coverage {
 public:
  explicit Coverage(const Rollup& rollup) : rollup_(&rollup) {}

  // Runs must be added in time order.
  void add_run(Period keys, int64 time) { runs_.push_back({keys, time}); }

  // `group` begins with the keys.
  [[nodiscard]] bool includes(Row group) const;
  [[nodiscard]] bool is_in_one_run(Period keys) const;
  // The runs, joined where no gap lies between them.
  [[nodiscard]] PlainArray<Period> stretches() const;
  [[nodiscard]] Period extent() const;

  // Puts the time of the row's run into `written_at`. The row must pass includes().
  void set_time_of_rows(TupleTableSlot* row) const;

  bool has_null_time = false;
  Rows* gap_rows = nullptr;  // stored rows for the gaps, with their time in `written_at`

 private:
  struct Run {
    Period keys;
    int64 time;
  };

  [[nodiscard]] const Run* run_with(KeyTime key) const;

  const Rollup* rollup_;
  PlainArray<Run> runs_;
  mutable const Run* last_found_ = nullptr;
};

}  // namespace sketches::pg::rollup
