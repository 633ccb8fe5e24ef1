// Reads a numeric's digits from its on-disk form, which pg_upgrade keeps fixed. The server offers
// them only as text, at the price of an allocation for every row.
#include <cmath>

#include "core/format/number.hpp"
#include "pg/value/scalar.hpp"

namespace sketches::pg {
namespace {

// The first 16-bit word. See NumericChoice in the server's numeric.c.
constexpr uint16_t form_mask = 0xc000;
constexpr uint16_t long_negative_form = 0x4000;
constexpr uint16_t short_form = 0x8000;
constexpr uint16_t special_form = 0xc000;
constexpr uint16_t special_mask = 0xf000;
constexpr uint16_t positive_infinity = 0xd000;
constexpr uint16_t negative_infinity = 0xf000;
constexpr uint16_t short_negative = 0x2000;
constexpr uint16_t short_weight_sign = 0x0040;
constexpr uint16_t short_weight_mask = 0x003f;

constexpr int digits_per_word = 4;

uint16_t next_word(Reader& reader) { return little_endian(reader.get<uint16_t>()); }  // native

}  // namespace

void append_numeric(Datum value, Buffer& out) {
  Reader reader(varlena_bytes(value));
  const uint16_t head = next_word(reader);
  if ((head & form_mask) == special_form) {
    switch (head & special_mask) {
      case positive_infinity: return append_number(HUGE_VAL, out);
      case negative_infinity: return append_number(-HUGE_VAL, out);
      default: return append_number(NAN, out);
    }
  }

  const bool is_short = (head & form_mask) == short_form;
  const bool negative =
      is_short ? (head & short_negative) != 0 : (head & form_mask) == long_negative_form;
  // The first word of digits counts 10000^weight.
  int weight = is_short ? (head & short_weight_mask) - (head & short_weight_sign)
                        : static_cast<int16_t>(next_word(reader));

  DecimalWriter decimal(negative, out);
  for (; !reader.rest().empty(); --weight) {
    unsigned word = next_word(reader);
    uint8_t* digits = out.extend(digits_per_word);
    for (int i = digits_per_word - 1; i >= 0; --i, word /= 10) digits[i] = '0' + word % 10;
  }
  decimal.finish(int64_t{weight + 1} * digits_per_word);
}

}  // namespace sketches::pg
