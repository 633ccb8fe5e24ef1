// Some rows, column by column.
#pragma once

#include "pg/server/call.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <access/htup_details.h>
#include <nodes/execnodes.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {

constexpr size_t batch_rows = MaxHeapTuplesPerPage;

// Only the entries of the selected rows are valid.
struct Column {
  std::array<Datum, batch_rows> values;
  std::array<bool, batch_rows> nulls;
};

// A selection vector: the positions of some rows of a batch, in ascending order.
using Selection = std::span<const uint16_t>;
using Places = std::array<uint16_t, batch_rows>;

inline Selection consecutive(size_t first, size_t count) {
  static constexpr Places all = [] {
    Places places{};
    for (size_t i = 0; i < places.size(); ++i) places[i] = i;
    return places;
  }();
  return Selection(all).subspan(first, count);
}

inline void set_value(TupleTableSlot* slot, size_t place, NullableDatum value) {
  slot->tts_values[place] = value.value;
  slot->tts_isnull[place] = value.isnull;
}

// A child of the current memory context, which grows by at most `block` bytes at a time.
inline MemoryContext make_context(const char* name, size_t block = size_t{64} * 1024) {
  return guarded([=] {
    return AllocSetContextCreateInternal(CurrentMemoryContext, name, 0, ALLOCSET_SMALL_INITSIZE,
                                         block);
  });
}

// Thrown by an expression whose values fill the scratch memory. The rows are then retried in
// smaller batches.
struct BatchTooLarge : std::exception {};

// What the Vars of some expressions stand for, and where they are evaluated.
struct Scope {
  PlanState* node;
  TupleTableSlot* slot;           // virtual, for one row at a time
  Vector<const Column*> columns;  // by attribute, from 0
  uint64_t scan = 1;              // counts the rescans, each of which may have new parameters

  // What is allocated here lasts until the next batch.
  [[nodiscard]] MemoryContext scratch() const {
    return node->ps_ExprContext->ecxt_per_tuple_memory;
  }
  // The most scratch memory for a batch of more than one row.
  static constexpr size_t scratch_bytes = size_t{512} * 1024;
};

// Batches grow for as long as their values are small.
class BatchSize {
 public:
  [[nodiscard]] size_t most_rows() const { return most_rows_; }
  void start_over() { most_rows_ = 1; }

  // Frees the batch's scratch memory.
  void end_batch(const Scope& scope) {
    const bool was_large = scope.scratch()->mem_allocated > Scope::scratch_bytes / 2;
    most_rows_ =
        was_large ? std::max<size_t>(1, most_rows_ / 4) : std::min(2 * most_rows_, batch_rows);
    MemoryContextReset(scope.scratch());
  }

 private:
  size_t most_rows_ = 1;
};

}  // namespace sketches::pg::scan
