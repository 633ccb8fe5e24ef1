#include "pg/rollup/upgrade/conversion.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/history/mapping.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/time/ranges.hpp"

extern "C" {
#include <commands/defrem.h>
#include <nodes/makefuncs.h>
#include <storage/lmgr.h>
#include <utils/ruleutils.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// In the first layout, a row's `known` counts its partial aggregates, so each is its own
// generation.
History history_of(const FirstLayout& old, const Definition& stored, const Seal& seal) {
  Label label = Label::describing(old.view, query_of(old.query), stored);
  label.seal = seal;
  AttrNumber number = header_columns;
  for (Label::Column& key : label.keys) key.name = get_attname(old.sealed, ++number, false);
  int generation = 0;
  for (Label::Column& partial : label.partials) {
    partial.name = get_attname(old.sealed, ++number, false);
    partial.since = ++generation;
  }
  return {old.sealed, label};
}

// Takes the rows that are still in the table out of the history that counts them.
class OverlapRemoval {
 public:
  explicit OverlapRemoval(const Rollup& rollup)
      : rollup_(rollup), history_(rollup, rollup.objects.history, RowExclusiveLock) {}

  void run() {
    const Definition& definition = rollup_.definition;
    Query* query = definition.query(reading(definition.source, true), definition.partials);
    add_condition(query, rollup_.label->seal.condition(definition));
    Rows rows = rollup_.stored_rows();
    PlainArray<int64> hashes;
    for_each_result(plan_of(query), [&](Row group) {
      rows.add_pending(rollup_, Level::removed, group);
      hashes.push_back(rollup_.hash_of(group));
    });
    hashes.sort_distinct();
    for (const int64 hash : hashes) {
      history_.scan(GetActiveSnapshot(), Level::whole, hash, [&](const StoredRow& part) {
        rows.add(part.whole());
        history_.remove(part);
      });
    }
    rollup_.merged_groups(rows, Rollup::Merging::removed_apart).consume([this](Row merged) {
      int inexact = -1;
      in_scratch_memory([&] { inexact = store_difference(merged); });
      if (inexact < 0) return;
      inexact_times_.push_back(*rollup_.time_in(merged));
      inexact_partial_ = inexact;
    });
    rows.discard();
    history_.close();
    if (!inexact_times_.empty()) refuse();
  }

 private:
  // Stores the sealed group less the rows that remain in the table. Returns the place of a partial
  // aggregate that can't be subtracted exactly, or else -1.
  int store_difference(Row merged) {
    const int keys = rollup_.definition.key_count();
    const int partials = list_length(rollup_.definition.partials);
    const int generation = DatumGetInt16(merged.values[keys + 2 * partials]);
    if (generation == complete_generation) return -1;  // none of it was sealed
    const Subtractor::Values rest{static_cast<Datum*>(palloc(sizeof(Datum) * (keys + partials))),
                                  static_cast<bool*>(palloc(sizeof(bool) * (keys + partials)))};
    std::copy_n(merged.values, keys + partials, rest.values);
    std::copy_n(merged.nulls, keys + partials, rest.nulls);
    Bitmapset* present = nullptr;
    for (int partial = 0; partial < partials; ++partial) {
      rest.nulls[keys + partial] |= rollup_.first_generation_with(partial) > generation;
      if (rollup_.first_generation_with(partial) <= generation)
        present = bms_add_member(present, partial);
    }
    const Row remaining = merged.from(keys + partials);
    const Subtractor::Remainder remainder = rollup_.subtractor.remove_overlap(
        rest.from(keys), remaining.values, remaining.nulls, present);
    if (remainder.inexact < 0 && !remainder.is_empty)
      history_.add_part(Level::whole, {rest.values, rest.nulls}, generation);
    return remainder.inexact;
  }

  // A condition for the rows at `inexact_times_`, or at all times between the first and the last if
  // they are many.
  Node* rows_to_delete() {
    Node* key = nth<Node>(rollup_.definition.keys, rollup_.time_key);
    inexact_times_.sort_distinct();
    constexpr size_t most_listed = 20;
    if (inexact_times_.size() > most_listed)
      return make_and_qual(is_at_least(key, inexact_times_[0]),
                           is_before(key, inexact_times_.back() + 1));
    List* times = NIL;
    for (const KeyTime time : inexact_times_) times = lappend(times, is_at(key, time));
    return as_node(make_orclause(times));
  }

  [[noreturn]] void refuse() {
    const Definition& definition = rollup_.definition;
    const size_t groups = inexact_times_.size();
    Node* rows = make_and_qual(definition.condition, rows_to_delete());
    const Label::Column& column = rollup_.label->partials[inexact_partial_];
    ereport(
        ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
        errmsg("rollup \"%s\" has %zu sealed groups that have lost only some of their rows, "
               "and column \"%s\" can't tell those from the others",
               rollup_.name(), groups,
               column.shown_as != nullptr ? column.shown_as : column.meaning),
        errhint(
            "Seal the table's other rollups as far, if it has any. Then remove the rest of these "
            "rows, which changes no sealed group, and call rollup_start(): DELETE FROM %s WHERE %s",
            sql_name(definition.source),
            deparse_expression(
                rows, deparse_context_for(get_rel_name(definition.source), definition.source),
                false, false)));
    pg_unreachable();
  }

  const Rollup& rollup_;
  Storage history_;
  PlainArray<KeyTime> inexact_times_;  // of each group that can't be subtracted exactly
  int inexact_partial_ = 0;
};

Definition locked_definition(const FirstLayout& old) {
  lock_out_users(old.view, old.definition().source, AccessExclusiveLock);
  LockRelationOid(old.sealed, AccessExclusiveLock);
  return old.definition();
}

// The storage's name shows the name that the view had when the rollup was started.
bool was_named_like(const FirstLayout& old, Oid view) {
  return get_rel_namespace(old.sealed) == get_rel_namespace(view) &&
         strcmp(get_rel_name(old.sealed),
                makeObjectName(get_rel_name(view), nullptr, "rollup_sealed")) == 0;
}

bool has_query_like(const FirstLayout& old, Oid view) {
  Query* query = query_of(old.query);
  return Mapping(Label::describing(old.view, query, Definition::of(query, old.view)),
                 Label::describing(view))
      .is_complete();
}

}  // namespace

void require_converted_predecessor(Oid view) {
  for (const FirstLayout& old : FirstLayout::all()) {
    if (!is_owned_by_user(old.view)) continue;
    const Definition stored = old.definition();
    if (stored.source != Definition::of(users_query_of(view), view).source || !old.seal(stored) ||
        (!was_named_like(old, view) && !has_query_like(old, view)))
      continue;
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("view \"%s\" cannot take up the history of \"%s\", a rollup of release 0.2.0",
                   get_rel_name(view), get_rel_name(old.view)),
            errdetail("With history_of => '', it starts with none."), old.hint_at_conversion());
  }
}

Objects convert(const FirstLayout& old) {
  const Definition stored = locked_definition(old);
  const std::optional<Seal> seal = old.seal(stored);
  const std::optional<History> history =
      seal ? std::optional(history_of(old, stored, *seal)) : std::nullopt;
  set_query(old.view, query_of(old.query));
  // Don't check the query again. Whatever 0.2.0 accepted must convert, even if it is then always
  // read from the table.
  const Objects objects = build(old.view, Definition::of(query_of(old.view), old.view), history);
  old.drop();
  if (!has_groups(objects.history)) return objects;

  const Rollup& rollup = Rollup::of(objects.parts);
  require_rights_to_archive(rollup);
  PushCopiedSnapshot(GetLatestSnapshot());
  rollup.as_owner([&] {
    allow_more_memory();
    OverlapRemoval(rollup).run();
  });
  PopActiveSnapshot();
  CommandCounterIncrement();
  return objects;
}

void stop(const FirstLayout& old, bool discards_sealed) {
  locked_definition(old);
  if (!discards_sealed && has_groups(old.sealed)) refuse_to_lose_history(old.view);
  set_query(old.view, query_of(old.query));
  old.drop();
}

}  // namespace sketches::pg::rollup
