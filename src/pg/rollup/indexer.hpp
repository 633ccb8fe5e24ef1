// Inserts new rows into all indexes of their table. Use it as the owner, who may have added an
// index whose expression runs here.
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
  EState* executor_ = nullptr;  // created when the first row is added
  ResultRelInfo* target_ = nullptr;
};

}  // namespace sketches::pg::rollup
