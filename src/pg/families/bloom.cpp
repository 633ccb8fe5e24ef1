// The SQL functions of sketch_bloom.
#include "core/bloom/estimate.hpp"
#include "pg/families/bloom_lookup.hpp"
#include "pg/families/table.hpp"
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

void warn_if_overfilled(Bytes stored) {
  const Bloom::View filter = Stored<Bloom>(stored).body;
  if (warned_statement == GetCurrentStatementStartTimestamp() || !bloom::is_overfilled(filter))
    return;
  const double rate = bloom::false_positive_rate(filter);
  mark_statement_warned();
  const Text params = params_text(filter.params());
  guarded([&] {
    ereport(WARNING, errmsg("a Bloom filter of %s is overfilled", params.c_str()),
            errdetail("Its false-positive rate is %.2g.", rate),
            errhint("Give a larger capacity, or none: a filter without one grows."));
  });
}

}  // namespace

const SqlFamily bloom_family{.operations = operations_of<Bloom>,
                             .inspect_result = warn_if_overfilled,
                             .without_part = keep_whole};

SKETCHES_EXPORT(sketches_bloom_in, text_input<Bloom>)
SKETCHES_EXPORT(sketches_bloom_recv, binary_input<Bloom>)
SKETCHES_EXPORT(sketches_bloom_from_bytea, from_bytea<Bloom>)
SKETCHES_EXPORT(sketches_bloom_info, info<Bloom>)
SKETCHES_EXPORT(sketches_bloom_new, new_sketch<Bloom>)
SKETCHES_EXPORT(sketches_bloom_serialize, build_serialize<Bloom>)
SKETCHES_EXPORT(sketches_bloom_combine, build_combine<Bloom>)
SKETCHES_EXPORT(sketches_bloom_final, build_final<Bloom>)
SKETCHES_EXPORT(sketches_bloom_merge, merge_two<Bloom>)
SKETCHES_EXPORT(sketches_bloom_merge_step, merge_step<Bloom>)
SKETCHES_EXPORT(sketches_bloom_merge_final, merge_final<Bloom>)
SKETCHES_EXPORT(sketches_bloom_frame_push, frame_push<Bloom>)
SKETCHES_EXPORT(sketches_bloom_frame_pop, frame_pop<Bloom>)
SKETCHES_EXPORT(sketches_bloom_frame_final, frame_final<Bloom>)

SKETCHES_STEP(sketches_bloom_step, Row<Bloom, Hashed<Bloom>>)
SKETCHES_EXPORT(sketches_bloom_add, add_row<Row<Bloom, Hashed<Bloom>>>)

SKETCHES_FUNCTION(sketches_bloom_contains) {
  if (PG_ARGISNULL(1)) PG_RETURN_NULL();
  PG_RETURN_BOOL(call_site<BloomLookup>(fcinfo).contains(fcinfo));
}

SKETCHES_FUNCTION(sketches_bloom_count) {
  PG_RETURN_INT64(nearest_count(bloom::count(sketch_arg<Bloom>(fcinfo, 0).body)));
}

SKETCHES_FUNCTION(sketches_bloom_bounds) {
  return call_site<RowResult>(fcinfo).of(
      bloom::bounds(sketch_arg<Bloom>(fcinfo, 0).body, confidence_arg(fcinfo, 1)));
}

SKETCHES_FUNCTION(sketches_bloom_false_positive_rate) {
  PG_RETURN_FLOAT8(bloom::false_positive_rate(sketch_arg<Bloom>(fcinfo, 0).body));
}

SKETCHES_FUNCTION(sketches_bloom_fit) {
  const double rate = parameter_arg(fcinfo, 1, bloom::rate_range);
  if (PG_ARGISNULL(0)) PG_RETURN_NULL();
  const Stored<Bloom> values = sketch_arg<Bloom>(fcinfo, 0);
  return sketch_datum(Sketch<Bloom>(Bloom::fitted(values.body, rate), values.kind));
}

SKETCHES_FUNCTION(sketches_bloom_intersect) {
  const Stored<Bloom> a = sketch_arg<Bloom>(fcinfo, 0);
  const Stored<Bloom> b = sketch_arg<Bloom>(fcinfo, 1);
  const Kind kind = unify_kinds(a.kind, b.kind);
  Sketch<Bloom> both(Bloom::intersection(a.body, b.body), kind);
  both.must_be_dumpable = a.is_dumpable && b.is_dumpable;
  return sketch_datum(both);
}

}  // namespace sketches::pg
