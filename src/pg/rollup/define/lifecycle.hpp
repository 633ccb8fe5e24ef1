// Starting a rollup, giving it a new query, and stopping it. The view is locked against other DDL.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/history/histories.hpp"
#include "pg/rollup/locks.hpp"

namespace sketches::pg::rollup {

// Leaves all groups stale. If the view is a rollup already, it only adds the triggers and indexes
// that are missing. `history_of` is null if the user has named none, and empty if none is wanted.
Objects start(Oid view, const char* history_of);

// The locks that shut out the view's readers, with `on_source` for each table of the source.
PlainArray<WantedLock> locks_on(Oid view, Oid source, LOCKMODE on_source);
// Locks out the view's readers and the source's writers.
void lock_out_users(Oid view, Oid source, LOCKMODE on_source = ShareRowExclusiveLock);
// Locks the view and its table against everybody, as dropping its triggers needs. `source` may be
// invalid.
void lock_out_all_users(Oid view, Oid source);
// Makes the view a rollup. Call it after lock_out_users(), once the query has been checked.
Objects build(Oid view, const Definition& definition, const std::optional<History>& history,
              const char* preferred_name = nullptr);

// Rebuilds a rollup whose view has got a new query from CREATE OR REPLACE VIEW. `source` is its old
// table.
void restart(const Objects& old, Oid source);

enum class HistoryAction { refuse_to_lose, discard, leave_behind };  // of the history
void stop(const Objects& objects, HistoryAction action);
[[noreturn]] void refuse_to_lose_history(Oid view);

}  // namespace sketches::pg::rollup
