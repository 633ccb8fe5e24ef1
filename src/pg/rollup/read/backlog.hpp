// What waits for compaction, as the active snapshot sees it: the pending rows of the parts, and
// what the log amounts to.
#pragma once

#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

// A read's conditions on the stored keys, with the context for their parameters.
struct LogFilter {
  List* on_keys;
  ExprContext* context;
};

// The log's entries as pending rows, in which only the `wanted` partial aggregates are right.
// Nothing if it has none. It leaves out some of the entries for groups that fail the filter, and
// adds the number of the others to `entries`.
std::optional<Rows> aggregate_log(const Rollup& rollup, const Bitmapset* wanted,
                                  const LogFilter& filter, int64& entries);

// A condition on the keys of a stored row, which is its scan tuple. With none, any row meets it.
struct KeyFilter {
  ExprState* condition;
  ExprContext* context;

  [[nodiscard]] bool passes(const StoredRow& row) const;
};

class Backlog {
 public:
  // `logged` is the result of aggregate_log(). Compaction has none, since it empties the log first.
  explicit Backlog(const Rollup& rollup, Rows* logged = nullptr);

  [[nodiscard]] const Rollup& rollup() const { return rollup_; }
  [[nodiscard]] bool empty() const { return are_parts_settled_ && logged_ == nullptr; }
  // The times at which every group is stale, if any; see Rollup::is_within().
  [[nodiscard]] std::optional<Period> unfilled() const { return unfilled_; }

  template <class Visit>
  void scan(Level level, const Visit& visit) const {
    if (!are_parts_settled_) {
      Storage parts(rollup_, rollup_.objects.parts, AccessShareLock);
      parts.scan(snapshot_, level, visit);
      parts.close();
    }
    if (logged_ == nullptr) return;
    logged_->for_each([&](Row) {
      if (const StoredRow row{logged_->slot()}; row.level() == level) visit(row);
    });
  }

  // All the parts that have one of the hashes, which are sorted, compacted or not.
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
  const Rollup& rollup_;
  Snapshot snapshot_;
  Rows* logged_;
  bool are_parts_settled_;
  std::optional<Period> unfilled_;
};

// The groups that have a row of one level, which the active snapshot is too old to see. What was
// written since a snapshot stays in the storage for as long as that lasts, compacted or not.
struct LaterRows {
  // The marks, and with `counts_removals` any other sign that a group has lost a row.
  static LaterRows of(const Rollup& rollup, bool counts_removals);

  [[nodiscard]] bool empty() const { return !may_be_in_any && hashes.empty(); }
  [[nodiscard]] bool include(int64 hash) const {
    return may_be_in_any || std::ranges::binary_search(hashes, hash);
  }

  bool may_be_in_any = false;
  PlainArray<int64> hashes;  // sorted
};

}  // namespace sketches::pg::rollup
