// The values that one probe can stand for.
//
// A sketch knows its kind of value, but not the type. The text '19.90' equals both the numeric 19.9
// and the real nearest to it, and 'ab  ' both that text and the char(4) 'ab'. A lookup tries each.
#pragma once

#include "pg/value/scalar.hpp"

namespace sketches::pg {

// Goes through the combinations of readings, with one pass over the value for each. The first pass
// reads every scalar exactly, and finds out which have other readings.
class Readings {
 public:
  // A scalar of the probe, whose exact canonical bytes are in `out` from `start` on.
  struct Scalar {
    const ScalarType& type;
    Datum value;
    KindView wanted;  // its part of the sketch's kind
    size_t start;
  };

  // Replaces those bytes with the reading of this pass.
  void reread(const Scalar& scalar, Buffer& out);

  [[nodiscard]] bool has_others() const { return !choices_.empty(); }

  // Whether this pass reads text as a type that could not hold it as written: 'ab ' as a char(n),
  // or an ID as a float. A sketch that holds the text as written was built from another type, so it
  // needs no fallback.
  [[nodiscard]] bool is_fallback() const;

  // False after the last pass.
  bool advance();

 private:
  enum class Reading : uint8_t {
    unpadded,
    padded,
    nearest_float8,
    nearest_real,
    as_printed,
    all_digits
  };

  // Scalars that must have had one type, such as an array's elements, share a choice.
  struct Choice {
    const void* place;
    std::array<Reading, 2> others{};
    size_t count = 0;
    size_t chosen = 0;  // 0 for the exact reading, or else counting `others` from 1
    bool is_fallback = true;
  };

  static const void* place_of(const Scalar& scalar);
  static bool append_reading(Reading reading, const Scalar& scalar, Bytes exact, Buffer& out);
  void discover(const Scalar& scalar, Bytes exact);
  void offer(const void* place, Reading reading, bool is_fallback);
  Choice* choice_at(const void* place);

  Vector<Choice> choices_;
  bool is_first_pass_ = true;
};

}  // namespace sketches::pg
