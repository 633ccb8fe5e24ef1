#include "pg/rollup/write/table_groups.hpp"

#include "pg/rollup/locks.hpp"
#include "pg/rollup/read/scan_plan.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"
#include "pg/time/chain.hpp"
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

// The partition's range of `column`. Nothing unless it has exactly the source's rows in one range.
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
  Node* time = start_of_chain(key);
  if (!IsA(time, Var) || !is_time_type(exprType(time))) return;
  const Var* column = castNode(Var, time);
  const std::optional<Period> range = range_of(table_, definition.source, column);
  if (!range || range->first > range->last) return;

  // A group lies wholly in the table if no time outside the table's range gives its time key.
  const Chain keys(key, time, CreateStandaloneExprContext());
  const Period ordinary = ordinary_values(column->vartype);
  const auto inside = keys.values_over(
      {std::max(range->first, ordinary.first), std::min(range->last, ordinary.last)});
  Period times = all_time;
  bool has_other_groups = table_ == definition.source;  // the groups with a NULL time
  if (range->first != all_time.first) {
    if (range->first <= ordinary.first || range->first > ordinary.last) return;
    const auto before = keys.values_over({ordinary.first, range->first - 1});
    if (!before || !inside) return;
    times.first = before->last + 1;
    has_other_groups |= inside->first < times.first;
  }
  if (range->last != all_time.last) {
    if (range->last < ordinary.first || range->last >= ordinary.last) return;
    const auto after = keys.values_over({range->last + 1, ordinary.last});
    if (!after || !inside) return;
    times.last = after->first - 1;
    has_other_groups |= inside->last > times.last;
  }

  if (seal_ != nullptr) {
    Node* sealed_by = seal_->time_in(definition);
    if (seal_->column == nullptr && seal_->key == rollup_.time_key) {
      first_unsealed_ = seal_->bound_for(sealed_by);
    } else if (sealed_by != nullptr && is_column(sealed_by, column->varattno) &&
               range->last < seal_->bound_for(sealed_by)) {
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
  rights_on_first_table(query)->requiredPerms = ACL_NO_RIGHTS;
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
  // Visit the groups after the subtransaction, whose rollback would undo what the visitor writes.
  Rows groups = rollup_.stored_rows();
  const ErrorData* error = data_error_of([&] {
    visit_groups(false, [&](Row keys) { groups.add_stored(keys, complete_generation); });
  });
  groups.consume([&](Row stored) { visit(stored.from(header_columns)); });
  return error == nullptr;
}

}  // namespace sketches::pg::rollup
