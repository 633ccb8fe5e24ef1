// Results that are a row, or a set of rows. Their columns are the function's OUT parameters.
#pragma once

#include <initializer_list>

#include "core/stats/counts.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <funcapi.h>
}

namespace sketches::pg {

// Serves as a call site, or as part of one.
class RowResult {
 public:
  explicit RowResult(FunctionCallInfo fcinfo);

  [[nodiscard]] Datum of(std::initializer_list<Datum> columns) const;
  [[nodiscard]] Datum of(Bounds bounds) const {
    return of({Int64GetDatum(bounds.low), Int64GetDatum(bounds.high)});
  }
  [[nodiscard]] Datum of(Estimate estimate) const {
    return of({Int64GetDatum(estimate.value), Int64GetDatum(estimate.bounds.low),
               Int64GetDatum(estimate.bounds.high)});
  }

 private:
  TupleDesc descriptor_;
};

// The function returns `(Datum) 0` after adding its rows.
class SetResult {
 public:
  explicit SetResult(FunctionCallInfo fcinfo);

  [[nodiscard]] Oid column_type(int column) const;
  void add(std::initializer_list<Datum> columns);
  void add_nullable(std::span<const NullableDatum> columns);

 private:
  ReturnSetInfo* result_;
};

}  // namespace sketches::pg
