#include "pg/rollup/history/carrying.hpp"

#include "pg/aggregates/partials.hpp"
#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/history/mapping.hpp"
#include "pg/rollup/history/sealing.hpp"
#include "pg/rollup/history/widening.hpp"
#include "pg/rollup/storage.hpp"

extern "C" {
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <optimizer/optimizer.h>
#include <utils/builtins.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

class Carrier {
 public:
  Carrier(const History& history, Oid view)
      : history_(history),
        former_(history.label),
        view_(view),
        query_(users_query_of(view)),
        definition_(Definition::of(query_, view)),
        label_(Label::describing(view, query_, definition_)),
        mapping_(former_, label_) {
    label_.identity = former_.identity;
    label_.is_publishers = former_.is_publishers;
    label_.departed = former_.departed;
    label_.is_copy = former_.is_copy;
  }

  // Returns what keeps the history from serving the view, if anything.
  const char* prepare() {
    find_generations();
    const char* obstacle = mapping_.obstacle();
    if (obstacle == nullptr) obstacle = changed_time_key();
    if (obstacle == nullptr) obstacle = find_values();
    if (obstacle == nullptr) obstacle = unchecked_having();
    const char* against_seal = carry_seal();
    return has_groups_ && obstacle != nullptr ? obstacle : against_seal;
  }

  [[nodiscard]] bool has_groups() const { return has_groups_; }
  [[nodiscard]] const char* losses() const { return has_groups_ ? mapping_.losses() : nullptr; }

  Carried carry(bool may_stay) {
    const bool is_sealed = has_groups_ || label_.seal.keeps_rows();
    if (may_stay && mapping_.is_identity() && owner_of(history_.table) == owner_of(view_) &&
        has_columns(history_.table, history_columns(definition_))) {
      return {label_, is_sealed, has_new_key_, std::nullopt};
    }
    label_.is_copy = true;
    Rows rows(stored_columns_of(definition_));
    if (has_groups_) as_user(owner_of(view_), [&] { copy_rows(rows); });
    return {label_, is_sealed, has_new_key_, rows};
  }

 private:
  void find_generations() {
    int least = complete_generation;
    for (const Level level : part_levels) {
      scan_level(history_.table, level, [&](TupleTableSlot* row) {
        least = std::min(least, StoredRow{row}.generation());
        has_groups_ = true;
        return true;
      });
    }
    for (const Label::Column& partial : former_.partials)
      last_generation_ = std::max(last_generation_, partial.since);
    for (size_t i = 0; i < label_.partials.size(); ++i) {
      const int place = mapping_.partials[i];
      const int since = place >= 0 ? former_.partials[place].since : last_generation_ + 1;
      const bool is_in_all = !has_groups_ || since <= std::min(least, last_generation_);
      label_.partials[i].since = is_in_all ? 0 : since;
    }
  }

  // Replacing the time key is an obstacle, unlike dropping a key, since the history would lose its
  // times.
  [[nodiscard]] const char* changed_time_key() const {
    const int key = definition_.time_key();
    if (key < 0 || mapping_.keys[key] >= 0) return nullptr;
    for (int place = 0; place < std::ssize(former_.keys); ++place) {
      const Label::Column& column = former_.keys[place];
      if (std::ranges::count(mapping_.keys, place) == 0 &&
          is_time_type(get_atttype(history_.table, get_attnum(history_.table, column.name))))
        return psprintf("Its time key was %s, and is now %s.", column.meaning,
                        label_.keys[key].meaning);
    }
    return nullptr;
  }

  // Builds an expression of the former columns for each key and partial aggregate. Returns the
  // obstacle, if any.
  const char* find_values() {
    for (Node* wanted : Each<Node>(list_concat_copy(definition_.keys, definition_.partials))) {
      const int partial = list_length(values_) - definition_.key_count();
      const int place =
          partial < 0 ? mapping_.keys[list_length(values_)] : mapping_.partials[partial];
      if (place < 0) {
        values_ = lappend(values_, makeNullConst(exprType(wanted), -1, InvalidOid));
        continue;
      }
      const Label::Column& column = (partial < 0 ? former_.keys : former_.partials)[place];
      const Widened widened = Widened::of(history_.table, column, wanted);
      if (widened.obstacle != nullptr) return widened.obstacle;
      values_ = lappend(values_, widened.value);
    }
    return nullptr;
  }

  // A changed HAVING must not need an aggregate that older groups lack. An unchanged one may, since
  // release 0.2.0 allowed that, and let such groups pass.
  [[nodiscard]] const char* unchecked_having() const {
    const char* obstacle = nullptr;
    if (strcmp(former_.having, label_.having) == 0) return obstacle;
    for_each_node<Aggref>(Outputs::of(query_).having, T_Aggref, [&](const Aggref* call) {
      for (const Node* partial : Each<Node>(partials_of(call))) {
        if (label_.partials[definition_.place_of(partial)].since == 0) continue;
        obstacle = psprintf("HAVING needs a call of %s() that the history lacks.",
                            get_func_name(call->aggfnoid));
      }
    });
    return obstacle;
  }

  const char* carry_sealing_column() {
    Seal& seal = label_.seal;
    if (seal.has_column_in(definition_.source)) return nullptr;
    const char* lost = std::exchange(seal.column, nullptr);
    if (!seal.keeps_rows()) return nullptr;
    return psprintf(
        "It is sealed by \"%s\", and the table has no date or timestamp column of that name. "
        "Rename such a column only while the rollup exists.",
        lost);
  }

  const char* carry_seal() {
    Seal& seal = label_.seal = former_.seal;
    if (seal.column != nullptr) return carry_sealing_column();
    if (seal.key < 0) return nullptr;
    const int* kept = std::ranges::find(mapping_.keys, seal.key);
    seal.key = kept != mapping_.keys.end() ? static_cast<int>(kept - mapping_.keys.begin()) : -1;
    if (seal.key >= 0) return nullptr;
    const char* lost = former_.keys[former_.seal.key].meaning;
    const bool is_needed = seal.older_than || !TIMESTAMP_NOT_FINITE(seal.before);
    if (!has_groups_) seal.key = definition_.time_key();
    has_new_key_ = seal.key >= 0;
    if (seal.key >= 0 || !is_needed) return nullptr;
    return psprintf(
        "It is sealed by a key that the query lacks: %s. A rollup can be sealed by a "
        "column of its table instead.",
        lost);
  }

  void copy_rows(Rows& rows) const {
    List* states = ExecInitExprList(
        castNode(List, expression_planner(reinterpret_cast<Expr*>(values_))), nullptr);
    auto* values = static_cast<Datum*>(palloc(sizeof(Datum) * list_length(states)));
    auto* nulls = static_cast<bool*>(palloc(sizeof(bool) * list_length(states)));
    ExprContext* context = CreateStandaloneExprContext();
    const bool has_new_partial = std::ranges::count(mapping_.partials, -1) > 0;
    const auto copy = [&](TupleTableSlot* row) {
      ResetExprContext(context);
      context->ecxt_scantuple = row;
      MemoryContext outer = MemoryContextSwitchTo(context->ecxt_per_tuple_memory);
      for (int i = 0; i < list_length(states); ++i) {
        values[i] = ExecEvalExpr(nth<ExprState>(states, i), context, &nulls[i]);
        // The former table may be dropped before the row is stored.
        if (!nulls[i] && TupleDescAttr(rows.columns(), header_columns + i)->attlen == -1)
          values[i] = PointerGetDatum(PG_DETOAST_DATUM_PACKED(values[i]));
      }
      const int generation = StoredRow{row}.generation();
      rows.add_stored({values, nulls},
                      has_new_partial ? std::min(generation, last_generation_) : generation);
      MemoryContextSwitchTo(outer);
      return true;
    };
    // With one snapshot, since compaction moves rows from one level to another.
    PushCopiedSnapshot(GetLatestSnapshot());
    for (const Level level : part_levels)
      scan_level(history_.table, level, copy, GetActiveSnapshot());
    PopActiveSnapshot();
  }

  const History& history_;
  const Label& former_;
  Oid view_;
  Query* query_;
  Definition definition_;
  Label label_;
  Mapping mapping_;
  bool has_groups_ = false;
  bool has_new_key_ = false;
  int last_generation_ = 0;
  List* values_ = NIL;
};

}  // namespace

std::optional<Carried> Carried::from(const History& history, Oid view, bool may_stay) {
  Carrier carrier(history, view);
  const char* obstacle = carrier.prepare();
  if (obstacle != nullptr && !carrier.has_groups()) {
    ereport(WARNING, errmsg("rollup \"%s\" is no longer sealed", get_rel_name(view)),
            errdetail("%s", obstacle));
    return std::nullopt;
  }
  if (obstacle != nullptr) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("view \"%s\" cannot take up the history of %s", get_rel_name(view),
                   history.label.view),
            errdetail("%s", obstacle),
            errhint("Keep that part of the query as it was, or give a changed column a new name. "
                    "To do without the history, call rollup_forget() before you replace a view, "
                    "or pass history_of => '' to rollup_start()."));
  }
  if (const char* losses = carrier.losses()) {
    ereport(WARNING,
            errmsg("the history of rollup \"%s\" goes on without %s", get_rel_name(view), losses));
  }
  return carrier.carry(may_stay);
}

std::optional<Rows> rows_as_in(Oid view, const History& history) {
  Carrier carrier(history, view);
  return carrier.prepare() == nullptr ? carrier.carry(false).rows : std::nullopt;
}

void Carried::store(const Objects& objects) {
  if (has_new_key && label.seal.older_than) {
    if (const char* column = column_earlier_than_key(Rollup::of(objects.parts)))
      label.seal = {.column = column, .older_than = label.seal.older_than};
  }
  label.write(objects.history, false);
  if (!rows) return;
  const Rollup& rollup = Rollup::of(objects.parts);
  rollup.as_owner([&] {
    Storage history(rollup, objects.history, RowExclusiveLock);
    rows->consume([&](Row) {
      const StoredRow row{rows->slot()};
      history.add_part(Level::whole, row.content(), row.generation());
    });
    history.close();
  });
  CommandCounterIncrement();
}

}  // namespace sketches::pg::rollup
