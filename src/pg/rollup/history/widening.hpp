// Converts a column of a history to the type that a new query gives it.
#pragma once

#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

struct Widened {
  // `wanted` is the new key or partial aggregate.
  static Widened of(Oid history, const Label::Column& column, Node* wanted);

  Node* value = nullptr;           // reads the history's table; null if there is an obstacle
  const char* obstacle = nullptr;  // why the column can't be converted, as a sentence
};

}  // namespace sketches::pg::rollup
