// F_fold(): a sketch with other parameters, for a family whose summary has a `fold`.
#pragma once

#include "pg/generic/parameters.hpp"
#include "pg/generic/stored.hpp"
#include "pg/server/slices.hpp"

namespace sketches::pg {

template <Summary S>
Datum fold_sketch(FunctionCallInfo fcinfo) {
  const typename S::Params params = params_of<S>(arguments_from(fcinfo, 1));
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  const Datum sketch = PG_GETARG_DATUM(0);
  const auto folded = [&](const Source& bytes) {
    const Stored<S> stored(bytes);
    if (stored.body.params() == params) return sketch;
    Sketch<S> result(stored);
    result.body.fold(params);
    return sketch_datum(result);
  };
  if constexpr (S::traits.merges_from_slices) return folded(SlicedValue(sketch).source());
  return folded(varlena_bytes(sketch));
}

}  // namespace sketches::pg
