#include "pg/rollup/history/sealing.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/acl.h>
#include <utils/fmgrprotos.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

void require_past(const SealRequest& request) {
  const Interval none{};
  const bool is_in_future =
      request.older_than
          ? DatumGetBool(DirectFunctionCall2(interval_lt, PointerGetDatum(&*request.older_than),
                                             PointerGetDatum(&none)))
          : request.before > GetCurrentTimestamp() && request.before != DT_NOEND;
  if (!is_in_future) return;
  ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
          errmsg("cannot seal before a time in the future"),
          errhint("To keep the rows of all times, seal before 'infinity'."));
}

// A column of the table takes precedence over a column of the view with the same name.
void choose_time(Seal& seal, const char* by, const Rollup& rollup, const Label& label) {
  const Definition& definition = rollup.definition;
  const AttrNumber number = get_attnum(definition.source, by);
  if (number > 0 && is_time_type(getBaseType(get_atttype(definition.source, number)))) {
    if (pg_class_aclcheck(definition.source, rollup.owner, ACL_SELECT) != ACLCHECK_OK &&
        pg_attribute_aclcheck(definition.source, number, rollup.owner, ACL_SELECT) != ACLCHECK_OK)
      aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_TABLE, get_rel_name(definition.source));
    seal = {.column = by};
    return;
  }
  for (int key = 0; key < definition.key_count(); ++key) {
    const char* name = label.keys[key].shown_as;
    if (name == nullptr || strcmp(name, by) != 0 ||
        !is_time_type(exprType(nth<Node>(definition.keys, key))))
      continue;
    seal = {.key = key};
    return;
  }
  ereport(ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
          errmsg("\"%s\" is no date or timestamp column of \"%s\", nor such a key of rollup \"%s\"",
                 by, get_rel_name(definition.source), rollup.name()));
}

// The column that is all that the key reads, if that is a time.
Var* only_time_in(Node* key) {
  const List* columns = pull_var_clause(key, 0);
  if (columns == NIL || list_length(list_union(NIL, columns)) > 1) return nullptr;
  Var* column = nth<Var>(columns, 0);
  return is_time_type(getBaseType(column->vartype)) ? column : nullptr;
}

bool can_be_later(Node* key, Node* column, const Rollup& rollup) {
  const Oid type = exprType(column);
  // Only the user knows the zone of a local time that the key converts, so allow for any.
  const auto is_instant = [](Node* node) {
    return IsA(node, FuncExpr) && exprType(node) == TIMESTAMPTZOID;
  };
  const int64 slack = type != TIMESTAMPTZOID && any_node(key, is_instant) ? 2 * USECS_PER_DAY : 0;
  // These instants fall into every hour of the day, and into every part of a month and a year.
  constexpr int samples = 400;
  constexpr int64 step = 23 * USECS_PER_HOUR + 17 * USECS_PER_MINUTE;
  ExprContext* context = CreateStandaloneExprContext();
  for (int sample = 0; sample < samples; ++sample) {
    const TimestampTz instant = GetCurrentTransactionStartTimestamp() - sample * step;
    Const* latest = makeConst(type, -1, InvalidOid, get_typlen(type),
                              Int64GetDatum(bound_at(instant, column) - 1), false, true);
    Node* of_latest = with_replacements(
        key, [=](Node* node) { return IsA(node, Var) ? as_node(latest) : nullptr; });
    const Const* value = evaluated(of_latest, context);
    if (!value->constisnull && rollup.time_of(value->constvalue) >= bound_at(instant + slack, key))
      return true;
  }
  return false;
}

void refuse_key_later_than_rows(const Rollup& rollup, const Label& label) {
  const char* name = column_earlier_than_key(rollup);
  if (name == nullptr) return;
  const char* shown = label.keys[rollup.time_key].shown_as;
  ereport(ERROR, errcode(ERRCODE_AMBIGUOUS_PARAMETER),
          errmsg("the time key of rollup \"%s\" can be later than \"%s\"", rollup.name(), name),
          errdetail("So rows of that age may not be sealed yet."),
          errhint("Name the time that old rows are removed by, as in by => %s%s.",
                  quote_literal_cstr(name),
                  shown != nullptr ? psprintf(" or by => %s", quote_literal_cstr(shown)) : ""));
}

}  // namespace

const char* column_earlier_than_key(const Rollup& rollup) {
  Node* key = nth<Node>(rollup.definition.keys, rollup.time_key);
  Var* column = only_time_in(key);
  if (column == nullptr) return nullptr;
  bool is_earlier = false;
  // A user's function may refuse a time that the table doesn't have.
  rollup.as_owner([&] {
    data_error_of([&] { is_earlier = can_be_later(key, as_base_type(as_node(column)), rollup); });
  });
  return is_earlier ? get_attname(rollup.definition.source, column->varattno, false) : nullptr;
}

void seal(const Objects& objects, const SealRequest& request) {
  require_past(request);
  const Rollup& rollup = Rollup::of(objects.parts);
  rollup.require_readable();
  rollup.zones.require_full_names(objects.view);
  const std::optional<Label> former = Label::of(objects.history);
  Label label = former ? former->described_anew(objects.view) : Label::describing(objects.view);
  label.is_publishers = false;

  Seal& seal = label.seal;
  if (seal.key < 0 && seal.column == nullptr) seal.key = rollup.time_key;
  // An age that is in force already has been through this test.
  if (request.older_than && !seal.older_than && request.by == nullptr && seal.column == nullptr &&
      seal.key >= 0 && seal.key == rollup.time_key)
    refuse_key_later_than_rows(rollup, label);
  if (request.by != nullptr) choose_time(seal, request.by, rollup, label);
  Node* time = seal.time_in(rollup.definition);
  if (time == nullptr && (request.older_than || !TIMESTAMP_NOT_FINITE(request.before))) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" has no key of a date or timestamp type", rollup.name()),
            errhint("Name such a column of its table, with by => 'column'."));
  }
  seal.older_than = request.older_than;
  seal.before = time == nullptr || exprType(time) == TIMESTAMPTZOID
                    ? request.before
                    : DatumGetTimestamp(DirectFunctionCall1(timestamptz_timestamp, request.before));
  // An interval that leads out of range must fail now, rather than in each later delete.
  if (time != nullptr) static_cast<void>(seal.bound_for(time));

  if (seal.keeps_rows() && !Marker::of(objects.view)->is_sealed) {
    lock_without_holding_up(std::array{WantedLock{objects.view, AccessExclusiveLock}});
    mark_view(objects, true);
  }
  label.write(objects.history, true);
}

void follow_renaming(const Rollup& rollup, const RenameStmt* rename) {
  if (!rollup.label) return;
  Label label = rollup.label->described_anew(rollup.objects.view);
  const char*& column = label.seal.column;
  if (rename->renameType == OBJECT_COLUMN && column != nullptr &&
      strcmp(column, rename->subname) == 0)
    column = rename->newname;
  label.write(rollup.objects.history, false);
}

}  // namespace sketches::pg::rollup
