#include "pg/time/periods.hpp"

#include "pg/server/expressions.hpp"
#include "pg/time/bucket_call.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/datetime.h>
#include <utils/fmgroids.h>
#include <utils/timestamp.h>
}

namespace sketches::pg {
namespace {

int64 usual_length(Unit unit) {
  switch (unit) {
    case Unit::hour: return USECS_PER_HOUR;
    case Unit::day: return USECS_PER_DAY;
    case Unit::month: return DAYS_PER_MONTH * USECS_PER_DAY;
    case Unit::year: break;
  }
  return MONTHS_PER_YEAR * usual_length(Unit::month);
}

}  // namespace

Calendar::Calendar(Node* key) : type_(exprType(key)) {
  if (type_ == DATEOID) bucket_width_ = USECS_PER_DAY;
  for_each_node<FuncExpr>(key, T_FuncExpr, [&](FuncExpr* call) {
    if (const auto bucket = BucketCall::of(as_node(call))) {
      if (const auto unit = constant_value(nth<Node>(call->args, 0)))
        bucket_width_ = std::max(bucket_width_, bucket->width(*unit).value_or(0));
    }
    Node* argument = zone_argument_of(call);
    const auto name = argument != nullptr ? constant_value(argument) : std::nullopt;
    if (name && type_ == TIMESTAMPTZOID && zone_ == nullptr) zone_ = zone_named(*name);
  });
}

bool Calendar::subdivides(Unit unit) const { return bucket_width_ < usual_length(unit); }

int64 Calendar::longest(Unit unit) const {
  const int64 length = usual_length(unit) + (unit == Unit::hour ? 0 : usual_length(unit) / 20) +
                       (unit == Unit::hour ? 0 : USECS_PER_DAY);
  return type_ == DATEOID ? length / USECS_PER_DAY : length;
}

// Where the clocks skip or repeat midnight, this returns either candidate. All that matters is that
// a later day's midnight is never earlier.
int64 Calendar::midnight(int julian_day) const {
  const int64 days = julian_day - POSTGRES_EPOCH_JDATE;
  if (type_ == DATEOID) return days;
  if (zone_ == nullptr) return days * USECS_PER_DAY;
  pg_tm local{};
  j2date(julian_day, &local.tm_year, &local.tm_mon, &local.tm_mday);
  return days * USECS_PER_DAY + DetermineTimeZoneOffset(&local, zone_) * USECS_PER_SEC;
}

std::optional<Period> Calendar::period_of(Unit unit, int64 time) const {
  int64 instant = time;
  if (type_ == DATEOID && __builtin_mul_overflow(time, USECS_PER_DAY, &instant))
    return std::nullopt;
  if (!is_ordinary_time(instant)) return std::nullopt;

  auto day =
      static_cast<int>(floored(instant, USECS_PER_DAY) / USECS_PER_DAY) + POSTGRES_EPOCH_JDATE;
  while (midnight(day) > time) --day;
  while (midnight(day + 1) <= time) ++day;
  int year = 0;
  int month = 0;
  int day_of_month = 0;
  j2date(day, &year, &month, &day_of_month);
  const auto between = [this](int first_day, int next_day) {
    return Period{midnight(first_day), midnight(next_day) - 1};
  };
  const Period whole_day = between(day, day + 1);
  switch (unit) {
    case Unit::hour: {
      const int64 first = whole_day.first + floored(time - whole_day.first, USECS_PER_HOUR);
      return Period{first, std::min<int64>(first + USECS_PER_HOUR - 1, whole_day.last)};
    }
    case Unit::day: return whole_day;
    case Unit::month:
      return between(date2j(year, month, 1),
                     date2j(year + month / MONTHS_PER_YEAR, month % MONTHS_PER_YEAR + 1, 1));
    case Unit::year: break;
  }
  return between(date2j(year, 1, 1), date2j(year + 1, 1, 1));
}

bool Calendar::is_over(Period period) const {
  constexpr int64 farthest_west = 12 * USECS_PER_HOUR;
  const int64 end = (period.last + 1) * (type_ == DATEOID ? USECS_PER_DAY : 1);
  return end + (type_ == TIMESTAMPTZOID ? 0 : farthest_west) <= GetCurrentTimestamp();
}

}  // namespace sketches::pg
