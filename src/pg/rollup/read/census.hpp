// Counts a rollup's stored rows in a time that does not grow with its groups.
#pragma once

#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

// Exact up to about 8,000 groups. Beyond that it comes from a sample of over 4,000 of them.
struct Census {
  // Of the rows that have one of the levels, in the active snapshot.
  static Census of(Storage& storage, std::initializer_list<Level> levels);
  // Of the entries of its log, with no count of groups.
  static Census of_log(const Rollup& rollup, Snapshot snapshot);

  int64 groups = 0;
  int64 rows = 0;
  std::optional<TimestampTz> oldest;
};

}  // namespace sketches::pg::rollup
