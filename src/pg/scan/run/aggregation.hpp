// The work of the node: adds batches to their groups until the input ends or memory is full, and
// returns the groups' partial states.
#pragma once

#include "pg/scan/run/input.hpp"
#include "pg/scan/run/sketch_aggregate.hpp"

namespace sketches::pg::scan {

class Aggregation {
 public:
  explicit Aggregation(CustomScanState* node);

  // Nothing at the end.
  TupleTableSlot* next();
  void rescan();

  [[nodiscard]] const char* input_form() const { return input_.form(); }
  [[nodiscard]] size_t peak_bytes() const { return peak_bytes_; }
  [[nodiscard]] int64_t flushes() const { return flushes_; }

 private:
  // What is being returned. Where the sketches fill the memory, they go alone. The other aggregates
  // then stay whole, and round as in the server's plan.
  enum class Flush { none, sketches, groups };

  // One of the aggregates, or else one of the group's values.
  struct Output {
    Aggregate* aggregate;
    size_t value;
  };

  Aggregate* make_aggregate(const Aggregate::Call& call);
  Flush fill();
  bool begin_batch();
  bool finish_batch();
  [[nodiscard]] size_t room_for_groups() const { return limit_ / 4 * 3; }
  [[nodiscard]] size_t room_for_sketches() const;
  [[nodiscard]] bool has_sketch(Group group) const;
  TupleTableSlot* output(Group group);
  void end_flush();

  Scope scope_;
  size_t limit_;
  MemoryContext group_memory_;
  MemoryContext sketch_memory_;
  MemoryContext output_memory_;
  Input input_;
  GroupTable groups_;
  Vector<Aggregate*> aggregates_;
  Vector<SketchAggregate*> sketches_;
  Vector<Output> outputs_;

  std::optional<Found> batch_groups_;  // while a batch is unfinished
  size_t lone_group_bytes_ = 0;        // of sketches that are all one group's, and so must stay
  Flush flush_ = Flush::none;
  size_t flushed_ = 0;
  bool is_done_ = false;

  size_t peak_bytes_ = 0;
  int64_t flushes_ = 0;
};

}  // namespace sketches::pg::scan
