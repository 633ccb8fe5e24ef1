// What ALTER EXTENSION UPDATE does to the rollups and indexes of an earlier release.
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/upgrade/conversion.hpp"
#include "pg/rollup/upgrade/indexes.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <commands/extension.h>
}

namespace sketches::pg::rollup {
namespace {

// Reads are right as soon as the groups are stale. The worker computes those of a large table after
// the commit, so that the update stays short.
void convert_and_fill(const FirstLayout& old) {
  const Oid parts = convert(old).parts;
  lock_compaction(parts);
  const Rollup& rollup = Rollup::of(parts);
  Effort effort = small_effort;
  effort.keeps_snapshot = IsolationUsesXactSnapshot();
  compact(rollup.objects.parts, effort);
  if (rollup.zones.abbreviation == nullptr) return;
  ereport(WARNING, errmsg("rollup \"%s\" now reads its table for every query", rollup.name()),
          errdetail("What \"%s\" means as a time zone depends on the session.",
                    rollup.zones.abbreviation),
          errhint("Replace the view with one that names the zone in full."));
}

// A rollup that can't be converted must not keep the others from being converted.
void convert_all() {
  for (const FirstLayout& old : FirstLayout::all()) {
    const ErrorData* error = data_error_of([&] { convert_and_fill(old); });
    if (error == nullptr) continue;
    ereport(WARNING,
            errmsg("could not convert rollup \"%s\": %s", get_rel_name(old.view), error->message),
            error->detail != nullptr ? errdetail_internal("%s", error->detail) : 0,
            error->hint != nullptr ? errhint("%s", error->hint) : 0);
  }
}

}  // namespace

SKETCHES_FUNCTION(sketches_update_stored_data) {
  static_cast<void>(fcinfo);
  // The owners' functions run here. They must not have the powers of an extension's script, such as
  // to add a table to it whose condition pg_dump would run.
  const bool was_creating = std::exchange(creating_extension, false);
  PG_TRY();
  {
    rebuild_indexes_on_changed_calls();
    convert_all();
  }
  PG_FINALLY();
  { creating_extension = was_creating; }
  PG_END_TRY();
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
