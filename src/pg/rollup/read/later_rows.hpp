// The groups that have been marked, or have lost rows, since the active snapshot. Rows written
// after a snapshot can be found for as long as it is held, even if compaction has deleted them.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

struct LaterRows {
  // Looks for marks and, with `counts_removals`, for any other sign that a group has lost a row.
  static LaterRows of(const Rollup& rollup, bool counts_removals);

  [[nodiscard]] bool empty() const { return !may_be_in_any && hashes.empty(); }
  [[nodiscard]] bool include(int64 hash) const {
    return may_be_in_any || std::ranges::binary_search(hashes, hash);
  }

  bool may_be_in_any = false;
  PlainArray<int64> hashes;  // sorted
};

}  // namespace sketches::pg::rollup
