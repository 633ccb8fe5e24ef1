// What ALTER EXTENSION UPDATE does to the rollups of an earlier release.
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/compact/compaction.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/write/groups.hpp"
#include "pg/server/call.hpp"

extern "C" {
#include <commands/extension.h>
}

namespace sketches::pg::rollup {
namespace {

// Runs `work(rollup)` under the locks that compaction needs, and turns its error into a warning. A
// rollup that cannot even be opened must not keep the others from being mended.
template <class Work>
void try_on(Oid view, const char* purpose, const Work& work) {
  const ErrorData* error = data_error_of([&] {
    LockRelationOid(view, AccessExclusiveLock);
    const auto registered = rollup_that_includes(view);
    if (!registered) return;
    lock_compaction(registered->objects.parts);
    const Rollup& rollup = Rollup::of(view);
    LockRelationOid(rollup.definition.source, AccessShareLock);
    work(rollup);
  });
  if (error != nullptr) {
    ereport(WARNING,
            errmsg("could not %s rollup \"%s\": %s", purpose, get_rel_name(view), error->message));
  }
}

// Reads are right as soon as the groups are stale. The worker computes those of a large table after
// the commit, so that the update stays short.
void recompute(const Rollup& rollup) {
  make_all_stale(rollup);
  Effort effort = small_effort;
  effort.keeps_snapshot = IsolationUsesXactSnapshot();
  compact(rollup.objects.parts, effort);
  if (rollup.zones.abbreviation == nullptr) return;
  ereport(WARNING, errmsg("rollup \"%s\" now reads its table for every query", rollup.name()),
          errdetail("What \"%s\" means as a time zone depends on the session.",
                    rollup.zones.abbreviation),
          errhint("Replace the view with one that names the zone in full."));
}

void recompute_all() {
  for (const Registered& rollup : all_rollups()) {
    const Oid view = rollup.objects.view;
    if (rollup.objects.is_of_first_layout())
      try_on(view, "convert", [](const Rollup& old) { upgrade_layout(old.objects); });
    try_on(view, "recompute", recompute);
  }
}

}  // namespace

SKETCHES_FUNCTION(sketches_rollup_recompute_all) {
  static_cast<void>(fcinfo);
  // The owners' functions run here. They must not have the powers of an extension's script, such as
  // to add a table to it whose condition pg_dump would run.
  const bool was_creating = std::exchange(creating_extension, false);
  PG_TRY();
  { recompute_all(); }
  PG_FINALLY();
  { creating_extension = was_creating; }
  PG_END_TRY();
  PG_RETURN_VOID();
}

}  // namespace sketches::pg::rollup
