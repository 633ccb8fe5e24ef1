#include "pg/rollup/history/input_types.hpp"

#include "pg/aggregates/table.hpp"
#include "pg/rollup/history/widening.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/pg_type.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr int any_digits = INT_MAX;

struct InputType {
  Oid type;
  int32 modifier;

  // Parses one type, and advances `text` past it.
  static InputType read(const char*& text) {
    char* end = nullptr;
    const auto type = static_cast<Oid>(strtoul(text, &end, 10));
    const auto modifier = static_cast<int32>(strtol(end, &end, 10));
    text = end;
    return {type, modifier};
  }

  [[nodiscard]] bool is_float() const { return type == FLOAT4OID || type == FLOAT8OID; }

  // The digits after the point, of a number or of a time's seconds.
  [[nodiscard]] int decimals() const {
    switch (type) {
      case INT2OID:
      case INT4OID:
      case INT8OID: return 0;
      // The scale is in the lowest 11 bits, and has a sign.
      case NUMERICOID:
        return modifier < 0 ? any_digits : (((modifier - VARHDRSZ) & 0x7ff) ^ 1024) - 1024;
      case TIMEOID:
      case TIMETZOID:
      case TIMESTAMPOID:
      case TIMESTAMPTZOID:
      case INTERVALOID: return std::min<int>(INTERVAL_PRECISION(modifier), MAX_TIMESTAMP_PRECISION);
      default: return any_digits;
    }
  }
};

bool rounds(InputType from, InputType to) {
  if (to.is_float()) return rounds_to_float(from.type, to.type, /*identifies=*/true);
  return from.is_float() || to.decimals() < from.decimals();
}

}  // namespace

const char* input_types_of(const Aggref* partial) {
  const std::optional<Family> family = AggregateMethod::of(partial->aggfnoid)->family;
  const char* text = "";
  if (!family || family == Family::quantile || family == Family::sliding_sum ||
      family == Family::sliding_minmax)
    return text;
  for_each_node<Var>(partial->args, T_Var, [&](const Var* column) {
    int32 modifier = column->vartypmod;
    Oid type = getBaseTypeAndTypmod(column->vartype, &modifier);
    if (const Oid element = get_element_type(type)) type = getBaseTypeAndTypmod(element, &modifier);
    // Only the server's own types have the same OID after a restore.
    text = psprintf("%s %u %d", text, type < FirstGenbkiObjectId ? type : InvalidOid, modifier);
  });
  return text;
}

const char* rounded_input(const char* former_types, const char* present_types) {
  // Stop if parsing makes no progress, so that a damaged label can't cause an endless loop.
  for (const char* last = nullptr; *former_types != '\0' && *present_types != '\0' &&
                                   std::exchange(last, former_types) != former_types;) {
    const InputType from = InputType::read(former_types);
    if (rounds(from, InputType::read(present_types)))
      return format_type_extended(from.type, from.modifier,
                                  FORMAT_TYPE_TYPEMOD_GIVEN | FORMAT_TYPE_ALLOW_INVALID);
  }
  return nullptr;
}

}  // namespace sketches::pg::rollup
