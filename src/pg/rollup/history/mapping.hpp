// How the columns of a history serve another query than the one that it was made for.
#pragma once

#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

class Mapping {
 public:
  Mapping(const Label& former, const Label& present);

  // For each present column, the place of the former column with the same meaning, or -1.
  PlainArray<int> keys;
  PlainArray<int> partials;

  // Why the history would be wrong or useless under the present query, if it would.
  [[nodiscard]] const char* obstacle() const;
  // The names of the former keys and columns that the present query lacks, or null.
  [[nodiscard]] const char* losses() const;
  // Whether both queries have just the same columns, in whatever order.
  [[nodiscard]] bool is_complete() const;
  // Whether they have the same columns in the same order.
  [[nodiscard]] bool is_identity() const;

 private:
  Label former_;
  Label present_;
};

}  // namespace sketches::pg::rollup
