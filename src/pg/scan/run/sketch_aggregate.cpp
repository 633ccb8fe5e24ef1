#include "pg/scan/run/sketch_aggregate.hpp"

#include "pg/server/varlena.hpp"

namespace sketches::pg::scan {

SketchAggregate::SketchAggregate(const Call& call, const BuildStep& step, const Scope& scope,
                                 GroupTable& groups, MemoryContext memory)
    : Aggregate(call, scope),
      step_(step),
      place_(groups.add_state(1)),
      memory_(memory),
      arrays_(values_.size()) {
  for (int i = 0; i < list_length(call.aggregate->aggargtypes); ++i)
    types_.push_back({list_nth_oid(call.aggregate->aggargtypes, i), call.aggregate->inputcollid});
}

void SketchAggregate::add(BatchGroups groups, size_t limit) {
  // As in the server's plan, an unsupported type is refused only when the first row arrives.
  if (adder_ == nullptr) {
    const MemoryScope in_own_memory(context_);
    adder_ = step_.make_adder(types_);
  }
  for (size_t i = 0; i < arrays_.size(); ++i)
    arrays_[i] = {values_[i]->values.data(), values_[i]->nulls.data()};
  left_ = left_.subspan(
      adder_->add({arrays_, left_, groups.by_row, groups.order, place_, memory_, limit}));
}

NullableDatum SketchAggregate::partial(Group group) {
  if (!has_sketch(group)) return empty_partial();
  VarlenaBuffer out;
  sql_family(step_.family)
      .operations.encode(*reinterpret_cast<BuildState*>(std::exchange(group[place_], 0)), out);
  return {out.finish(), false};
}

}  // namespace sketches::pg::scan
