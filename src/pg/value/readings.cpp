#include "pg/value/readings.hpp"

#include <cfloat>
#include <cmath>

#include "core/format/number.hpp"
#include "pg/server/type_io.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <common/shortest_dec.h>
}

namespace sketches::pg {
namespace {

constexpr size_t max_readings = 4096;

bool is_bigint(Bytes canonical) { return canonical.size() == sizeof(int64_t); }

bool is_plain_digits(std::string_view text) {
  return text.find_first_of(".eE") == std::string_view::npos;
}

// Whether a decimal is a way to write this real, as 19.9 is for 19.899999618530273. A real with no
// more digits than the decimal is a round number of its own: 0.50000001 must not find 0.5.
bool stands_for_real(Bytes decimal, Bytes real) {
  return significant_digits(real) > std::min<size_t>(significant_digits(decimal), DBL_DIG - 1);
}

template <class Float>
bool append_nearest(Bytes exact, Buffer& out) {
  const std::optional<Float> nearest = nearest_float<Float>(exact);
  if (nearest) append_number(*nearest, out);
  return nearest.has_value();
}

// What F_add() makes of a float that has been to a client and back as text.
template <class Float>
void append_as_printed(Float value, Buffer& out) {
  std::array<char, DOUBLE_SHORTEST_DECIMAL_LEN> text{};
  if constexpr (std::is_same_v<Float, float>) {
    float_to_shortest_decimal_buf(value, text.data());
  } else {
    double_to_shortest_decimal_buf(value, text.data());
  }
  append_numeric(parse_as(NUMERICOID, text.data()), out);
}

// The same where the client prints it with %.9g or %.17g.
template <class Float>
void append_with_all_digits(Float value, Buffer& out) {
  append_rounded_number(value, std::numeric_limits<Float>::max_digits10, out);
}

void append_padding(Datum padded, Buffer& out) {
  const std::string_view text = text_of(varlena_bytes(padded));
  out.append(text.substr(without_padding(text).size()));
}

// Whether an integer is the shortest decimal of its nearest float. The server prints more digits
// than other software where the shortest lies halfway between two floats, as 9e9 does for a real.
template <class Float>
bool is_shortest_decimal(Bytes integer) {
  const size_t digits = significant_digits(integer);
  const auto value = load<int64_t>(integer.data());
  const auto nearest = static_cast<Float>(value);
  if (digits > std::numeric_limits<Float>::max_digits10 || as_integer(nearest) == value)
    return false;
  Buffer printed;
  append_as_printed(nearest, printed);
  return same_bytes(printed.bytes(), integer) || digits < significant_digits(printed.bytes());
}

}  // namespace

// Numbers and char(n) share one choice for each type, so that a wide row of them still has few
// readings.
const void* Readings::place_of(const Scalar& scalar) {
  const bool is_char = scalar.type.type == BPCHAROID && code_of(scalar.wanted) == KindCode::string;
  if (is_char || scalar.type.kind == KindCode::number) return &scalar.type;
  return scalar.wanted.data();
}

bool Readings::append_reading(Reading reading, const Scalar& scalar, Bytes exact, Buffer& out) {
  const auto with_float = [&](auto append) {
    if (scalar.type.type == FLOAT4OID) return append(DatumGetFloat4(scalar.value));
    append(DatumGetFloat8(scalar.value));
  };
  switch (reading) {
    case Reading::padded:
      out.append(exact);
      append_padding(scalar.value, out);
      break;
    case Reading::unpadded: out.append(without_padding(text_of(exact))); break;
    case Reading::nearest_float8: return append_nearest<double>(exact, out);
    case Reading::nearest_real: return append_nearest<float>(exact, out);
    case Reading::as_printed: with_float([&](auto value) { append_as_printed(value, out); }); break;
    case Reading::all_digits:
      with_float([&](auto value) { append_with_all_digits(value, out); });
      break;
  }
  return true;
}

void Readings::discover(const Scalar& scalar, Bytes exact) {
  const auto consider = [&](Reading reading, bool is_fallback = false) {
    Buffer other;
    if (!append_reading(reading, scalar, exact, other) || same_bytes(other.bytes(), exact)) return;
    if (reading == Reading::nearest_real && !stands_for_real(exact, other.bytes())) return;
    offer(place_of(scalar), reading, is_fallback);
  };
  const Oid type = scalar.type.type;
  const bool is_text = scalar.type.kind == KindCode::string && type != ANYENUMOID;
  if (is_text && code_of(scalar.wanted) == KindCode::string) {
    if (text_of(exact).ends_with(' ')) consider(Reading::unpadded, /*is_fallback=*/true);
    if (type == BPCHAROID) consider(Reading::padded);
  } else if (is_text && code_of(scalar.wanted) == KindCode::number) {
    // Rounded to a float, every large ID would find its neighbours.
    const bool may_be_id = is_bigint(exact) && is_plain_digits(string_of(scalar.value, type));
    if (!may_be_id || is_shortest_decimal<double>(exact))
      consider(Reading::nearest_float8, may_be_id);
    if (!may_be_id || is_shortest_decimal<float>(exact)) consider(Reading::nearest_real, may_be_id);
  } else if (type == NUMERICOID) {
    if (!is_bigint(exact) && significant_digits(exact) > DBL_DIG) consider(Reading::nearest_float8);
  } else if (type == FLOAT4OID) {
    consider(Reading::as_printed);
    consider(Reading::all_digits);
  } else if (type == FLOAT8OID) {
    // Any smaller float8 prints as its canonical decimal, and with no more digits if it is whole.
    const bool is_large = std::abs(DatumGetFloat8(scalar.value)) >= 0x1p53;
    if (is_large) consider(Reading::as_printed);
    if (is_large || !is_bigint(exact)) consider(Reading::all_digits);
  }
}

Readings::Choice* Readings::choice_at(const void* place) {
  const auto found = std::ranges::find(choices_, place, &Choice::place);
  return found != choices_.end() ? &*found : nullptr;
}

void Readings::offer(const void* place, Reading reading, bool is_fallback) {
  Choice* choice = choice_at(place);
  if (choice == nullptr) choice = &choices_.emplace_back(Choice{.place = place});
  choice->is_fallback &= is_fallback;
  const auto known = std::span(choice->others).first(choice->count);
  if (std::ranges::find(known, reading) != known.end()) return;
  choice->others.at(choice->count++) = reading;

  size_t combinations = 1;
  for (const Choice& one : choices_) combinations *= one.count + 1;
  if (combinations > max_readings) {
    fail_with_hint(Cause::limit, "Cast the row to the type that the sketch was built from.",
                   "the text in this row can stand for more than %zu values", max_readings);
  }
}

void Readings::reread(const Scalar& scalar, Buffer& out) {
  const Bytes exact = out.bytes().subspan(scalar.start);
  if (is_first_pass_) return discover(scalar, exact);
  const Choice* choice = choice_at(place_of(scalar));
  if (choice == nullptr || choice->chosen == 0) return;
  Buffer other;
  if (!append_reading(choice->others.at(choice->chosen - 1), scalar, exact, other)) return;
  out.truncate(scalar.start);
  out.append(other.bytes());
}

bool Readings::is_fallback() const {
  return std::ranges::any_of(choices_,
                             [](const Choice& one) { return one.chosen > 0 && one.is_fallback; });
}

bool Readings::advance() {
  is_first_pass_ = false;
  for (Choice& choice : choices_) {
    if (choice.chosen++ < choice.count) return true;
    choice.chosen = 0;
  }
  return false;
}

}  // namespace sketches::pg
