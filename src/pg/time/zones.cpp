#include "pg/time/zones.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <parser/scansup.h>
#include <utils/builtins.h>
#include <utils/datetime.h>
#include <utils/fmgroids.h>
}

namespace sketches::pg {
namespace {

pg_time_t unix_seconds(int64 time) {
  return floored(time, USECS_PER_SEC) / USECS_PER_SEC +
         pg_time_t{POSTGRES_EPOCH_JDATE - UNIX_EPOCH_JDATE} * SECS_PER_DAY;
}

[[noreturn]] void refuse_zone(const pg_tz* zone) {
  elog(ERROR, "could not convert to time zone \"%s\"",
       pg_get_timezone_name(const_cast<pg_tz*>(zone)));
  pg_unreachable();
}

}  // namespace

Node* zone_argument_of(const FuncExpr* call) {
  switch (call->funcid) {
    case F_TIMEZONE_TEXT_TIMESTAMP:
    case F_TIMEZONE_TEXT_TIMESTAMPTZ:
    case F_TIMEZONE_TEXT_TIMETZ: return nth<Node>(call->args, 0);
    default: return has_zone_as_third_argument(call->funcid) ? nth<Node>(call->args, 2) : nullptr;
  }
}

pg_tz* zone_named(Datum name) {
  std::array<char, TZ_STRLEN_MAX + 1> buffer{};
  text_to_cstring_buffer(DatumGetTextPP(name), buffer.data(), buffer.size());
  return zone_called(buffer.data());
}

// Judges by the name's form alone, since the server's own answer depends on the session.
bool is_zone_abbreviation(const char* name) {
  for (const char* universal : {"UTC", "UCT", "GMT", "Z", "Zulu"}) {
    if (pg_strcasecmp(name, universal) == 0) return false;
  }
  const std::string_view written(name);
  // Many zones abbreviate themselves as -03 or +0545. Other sessions read that with the other sign.
  if (written.starts_with('+') || written.starts_with('-')) {
    return (written.size() == 3 || written.size() == 5) &&
           written.find_first_not_of("0123456789", 1) == std::string_view::npos;
  }
  if (!std::ranges::all_of(written, [](unsigned char c) { return std::isalpha(c) != 0; }))
    return false;
  // CET, EST and a few more are the names of zones too, but the abbreviation is looked up first.
  return (written.size() == 3 && pg_ascii_toupper(written.back()) == 'T') ||
         pg_tzset(name) == nullptr;
}

int64 offset_at(const pg_tz* zone, int64 time) {
  Assert(is_ordinary_time(time));
  const pg_time_t seconds = unix_seconds(time);
  const pg_tm* local = pg_localtime(&seconds, zone);
  if (local == nullptr) refuse_zone(zone);
  return local->tm_gmtoff * USECS_PER_SEC;
}

std::optional<int64> next_clock_change(const pg_tz* zone, int64 after) {
  const pg_time_t from = unix_seconds(after);
  pg_time_t change = 0;
  std::array<long, 2> offsets{};
  std::array<int, 2> is_summer{};
  const int found = pg_next_dst_boundary(&from, &offsets[0], &is_summer[0], &change, &offsets[1],
                                         &is_summer[1], zone);
  if (found < 0) refuse_zone(zone);
  return found > 0 ? std::optional((change - unix_seconds(0)) * USECS_PER_SEC) : std::nullopt;
}

}  // namespace sketches::pg
