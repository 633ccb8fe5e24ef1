#include "pg/value/value_text.hpp"

#include <sys/socket.h>  // utils/inet.h needs AF_INET

#include "core/format/number.hpp"
#include "pg/server/type_io.hpp"
#include "pg/value/value_type.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_type.h>
#include <datatype/timestamp.h>
#include <funcapi.h>
#include <lib/stringinfo.h>
#include <libpq/pqformat.h>
#include <mb/pg_wchar.h>
#include <utils/array.h>
#include <utils/builtins.h>
#include <utils/guc.h>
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

// Checks the encoding too.
const char* from_utf8(Bytes utf8) {
  const std::string_view text = text_of(utf8);
  return guarded([=] {
    const char* converted = pg_any_to_server(text.data(), static_cast<int>(text.size()), PG_UTF8);
    return converted == text.data() ? pnstrdup(text.data(), text.size()) : converted;
  });
}

// A value in the server's binary format, whose input functions check every range.
class Message {
 public:
  Message() {
    guarded([this] { initStringInfo(&data_); });
  }

  template <class T>
  void put(__int128 value) {
    require_intact(value == static_cast<T>(value), "a value is out of range");
    guarded([&] {
      if constexpr (sizeof(T) == sizeof(int64)) return pq_sendint64(&data_, value);
      pq_sendint(&data_, value, sizeof(T));
    });
  }

  void append(Bytes bytes) {
    guarded([&] { pq_sendbytes(&data_, text_of(bytes).data(), static_cast<int>(bytes.size())); });
  }

  Datum received_as(Oid type) {
    const Datum value = guarded([&] {
      Oid receive = InvalidOid;
      Oid io_parameter = InvalidOid;
      getTypeBinaryInputInfo(type, &receive, &io_parameter);
      return OidReceiveFunctionCall(receive, &data_, io_parameter, -1);
    });
    require_intact(data_.cursor == data_.len, "a value is too long");
    pfree(data_.data);
    return value;
  }

 private:
  StringInfoData data_{};
};

// In days and time, with months only for what days can't hold.
void put_interval(Reader& reader, Message& out) {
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
  out.put<int64_t>(rest);
  out.put<int32_t>(days);
  out.put<int32_t>(months);
}

Message message_of(KindCode kind, Bytes canonical) {
  Reader reader(canonical);
  Message out;
  switch (kind) {
    // Given too few bytes, the server would report a broken connection.
    case KindCode::boolean: out.append(reader.take(1)); break;
    case KindCode::uuid: out.append(reader.take(UUID_LEN)); break;
    case KindCode::macaddr: out.append(reader.take(sizeof(macaddr))); break;
    case KindCode::date: out.put<int32_t>(reader.get<int64_t>()); break;
    case KindCode::time:
    case KindCode::timestamp:
    case KindCode::timestamptz: out.put<int64_t>(reader.get<int64_t>()); break;
    case KindCode::timetz:
      out.put<int64_t>(reader.get<int64_t>());
      out.put<int32_t>(reader.get<int32_t>());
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
      fail(Cause::limit, "the parts of any one value must print as at most %zu bytes",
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

// Canonical JSON has no exponents, and so prints about as long as it is.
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

void set_until_restored(const char* setting, const char* value) {
  set_config_option(setting, value, PGC_USERSET, PGC_S_SESSION, GUC_ACTION_SAVE, true, 0, false);
}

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
      return printed(type, message_of(code, canonical).received_as(type));
    }
  }
}

Datum value_as(Oid type, KindView kind, Bytes canonical) {
  // In the other styles, a time can print with a zone abbreviation that reads back as another zone.
  // After an error, the end of the transaction restores the settings.
  const int outer_settings = NewGUCNestLevel();
  guarded([] {
    set_until_restored("DateStyle", "ISO");
    set_until_restored("IntervalStyle", "postgres");
  });
  const Datum value = parse_as(type, value_text(kind, canonical));
  guarded([=] { AtEOXact_GUC(true, outer_settings); });
  return value;
}

}  // namespace sketches::pg
