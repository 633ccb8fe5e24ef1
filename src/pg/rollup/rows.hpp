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

// The values of one row. Their memory belongs to whoever returned the row.
struct Row {
  const Datum* values;
  const bool* nulls;

  [[nodiscard]] Row from(int column) const { return {values + column, nulls + column}; }
};

// Stores as many of the row's columns as the slot has, as a virtual tuple.
inline TupleTableSlot* store_in(TupleTableSlot* slot, Row row) {
  ExecClearTuple(slot);
  std::copy_n(row.values, slot->tts_tupleDescriptor->natts, slot->tts_values);
  std::copy_n(row.nulls, slot->tts_tupleDescriptor->natts, slot->tts_isnull);
  return ExecStoreVirtualTuple(slot);
}

// Fetches a varlena that is stored out of line, so that it can outlive its statement. The
// transaction may yet truncate the table that holds it.
Datum detoasted_if_external(Datum value);

class Rows {
 public:
  // Allocates in the current memory context. Temporary files belong to the current resource owner.
  explicit Rows(TupleDesc columns);

  void add(Row row);
  // Adds a group's keys and partial aggregates, or only the first `count` of them, behind a header.
  // These rows must have the storage's columns.
  void add_stored(Row content, int generation, std::optional<int> count = {});
  // Like add_stored(), but sets the level and the hash, and counts all partial aggregates as known.
  void add_pending(const Rollup& rollup, Level level, Row content);
  [[nodiscard]] int64 count() const { return tuplestore_tuple_count(store_); }
  [[nodiscard]] TupleDesc columns() const { return columns_; }

  // Exposes the rows to a query, as an ephemeral named relation.
  [[nodiscard]] QueryEnvironment* as_relation(double estimate = 0) const;

  // The row lasts until the next call.
  std::optional<Row> next();
  [[nodiscard]] TupleTableSlot* slot() const { return slot_; }  // holds the row of the last next()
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

  // Runs the plan into these rows, which take on its columns. They may have been created in an
  // outer subtransaction.
  void add_result_of(PlannedStmt* plan, QueryEnvironment* input = nullptr);
  // Runs the plan to its end, with the active snapshot.
  static Rows of(PlannedStmt* plan, QueryEnvironment* input = nullptr);

 private:
  void add_with_header(Row content, int count, Level level, int64 hash, int generation);

  TupleDesc columns_;
  Tuplestorestate* store_;
  MemoryContext memory_ = CurrentMemoryContext;
  TupleTableSlot* slot_ = nullptr;
};

// Calls `visit(row)` for each row of the plan. `visit` may write to a rollup, so the rows of a
// parallel plan are collected first. Others are streamed, which avoids a temporary file.
void for_each_result(PlannedStmt* plan, FunctionRef<void(Row)> visit);

// A ParseState that holds just the rows of Rows::as_relation().
ParseState* reading(QueryEnvironment* rows);

}  // namespace sketches::pg::rollup
