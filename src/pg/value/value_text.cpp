#include "pg/value/value_text.hpp"

#include <sys/socket.h>  // utils/inet.h needs AF_INET

#include "core/format/number.hpp"
#include "pg/value/value_type.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_type.h>
#include <datatype/timestamp.h>
#include <funcapi.h>
#include <lib/stringinfo.h>
#include <mb/pg_wchar.h>
#include <miscadmin.h>
#include <utils/array.h>
#include <utils/builtins.h>
#include <utils/inet.h>
#include <utils/lsyscache.h>
#include <utils/typcache.h>
#include <utils/uuid.h>
}

namespace sketches::pg {
namespace {

// Each level of nesting doubles the quotes, and 1e100000 prints in full, so few bytes can ask for
// gigabytes.
constexpr size_t max_parts_text_bytes = size_t{4} << 20;

const char* printed(Oid type, Datum value) {
  return guarded([=] {
    Oid output = InvalidOid;
    bool is_varlena = false;
    getTypeOutputInfo(type, &output, &is_varlena);
    return OidOutputFunctionCall(output, value);
  });
}

// Checks the encoding too.
const char* from_utf8(Bytes utf8) {
  const std::string_view text = text_of(utf8);
  return guarded([=] {
    const char* converted = pg_any_to_server(text.data(), static_cast<int>(text.size()), PG_UTF8);
    return converted == text.data() ? pnstrdup(text.data(), text.size()) : converted;
  });
}

template <class T>
void put_big_endian(__int128 value, Buffer& out) {
  require_intact(value == static_cast<T>(value), "a value is out of range");
  out.put<T>(static_cast<T>(value));
  std::reverse(out.data() + out.size() - sizeof(T), out.data() + out.size());
}

// In days and time, with months only for what days can't hold.
void put_interval(Reader& reader, Buffer& out) {
  __int128 rest = static_cast<__int128>(reader.get<int64_t>()) * USECS_PER_DAY;
  rest += reader.get<int64_t>();
  const auto take = [&](int64_t unit) {
    const __int128 count = std::clamp<__int128>(rest / unit, INT32_MIN, INT32_MAX);
    rest -= count * unit;
    return count;
  };
  const bool fits_days = rest / USECS_PER_DAY == static_cast<int32_t>(rest / USECS_PER_DAY);
  const __int128 months = fits_days ? 0 : take(DAYS_PER_MONTH * USECS_PER_DAY);
  const __int128 days = take(USECS_PER_DAY);
  put_big_endian<int64_t>(rest, out);
  put_big_endian<int32_t>(days, out);
  put_big_endian<int32_t>(months, out);
}

// The server's binary format, whose input functions check every range.
Buffer wire_bytes(KindCode kind, Bytes canonical) {
  Reader reader(canonical);
  Buffer out;
  switch (kind) {
    // Given too few bytes, the server would report a broken connection.
    case KindCode::boolean: out.append(reader.take(1)); break;
    case KindCode::uuid: out.append(reader.take(UUID_LEN)); break;
    case KindCode::macaddr: out.append(reader.take(sizeof(macaddr))); break;
    case KindCode::date: put_big_endian<int32_t>(reader.get<int64_t>(), out); break;
    case KindCode::time:
    case KindCode::timestamp:
    case KindCode::timestamptz: put_big_endian<int64_t>(reader.get<int64_t>(), out); break;
    case KindCode::timetz:
      put_big_endian<int64_t>(reader.get<int64_t>(), out);
      put_big_endian<int32_t>(reader.get<int32_t>(), out);
      break;
    case KindCode::interval: put_interval(reader, out); break;
    case KindCode::inet:
      out.put<uint8_t>(canonical.size() == 1 + 4 ? PGSQL_AF_INET : PGSQL_AF_INET6);
      out.put<uint8_t>(reader.get<uint8_t>());
      out.put<uint8_t>(0);  // not a cidr
      out.put<uint8_t>(reader.rest().size());
      break;
    default: break;
  }
  out.append(reader.rest());
  return out;
}

Datum received(Oid type, Buffer wire) {
  StringInfoData message{};
  message.data = reinterpret_cast<char*>(wire.data());
  message.len = message.maxlen = static_cast<int>(wire.size());
  const Datum value = guarded([&] {
    Oid receive = InvalidOid;
    Oid io_parameter = InvalidOid;
    getTypeBinaryInputInfo(type, &receive, &io_parameter);
    return OidReceiveFunctionCall(receive, &message, io_parameter, -1);
  });
  require_intact(message.cursor == message.len, "a value is too long");
  return value;
}

// The elements of an array or the fields of a row, as text for the server to quote.
class TextParts {
 public:
  explicit TextParts(size_t count) : nulls_(static_cast<bool*>(host::allocate(count))) {}

  void read(Reader& reader, KindView kind) {
    host::check_interrupts();
    const auto length = reader.get<uint32_t>();
    nulls_[values_.size()] = length == null_length;
    const char* text = length == null_length ? "" : value_text(kind, reader.take(length));
    text_bytes_ += std::strlen(text);
    if (text_bytes_ > max_parts_text_bytes) {
      fail(Cause::limit, "the parts of a top-k value must print as at most %zu bytes",
           max_parts_text_bytes);
    }
    values_.push_back(varlena_datum(bytes_of(text)));
  }

  Datum* values() { return values_.data(); }
  bool* nulls() { return nulls_; }

 private:
  Vector<Datum> values_;
  bool* nulls_;
  size_t text_bytes_ = 0;
};

Datum text_array(KindView element, Reader reader) {
  const int dimensions = reader.get<uint8_t>();
  require_intact(dimensions <= MAXDIM, "an array has too many dimensions");
  std::array<int, MAXDIM> lengths{};
  std::array<int, MAXDIM> lower_bounds{};
  for (int i = 0; i < dimensions; ++i) {
    lengths[i] = reader.get<int32_t>();
    lower_bounds[i] = reader.get<int32_t>();
  }
  const size_t count = guarded([&] { return ArrayGetNItems(dimensions, lengths.data()); });
  require_intact(count <= reader.rest().size(), "an array is cut short");
  TextParts parts(count);
  for (size_t i = 0; i < count; ++i) parts.read(reader, element);
  require_intact(reader.rest().empty(), "a value is too long");
  return PointerGetDatum(guarded([&] {
    return construct_md_array(parts.values(), parts.nulls(), dimensions, lengths.data(),
                              lower_bounds.data(), TEXTOID, -1, false, TYPALIGN_INT);
  }));
}

Datum text_row(KindView kind, Reader reader) {
  FieldKinds fields(kind);
  TextParts parts(fields.count());
  for (size_t i = 0; i < fields.count(); ++i) parts.read(reader, fields.next());
  require_intact(reader.rest().empty(), "a value is too long");
  const int32 typmod = text_row_typmod(fields.count());
  return guarded([&] {
    TupleDesc descriptor = lookup_rowtype_tupdesc_copy(RECORDOID, typmod);
    return HeapTupleGetDatum(heap_form_tuple(descriptor, parts.values(), parts.nulls()));
  });
}

// Canonical JSON has none, and so prints about as long as it is.
bool has_exponent(std::string_view json) {
  bool in_string = false;
  for (size_t i = 0; i + 1 < json.size(); ++i) {
    if (json[i] == '\\') {
      ++i;
    } else if (json[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && json[i] >= '0' && json[i] <= '9' &&
               (json[i + 1] == 'e' || json[i + 1] == 'E')) {
      return true;
    }
  }
  return false;
}

// In the other styles, a time can print with a zone abbreviation that reads back as another zone.
class UnambiguousStyles {
 public:
  UnambiguousStyles() = default;
  UnambiguousStyles(const UnambiguousStyles&) = delete;
  UnambiguousStyles& operator=(const UnambiguousStyles&) = delete;
  ~UnambiguousStyles() {
    DateStyle = date_style_;
    IntervalStyle = interval_style_;
  }

 private:
  int date_style_ = std::exchange(DateStyle, USE_ISO_DATES);
  int interval_style_ = std::exchange(IntervalStyle, INTSTYLE_POSTGRES);
};

}  // namespace

const char* value_text(KindView kind, Bytes canonical) {
  switch (const KindCode code = code_of(kind)) {
    case KindCode::string: return from_utf8(canonical);
    case KindCode::jsonb:
      require_intact(!has_exponent(text_of(canonical)), "a number is not in canonical form");
      return printed(JSONBOID, parse_as(JSONBOID, from_utf8(canonical)));
    case KindCode::array:
      return printed(TEXTARRAYOID, text_array(element_kind(kind), Reader(canonical)));
    case KindCode::row: return printed(RECORDOID, text_row(kind, Reader(canonical)));
    case KindCode::number: {
      Buffer digits;
      append_number_text(canonical, digits);
      return printed(NUMERICOID, parse_as(NUMERICOID, from_utf8(digits.bytes())));
    }
    default: {
      const Oid type = widest_scalar(code).type;
      return printed(type, received(type, wire_bytes(code, canonical)));
    }
  }
}

Datum value_as(Oid type, KindView kind, Bytes canonical) {
  const UnambiguousStyles styles;
  return parse_as(type, value_text(kind, canonical));
}

}  // namespace sketches::pg
