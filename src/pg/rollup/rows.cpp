#include "pg/rollup/rows.hpp"

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <access/detoast.h>
#include <access/htup_details.h>
#include <executor/executor.h>
#include <executor/tstoreReceiver.h>
#include <nodes/makefuncs.h>
#include <parser/parse_relation.h>
#include <tcop/tcopprot.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

constexpr const char* query_text = "rollup maintenance";
constexpr const char* relation_name = "given_rows";

// Returns the columns of the result, in that memory.
TupleDesc run(PlannedStmt* plan, QueryEnvironment* input, DestReceiver* receiver,
              MemoryContext memory) {
  Assert(InSecurityRestrictedOperation() && ActiveSnapshotSet());
  QueryDesc* query = CreateQueryDesc(plan, query_text, GetActiveSnapshot(), InvalidSnapshot,
                                     receiver, nullptr, input, 0);
  ExecutorStart(query, 0);
  MemoryContext outer = MemoryContextSwitchTo(memory);
  TupleDesc columns = CreateTupleDescCopy(query->tupDesc);
  MemoryContextSwitchTo(outer);
  run_to_end(query);
  ExecutorFinish(query);
  ExecutorEnd(query);
  FreeQueryDesc(query);
  return columns;
}

struct VisitingReceiver {
  DestReceiver methods;
  FunctionRef<void(Row)> visit;
  MemoryContext memory;

  static bool receive(TupleTableSlot* slot, DestReceiver* receiver) {
    const auto* self = reinterpret_cast<VisitingReceiver*>(receiver);
    slot_getallattrs(slot);
    MemoryContext outer = MemoryContextSwitchTo(self->memory);
    self->visit({slot->tts_values, slot->tts_isnull});
    MemoryContextSwitchTo(outer);
    return true;
  }
};

}  // namespace

Datum detoasted_if_external(Datum value) {
  auto* stored = reinterpret_cast<varlena*>(DatumGetPointer(value));
  return VARATT_IS_EXTERNAL(stored) ? PointerGetDatum(detoast_external_attr(stored)) : value;
}

Rows::Rows(TupleDesc columns)
    : columns_(columns), store_(tuplestore_begin_heap(false, false, work_mem)) {}

void Rows::add(Row row) {
  tuplestore_putvalues(store_, columns_, const_cast<Datum*>(row.values),
                       const_cast<bool*>(row.nulls));
}

void Rows::add_with_header(Row content, int count, Level level, int64 hash, int generation) {
  std::array<Datum, MaxHeapAttributeNumber> values;
  std::array<bool, MaxHeapAttributeNumber> nulls;
  std::fill_n(nulls.begin(), columns_->natts, true);
  values[level_column] = Int16GetDatum(static_cast<int16>(level));
  values[hash_column] = Int64GetDatum(hash);
  values[generation_column] = Int16GetDatum(static_cast<int16>(generation));
  nulls[level_column] = nulls[hash_column] = nulls[generation_column] = false;
  std::copy_n(content.values, count, &values[header_columns]);
  std::copy_n(content.nulls, count, &nulls[header_columns]);
  add({values.data(), nulls.data()});
}

void Rows::add_stored(Row content, int generation, std::optional<int> count) {
  add_with_header(content, count.value_or(columns_->natts - header_columns), Level::whole, 0,
                  generation);
}

void Rows::add_pending(const Rollup& rollup, Level level, Row content) {
  if (level == Level::all_stale) return add_with_header({}, 0, level, 0, 0);
  const int keys = rollup.definition.key_count();
  const int partials = level == Level::stale ? 0 : list_length(rollup.definition.partials);
  add_with_header(content, keys + partials, level, rollup.hash_of(content),
                  level == Level::stale ? 0 : complete_generation);
}

std::optional<Row> Rows::next() {
  CHECK_FOR_INTERRUPTS();
  // A row that is read from a file is allocated, and the slot frees it when it gets the next one.
  // So it must not live in the caller's context, which may be reset in between.
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  if (slot_ == nullptr) slot_ = MakeSingleTupleTableSlot(columns_, &TTSOpsMinimalTuple);
  const bool has_row = tuplestore_gettupleslot(store_, true, false, slot_);
  MemoryContextSwitchTo(outer);
  if (!has_row) return std::nullopt;
  slot_getallattrs(slot_);
  return Row{slot_->tts_values, slot_->tts_isnull};
}

void Rows::discard() {
  if (slot_ != nullptr) ExecDropSingleTupleTableSlot(slot_);
  tuplestore_end(store_);
}

QueryEnvironment* Rows::as_relation(double estimate) const {
  auto* relation = static_cast<EphemeralNamedRelation>(palloc0(sizeof(EphemeralNamedRelationData)));
  relation->md = {pstrdup(relation_name), InvalidOid, columns_, ENR_NAMED_TUPLESTORE, estimate};
  relation->reldata = store_;
  QueryEnvironment* environment = create_queryEnv();
  register_ENR(environment, relation);
  return environment;
}

Rows Rows::of(PlannedStmt* plan, QueryEnvironment* input) {
  Rows result(nullptr);
  result.add_result_of(plan, input);
  return result;
}

void Rows::add_result_of(PlannedStmt* plan, QueryEnvironment* input) {
  DestReceiver* receiver = CreateTuplestoreDestReceiver();
  SetTuplestoreDestReceiverParams(receiver, store_, memory_, false, nullptr, nullptr);
  columns_ = run(plan, input, receiver, memory_);
}

void for_each_result(PlannedStmt* plan, FunctionRef<void(Row)> visit) {
  if (plan->parallelModeNeeded) return Rows::of(plan).consume(visit);
  VisitingReceiver receiver{*None_Receiver, visit, CurrentMemoryContext};
  receiver.methods.receiveSlot = VisitingReceiver::receive;
  run(plan, nullptr, &receiver.methods, CurrentMemoryContext);
}

ParseState* reading(QueryEnvironment* rows) {
  ParseState* from = make_parsestate(nullptr);
  from->p_queryEnv = rows;
  addRangeTableEntryForENR(from, makeRangeVar(nullptr, pstrdup(relation_name), -1), true);
  return from;
}

}  // namespace sketches::pg::rollup
