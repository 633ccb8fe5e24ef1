// The rows of rollup_status.
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/failures.hpp"
#include "pg/rollup/read/census.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/rows.hpp"

extern "C" {
#include <catalog/pg_authid.h>
#include <storage/lmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/fmgrprotos.h>
#include <utils/snapmgr.h>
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

// All that it sets is passed by value. Returns when the oldest pending row was written.
std::optional<TimestampTz> measure(const Rollup& rollup, Status& status) {
  Snapshot snapshot = GetActiveSnapshot();
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  Storage sealed(rollup, rollup.objects.sealed, AccessShareLock);
  const auto groups_in = [](Storage& storage) {
    return Census::of(storage, {Level::fresh, Level::merged, Level::whole}).groups;
  };
  const int64 unsealed = groups_in(parts);
  status.set_number(groups_column, unsealed + groups_in(sealed));

  const Census marks = Census::of(parts, {Level::stale});
  const int64 unfilled = parts.has(snapshot, Level::unfilled) ? 1 : 0;
  status.set_number(stale_column, parts.are_all_stale(snapshot) ? std::max<int64>(unsealed, 1)
                                                                : marks.groups + unfilled);
  int64 pending = parts.has(snapshot, Level::filled) ? 0 : 1;
  std::optional<TimestampTz> oldest;
  for (const Census& waiting :
       {marks, Census::of(parts, {Level::all_stale, Level::unfilled, Level::removed}),
        Census::of(parts, {Level::fresh}), Census::of_log(rollup, snapshot),
        Census::of(sealed, {Level::fresh})}) {
    pending += waiting.rows;
    if (waiting.oldest) oldest = std::min(oldest.value_or(INT64_MAX), *waiting.oldest);
  }
  status.set_number(pending_column, pending);
  parts.scan(snapshot, Level::compacted, [&](const StoredRow& note) {
    status.set_number(last_compacted_at_column, note.written_at());
  });
  sealed.close();
  parts.close();

  if (const auto bound = rollup.bound_in(snapshot))
    status.set_number(sealed_before_column, rollup.as_timestamptz(*bound));
  const auto bytes_of = [](Oid relation) {
    return DatumGetInt64(DirectFunctionCall1(pg_total_relation_size, ObjectIdGetDatum(relation)));
  };
  status.set_number(bytes_column, bytes_of(rollup.objects.parts) + bytes_of(rollup.objects.sealed) +
                                      (rollup.has_own_scan() ? bytes_of(rollup.objects.log) : 0));
  return oldest;
}

// The message may quote a row of the source, so others than the owner get only the code.
Datum error_text(Oid view, int sqlerrcode, const char* message) {
  const char* code = unpack_sql_state(sqlerrcode);
  const bool is_owner = exists(view) && has_privs_of_role(GetUserId(), owner_of(view));
  return CStringGetTextDatum(is_owner ? psprintf("%s: %s", code, message) : code);
}

// One rollup that is locked or broken must not hide the others.
std::optional<Status> status_of(const Registered& registered) {
  const Objects& objects = registered.objects;
  Status status;
  status.set(rollup_column, ObjectIdGetDatum(objects.view));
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
  };
  constexpr int patience_ms = 100;
  const ErrorData* error = nullptr;
  // The definition of 0.2.0 allows a parallel plan, in which no subtransaction can begin.
  if (IsInParallelMode()) {
    look();
  } else {
    error = attempt(patience_ms, look);
  }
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

PlainArray<Status> visible_statuses() {
  const bool sees_all = has_privs_of_role(GetUserId(), ROLE_PG_READ_ALL_STATS);
  PlainArray<Status> statuses;
  for (const Registered& registered : all_rollups()) {
    bool is_gone = false;
    if (!sees_all && pg_class_aclcheck_ext(registered.objects.view, GetUserId(), ACL_SELECT,
                                           &is_gone) != ACLCHECK_OK) {
      continue;
    }
    if (const auto status = status_of(registered)) statuses.push_back(*status);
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
