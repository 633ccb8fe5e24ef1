// Rows that come and go a table at a time, which no row trigger sees. `table` is locked.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

void before_truncate(Oid parts, Oid table);

// Starts tracking a table that has become a partition of the source, and its own partitions.
void adopt_partition(Oid parts, Oid table);

enum class Departure { drop, detach, concurrent_detach };

// Call it before a partition leaves the source. Its sealed rows go into history. Returns false if
// it also has unsealed rows that the user has not agreed to lose.
[[nodiscard]] bool release_partition(Oid parts, Oid table, Departure departure);
[[noreturn]] void refuse_removal(Oid parts, const char* partition);

void mark_groups_of(Oid parts, Oid table);

}  // namespace sketches::pg::rollup
