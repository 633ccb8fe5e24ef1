#include "pg/value/scalar.hpp"

#include <sys/socket.h>  // utils/inet.h needs AF_INET

#include "core/format/number.hpp"

extern "C" {
#include <catalog/pg_conversion.h>
#include <catalog/pg_namespace.h>
#include <catalog/pg_type.h>
#include <mb/pg_wchar.h>
#include <utils/date.h>
#include <utils/fmgrprotos.h>
#include <utils/inet.h>
#include <utils/timestamp.h>
#include <utils/uuid.h>
}

namespace sketches::pg {
namespace {

using Shortcut = ScalarType::Shortcut;

template <class Integer>
void append_integer(Datum value, Buffer& out) {
  out.put<int64_t>(static_cast<Integer>(value));
}

void append_float4(Datum value, Buffer& out) { append_number(DatumGetFloat4(value), out); }
void append_float8(Datum value, Buffer& out) { append_number(DatumGetFloat8(value), out); }
void append_boolean(Datum value, Buffer& out) { out.put<uint8_t>(DatumGetBool(value) ? 1 : 0); }
void append_bytea(Datum value, Buffer& out) { out.append(varlena_bytes(value)); }

template <size_t size>
void append_fixed(Datum value, Buffer& out) {
  out.append({reinterpret_cast<const uint8_t*>(DatumGetPointer(value)), size});
}

template <Oid type>
void append_string(Datum value, Buffer& out) {
  append_utf8(string_of(value, type), out);
}

void append_enum(Datum value, Buffer& out) {
  append_string<CSTRINGOID>(guarded([=] { return DirectFunctionCall1(enum_out, value); }), out);
}

void append_timetz(Datum value, Buffer& out) {
  const TimeTzADT* time = DatumGetTimeTzADTP(value);
  out.put<int64_t>(time->time);
  out.put<int32_t>(time->zone);
}

// `=` takes a month as 30 days and a day as 24 hours, so only the whole length counts.
void append_interval(Datum value, Buffer& out) {
  const Interval* interval = DatumGetIntervalP(value);
  int64_t days = int64_t{interval->month} * DAYS_PER_MONTH + interval->day;
  days += interval->time / USECS_PER_DAY;
  int64_t microseconds = interval->time % USECS_PER_DAY;
  if (microseconds < 0) {
    microseconds += USECS_PER_DAY;
    --days;
  }
  out.put<int64_t>(days);
  out.put<int64_t>(microseconds);
}

void append_inet(Datum value, Buffer& out) {
  const auto* address = reinterpret_cast<const inet_struct*>(varlena_bytes(value).data());
  out.put<uint8_t>(address->bits);
  out.append({address->ipaddr, address->family == PGSQL_AF_INET ? size_t{4} : size_t{16}});
}

// The widest type of each kind comes first.
constexpr std::array<ScalarType, 27> scalar_types{{
    {NUMERICOID, KindCode::number, append_numeric},
    {INT8OID, KindCode::number, append_integer<int64_t>, Shortcut::integer},
    {INT4OID, KindCode::number, append_integer<int32_t>, Shortcut::integer, 32},
    {INT2OID, KindCode::number, append_integer<int16_t>, Shortcut::integer, 48},
    {OIDOID, KindCode::number, append_integer<uint32_t>},
    {FLOAT8OID, KindCode::number, append_float8},
    {FLOAT4OID, KindCode::number, append_float4},
    {TEXTOID, KindCode::string, append_string<TEXTOID>, Shortcut::string},
    {VARCHAROID, KindCode::string, append_string<VARCHAROID>, Shortcut::string},
    {BPCHAROID, KindCode::string, append_string<BPCHAROID>},
    {NAMEOID, KindCode::string, append_string<NAMEOID>},
    {UNKNOWNOID, KindCode::string, append_string<UNKNOWNOID>},
    {CSTRINGOID, KindCode::string, append_string<CSTRINGOID>},
    {ANYENUMOID, KindCode::string, append_enum},
    {BOOLOID, KindCode::boolean, append_boolean},
    {UUIDOID, KindCode::uuid, append_fixed<UUID_LEN>, Shortcut::uuid},
    {BYTEAOID, KindCode::bytea, append_bytea, Shortcut::bytes},
    {DATEOID, KindCode::date, append_integer<DateADT>, Shortcut::integer, 32},
    {TIMEOID, KindCode::time, append_integer<TimeADT>, Shortcut::integer},
    {TIMETZOID, KindCode::timetz, append_timetz},
    {TIMESTAMPOID, KindCode::timestamp, append_integer<Timestamp>, Shortcut::integer},
    {TIMESTAMPTZOID, KindCode::timestamptz, append_integer<TimestampTz>, Shortcut::integer},
    {INTERVALOID, KindCode::interval, append_interval},
    {INETOID, KindCode::inet, append_inet},
    {CIDROID, KindCode::inet, append_inet},
    {MACADDROID, KindCode::macaddr, append_fixed<sizeof(macaddr)>},
    {JSONBOID, KindCode::jsonb, append_jsonb},
}};

}  // namespace

const ScalarType* find_scalar(Oid base_type) {
  const auto* found = std::find_if(scalar_types.begin(), scalar_types.end(),
                                   [=](const ScalarType& one) { return one.type == base_type; });
  return found != scalar_types.end() ? found : nullptr;
}

const ScalarType& widest_scalar(KindCode kind) {
  const auto* found = std::find_if(scalar_types.begin(), scalar_types.end(),
                                   [=](const ScalarType& one) { return one.kind == kind; });
  require_intact(found != scalar_types.end(), "a value has no kind");
  return *found;
}

std::string_view string_of(Datum value, Oid base_type) {
  if (base_type == NAMEOID || base_type == UNKNOWNOID || base_type == CSTRINGOID) {
    return DatumGetCString(value);
  }
  const std::string_view text = text_of(varlena_bytes(value));
  return base_type == BPCHAROID ? without_padding(text) : text;
}

void append_utf8(std::string_view server_text, Buffer& out) {
  // Every server encoding agrees with UTF-8 on ASCII.
  if (GetDatabaseEncoding() == PG_UTF8 ||
      std::none_of(server_text.begin(), server_text.end(),
                   [](char byte) { return IS_HIGHBIT_SET(byte); })) {
    return out.append(server_text);
  }
  // Not pg_server_to_any(), which takes the conversion that search_path finds.
  static const Oid conversion = guarded(
      [] { return FindDefaultConversion(PG_CATALOG_NAMESPACE, GetDatabaseEncoding(), PG_UTF8); });
  if (!OidIsValid(conversion)) {  // SQL_ASCII, whose text must be UTF-8 already
    guarded([&] {
      pg_server_to_any(server_text.data(), static_cast<int>(server_text.size()), PG_UTF8);
    });
    return out.append(server_text);
  }
  Buffer utf8(server_text.size() * MAX_CONVERSION_GROWTH + 1);
  guarded([&] {
    OidFunctionCall6(conversion, Int32GetDatum(GetDatabaseEncoding()), Int32GetDatum(PG_UTF8),
                     PointerGetDatum(server_text.data()), PointerGetDatum(utf8.data()),
                     Int32GetDatum(static_cast<int>(server_text.size())), BoolGetDatum(false));
  });
  out.append(reinterpret_cast<const char*>(utf8.data()));
}

}  // namespace sketches::pg
