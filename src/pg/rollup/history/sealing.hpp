// rollup_seal(), and what a label does when its table is renamed.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

struct SealRequest {
  TimestampTz before = DT_NOBEGIN;
  std::optional<Interval> older_than{};
  const char* by = nullptr;  // if null, the present key or column, or else the time key
};

// Retention goes by the rows' own time. Under a time key such as the end of their month, it would
// remove rows that are not sealed yet. Returns the column that such a key reads, and otherwise
// null.
const char* column_earlier_than_key(const Rollup& rollup);

// Call it with the view locked against other DDL. It reads no row, and holds up no writer.
void seal(const Objects& objects, const SealRequest& request);

// Updates the label after the source, or one of its columns, has been renamed.
void follow_renaming(const Rollup& rollup, const RenameStmt* rename);

}  // namespace sketches::pg::rollup
