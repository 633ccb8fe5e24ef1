#include "pg/rollup/read/stale_groups.hpp"

#include "pg/rollup/read/later_rows.hpp"
#include "pg/rollup/read/source_snapshot.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <access/sysattr.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <utils/array.h>
#include <utils/datum.h>
#include <utils/snapmgr.h>
#include <utils/typcache.h>
}

namespace sketches::pg::rollup {
namespace {

// Builds `key = ANY (values)`. Null if the key's type has no array type, as when it is an array.
Node* equals_any(Node* key, Oid equality, std::span<Datum> values) {
  Oid type = InvalidOid;
  Oid right_type = InvalidOid;
  op_input_types(equality, &type, &right_type);
  if (IsPolymorphicType(type) || type == RECORDOID) type = exprType(key);
  const Oid array_type = get_array_type(type);
  if (array_type == InvalidOid) return nullptr;

  int16 length = 0;
  bool by_value = false;
  char alignment = 0;
  get_typlenbyvalalign(type, &length, &by_value, &alignment);
  const ArrayType* array = construct_array(values.data(), static_cast<int>(values.size()), type,
                                           length, by_value, alignment);
  const Oid collation = exprCollation(key);
  ScalarArrayOpExpr* test = makeNode(ScalarArrayOpExpr);
  test->opno = equality;
  test->opfuncid = get_opcode(equality);
  test->useOr = true;
  test->inputcollid = collation;
  test->args =
      list_of(makeRelabelType(reinterpret_cast<Expr*>(copy_of(key)), type, -1, collation,
                              COERCE_IMPLICIT_CAST),
              makeConst(array_type, -1, collation, -1, PointerGetDatum(array), false, false));
  return as_node(test);
}

Node* is_in_none_of(std::span<const Oid> tables) {
  PlainArray<Datum> values;
  for (const Oid table : tables) values.push_back(ObjectIdGetDatum(table));
  Node* table_of_row = as_node(makeVar(1, TableOidAttributeNumber, OIDOID, -1, InvalidOid, 0));
  Node* is_in_one =
      equals_any(table_of_row, lookup_type_cache(OIDOID, TYPECACHE_EQ_OPR)->eq_opr, values);
  return as_node(make_notclause(reinterpret_cast<Expr*>(is_in_one)));
}

constexpr int most_exact_rows = 200;

Node* has_keys_of(const StoredRow& row, const Definition& definition) {
  List* tests = NIL;
  for (int key = 0; key < definition.key_count(); ++key) {
    Node* expression = nth<Node>(definition.keys, key);
    const Row value = row.content().from(key);
    if (*value.nulls) {
      tests = lappend(tests, is_null(expression));
      continue;
    }
    const auto* column = TupleDescAttr(row.slot->tts_tupleDescriptor, header_columns + key);
    const Oid collation = exprCollation(expression);
    Const* constant = makeConst(exprType(expression), -1, collation, column->attlen,
                                datumCopy(*value.values, column->attbyval, column->attlen), false,
                                column->attbyval);
    tests =
        lappend(tests, make_opclause(nth<SortGroupClause>(definition.clauses, key)->eqop, BOOLOID,
                                     false, reinterpret_cast<Expr*>(copy_of(expression)),
                                     &constant->xpr, InvalidOid, collation));
  }
  return as_node(make_ands_explicit(tests));
}

}  // namespace

StaleGroups::StaleGroups(const Rollup& rollup, Period times) : rollup_(rollup), unfilled_(times) {}

StaleGroups::StaleGroups(const Backlog& backlog, KeyFilter filter, Period times)
    : rollup_(backlog.rollup()), unfilled_(backlog.unfilled()) {
  if (unfilled_ && times.first > unfilled_->last) unfilled_.reset();
  for (int key = 0; key < rollup_.definition.key_count(); ++key) keys_.push_back({});
  if (backlog.empty()) return;
  const auto add_if_wanted = [&](const StoredRow& row) {
    if (filter.passes(row)) add(row);
  };
  PlainArray<int64> marked;
  if (!are_all()) {
    backlog.scan(Level::stale, [&](const StoredRow& mark) {
      if (!filter.passes(mark)) return;
      add(mark);
      marked.push_back(mark.hash());
    });
  }
  marked.sort_distinct();
  // A mark also hides the other groups that have its hash.
  if (marked.size() <= most_stale_groups) backlog.scan_parts(marked, add_if_wanted);
  finish_adding();
}

StaleGroups::StaleGroups(Storage& parts, std::span<const int64> hashes) : rollup_(parts.rollup()) {
  for (int key = 0; key < rollup_.definition.key_count(); ++key) keys_.push_back({});
  for (const int64 hash : hashes) {
    const size_t before = hashes_.size();
    for (const Level level : {Level::stale, Level::fresh, Level::merged, Level::whole}) {
      if (level == Level::stale || hashes_.size() > before)
        parts.scan(GetActiveSnapshot(), level, hash, [this](const StoredRow& row) { add(row); });
    }
  }
  finish_adding();
}

void StaleGroups::add(const StoredRow& row) {
  if (++rows_added_ <= most_exact_rows)
    exact_conditions_ = list_append_unique(exact_conditions_, has_keys_of(row, rollup_.definition));
  hashes_.push_back(row.hash());
  for (int key = 0; key < rollup_.definition.key_count(); ++key) {
    keys_[key].add(row.content().from(key),
                   TupleDescAttr(row.slot->tts_tupleDescriptor, header_columns + key));
  }
}

void StaleGroups::finish_adding() {
  hashes_.sort_distinct();
  if (hashes_.size() > most_stale_groups) unfilled_ = all_time;
  if (are_all()) hashes_.clear();
}

void StaleGroups::add_marks(Rows& rows) {
  rows.for_each([&](Row) {
    if (const StoredRow row{rows.slot()}; row.level() == Level::stale) add(row);
  });
  finish_adding();
}

void StaleGroups::Values::add(Row key, const FormData_pg_attribute* column) {
  has_null |= *key.nulls;
  if (*key.nulls) return;
  const auto is_same = [&](Datum other) {
    return datum_image_eq(other, *key.values, column->attbyval, column->attlen);
  };
  // Repeats do no harm, so only the first few and the last are compared.
  constexpr size_t few = 32;
  if (std::any_of(all.begin(), all.begin() + std::min(few, all.size()), is_same) ||
      (!all.empty() && is_same(all.back()))) {
    return;
  }
  const Datum flat =
      column->attlen == -1 ? PointerGetDatum(PG_DETOAST_DATUM(*key.values)) : *key.values;
  all.push_back(datumCopy(flat, column->attbyval, column->attlen));
}

bool StaleGroups::includes(Row keys) const {
  if (empty()) return false;
  return (unfilled_ && rollup_.is_within(keys, *unfilled_)) ||
         std::ranges::binary_search(hashes_, rollup_.hash_of(keys));
}

PlainArray<KeyTime> StaleGroups::times() const {
  PlainArray<KeyTime> times;
  for (const Datum value : keys_[rollup_.time_key].all) times.push_back(rollup_.time_of(value));
  times.sort_distinct();
  return times;
}

Node* StaleGroups::condition_on(int key) const {
  Node* expression = nth<Node>(rollup_.definition.keys, key);
  const Values& values = keys_[key];
  if (values.all.empty()) return is_null(expression);
  Node* listed = equals_any(expression, nth<SortGroupClause>(rollup_.definition.clauses, key)->eqop,
                            values.all);
  if (listed == nullptr || !values.has_null) return listed;
  return as_node(make_orclause(list_of(listed, is_null(expression))));
}

// Whether a stale group may have lost rows since the snapshot. Every removal leaves a trace in the
// log or the parts.
bool StaleGroups::may_have_lost_rows() const {
  const LaterRows later = LaterRows::of(rollup_, true);
  return unfilled_ ? !later.empty()
                   : std::ranges::any_of(hashes_, [&](int64 hash) { return later.include(hash); });
}

Node* StaleGroups::exact_condition() const {
  if (unfilled_ || rows_added_ > most_exact_rows) return nullptr;
  return as_node(make_orclause(lappend(list_copy(exact_conditions_), makeBoolConst(false, false))));
}

// A condition that admits at least the rows of the stale groups. Null admits all rows.
Node* StaleGroups::condition() const {
  if (are_all()) return nullptr;
  const int time = rollup_.time_key;
  Node* time_key = time >= 0 ? nth<Node>(rollup_.definition.keys, time) : nullptr;
  Node* for_unfilled =
      unfilled_ ? column_within(time_key, *unfilled_, unfilled_->first == all_time.first) : nullptr;
  if (hashes_.empty()) return for_unfilled;
  Node* for_marked = nullptr;
  for (int key = 0; key < rollup_.definition.key_count(); ++key) {
    Node* ranges = key == time ? column_ranges(time_key, times(), keys_[time].has_null) : nullptr;
    for_marked = make_and_qual(for_marked, ranges != nullptr ? ranges : condition_on(key));
  }
  if (!unfilled_) return for_marked;
  if (for_unfilled == nullptr || for_marked == nullptr) return nullptr;
  return as_node(make_orclause(list_of(for_unfilled, for_marked)));
}

PlannedStmt* StaleGroups::plan(List* outputs, Node* further_condition) const {
  Assert(rollup_.is_working_as_owner() && rollup_.may_read && !empty());
  const Definition& definition = rollup_.definition;
  Query* query = definition.query(reading(definition.source, true), outputs);
  add_condition(query, condition());
  add_condition(query, further_condition);
  // Each planning can find a partition that was attached since the one before.
  const SourceSnapshot source(definition.source);
  for (size_t skipped_before = 0;;) {
    PlannedStmt* plan = plan_of(copy_of(query));
    const SourceChanges changes = source.changes_for(plan);
    if (changes.has_hidden_rows || (changes.has_emptied_table && may_have_lost_rows())) {
      ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
              errmsg("could not serialize access due to concurrent DDL on \"%s\"",
                     get_rel_name(definition.source)),
              errdetail("Rollup \"%s\" needs its rows as they were when the snapshot was taken.",
                        rollup_.name()),
              errhint("Retry the transaction."));
    }
    if (std::exchange(skipped_before, changes.attached.size()) == changes.attached.size())
      return plan;
    add_condition(query, is_in_none_of(changes.attached));
  }
}

}  // namespace sketches::pg::rollup
