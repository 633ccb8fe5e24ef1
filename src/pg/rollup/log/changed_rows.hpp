// Rows that have come, gone or changed in a source, with the columns that a rollup's query reads.
#pragma once

#include "pg/rollup/rows.hpp"

extern "C" {
#include <utils/resowner.h>
}

namespace sketches::pg::rollup {

// These numbers are stored.
enum class Change : int16 {
  insertion = 0,
  deletion = 1,
  update = 2,
  loss = 3,       // a deletion of a row that the rollup may never have counted
  departure = 4,  // a deletion that was the first half of an update, which moved the row
  archival = 5,   // a deletion of a sealed row. The log never has one
};

inline constexpr std::array all_changes{Change::insertion, Change::deletion,  Change::update,
                                        Change::loss,      Change::departure, Change::archival};

class ChangedRows {
 public:
  // Allocates in the current memory context. Temporary files belong to `files`.
  explicit ChangedRows(TupleDesc columns, ResourceOwner files = CurrentResourceOwner)
      : columns_(columns), files_(files) {}

  // Only an update has a `former` row.
  void add(Change change, Row row, Row former = {}) {
    store(rows_[static_cast<int>(change)]).add(row);
    if (change == Change::update) store(former_).add(former);
    ++count_;
  }

  // Also frees the temporary files.
  void clear() {
    for (std::optional<Rows>& rows : rows_) {
      if (rows) std::exchange(rows, std::nullopt)->discard();
    }
    if (former_) std::exchange(former_, std::nullopt)->discard();
    count_ = 0;
  }

  [[nodiscard]] TupleDesc columns() const { return columns_; }
  [[nodiscard]] int64 count() const { return count_; }
  // Null if there are none. For updates, these are the new versions.
  Rows* rows(Change change) { return pointer_to(rows_[static_cast<int>(change)]); }
  // The old versions of the updated rows, in the same order as the new ones.
  Rows* former_rows() { return pointer_to(former_); }
  [[nodiscard]] bool are_all_insertions() const {
    const std::optional<Rows>& inserted = rows_[static_cast<int>(Change::insertion)];
    return count_ == (inserted ? inserted->count() : 0);
  }

  // Calls `visit(row, former)`.
  template <class Visit>
  void for_each(Change change, const Visit& visit) {
    if (rows(change) == nullptr) return;
    if (change == Change::update) former_->rewind();
    rows(change)->for_each(
        [&](Row row) { visit(row, change == Change::update ? *former_->next() : Row{}); });
  }

 private:
  static Rows* pointer_to(std::optional<Rows>& rows) { return rows ? &*rows : nullptr; }

  Rows& store(std::optional<Rows>& rows) {
    if (rows) return *rows;
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    ResourceOwner resources = std::exchange(CurrentResourceOwner, files_);
    rows.emplace(columns_);
    CurrentResourceOwner = resources;
    MemoryContextSwitchTo(outer);
    return *rows;
  }

  TupleDesc columns_;
  ResourceOwner files_;
  MemoryContext memory_ = CurrentMemoryContext;
  std::array<std::optional<Rows>, all_changes.size()> rows_;
  std::optional<Rows> former_;
  int64 count_ = 0;
};

}  // namespace sketches::pg::rollup
