// Time zones, as the server's functions read them. Times are microseconds since 2000, as in a
// timestamptz. Raises the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"

extern "C" {
#include <datatype/timestamp.h>
#include <pgtime.h>
}

namespace sketches::pg {

// A time is *ordinary* if it is so far from the type's limits that no arithmetic on buckets
// overflows, or hides an error.
inline bool is_ordinary_time(int64 time) {
  constexpr int64 year = 366 * USECS_PER_DAY;
  return time > -5000 * year && time < 50000 * year;
}

inline int64 floored(int64 time, int64 unit) { return time - (time % unit + unit) % unit; }

// The argument that names a zone, if the call has one.
Node* zone_argument_of(const FuncExpr* call);

// The zone that date_trunc() takes this name for. The name must be one that it accepts.
pg_tz* zone_named(Datum name);

// The server calls AT TIME ZONE immutable, though what an abbreviation such as 'IST' means follows
// timezone_abbreviations and, from PostgreSQL 18 on, the session's own zone. The abbreviations of
// UTC don't count.
bool is_zone_abbreviation(const char* name);

// These two take ordinary times. An offset is local time less UTC.
int64 offset_at(const pg_tz* zone, int64 time);
// The first instant later than `after` from which the zone may have another offset.
std::optional<int64> next_clock_change(const pg_tz* zone, int64 after);

}  // namespace sketches::pg
