// Some IMMUTABLE calls answer otherwise than they did in an earlier release; see docs/upgrading.md.
// An index that has their old answers would give wrong results.
#pragma once

namespace sketches::pg::rollup {

// The server runs each index's expressions as the owner of its table.
void rebuild_indexes_on_changed_calls();

}  // namespace sketches::pg::rollup
