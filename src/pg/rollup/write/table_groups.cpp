#include "pg/rollup/write/table_groups.hpp"

#include "pg/rollup/locks.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/monotone.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/partition.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <utils/builtins.h>
#include <utils/partcache.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

int64 time_from(Datum value, Oid type) {
  return type == DATEOID ? DatumGetInt32(value) : DatumGetInt64(value);
}

// Nothing unless the table has all of the source's rows with the column in a range, and no others.
std::optional<Period> range_of(Oid table, Oid source, const Var* column) {
  Period range = all_time;
  while (table != source) {
    const Oid parent = get_partition_parent(table, true);
    Relation relation = table_open(parent, AccessShareLock);
    const PartitionKeyData* key = RelationGetPartitionKey(relation);
    const bool is_by_column =
        key->strategy == PARTITION_STRATEGY_RANGE && key->partnatts == 1 &&
        key->partattrs[0] == get_attnum(parent, get_attname(source, column->varattno, false));
    table_close(relation, NoLock);
    bool is_null = false;
    const Datum stored =
        SysCacheGetAttr(RELOID, SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(table)),
                        Anum_pg_class_relpartbound, &is_null);
    const auto* bounds = castNode(PartitionBoundSpec, stringToNode(TextDatumGetCString(stored)));
    if (!is_by_column || bounds->is_default) return std::nullopt;
    if (Node* low = nth<PartitionRangeDatum>(bounds->lowerdatums, 0)->value)
      range.first = std::max(range.first, time_from(*constant_value(low), column->vartype));
    if (Node* high = nth<PartitionRangeDatum>(bounds->upperdatums, 0)->value)
      range.last = std::min(range.last, time_from(*constant_value(high), column->vartype) - 1);
    table = parent;
  }
  return range;
}

KeyTime key_at(Node* key, const Var* column, int64 time) {
  Const* value = makeConst(column->vartype, -1, 0, get_typlen(column->vartype), time, false, true);
  Node* of_value =
      with_replacements(key, [=](Node* node) { return IsA(node, Var) ? as_node(value) : nullptr; });
  const Expr* result = evaluate_expr(reinterpret_cast<Expr*>(of_value), exprType(key), -1, 0);
  return time_from(castNode(Const, const_cast<Expr*>(result))->constvalue, exprType(key));
}

}  // namespace

TableGroups::TableGroups(const Rollup& rollup, Oid table, const Seal* seal, Source source)
    : rollup_(rollup), table_(table), seal_(seal) {
  Assert(rollup.is_working_as_owner() && holds_lock(table, AccessShareLock));
  if (source == Source::storage_if_possible && rollup.time_key >= 0 && rollup.can_store_groups())
    find_stored_times();
}

void TableGroups::find_stored_times() {
  const Definition& definition = rollup_.definition;
  Node* key = nth<Node>(definition.keys, rollup_.time_key);
  const List* columns = pull_var_clause(key, 0);
  const Var* column = list_length(columns) == 1 ? nth<Var>(columns, 0) : nullptr;
  if (column == nullptr || !is_time_type(column->vartype) || !is_monotone_in(key, column)) return;
  const std::optional<Period> range = range_of(table_, definition.source, column);
  if (!range || range->first > range->last) return;

  // A group at either end lies wholly in the range if the time just outside has another key.
  Period times = all_time;
  bool has_other_groups = table_ == definition.source;  // those with no time
  const int64 unit = column->vartype == DATEOID ? USECS_PER_DAY : 1;
  for (const bool is_first : {true, false}) {
    const int64 end = is_first ? range->first : range->last;
    if (end == (is_first ? all_time.first : all_time.last)) continue;
    if (int64 time = 0; __builtin_mul_overflow(end, unit, &time) || !is_ordinary_time(time)) return;
    const int64 outwards = is_first ? -1 : 1;
    const KeyTime own = key_at(key, column, end);
    if (ClockChanges(list_of(key), column->vartype).disturb({end, end})) return;
    const bool is_shared = key_at(key, column, end + outwards) == own;
    (is_first ? times.first : times.last) = is_shared ? own - outwards : own;
    has_other_groups |= is_shared;
  }

  if (seal_ != nullptr) {
    Node* time = seal_->time_in(definition);
    if (seal_->column == nullptr && seal_->key == rollup_.time_key) {
      first_unsealed_ = seal_->bound_for(time);
    } else if (time != nullptr && is_column(time, column->varattno) &&
               range->last < seal_->bound_for(time)) {
      first_unsealed_ = all_time.last;
    } else {
      return;
    }
  }
  stored_times_ = times;
  has_other_groups_ = has_other_groups;
}

Query* TableGroups::query_on_storage(Period times, const Bitmapset* partials) const {
  const Definition& definition = rollup_.definition;
  const StoredColumns columns(definition);
  Node* time = nth<Node>(columns.keys, rollup_.time_key);
  NullTest* has_time = castNode(NullTest, is_null(time));
  has_time->nulltesttype = IS_NOT_NULL;
  Node* condition = as_node(has_time);
  if (times.first != all_time.first) condition = is_at_least(time, times.first);
  if (times.last != all_time.last)
    condition = make_and_qual(condition, is_before(time, times.last + 1));
  ParseState* from = reading(rollup_.objects.groups, false);
  nth<RangeTblEntry>(from->p_rtable, 0)->eref->aliasname = pstrdup(alias_without_history);
  const Definition stored{.condition = condition, .partials = columns.partials};
  return stored.query(from, list_concat_copy(columns.keys, stored.partials_among(partials)));
}

Query* TableGroups::query_on_rows(bool are_sealed, const Bitmapset* partials) const {
  const Definition& definition = rollup_.definition;
  Query* query = groups_query(definition, reading(table_, true), partials);
  if (seal_ != nullptr) {
    Node* is_sealed = seal_->condition(definition);
    add_condition(query, are_sealed ? is_sealed : is_not_true(is_sealed));
  }
  if (stored_times_) {
    Node* key = nth<Node>(definition.keys, rollup_.time_key);
    const auto [first, last] = *stored_times_;
    List* ends = list_of(table_ == definition.source ? is_null(key) : makeBoolConst(false, false));
    if (first != all_time.first) {
      ends = lappend(ends, make_and_qual(column_within(key, {all_time.first, first - 1}, false),
                                         is_before(key, first)));
    }
    if (last != all_time.last) {
      ends = lappend(ends, make_and_qual(column_within(key, {last + 1, all_time.last}, false),
                                         is_at_least(key, last + 1)));
    }
    add_condition(query, as_node(make_orclause(ends)));
  }
  // The owner may read the source, and so needs no right to each partition.
#if PG_VERSION_NUM >= 160000
  nth<RTEPermissionInfo>(query->rteperminfos, 0)->requiredPerms = ACL_NO_RIGHTS;
#else
  nth<RangeTblEntry>(query->rtable, 0)->requiredPerms = ACL_NO_RIGHTS;
#endif
  Relation table = table_open(table_, NoLock);
  query->targetList =
      castNode(List, on_partition(as_node(query->targetList), definition.source, table));
  query->jointree->quals = on_partition(query->jointree->quals, definition.source, table);
  table_close(table, NoLock);
  return query;
}

void TableGroups::visit_groups(bool are_sealed, FunctionRef<void(Row)> visit) const {
  const Bitmapset* partials = are_sealed ? rollup_.definition.every_partial() : nullptr;
  CommandCounterIncrement();
  PushActiveSnapshot(GetLatestSnapshot());
  allow_more_memory();
  if (stored_times_) {
    Period times = *stored_times_;
    if (!are_sealed) times.first = std::max(times.first, first_unsealed_);
    if (are_sealed && first_unsealed_ != all_time.last)
      times.last = std::min(times.last, first_unsealed_ - 1);
    if (times.first <= times.last && times.first != all_time.last)
      for_each_result(plan_of(query_on_storage(times, partials)), visit);
  }
  if (has_other_groups_) for_each_result(plan_of(query_on_rows(are_sealed, partials)), visit);
  PopActiveSnapshot();
}

void TableGroups::for_each_sealed(FunctionRef<void(Row)> visit) const {
  if (seal_ == nullptr) return;
  visit_groups(true, [&](Row group) {
    if (rollup_.has_rows_in(group)) visit(group);
  });
}

bool TableGroups::for_each_unsealed(FunctionRef<void(Row)> visit) const {
  // The visitor may write, which the subtransaction must not take back.
  Rows groups = rollup_.stored_rows();
  const ErrorData* error = data_error_of(
      [&] { visit_groups(false, [&](Row keys) { groups.add_stored(keys, all_known); }); });
  groups.consume([&](Row stored) { visit(stored.from(header_columns)); });
  return error == nullptr;
}

}  // namespace sketches::pg::rollup
