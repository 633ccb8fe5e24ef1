// rollup_seal(), and what follows a renamed column.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

struct SealRequest {
  TimestampTz before = DT_NOBEGIN;
  std::optional<Interval> older_than{};
  const char* by = nullptr;  // with none, what it was sealed by stays, or else is the time key
};

// With the view locked against other DDL. It reads no row, and holds up no writer.
void seal(const Objects& objects, const SealRequest& request);

void follow_renamed_column(const Rollup& rollup, const char* former_name, const char* name);

}  // namespace sketches::pg::rollup
