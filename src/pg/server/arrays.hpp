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
// The result has the dimensions of `like`, or else one dimension. If `items.nulls` is null, no item
// is NULL.
Datum array_datum(ArrayItems items, const TypeLayout& element, varlena* like = nullptr);

}  // namespace sketches::pg
