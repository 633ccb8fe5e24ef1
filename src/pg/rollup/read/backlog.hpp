// What waits for compaction, as the active snapshot sees it: the pending rows of the parts, and
// what the log amounts to.
#pragma once

#include "pg/rollup/read/coverage.hpp"
#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

// A condition on the keys of a stored row, which it reads as the scan tuple. Every row meets a null
// condition.
struct KeyFilter {
  ExprState* condition;
  ExprContext* context;
  const Coverage* coverage = nullptr;  // if set, the row must be in it too

  [[nodiscard]] bool passes(const StoredRow& row) const;
};

class Backlog {
 public:
  // `logged` is the result of aggregate_log(). Compaction has none, since it empties the log first.
  explicit Backlog(const Rollup& rollup, Rows* logged = nullptr);
  // For a read. All groups count as stale where the plain query would be faster, because too many
  // groups that pass the filter have marks or removed parts.
  Backlog(const Rollup& rollup, Rows* logged, KeyFilter filter);

  [[nodiscard]] const Rollup& rollup() const { return rollup_; }
  [[nodiscard]] bool empty() const { return are_parts_compacted_ && logged_ == nullptr; }
  // The times at which every group is stale, if any; see Rollup::is_within().
  [[nodiscard]] std::optional<Period> unfilled() const { return unfilled_; }

  template <class Visit>
  void scan(Level level, const Visit& visit) const {
    if (!are_parts_compacted_) {
      Storage parts(rollup_, rollup_.objects.parts, AccessShareLock);
      parts.scan(snapshot_, level, visit);
      parts.close();
    }
    if (logged_ == nullptr) return;
    logged_->for_each([&](Row) {
      if (const StoredRow row{logged_->slot()}; row.level() == level) visit(row);
    });
  }

  // Visits all parts, compacted or not, that have one of the hashes. `hashes` must be sorted.
  template <class Visit>
  void scan_parts(std::span<const int64> hashes, const Visit& visit) const {
    if (hashes.empty()) return;
    Storage parts(rollup_, rollup_.objects.parts, AccessShareLock);
    for (const int64 hash : hashes) {
      for (const Level level : {Level::merged, Level::whole})
        parts.scan(snapshot_, level, hash, visit);
    }
    parts.close();
    scan(Level::fresh, [&](const StoredRow& part) {
      if (std::ranges::binary_search(hashes, part.hash())) visit(part);
    });
  }

 private:
  [[nodiscard]] bool has_more_changed_groups_than(int64 most, KeyFilter filter) const;

  const Rollup& rollup_;
  Snapshot snapshot_;
  Rows* logged_;
  bool are_parts_compacted_;
  std::optional<Period> unfilled_;
};

}  // namespace sketches::pg::rollup
