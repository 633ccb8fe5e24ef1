#include "pg/rollup/indexer.hpp"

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
#if PG_VERSION_NUM >= 160000
  ExecInsertIndexTuples(target_, row, executor_, false, false, nullptr, NIL, false);
#else
  ExecInsertIndexTuples(target_, row, executor_, false, false, nullptr, NIL);
#endif
  MemoryContextSwitchTo(outer);
}

}  // namespace sketches::pg::rollup
