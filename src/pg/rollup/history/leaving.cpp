#include "pg/rollup/history/leaving.hpp"

#include "pg/rollup/define/create.hpp"
#include "pg/rollup/history/copies.hpp"
#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <storage/lmgr.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {

void prepare_to_leave(const Objects& objects) {
  settle_journal(objects.parts);
  if (const auto history = History::in(objects.history))
    history->label.write(objects.history, false);
}

void leave_behind(Oid table) {
  LockRelationOid(table, AccessExclusiveLock);
  if (!exists(table)) return;
  const std::optional<History> history = History::in(table);
  const bool has_rows = history && has_groups(table);
  // Keep even an empty history if it has a seal, or a migration would end the seal, and later
  // deletes would be lost unnoticed. Keep the seal's column too, or the next seal would go by
  // another.
  const bool keeps_rows = history && history->label.seal.keeps_rows();
  const bool has_seal = keeps_rows || (history && history->label.seal.column != nullptr);
  if (!has_rows && !has_seal) return drop_relations({.history = table});
  const char* name = history->label.view;
  if (const Oid heir = rollup_with_copy_of(*history)) {
    ereport(NOTICE,
            errmsg("the history of %s lives on in rollup \"%s\"", name, get_rel_name(heir)));
    return drop_relations({.history = table});
  }
  ereport(has_rows || keeps_rows ? WARNING : NOTICE,
          errmsg("rollup %s has left its %s behind, in %s", name, has_rows ? "history" : "seal",
                 sql_name(table)),
          keeps_rows ? errdetail("Removed rows no longer go into history.") : 0,
          errhint("rollup_start() takes it up for a view of the same name or query. "
                  "rollup_drop_history(%s) drops it.",
                  quote_literal_cstr(name)));
}

void drop_history(const char* name) {
  const Oid table = history_named(name).table;
  LockRelationOid(table, AccessExclusiveLock);
  // A rollup may have taken up the history during the wait for the lock.
  const History history = history_named(name);
  if (history.view != InvalidOid) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_IN_USE),
            errmsg("rollup \"%s\" has not left its history behind", get_rel_name(history.view)),
            errhint("Call rollup_forget(), or rollup_stop() with discard_sealed => true."));
  }
  drop_relations(Objects::of_storage_with(history.table)->owned_by_user());
}

}  // namespace sketches::pg::rollup
