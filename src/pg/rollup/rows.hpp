// Rows in a tuplestore, and the queries that read and return them.
#pragma once

#include <optional>

#include "pg/rollup/planning.hpp"
#include "pg/server/function_ref.hpp"

extern "C" {
#include <executor/execdesc.h>
#include <executor/tuptable.h>
#include <miscadmin.h>
#include <parser/parse_node.h>
#include <utils/tuplestore.h>
}

namespace sketches::pg::rollup {

enum class Level : int16;
struct Rollup;

// The values of one row. They belong to whoever returned it.
struct Row {
  const Datum* values;
  const bool* nulls;

  [[nodiscard]] Row from(int column) const { return {values + column, nulls + column}; }
};

// As a virtual tuple, with as many of its columns as the slot has.
inline TupleTableSlot* store_in(TupleTableSlot* slot, Row row) {
  ExecClearTuple(slot);
  std::copy_n(row.values, slot->tts_tupleDescriptor->natts, slot->tts_values);
  std::copy_n(row.nulls, slot->tts_tupleDescriptor->natts, slot->tts_isnull);
  return ExecStoreVirtualTuple(slot);
}

// For a value of variable length that is kept beyond its statement. One that is stored out of line
// goes with its table, which the transaction may yet truncate.
Datum fetched(Datum value);

class Rows {
 public:
  // In the current memory context, and the files of the current resource owner.
  explicit Rows(TupleDesc columns);

  void add(Row row);
  // To rows with the storage's columns: the keys and partial aggregates of a group.
  // With a `count`, only that many of them.
  void add_stored(Row content, int known, std::optional<int> count = {});
  // The same with a level and a hash, and with all of its partial aggregates known.
  void add_pending(const Rollup& rollup, Level level, Row content);
  [[nodiscard]] int64 count() const { return tuplestore_tuple_count(store_); }
  [[nodiscard]] TupleDesc columns() const { return columns_; }

  // For a query that reads them.
  [[nodiscard]] QueryEnvironment* as_relation(double estimate = 0) const;

  // The row lasts until the next call.
  std::optional<Row> next();
  [[nodiscard]] TupleTableSlot* slot() const { return slot_; }  // which has that row
  void rewind() { tuplestore_rescan(store_); }

  template <class Visit>
  void for_each(const Visit& visit) {
    rewind();
    while (const auto row = next()) visit(*row);
  }
  // Visits each row, and then frees them all.
  template <class Visit>
  void consume(const Visit& visit) {
    for_each(visit);
    discard();
  }
  void discard();
  void clear() { tuplestore_clear(store_); }

  // To rows that were made with no columns, and may have been made in an outer subtransaction.
  void add_result_of(PlannedStmt* plan, QueryEnvironment* input = nullptr);
  // Runs the plan to its end, with the active snapshot.
  static Rows of(PlannedStmt* plan, QueryEnvironment* input = nullptr);

 private:
  void add_with_header(Row content, int count, Level level, int64 hash, int known);

  TupleDesc columns_;
  Tuplestorestate* store_;
  MemoryContext memory_ = CurrentMemoryContext;
  TupleTableSlot* slot_ = nullptr;
};

// Calls `visit(row)` for each row of the plan, which may write to a rollup. Unless the plan is
// parallel, that happens as the rows come, which spares a large result its temporary file.
void for_each_result(PlannedStmt* plan, FunctionRef<void(Row)> visit);

// A ParseState that holds just the rows of Rows::as_relation().
ParseState* reading(QueryEnvironment* rows);

}  // namespace sketches::pg::rollup
