// Recognises a call that keeps, or reverses, the order of its one varying argument: a bucket, a
// cast, a field, arithmetic with a constant, or a comparison with one. Raises the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"

namespace sketches::pg {

bool is_time_type(Oid type);

struct Step {
  enum class Shape {
    monotone,
    shift,     // by an interval, which is monotone unless it has months
    field,     // of extract(), which may wrap around, as the hour does each day
    equality,  // false wherever all inputs are on one side of the constant
  };

  // Which way it converts between instants and local times. Neither is monotone where the clocks
  // change.
  enum Conversion { none = 0, to_local = 1, to_instant = 2 };

  static std::optional<Step> of(Node* expression);

  [[nodiscard]] Node* input() const { return nth<Node>(arguments, input_place); }

  Oid function;
  Oid result_type;
  Oid collation;
  List* arguments;
  int input_place;
  Shape shape = Shape::monotone;
  int conversion = none;
  int zone_place = -1;     // the zone's argument, or -1 for the session's zone
  Oid order = InvalidOid;  // of an equality: the function that tells which operand is less
};

}  // namespace sketches::pg
