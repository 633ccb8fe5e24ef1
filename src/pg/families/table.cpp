#include "pg/families/table.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_aggregate.h>
#include <utils/syscache.h>
}

namespace sketches::pg {
namespace {

const BuildStep* newest_step = nullptr;

// An aggregate is recognised by the address of its step function, which no other extension can
// imitate.
PGFunction step_function_of(Oid aggregate) {
  return guarded([=]() -> PGFunction {
    HeapTuple row = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(aggregate));
    if (!HeapTupleIsValid(row)) return nullptr;
    const Oid step = reinterpret_cast<Form_pg_aggregate>(GETSTRUCT(row))->aggtransfn;
    ReleaseSysCache(row);
    FmgrInfo function;
    fmgr_info(step, &function);
    return function.fn_addr;
  });
}

}  // namespace

const SqlFamily& sql_family(Family family) {
  switch (family) {
    case Family::hll: return hll_family;
    case Family::cms: return cms_family;
    case Family::bloom: return bloom_family;
    case Family::topk: return topk_family;
    case Family::topk_distinct: return topk_distinct_family;
    case Family::quantile: return quantile_family;
    case Family::sliding_sum: return sliding_sum_family;
    case Family::sliding_minmax: return sliding_minmax_family;
    case Family::sliding_hll: return sliding_hll_family;
    case Family::sliding_cms: return sliding_cms_family;
    case Family::theta: return theta_family;
    case Family::classic_hll: return classic_hll_family;
    case Family::set: return set_family;
  }
  fail(Cause::internal, "family %d is unknown", static_cast<int>(family));
}

BuildStep::BuildStep(PGFunction function, Family family, MakeAdder make_adder)
    : function(function),
      family(family),
      make_adder(make_adder),
      next(std::exchange(newest_step, this)) {}

const BuildStep* find_build_step(Oid aggregate) {
  const PGFunction function = step_function_of(aggregate);
  const BuildStep* step = newest_step;
  while (step != nullptr && step->function != function) step = step->next;
  return step;
}

}  // namespace sketches::pg
