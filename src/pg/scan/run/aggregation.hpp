// The work of the node: adds batches to their groups, and returns the groups' results or parts.
//
// When memory is full, the rows seen so far tell which of two ways is cheaper:
//
// - Groups with many rows are *flushed*: each emits its state as a part, and starts afresh.
// - Where groups have few rows, a part costs more than the rows that it sums up. So the table is
//   closed, and the rows of other groups are *spilled*. After the pass over the input, each
//   partition of those rows has a pass of its own, by the same rules.
//
// A group that was never flushed comes out once, so tiny groups need no sort or second hash table.
#pragma once

#include "pg/scan/run/finisher.hpp"
#include "pg/scan/run/input.hpp"
#include "pg/scan/run/sketch_aggregate.hpp"

namespace sketches::pg::scan {

class Aggregation {
 public:
  explicit Aggregation(CustomScanState* node);

  // The next output row, or null at the end.
  TupleTableSlot* next();
  void rescan();
  // Closes the temporary files.
  void end();

  [[nodiscard]] const char* input_form() const { return input_.form(); }
  [[nodiscard]] size_t peak_bytes() const { return peak_bytes_; }
  [[nodiscard]] int64_t flushes() const { return flushes_; }
  [[nodiscard]] int64_t rows_spilled() const { return spill_.rows_written(); }
  [[nodiscard]] int64_t parts_sorted() const {
    return finisher_ != nullptr ? finisher_->parts_sorted() : 0;
  }

 private:
  // What is being emitted. When sketches fill the memory, only they are flushed. The other
  // aggregates then stay whole, so floats round as in the server's plan.
  enum class Flush { none, sketches, groups, end_of_pass };

  // One of the aggregates, or else one of the group's values.
  struct Output {
    Aggregate* aggregate;
    size_t value;
  };

  Aggregate* make_aggregate(const Aggregate::Call& call);
  void make_finisher(const CustomScan* plan);
  void choose_spilled_columns(const CustomScan* plan);
  Flush fill();
  [[nodiscard]] bool may_evict() const;
  [[nodiscard]] bool should_close() const;
  [[nodiscard]] bool has_poor_flushes() const { return poor_flushes_ >= 2; }
  bool begin_batch();
  bool finish_batch();
  [[nodiscard]] size_t room_for_groups() const { return limit_ / 4 * 3; }
  [[nodiscard]] size_t room_for_sketches() const;
  [[nodiscard]] bool has_sketch(Group group) const;
  void start_flush();
  TupleTableSlot* emit_group(Group group);
  template <class StateOf>
  void fill_row(TupleTableSlot* row, Group group, const StateOf& state_of);
  TupleTableSlot* result_of(Group group);
  TupleTableSlot* part_of(Group group, TupleTableSlot* row);
  void end_flush();
  void end_pass();

  Scope scope_;
  size_t limit_;
  MemoryContext group_memory_;
  MemoryContext sketch_memory_;
  MemoryContext output_memory_;
  Input input_;
  RowSpill spill_;
  GroupTable groups_;
  Finisher* finisher_ = nullptr;  // unless the node returns parts
  Vector<Aggregate*> aggregates_;
  Vector<SketchAggregate*> sketches_;
  Vector<Output> outputs_;
  bool sums_floats_ = false;

  std::optional<BatchGroups> batch_groups_;  // while a batch is unfinished
  size_t lone_group_bytes_ = 0;  // sketches of a single group, which no flush would shrink
  Flush flush_ = Flush::none;
  size_t flushed_ = 0;
  bool is_done_ = false;

  size_t room_for_tiny_groups_ = room_for_groups();  // with their sketches
  size_t rows_in_groups_ = 0;
  size_t rows_since_flush_ = 0;  // includes spilled rows, beside which a flush is cheap
  int poor_flushes_ = 0;         // consecutive flushes with few rows for each part
  // Once a group has left unfinished, any later pass may have more of its rows.
  bool has_evicted_ = false;

  size_t peak_bytes_ = 0;
  int64_t flushes_ = 0;
};

}  // namespace sketches::pg::scan
