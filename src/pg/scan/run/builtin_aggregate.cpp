#include "pg/scan/run/builtin_aggregate.hpp"

#include "pg/scan/run/support_functions.hpp"

extern "C" {
#include <utils/fmgroids.h>
}

namespace sketches::pg::scan {
namespace {

class Count final : public Aggregate {
 public:
  Count(const Call& call, const Scope& scope, GroupTable& groups)
      : Aggregate(call, scope), place_(groups.add_state(1)) {}

  void add(BatchGroups groups, size_t /*limit*/) override {
    const bool* nulls = values_.empty() ? nullptr : values_[0]->nulls.data();
    const size_t place = place_;
    if (nulls == nullptr && groups.order == ArrayAdder::Order::one_group) {
      groups.by_row[left_[0]][place] += left_.size();
      left_ = {};
    }
    for (const uint16_t row : std::exchange(left_, {}))
      groups.by_row[row][place] += nulls != nullptr && nulls[row] ? 0 : 1;
  }

  [[nodiscard]] NullableDatum state(Group group) const override { return {group[place_], false}; }
  NullableDatum partial(Group group) override { return state(group); }
  NullableDatum empty_partial() override { return {Int64GetDatum(0), false}; }

 private:
  size_t place_;
};

// Calls the aggregate's own step function, as the server's Agg node would.
class TransitionAggregate final : public Aggregate {
 public:
  TransitionAggregate(const Call& call, const Scope& scope, GroupTable& groups,
                      MemoryContext memory)
      : Aggregate(call, scope),
        place_(groups.add_state(sizeof(State) / sizeof(Datum))),
        functions_(call.aggregate, memory) {}

  void add(BatchGroups groups, size_t /*limit*/) override {
    const auto in_row = [](const Column* column, uint16_t row) {
      return NullableDatum{column->values[row], column->nulls[row]};
    };
    const Column* first = values_[0];
    const Column* second = values_.size() > 1 ? values_[1] : nullptr;
    guarded([&, rows = std::exchange(left_, {})] {
      for (const uint16_t row : rows) {
        State& state = state_of(groups.by_row[row]);
        if (second == nullptr) {
          functions_.step(state, in_row(first, row));
        } else {
          functions_.step(state, in_row(first, row), in_row(second, row));
        }
      }
    });
  }

  [[nodiscard]] NullableDatum state(Group group) const override {
    return functions_.value_of(state_of(group));
  }

  NullableDatum partial(Group group) override {
    return guarded([&] { return functions_.serialized(state(group)); });
  }

  NullableDatum empty_partial() override { return functions_.value_of({}); }

 private:
  using State = SupportFunctions::State;

  [[nodiscard]] State& state_of(Group group) const {
    return *reinterpret_cast<State*>(group + place_);
  }

  size_t place_;
  SupportFunctions functions_;
};

}  // namespace

Aggregate* make_builtin_aggregate(const Aggregate::Call& call, const Scope& scope,
                                  GroupTable& groups, MemoryContext memory) {
  if (call.aggregate->aggfnoid == F_COUNT_ || call.aggregate->aggfnoid == F_COUNT_ANY) {
    return make_in<Count>(CurrentMemoryContext, call, scope, groups);
  }
  return make_in<TransitionAggregate>(CurrentMemoryContext, call, scope, groups, memory);
}

}  // namespace sketches::pg::scan
