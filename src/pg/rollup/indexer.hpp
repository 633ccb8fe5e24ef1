// Enters new rows in all indexes of their table. The owner may have added one whose expression runs
// here, so use it as the owner.
#pragma once

#include "pg/server/postgres.hpp"

extern "C" {
#include <nodes/execnodes.h>
}

namespace sketches::pg::rollup {

class Indexer {
 public:
  explicit Indexer(Relation table) : table_(table) {}
  void close();

  void add(TupleTableSlot* row);

 private:
  Relation table_;
  MemoryContext memory_ = CurrentMemoryContext;
  EState* executor_ = nullptr;  // from the first row
  ResultRelInfo* target_ = nullptr;
};

}  // namespace sketches::pg::rollup
