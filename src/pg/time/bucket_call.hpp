// Recognises the calls that put a time into a bucket: date_trunc(), date_bin() and ::date.
// Raises the server's errors.
#pragma once

#include <optional>

#include "pg/server/lists.hpp"

namespace sketches::pg {

struct BucketCall {
  enum class Form { truncation, bin, date };

  Form form;
  bool has_zone;      // it uses a zone: the third argument, or else the session's
  int time_argument;  // the unit or the stride comes before it

  static std::optional<BucketCall> of(Node* expression);

  // How many microseconds a bucket lasts, given the first argument, if all months had 30 days.
  // Nothing for a unit under a second, and for an argument that the call would refuse.
  [[nodiscard]] std::optional<int64_t> width(Datum first) const;
};

}  // namespace sketches::pg
