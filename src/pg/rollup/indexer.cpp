#include "pg/rollup/indexer.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <executor/executor.h>
}

namespace sketches::pg::rollup {

void Indexer::close() {
  if (executor_ == nullptr) return;
  ExecCloseIndices(target_);
  FreeExecutorState(executor_);
}

void Indexer::add(TupleTableSlot* row) {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  if (executor_ == nullptr) {
    executor_ = CreateExecutorState();
    MemoryContextSwitchTo(executor_->es_query_cxt);
    target_ = makeNode(ResultRelInfo);
    InitResultRelInfo(target_, table_, 0, nullptr, 0);
    ExecOpenIndices(target_, false);
  }
  ResetPerTupleExprContext(executor_);
  MemoryContextSwitchTo(GetPerTupleMemoryContext(executor_));
  insert_index_entries(target_, row, executor_);
  MemoryContextSwitchTo(outer);
}

}  // namespace sketches::pg::rollup
