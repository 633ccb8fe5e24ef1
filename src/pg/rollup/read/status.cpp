// The rows of rollup_status.
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/failures.hpp"
#include "pg/rollup/history/histories.hpp"
#include "pg/rollup/read/census.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/first_layout.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <catalog/pg_authid.h>
#include <storage/lmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/datum.h>
#include <utils/fmgrprotos.h>
#include <utils/snapmgr.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

enum Column {
  rollup_column,
  source_column,
  groups_column,
  pending_column,
  stale_column,
  sealed_before_column,
  bytes_column,
  backlog_age_column,
  last_compacted_at_column,
  last_error_column,
  older_than_column,
  sealed_by_column,
  history_groups_column,
  history_table_column,
  left_by_column,
  status_columns,
};

struct Status {
  Status() { values.fill({0, true}); }

  void set(Column column, Datum value) { values[column] = {value, false}; }
  void set_number(Column column, std::optional<int64> number) {
    if (number) set(column, Int64GetDatum(*number));
  }

  std::array<NullableDatum, status_columns> values;
};

int64 bytes_of(Oid relation) {
  return DatumGetInt64(DirectFunctionCall1(pg_total_relation_size, ObjectIdGetDatum(relation)));
}

// `time` is what the bound is compared with, if that is known.
void show_seal(const Label& label, Node* time, Status& status) {
  const Seal& seal = label.seal;
  status.set_number(sealed_before_column, seal.bound_as_timestamptz(time));
  if (seal.older_than) {
    status.set(older_than_column,
               datumCopy(PointerGetDatum(&*seal.older_than), false, sizeof(Interval)));
  }
  const bool is_key = seal.key >= 0 && seal.key < std::ssize(label.keys);
  if (const char* by = is_key ? label.keys[seal.key].shown_as : seal.column)
    status.set(sealed_by_column, CStringGetTextDatum(by));
}

// Sets only by-value columns, so it can run in scratch memory. Returns when the oldest pending row
// was written.
std::optional<TimestampTz> measure(const Rollup& rollup, Status& status) {
  Snapshot snapshot = GetActiveSnapshot();
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  Storage history(rollup, rollup.objects.history, AccessShareLock);
  const auto groups_in = [](Storage& storage) {
    return Census::of(storage, {Level::fresh, Level::merged, Level::whole}).groups;
  };
  const int64 live = groups_in(parts);
  const int64 in_history = groups_in(history);
  status.set_number(groups_column, live + in_history);
  status.set_number(history_groups_column, in_history);

  const Census marks = Census::of(parts, {Level::stale});
  const int64 unfilled = parts.has(snapshot, Level::unfilled) ? 1 : 0;
  status.set_number(stale_column, parts.are_all_stale(snapshot) ? std::max<int64>(live, 1)
                                                                : marks.groups + unfilled);
  int64 pending = parts.has(snapshot, Level::filled) ? 0 : 1;
  std::optional<TimestampTz> oldest;
  for (const Census& waiting :
       {marks, Census::of(parts, {Level::all_stale, Level::unfilled, Level::removed}),
        Census::of(parts, {Level::fresh}), Census::of_log(rollup, snapshot),
        Census::of(history, {Level::fresh})}) {
    pending += waiting.rows;
    if (waiting.oldest) oldest = std::min(oldest.value_or(INT64_MAX), *waiting.oldest);
  }
  status.set_number(pending_column, pending);
  parts.scan(snapshot, Level::compacted, [&](const StoredRow& note) {
    status.set_number(last_compacted_at_column, note.written_at());
  });
  history.close();
  parts.close();

  int64 bytes = 0;
  for (const Oid relation : rollup.objects.internals()) bytes += bytes_of(relation);
  status.set_number(bytes_column, bytes);
  return oldest;
}

// The message may quote a row of the source, so others than the owner get only the code.
Datum error_text(Oid view, int sqlerrcode, const char* message) {
  const char* code = unpack_sql_state(sqlerrcode);
  const bool is_owner = exists(view) && has_privs_of_role(GetUserId(), owner_of(view));
  return CStringGetTextDatum(is_owner ? psprintf("%s: %s", code, message) : code);
}

// One rollup that is locked or broken must not hide the others.
const ErrorData* try_with_lock_timeout(Callback look) {
  constexpr int lock_timeout_ms = 100;
  // The SQL definition of rollup_status in 0.2.0 allows a parallel plan, in which no subtransaction
  // can begin.
  if (!IsInParallelMode()) return try_in_subtransaction(lock_timeout_ms, look);
  look();
  return nullptr;
}

std::optional<Status> status_of(const Registered& registered) {
  const Objects& objects = registered.objects;
  Status status;
  status.set(rollup_column, ObjectIdGetDatum(objects.view));
  status.set(history_table_column, ObjectIdGetDatum(objects.history));
  if (registered.source != InvalidOid)
    status.set(source_column, ObjectIdGetDatum(registered.source));
  bool is_gone = false;
  std::optional<TimestampTz> oldest;
  const auto look = [&] {
    LockRelationOid(objects.view, AccessShareLock);
    const Rollup* rollup = Rollup::find(objects.view);
    is_gone = rollup == nullptr;
    if (is_gone) return;
    status.set(source_column, ObjectIdGetDatum(rollup->definition.source));
    in_scratch_memory([&] { oldest = measure(*rollup, status); });
    if (!rollup->label) return;
    show_seal(rollup->label->described_anew(objects.view),
              rollup->label->seal.time_in(rollup->definition), status);
  };
  const ErrorData* error = try_with_lock_timeout(look);
  if (is_gone) return std::nullopt;

  if (oldest) {
    status.set(backlog_age_column,
               DirectFunctionCall2(timestamp_mi, TimestampTzGetDatum(GetCurrentTimestamp()),
                                   TimestampTzGetDatum(*oldest)));
  }
  if (error != nullptr && error->sqlerrcode != ERRCODE_LOCK_NOT_AVAILABLE) {
    status.set(last_error_column, error_text(objects.view, error->sqlerrcode, error->message));
  } else if (const auto failure = last_failure(objects.parts)) {
    status.set(last_error_column,
               error_text(objects.view, failure->sqlerrcode, failure->message.data()));
  }
  return status;
}

// Beyond a few thousand, the count is that of the last vacuum.
int64 groups_left_in(Oid table) {
  constexpr int64 most_counted = 8000;
  int64 count = 0;
  for (const Level level : part_levels)
    scan_level(table, level, [&](TupleTableSlot*) { return ++count < most_counted; });
  if (count < most_counted) return count;
  HeapTuple row = SearchSysCacheCopy1(RELOID, ObjectIdGetDatum(table));
  return std::max(count, static_cast<int64>(form_of<FormData_pg_class>(row)->reltuples));
}

Status status_of_left_behind(Oid table) {
  Status status;
  status.set(history_table_column, ObjectIdGetDatum(table));
  try_with_lock_timeout([&] {
    const std::optional<History> history = History::in(table);
    status.set(left_by_column,
               CStringGetTextDatum(history ? history->label.view : sql_name(table)));
    status.set_number(bytes_column, bytes_of(table));
    const int64 groups = groups_left_in(table);
    status.set_number(groups_column, groups);
    status.set_number(history_groups_column, groups);
    if (history) show_seal(history->label, nullptr, status);
  });
  return status;
}

Status status_of(const FirstLayout& old) {
  Status status;
  status.set(rollup_column, ObjectIdGetDatum(old.view));
  try_with_lock_timeout([&] {
    const Definition definition = old.definition();
    status.set(source_column, ObjectIdGetDatum(definition.source));
    if (const auto seal = old.seal(definition))
      status.set_number(sealed_before_column,
                        seal->bound_as_timestamptz(seal->time_in(definition)));
  });
  status.set(last_error_column,
             error_text(old.view, ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE,
                        "it is of release 0.2.0; convert it with rollup_start()"));
  return status;
}

PlainArray<Status> visible_statuses() {
  const bool sees_all = has_privs_of_role(GetUserId(), ROLE_PG_READ_ALL_STATS);
  const auto may_see = [=](Oid relation) {
    bool is_gone = false;
    return sees_all ||
           pg_class_aclcheck_ext(relation, GetUserId(), ACL_SELECT, &is_gone) == ACLCHECK_OK;
  };
  PlainArray<Status> statuses;
  for (const Registered& registered : all_rollups()) {
    if (!may_see(registered.objects.view)) continue;
    if (const auto status = status_of(registered)) statuses.push_back(*status);
  }
  for (const Oid table : tables_left_behind()) {
    if (may_see(table)) statuses.push_back(status_of_left_behind(table));
  }
  for (const FirstLayout& old : FirstLayout::all()) {
    if (may_see(old.view)) statuses.push_back(status_of(old));
  }
  return statuses;
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_status) {
  SetResult result(fcinfo);
  for (const Status& status : guarded([] { return visible_statuses(); }))
    result.add_nullable(status.values);
  return 0;
}

}  // namespace sketches::pg::rollup
