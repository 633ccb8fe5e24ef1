// Some rows, column by column.
#pragma once

#include "pg/server/call.hpp"
#include "pg/server/lists.hpp"

extern "C" {
#include <access/htup_details.h>
#include <nodes/execnodes.h>
}

namespace sketches::pg::scan {

constexpr size_t batch_rows = MaxHeapTuplesPerPage;

// Only the places of the chosen rows hold anything.
struct Column {
  std::array<Datum, batch_rows> values;
  std::array<bool, batch_rows> nulls;
};

// The places of some rows, in rising order.
using Chosen = std::span<const uint16_t>;
using Places = std::array<uint16_t, batch_rows>;

inline Chosen consecutive(size_t first, size_t count) {
  static constexpr Places all = [] {
    Places places{};
    for (size_t i = 0; i < places.size(); ++i) places[i] = i;
    return places;
  }();
  return Chosen(all).subspan(first, count);
}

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
};

}  // namespace sketches::pg::scan
