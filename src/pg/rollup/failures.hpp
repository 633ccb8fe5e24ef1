// The error that each rollup's last compaction ended with. Like the server's statistics, this is
// kept outside of transactions, and is lost at a restart until the next compaction fails.
#pragma once

#include <optional>

#include "pg/server/postgres.hpp"

namespace sketches::pg::rollup {

struct Failure {
  int sqlerrcode;
  std::array<char, 200> message;
};

// A null `error` clears the rollup's last failure.
void record_outcome(Oid parts, const ErrorData* error);
std::optional<Failure> last_failure(Oid parts);

}  // namespace sketches::pg::rollup
