// Counts a rollup's stored rows in a time that does not grow with its groups.
#pragma once

#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

// The counts are exact up to about 8,000 groups. Beyond that they come from a sample of over 4,000
// groups.
struct Census {
  // Counts the rows at these levels that the active snapshot sees.
  static Census of(Storage& storage, std::initializer_list<Level> levels);
  // Counts the log's entries, and leaves `groups` at 0.
  static Census of_log(const Rollup& rollup, Snapshot snapshot);

  int64 groups = 0;
  int64 rows = 0;
  std::optional<TimestampTz> oldest;
};

}  // namespace sketches::pg::rollup
