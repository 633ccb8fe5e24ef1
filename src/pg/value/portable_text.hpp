// Dates and times in text that read the same in every session, as an IMMUTABLE function needs.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

// Fails if the value of this text, read as that kind, could depend on a setting or on the clock.
void require_portable(std::string_view text, KindCode kind);

}  // namespace sketches::pg
