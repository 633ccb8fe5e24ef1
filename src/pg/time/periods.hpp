// Calendar periods over the values of a time key: days for a date, and microseconds otherwise.
// Raises the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"
#include "pg/time/zones.hpp"

namespace sketches::pg {

enum class Unit : int16 { hour = 1, day, month, year };

// Both ends are inclusive.
struct Period {
  int64 first;
  int64 last;

  bool operator==(const Period&) const = default;
  [[nodiscard]] bool holds(int64 time) const { return first <= time && time <= last; }
};

// The periods of one unit don't overlap, and each lies within one of every longer unit.
class Calendar {
 public:
  Calendar() = default;
  // The calendar is in the zone by which the key's expression buckets time, or else in UTC.
  explicit Calendar(Node* key);

  // Whether the key can have several values within one period.
  [[nodiscard]] bool subdivides(Unit unit) const;
  // No period of the unit is longer.
  [[nodiscard]] int64 longest(Unit unit) const;

  // Nothing for infinity and other extreme times.
  [[nodiscard]] std::optional<Period> period_of(Unit unit, int64 time) const;
  // Whether the period has ended. For a key with no zone, it must have ended in every zone.
  [[nodiscard]] bool is_over(Period period) const;

 private:
  [[nodiscard]] int64 midnight(int julian_day) const;

  Oid type_ = InvalidOid;
  pg_tz* zone_ = nullptr;
  int64 bucket_width_ = 0;  // in microseconds, where the key is known to be a bucket
};

}  // namespace sketches::pg
