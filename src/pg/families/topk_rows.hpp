// The rows (value, count, low, high) that both top-k families return.
#pragma once

#include "pg/generic/parameters.hpp"
#include "pg/server/rows.hpp"

namespace sketches::pg {

class TopKRows {
 public:
  // The arguments of F_items are (sketch [, n]), and those of F_values (sketch, of_type [, n]).
  enum class Form { text, typed };

  static constexpr int place_of_n(Form form) { return form == Form::text ? 1 : 2; }

  TopKRows(FunctionCallInfo fcinfo, Form form, KindView kind, int k);

  // The call's n, or else k.
  [[nodiscard]] size_t wanted() const { return wanted_; }
  void add(Bytes value, Estimate count);
  Datum finish();

 private:
  SetResult rows_;
  Form form_;
  KindView kind_;
  size_t wanted_;
  // A value's text can be far longer than its stored bytes, so none outlives its row.
  MemoryContext scratch_;
};

}  // namespace sketches::pg
