#include "pg/server/info_json.hpp"

#include <cinttypes>
#include <ctime>

extern "C" {
#include <datatype/timestamp.h>
#include <utils/fmgrprotos.h>
#include <utils/jsonb.h>
#include <utils/numeric.h>
}

namespace sketches::pg {
namespace {

JsonbValue json_string(std::string_view text) {
  JsonbValue value{};
  value.type = jbvString;
  value.val.string.val = const_cast<char*>(text.data());
  value.val.string.len = static_cast<int>(text.size());
  return value;
}

// ISO 8601 in UTC, which no setting changes. The server's own calls would refuse the times past its
// range that a stored sketch can hold.
const char* time_text(Info::Time time) {
  constexpr time_t unix_time_of_epoch =
      time_t{POSTGRES_EPOCH_JDATE - UNIX_EPOCH_JDATE} * SECS_PER_DAY;
  const int64_t fraction = (time.microseconds % USECS_PER_SEC + USECS_PER_SEC) % USECS_PER_SEC;
  const time_t seconds = time.microseconds / USECS_PER_SEC -
                         (time.microseconds % USECS_PER_SEC < 0 ? 1 : 0) + unix_time_of_epoch;
  tm fields{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%FT%T", gmtime_r(&seconds, &fields));
  return psprintf("%s.%06" PRId64 "Z", text.data(), fraction);
}

JsonbValue json_value(const Info::Entry& entry) {
  if (const auto* text = std::get_if<Text>(&entry.value)) return json_string(*text);
  if (const auto* time = std::get_if<Info::Time>(&entry.value))
    return json_string(time_text(*time));
  JsonbValue value{};
  value.type = jbvNumeric;
  const auto* integer = std::get_if<int64_t>(&entry.value);
  const auto* real = std::get_if<double>(&entry.value);
  value.val.numeric =
      integer != nullptr
          ? int64_to_numeric(*integer)
          : DatumGetNumeric(DirectFunctionCall1(float8_numeric, Float8GetDatum(*real)));
  return value;
}

}  // namespace

Datum jsonb_datum(const Info& info) {
  return guarded([&] {
    JsonbParseState* state = nullptr;
    pushJsonbValue(&state, WJB_BEGIN_OBJECT, nullptr);
    for (const Info::Entry& entry : info.entries()) {
      JsonbValue key = json_string(entry.name);
      JsonbValue value = json_value(entry);
      pushJsonbValue(&state, WJB_KEY, &key);
      pushJsonbValue(&state, WJB_VALUE, &value);
    }
    return PointerGetDatum(JsonbValueToJsonb(pushJsonbValue(&state, WJB_END_OBJECT, nullptr)));
  });
}

}  // namespace sketches::pg
