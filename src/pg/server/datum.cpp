#include "pg/server/datum.hpp"

extern "C" {
#include <utils/array.h>
#include <utils/fmgrprotos.h>
#include <utils/jsonb.h>
#include <utils/lsyscache.h>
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

JsonbValue json_value(const Info::Entry& entry) {
  if (const auto* text = std::get_if<Text>(&entry.value)) return json_string(*text);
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

varlena* unpacked(Datum datum) {
  varlena* value = varlena_of(datum);
  return VARATT_IS_EXTENDED(value) ? guarded([value] { return pg_detoast_datum(value); }) : value;
}

TypeLayout::TypeLayout(Oid oid) : type(oid) {
  guarded([this] { get_typlenbyvalalign(type, &length, &by_value, &alignment); });
}

ArrayItems array_items(varlena* array, const TypeLayout& element) {
  Datum* values = nullptr;
  bool* nulls = nullptr;
  int count = 0;
  guarded([&] {
    deconstruct_array(reinterpret_cast<ArrayType*>(array), element.type, element.length,
                      element.by_value, element.alignment, &values, &nulls, &count);
  });
  return {{values, static_cast<size_t>(count)}, nulls};
}

Datum array_datum(ArrayItems items, const TypeLayout& element, varlena* like) {
  int count = static_cast<int>(items.values.size());
  int one = 1;
  auto* model = reinterpret_cast<ArrayType*>(like);
  const int dimensions = model != nullptr ? ARR_NDIM(model) : 1;
  int* lengths = model != nullptr ? ARR_DIMS(model) : &count;
  int* lower_bounds = model != nullptr ? ARR_LBOUND(model) : &one;
  return PointerGetDatum(guarded([&] {
    return construct_md_array(const_cast<Datum*>(items.values.data()),
                              const_cast<bool*>(items.nulls), dimensions, lengths, lower_bounds,
                              element.type, element.length, element.by_value, element.alignment);
  }));
}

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
