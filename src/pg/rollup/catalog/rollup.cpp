#include "pg/rollup/catalog/rollup.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/catalog/triggers.hpp"
#include "pg/rollup/define/reading_query.hpp"
#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/server/expressions.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <catalog/partition.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_type.h>
#include <commands/defrem.h>
#include <common/hashfn.h>
#include <executor/executor.h>
#include <foreign/foreign.h>
#include <nodes/makefuncs.h>
#include <storage/lmgr.h>
#include <utils/builtins.h>
#include <utils/date.h>
#include <utils/datum.h>
#include <utils/fmgrprotos.h>
#include <utils/inval.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg::rollup {
namespace {

List* loaded = NIL;  // in TopMemoryContext

void check_layout(const Objects& objects) {
  int layout = 0;
  for (DefElem* option : Each<DefElem>(GetForeignTable(objects.groups)->options)) {
    if (std::string_view(option->defname) == "layout") layout = pg_strtoint32(defGetString(option));
  }
  if (layout != current_layout) {
    refuse(objects.view, psprintf("its storage has layout %d, of another release", layout),
           "Upgrade the sketches extension.");
  }
}

FmgrInfo* hasher_of(Oid type) {
  FmgrInfo* hasher = &lookup_type_cache(type, TYPECACHE_EQ_OPR | TYPECACHE_HASH_EXTENDED_PROC_FINFO)
                          ->hash_extended_proc_finfo;
  if (hasher->fn_oid == InvalidOid) return nullptr;
  auto* own = static_cast<FmgrInfo*>(palloc(sizeof(FmgrInfo)));
  fmgr_info_copy(own, hasher, CurrentMemoryContext);
  return own;
}

List* merges_of(const Definition& definition, Rollup::Merging merging) {
  const StoredColumns columns(definition);
  const auto column_of = [&](const Aggref* input) {
    return copy_of(nth<Node>(columns.partials, place_in(definition.partials, input)));
  };
  const auto of_partials = [&](Expr* filter) {
    List* merges = NIL;
    for (Aggref* partial : Each<Aggref>(definition.partials))
      merges = lappend(merges, merging_call(partial, column_of));
    for_each_node<Aggref>(merges, T_Aggref, [=](Aggref* call) { call->aggfilter = filter; });
    return merges;
  };
  Node* oldest_generation = aggregate_call(F_MIN_INT2, INT2OID, columns.generation);
  if (merging == Rollup::Merging::all) return lappend(of_partials(nullptr), oldest_generation);
  Const* removed = makeConst(INT2OID, -1, InvalidOid, sizeof(int16),
                             Int16GetDatum(static_cast<int16>(Level::removed)), false, true);
  Var* level = makeVar(1, level_column + 1, INT2OID, -1, InvalidOid, 0);
  Expr* is_removed = &makeFuncExpr(F_INT2EQ, BOOLOID, list_of(level, removed), InvalidOid,
                                   InvalidOid, COERCE_EXPLICIT_CALL)
                          ->xpr;
  return lappend(list_concat(of_partials(make_notclause(is_removed)), of_partials(is_removed)),
                 oldest_generation);
}

}  // namespace

void Rollup::invalidate(Datum /*argument*/, Oid relation) {
  for (Rollup* rollup : Each<Rollup>(loaded)) {
    // Ignore the log: nothing about it is cached, and each of its frequent vacuums invalidates it.
    if (relation == InvalidOid || !rollup->is_loaded_ ||
        (rollup->objects.includes(relation) && relation != rollup->objects.log) ||
        relation == rollup->definition.source) {
      rollup->is_current_ = false;
    }
  }
}

void Rollup::free_invalidated() {
  for (int i = list_length(loaded) - 1; i >= 0; --i) {
    const Rollup* rollup = nth<Rollup>(loaded, i);
    if (rollup->is_loaded_ && rollup->is_current_) continue;
    loaded = list_delete_nth_cell(loaded, i);
    MemoryContextDelete(rollup->memory_);
  }
}

const Rollup* Rollup::if_loaded(Oid relation) {
  for (const Rollup* rollup : Each<Rollup>(loaded)) {
    if (rollup->is_loaded_ && rollup->is_current_ && rollup->objects.includes(relation))
      return rollup;
  }
  return nullptr;
}

const Rollup* Rollup::find(Oid relation) {
  if (const Rollup* rollup = if_loaded(relation)) return rollup;
  static bool is_listening = false;
  if (!std::exchange(is_listening, true)) {
    CacheRegisterRelcacheCallback(invalidate, 0);
    for (const int cache : {PROCOID, AUTHOID, AUTHMEMROLEMEM, DATABASEOID})
      CacheRegisterSyscacheCallback(
          cache, [](Datum, int, uint32) { invalidate(0, InvalidOid); }, 0);
    RegisterXactCallback(
        [](XactEvent event, void*) {
          if (event == XACT_EVENT_COMMIT || event == XACT_EVENT_ABORT ||
              event == XACT_EVENT_PREPARE)
            free_invalidated();
        },
        nullptr);
  }

  const auto registered = rollup_that_includes(relation);
  if (!registered) return nullptr;
  const Objects* objects = &registered->objects;
  LockRelationOid(objects->parts, AccessShareLock);
  // The view may have got another query during the wait for that lock.
  if (const auto now = rollup_that_includes(relation); !now || now->objects != *objects)
    return find(relation);
  MemoryContext memory = AllocSetContextCreate(TopMemoryContext, "rollup", ALLOCSET_SMALL_SIZES);
  auto* rollup = new (MemoryContextAlloc(memory, sizeof(Rollup))) Rollup();
  rollup->memory_ = memory;
  rollup->is_current_ = true;
  MemoryContext outer = MemoryContextSwitchTo(TopMemoryContext);
  loaded = lappend(loaded, rollup);
  MemoryContextSwitchTo(memory);
  // Load as the owner, whoever uses the rollup first. That also applies the owner's row security
  // inside a foreign key's cascade, which would otherwise be exempt.
  rollup->owner = owner_of(objects->view);
  // Functions may run, and the end of a transaction has no snapshot for them.
  const bool lacks_snapshot = !ActiveSnapshotSet();
  if (lacks_snapshot) PushActiveSnapshot(GetTransactionSnapshot());
  as_user(rollup->owner, [&] { rollup->load(*objects); });
  if (lacks_snapshot) PopActiveSnapshot();
  MemoryContextSwitchTo(outer);
  return rollup;
}

const Rollup& Rollup::of(Oid relation) {
  if (const Rollup* rollup = find(relation)) return *rollup;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("\"%s\" belongs to no rollup", get_rel_name(relation)),
          errhint("If its view is gone, rollup_drop_history() drops what is left."));
  pg_unreachable();
}

void Rollup::load(const Objects& found) {
  Assert(is_working_as_owner());
  objects = found;
  check_layout(objects);
  query = users_query_of(objects.view);
  definition = Definition::of(query, objects.view);
  if (const Oid misfit = relation_with_other_columns(objects, definition))
    refuse(objects.view, psprintf("the columns of \"%s\" have changed", get_rel_name(misfit)));
  definition = definition.with_virtual_columns_expanded();
  key_columns =
      Definition{.condition = definition.condition, .keys = definition.keys}.columns_read();
  subtractor = Subtractor(definition.partials);
  time_key = definition.time_key();
  if (time_key >= 0) calendar = Calendar(nth<Node>(definition.keys, time_key));
  indexes_ = {StorageIndexes::of(objects.parts, definition),
              StorageIndexes::of(objects.history, definition)};
  stored_columns_ = stored_columns_of(definition);
  collected = definition.columns_described();
  on_collected = definition.with_columns_renumbered();
  // A virtual column's new expression may read other columns.
  has_log_ = can_be_logged(collected) && has_columns(objects.log, log_columns(collected));
  has_plain_time_key = time_key >= 0 && column_within(nth<Node>(definition.keys, time_key), {0, 0},
                                                      false) != nullptr;
  may_read = rollup::may_read(definition, owner);
  is_tracked = has_trackers(definition.source, objects);
  // A transaction that changes many partitions loads the rollup for each, and keeps every copy.
  in_scratch_memory([&] {
    has_many_partitions = std::ssize(tree_of(definition.source, NoLock)) > 4 * max_locks_per_xact;
  });
  obstacle = obstacle_in(definition.source);
  zones = NamedZones::in(definition.expressions());
  label = Label::of(objects.history);
  if (label && (std::ssize(label->keys) != definition.key_count() ||
                std::ssize(label->partials) != list_length(definition.partials)))
    refuse(objects.view, "its history was made for another query");
  hashers_ = static_cast<FmgrInfo**>(palloc(sizeof(FmgrInfo*) * definition.key_count()));
  for (int key = 0; key < definition.key_count(); ++key)
    hashers_[key] = hasher_of(exprType(nth<Node>(definition.keys, key)));
  is_loaded_ = true;
}

void Rollup::require_readable() const {
  if (!may_read) require_may_read(definition, owner, objects.view);
  if (obstacle != nullptr) refuse_table(objects.view, definition.source, obstacle);
  if (label && !half_detached_)
    in_scratch_memory(
        [&] { half_detached_ = partition_restored_as_attached(definition.source, objects); });
  if (const Oid partition = half_detached_.value_or(InvalidOid)) {
    ereport(
        ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
        errmsg("rollup \"%s\" would count the rows of \"%s\" twice", name(),
               get_rel_name(partition)),
        errdetail("That partition was being detached when it was dumped, so its rows are in the "
                  "history."),
        errhint("Finish that with ALTER TABLE %s DETACH PARTITION %s.",
                sql_name(get_partition_parent(partition, true)), sql_name(partition)));
  }
  if (is_tracked) return;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("rollup \"%s\" lacks its triggers", name()),
          errhint("Finish the restore, or call rollup_start() again."));
}

int64 Rollup::hash_of(Row keys) const {
  uint64 hash = 0;
  for (int key = 0; key < definition.key_count(); ++key) {
    uint64 own = 0;
    Node* expression = nth<Node>(definition.keys, key);
    if (keys.nulls[key]) {
      own = golden_ratio;
    } else if (hashers_[key] != nullptr) {
      own = DatumGetUInt64(
          FunctionCall2Coll(hashers_[key], exprCollation(expression), keys.values[key], 0));
    } else if (const Oid type = exprType(expression);
               type == MONEYOID || type == BITOID || type == VARBITOID) {
      own = datum_image_hash(keys.values[key], get_typbyval(type), get_typlen(type));
    }
    hash = hash_combine64(hash, own);
  }
  return static_cast<int64>(hash);
}

KeyTime Rollup::time_of(Datum key) const {
  Assert(time_key >= 0);
  return time_type() == DATEOID ? DatumGetDateADT(key) : DatumGetInt64(key);
}

std::optional<KeyTime> Rollup::time_in(Row keys) const {
  if (time_key < 0 || keys.nulls[time_key]) return std::nullopt;
  return time_of(keys.values[time_key]);
}

const Query* Rollup::reading_query() const {
  if (reading_query_ != nullptr) return reading_query_;
  PlainArray<int> since;
  for (int partial = 0; partial < list_length(definition.partials); ++partial)
    since.push_back(first_generation_with(partial));
  const Query* made = query_on_groups(query, objects, since);
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  reading_query_ = copy_of(made);
  MemoryContextSwitchTo(outer);
  return reading_query_;
}

const Definition& Rollup::as_planned() const {
  if (as_planned_) return *as_planned_;
  List* folded = NIL;
  as_owner([&] {
    folded = castNode(List, eval_const_expressions(nullptr, as_node(definition.expressions())));
  });
  auto*& condition = reinterpret_cast<Expr*&>(lfirst(list_head(folded)));
  condition = canonicalize_qual(condition, false);
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  as_planned_ = definition.with_expressions(copy_of(folded));
  MemoryContextSwitchTo(outer);
  return *as_planned_;
}

Rows Rollup::groups_of(const Rows& rows, const Bitmapset* partials) const {
  Assert(is_working_as_owner() && may_read);
  // The planner knows nothing of the groups. Told of few rows, it reckons that they fit in memory
  // and takes the batch scan, which copes if they don't.
  constexpr int64 fewest_of_many = 200;
  const bool are_many = rows.count() >= fewest_of_many;
  if (are_many) allow_more_memory();
  QueryEnvironment* input = rows.as_relation(are_many ? 4000 : 10);
  for (const GroupingPlan& known : grouping_plans_) {
    if (known.is_for_many == are_many && bms_equal(known.partials, partials))
      return Rows::of(known.plan, input);
  }
  PlannedStmt* plan = plan_of(groups_query(on_collected, reading(input), partials));
  constexpr size_t most_kept = 32;
  if (grouping_plans_.size() < most_kept) {
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    grouping_plans_.push_back({bms_copy(partials), are_many, copy_of(plan)});
    MemoryContextSwitchTo(outer);
  }
  return Rows::of(plan, input);
}

PlannedStmt* Rollup::kept(const PlannedStmt* plan) const {
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  PlannedStmt* copy = copy_of(plan);
  MemoryContextSwitchTo(outer);
  return copy;
}

Rows Rollup::merged_groups(Rows& rows, Merging merging) const {
  Assert(is_working_as_owner());
  constexpr int64 most_of_few = 1000;
  const bool are_few = rows.count() <= most_of_few;
  QueryEnvironment* input =
      rows.as_relation(static_cast<double>(are_few ? most_of_few / 10 : rows.count()));
  PlannedStmt*& plan_for_few = plans_to_merge_few_[static_cast<int>(merging)];
  PlannedStmt* plan = are_few ? plan_for_few : nullptr;
  if (plan == nullptr) {
    const StoredColumns columns(definition);
    plan = plan_of(Definition{.keys = columns.keys, .clauses = definition.clauses}.query(
        reading(input), merges_of(definition, merging)));
    if (are_few) plan = plan_for_few = kept(plan);
  }
  return Rows::of(plan, input);
}

Query* groups_query(const Definition& definition, const ParseState* from,
                    const Bitmapset* partials) {
  Query* query = definition.query(from, definition.partials_among(partials));
  if (bms_is_empty(partials) && definition.keys == NIL) set_limit(query, 1);
  return query;
}

}  // namespace sketches::pg::rollup
