// A sketch's facts as jsonb.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

Datum jsonb_datum(const Info& info);

}  // namespace sketches::pg
