// Time buckets over arrays. With a zone, one call costs more than adding a row to three sketches.
// So each result of the server's function is remembered, with a stretch of time for which it holds.
#pragma once

#include "pg/scan/run/function_call.hpp"
#include "pg/time/bucketing.hpp"

namespace sketches::pg::scan {

class TimeBucket final : public Expression {
 public:
  TimeBucket(BucketCall bucket, Node* expression, const Scope& scope);

  const Column& evaluate(Selection rows) override;

 private:
  struct Known {
    Stretch stretch;
    Datum result = 0;
  };

  // A slot caches one cell of time. A cell is no longer than a full stretch, and so overlaps at
  // most two of them.
  using Slot = std::array<Known, 2>;

  Slot& slot_of(int64_t time) { return slots_[(time >> cell_bits_) & (slots_.size() - 1)]; }
  void begin_scan(std::span<const Column* const> arguments, uint16_t row);
  void remember(int64_t time, Datum result);

  MemoryContext context_ = CurrentMemoryContext;
  BucketCall bucket_;
  FunctionCall function_;
  const Scope& scope_;
  uint64_t scan_ = 0;
  std::optional<Bucketing> bucketing_;  // nothing where no result is remembered
  int cell_bits_ = 0;
  size_t misses_ = 0;
  Vector<Slot> slots_;
};

}  // namespace sketches::pg::scan
