// SQL arrays, taken apart and put together.
#pragma once

#include "pg/server/boundary.hpp"

namespace sketches::pg {

// The elements of an array, in storage order.
struct ArrayItems {
  std::span<const Datum> values;
  const bool* nulls;
};

struct TypeLayout {
  explicit TypeLayout(Oid oid);
  Oid type;
  int16 length = 0;
  bool by_value = false;
  char alignment = 0;
};

ArrayItems array_items(varlena* array, const TypeLayout& element);
// With the dimensions of the array `like`, or else with one. With no `nulls`, no item is.
Datum array_datum(ArrayItems items, const TypeLayout& element, varlena* like = nullptr);

}  // namespace sketches::pg
