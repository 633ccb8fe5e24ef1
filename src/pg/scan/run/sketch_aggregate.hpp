// One of our building aggregates, through the table of families.
#pragma once

#include "pg/generic/operations.hpp"
#include "pg/scan/run/aggregate.hpp"

namespace sketches::pg::scan {

class SketchAggregate final : public Aggregate {
 public:
  // The sketches live in `memory`.
  SketchAggregate(const Call& call, const BuildStep& step, const Scope& scope, GroupTable& groups,
                  MemoryContext memory);

  void add(BatchGroups groups, size_t limit) override;
  [[nodiscard]] NullableDatum state(Group group) const override {
    return {group[place_], !has_sketch(group)};
  }
  // Also detaches the sketch from its group, so that the sketches' memory can be reset.
  NullableDatum partial(Group group) override;
  NullableDatum empty_partial() override { return {0, true}; }

  [[nodiscard]] bool has_sketch(Group group) const { return group[place_] != 0; }

 private:
  MemoryContext context_ = CurrentMemoryContext;
  const BuildStep& step_;
  Vector<ArgumentType> types_;
  size_t place_;
  MemoryContext memory_;
  ArrayAdder* adder_ = nullptr;
  Vector<ArgumentValues> arrays_;
};

}  // namespace sketches::pg::scan
