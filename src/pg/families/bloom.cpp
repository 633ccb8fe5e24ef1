// The SQL functions of sketch_bloom.
#include "core/bloom/estimate.hpp"
#include "pg/generic/family.hpp"
#include "pg/generic/lookup.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <access/xact.h>
#include <utils/memutils.h>
}

namespace sketches::pg {
namespace {

// The start of the statement that has had its warning. Statements sent in one string share their
// start, so the end of the portal clears it too.
TimestampTz warned_statement = 0;

void mark_statement_warned() {
  warned_statement = GetCurrentStatementStartTimestamp();
  if (PortalContext == nullptr) return;
  auto* callback = make_in<MemoryContextCallback>(PortalContext);
  callback->func = [](void* /*argument*/) { warned_statement = 0; };
  MemoryContextRegisterResetCallback(PortalContext, callback);
}

}  // namespace

template <>
void inspect_result<Bloom>(Bytes stored) {
  const Bloom::View filter = Stored<Bloom>(stored).body;
  if (filter.params().is_growing() || warned_statement == GetCurrentStatementStartTimestamp())
    return;
  const double rate = bloom::false_positive_rate(filter);
  if (rate <= 2 * filter.params().rate) return;
  mark_statement_warned();
  const Text params = params_text(filter.params());
  guarded([&] {
    ereport(WARNING, errmsg("a Bloom filter of %s is overfilled", params.c_str()),
            errdetail("Its false-positive rate is %.2g.", rate),
            errhint("Give a larger capacity, or none: a filter without one grows."));
  });
}

SKETCHES_FAMILY(bloom, Bloom)
SKETCHES_ROW(bloom, Bloom, Hashed)

SKETCHES_FUNCTION(bloom_contains) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_BOOL(call_site<Lookup>(fcinfo).largest<Bloom>(
      fcinfo, [](const Bloom::View& filter, uint64_t hash) { return filter.contains(hash); }));
}

SKETCHES_FUNCTION(bloom_count) {
  PG_RETURN_INT64(nearest_count(bloom::count(sketch_arg<Bloom>(fcinfo, 0).body)));
}

SKETCHES_FUNCTION(bloom_bounds) {
  return call_site<RowResult>(fcinfo).of(
      bloom::bounds(sketch_arg<Bloom>(fcinfo, 0).body, confidence_arg(fcinfo, 1)));
}

SKETCHES_FUNCTION(bloom_false_positive_rate) {
  PG_RETURN_FLOAT8(bloom::false_positive_rate(sketch_arg<Bloom>(fcinfo, 0).body));
}

SKETCHES_FUNCTION(bloom_fit) {
  const double rate = parameter_arg(fcinfo, 1, bloom::rate_range);
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  const Stored<Bloom> values = sketch_arg<Bloom>(fcinfo, 0);
  return sketch_datum(Sketch<Bloom>(Bloom::fitted(values.body, rate), values.kind));
}

SKETCHES_FUNCTION(bloom_intersect) {
  const Stored<Bloom> a = sketch_arg<Bloom>(fcinfo, 0);
  const Stored<Bloom> b = sketch_arg<Bloom>(fcinfo, 1);
  const Kind kind = unify_kinds(a.kind, b.kind);
  return sketch_datum(Sketch<Bloom>(Bloom::intersection(a.body, b.body), kind));
}

}  // namespace sketches::pg
