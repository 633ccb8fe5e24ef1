// How each aggregate is stored in parts, and made whole again.
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/primnodes.h>
}

namespace sketches::pg::rollup {

// The aggregates whose results are stored for this one. None if it cannot be stored.
List* partials_of(const Aggref* aggregate);

// SQL that merges a column of a partial's results.
const char* merging_sql(const Aggref* partial, const char* column);

// SQL for the aggregate's own result, from the merged results of its partials.
const char* result_sql(const Aggref* aggregate, std::span<const char* const> merged);

}  // namespace sketches::pg::rollup
