#include "pg/rollup/read/backlog.hpp"

extern "C" {
#include <executor/executor.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

bool KeyFilter::passes(const StoredRow& row) const {
  if (condition == nullptr) return true;
  context->ecxt_scantuple = row.slot;
  return ExecQualAndReset(condition, context);
}

Backlog::Backlog(const Rollup& rollup, Rows* logged)
    : rollup_(rollup), snapshot_(GetActiveSnapshot()), logged_(logged) {
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  are_parts_settled_ = parts.are_settled(snapshot_);
  if (!are_parts_settled_) {
    parts.scan(snapshot_, Level::unfilled, [&](const StoredRow& note) {
      unfilled_ = {all_time.first, *rollup.time_in(note.content()) - 1};
    });
    if (parts.are_all_stale(snapshot_)) unfilled_ = all_time;
  }
  parts.close();
  // Such a mark is then the log's only row.
  if (logged == nullptr || logged->count() != 1) return;
  logged->for_each([&](Row) {
    if (StoredRow{logged->slot()}.level() == Level::all_stale) unfilled_ = all_time;
  });
}

}  // namespace sketches::pg::rollup
