// Converts a column of a history to the type that a new query gives it.
#pragma once

#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

// Whether `to` is a float that can't hold every value of `from`. A value `identifies` something if
// it is a key, or if a sketch tells it from others.
bool rounds_to_float(Oid from, Oid to, bool identifies);

struct Widened {
  // `wanted` is the new key or partial aggregate.
  static Widened of(Oid history, const Label::Column& column, Node* wanted);

  Node* value = nullptr;           // reads the history's table; null if there is an obstacle
  const char* obstacle = nullptr;  // why the column can't be converted, as a sentence
};

}  // namespace sketches::pg::rollup
