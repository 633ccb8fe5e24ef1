// Merges stored rows that the active snapshot sees. Use it as the rollup's owner.
#pragma once

#include "pg/rollup/store/storage.hpp"

namespace sketches::pg::rollup {

void merge_parts(const Rollup& rollup, Storage& storage, bool is_thorough);

// Keeps the marks few while their groups are not computed.
void merge_marks(const Rollup& rollup, Storage& parts);

}  // namespace sketches::pg::rollup
