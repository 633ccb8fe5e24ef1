// The groups that must be computed from the source, as the active snapshot sees them.
#pragma once

#include "pg/rollup/read/backlog.hpp"

namespace sketches::pg::rollup {

// With more stale groups than this, it is faster to compute all groups than to pick some. A reader
// also holds them in memory.
constexpr size_t most_stale_groups = 50'000;

class StaleGroups {
 public:
  // Leaves out the marked groups that fail the filter, and the unfilled ones if none is within
  // `times`.
  explicit StaleGroups(const Backlog& backlog, KeyFilter filter = {}, Period times = all_time);
  // Just the groups within these times, whatever marks there are.
  StaleGroups(const Rollup& rollup, Period times);
  // Just the marked groups with these hashes, once the log is drained.
  StaleGroups(Storage& parts, std::span<const int64> hashes);

  // Adds the marks among `rows`. For each marked hash, `rows` must have a mark for every group with
  // that hash.
  void add_marks(Rows& rows);

  // The times at which every group is stale, if any.
  [[nodiscard]] std::optional<Period> unfilled() const { return unfilled_; }
  [[nodiscard]] bool are_all() const { return unfilled_ == all_time; }
  [[nodiscard]] bool empty() const { return !unfilled_ && hashes_.empty(); }
  // Whether this row of the parts belongs to a stale group.
  [[nodiscard]] bool has_group_of(const StoredRow& row) const {
    return (unfilled_ && rollup_.is_within(row.content(), *unfilled_)) ||
           std::ranges::binary_search(hashes_, row.hash());
  }

  // The time keys of the marked groups, in order.
  [[nodiscard]] PlainArray<KeyTime> times() const;

  // Plans the keys and `outputs` of the stale groups, over the source's rows that meet
  // `further_condition`. The plan may return other groups too; see includes(). Call it as the
  // owner. Raises a serialization failure if DDL has taken away rows that the snapshot needs.
  [[nodiscard]] PlannedStmt* plan(List* outputs, Node* further_condition = nullptr) const;
  // A `further_condition` that admits only the stale groups, since the query might fail on another.
  // It is slow to evaluate, and so is null unless the groups are few.
  [[nodiscard]] Node* exact_condition() const;
  [[nodiscard]] bool includes(Row keys) const;

 private:
  // The values that one key has in the stale groups.
  struct Values {
    PlainArray<Datum> all;
    bool has_null;

    void add(Row key, const FormData_pg_attribute* column);
  };

  void add(const StoredRow& row);
  void finish_adding();
  [[nodiscard]] Node* condition_on(int key) const;
  [[nodiscard]] Node* condition() const;
  [[nodiscard]] bool may_have_lost_rows() const;

  const Rollup& rollup_;
  std::optional<Period> unfilled_;
  PlainArray<int64> hashes_;  // sorted
  PlainArray<Values> keys_;
  size_t rows_added_ = 0;
  List* exact_conditions_ = NIL;  // one for each group, while they are few
};

}  // namespace sketches::pg::rollup
