// Numbers and values as a person would like to read them, in the database's encoding.
#pragma once

#include "core/stats/counts.hpp"
#include "pg/server/postgres.hpp"

namespace sketches::pg {

Text count_text(int64_t count);   // 143,352
Text rounded_text(double value);  // to six digits, or to an integer
Text percent_text(double share);
Text bytes_text(size_t bytes);

Text approximately(const Text& number);
// "42 events", or "≈ 143,352 distinct (±1.9%)".
Text estimate_text(Estimate estimate, const char* noun);

// The text on one line, and cut short if it is long.
Text shortened(const char* text);

}  // namespace sketches::pg
