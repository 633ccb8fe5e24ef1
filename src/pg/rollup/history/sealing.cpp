#include "pg/rollup/history/sealing.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/define/create.hpp"
#include "pg/rollup/locks.hpp"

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

}  // namespace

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
