// The types of the columns whose values a sketch tells apart. If a migration rounds those values,
// the table's rows no longer meet the same values in the history, and each counts twice.
#pragma once

#include "pg/server/lists.hpp"

extern "C" {
#include <nodes/primnodes.h>
}

namespace sketches::pg::rollup {

// The types as text, for a label. Empty unless the partial aggregate is a sketch that tells values
// apart.
const char* input_types_of(const Aggref* partial);

// The first of the former types whose values would change, as SQL names it, if there is one.
const char* rounded_input(const char* former_types, const char* present_types);

}  // namespace sketches::pg::rollup
