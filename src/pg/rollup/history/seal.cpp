#include "pg/rollup/history/seal.hpp"

#include "pg/rollup/catalog/relations.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/partition.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <utils/date.h>
#include <utils/fmgrprotos.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

TimestampTz now_less(const Interval& age) {
  return DatumGetTimestampTz(DirectFunctionCall2(
      timestamptz_mi_interval, GetCurrentTransactionStartTimestamp(), PointerGetDatum(&age)));
}

Timestamp in_time_of(TimestampTz instant, Node* time) {
  return exprType(time) == TIMESTAMPTZOID ? instant : local_time(instant, time);
}

Timestamp bound_in_time_of(const Seal& seal, Node* time) {
  return seal.older_than ? in_time_of(now_less(*seal.older_than), time) : seal.before;
}

bool is_plain(Node* time) {
  return time == nullptr || column_within(time, {0, 0}, false) != nullptr;
}

}  // namespace

Timestamp local_time(TimestampTz instant, Node* time) {
  std::optional<Timestamp> local;
  for_each_node<FuncExpr>(time, T_FuncExpr, [&](const FuncExpr* call) {
    const bool is_named = call->funcid == F_TIMEZONE_TEXT_TIMESTAMPTZ;
    if (local || (!is_named && call->funcid != F_TIMEZONE_INTERVAL_TIMESTAMPTZ)) return;
    if (const auto zone = constant_value(nth<Node>(call->args, 0)))
      local = DirectFunctionCall2(is_named ? timestamptz_zone : timestamptz_izone, *zone, instant);
  });
  return local ? *local : DatumGetTimestamp(DirectFunctionCall1(timestamptz_timestamp, instant));
}

bool Seal::has_column_in(Oid source) const {
  const AttrNumber number = get_attnum(source, column);
  return number > 0 && is_time_type(getBaseType(get_atttype(source, number)));
}

Node* Seal::time_in(const Definition& definition) const {
  if (column == nullptr)
    return key >= 0 && key < definition.key_count() ? nth<Node>(definition.keys, key) : nullptr;
  if (!has_column_in(definition.source)) {
    ereport(ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
            errmsg("a rollup is sealed by \"%s\", so \"%s\" needs a date or timestamp column of "
                   "that name",
                   column, get_rel_name(definition.source)),
            errhint("rollup_seal() can name another column."));
  }
  const AttrNumber number = get_attnum(definition.source, column);
  Var* value = makeVar(1, number, get_atttype(definition.source, number), -1, InvalidOid, 0);
  const Definition of_column{.source = definition.source,
                             .condition = as_base_type(as_node(value))};
  return of_column.with_virtual_columns_expanded().condition;
}

int64 Seal::bound_for(Node* time) const {
  const Timestamp bound = bound_in_time_of(*this, time);
  if (exprType(time) != DATEOID) return bound;
  const DateADT day = DatumGetDateADT(DirectFunctionCall1(timestamp_date, bound));
  return !TIMESTAMP_NOT_FINITE(bound) && bound % USECS_PER_DAY != 0 ? day + 1 : day;
}

Seal Seal::with_fixed_bound(const Definition& definition) const {
  return {.key = key, .column = column, .before = bound_in_time_of(*this, time_in(definition))};
}

TimestampTz Seal::bound_as_timestamptz(Node* time) const {
  if (older_than) return now_less(*older_than);
  if (time == nullptr || exprType(time) == TIMESTAMPTZOID) return before;
  return DatumGetTimestampTz(DirectFunctionCall1(
      exprType(time) == DATEOID ? date_timestamptz : timestamp_timestamptz, bound_for(time)));
}

Node* Seal::condition(const Definition& definition) const {
  Node* time = time_in(definition);
  if (time == nullptr) return makeBoolConst(keeps_rows(), false);
  const int64 bound = bound_for(time);
  Node* is_sealed = is_before(time, bound);
  // The WHERE clause may be there to keep the key from failing.
  if (!is_plain(time)) return make_and_qual(copy_of(definition.condition), is_sealed);
  // Comparing the column spares most rows the key's arithmetic on calendars, and serves an index.
  Node* may_be_later = column_within(time, {bound, INT64_MAX}, false);
  if (may_be_later == nullptr || IsA(without_relabeling(time), Var)) return is_sealed;
  Expr* is_earlier = make_notclause(reinterpret_cast<Expr*>(may_be_later));
  return make_and_qual(column_within(time, {INT64_MIN, bound - 1}, false),
                       as_node(make_orclause(list_of(is_earlier, is_sealed))));
}

int64 bound_at(TimestampTz instant, Node* time) {
  return Seal{.before = in_time_of(instant, time)}.bound_for(time);
}

Node* on_partition(Node* expression, Oid source, Relation partition) {
  if (RelationGetRelid(partition) == source) return expression;
  Relation from = table_open(source, AccessShareLock);
  const List* mapped = map_partition_varattnos(list_of(expression), 1, partition, from);
  table_close(from, NoLock);
  return nth<Node>(mapped, 0);
}

template <class Work>
void SealTest::with_rights(const Work& work) const {
  if (!runs_owners_code()) return work();
  as_user(owner_, [&] {
    zones_.use_default_abbreviations();
    work();
  });
}

SealTest::SealTest(const Seal& seal, const Definition& definition, Oid owner, Relation table)
    : context_(CreateStandaloneExprContext()) {
  if (!is_plain(seal.time_in(definition))) owner_ = owner;
  Node* condition = on_partition(seal.condition(definition), definition.source, table);
  with_rights([&] {
    if (runs_owners_code()) zones_ = NamedZones::in(list_of(condition));
    condition_ =
        ExecInitQual(list_of(expression_planner(reinterpret_cast<Expr*>(condition))), nullptr);
  });
}

bool SealTest::operator()(TupleTableSlot* row) const {
  bool is_sealed = false;
  context_->ecxt_scantuple = row;
  with_rights([&] { is_sealed = ExecQualAndReset(condition_, context_); });
  return is_sealed;
}

}  // namespace sketches::pg::rollup
