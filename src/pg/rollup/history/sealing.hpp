// rollup_seal(), and what a label does when its table is renamed.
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

// After the source, or one of its columns, has got another name.
void follow_renaming(const Rollup& rollup, const RenameStmt* rename);

}  // namespace sketches::pg::rollup
