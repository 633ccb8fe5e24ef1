// DROP OWNED, which would take a role's histories along with its views.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/history/histories.hpp"
#include "pg/rollup/history/leaving.hpp"
#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <commands/user.h>
#include <utils/varlena.h>
}

namespace sketches::pg::rollup {
namespace {

// `name` is written as in SQL, with its schema.
Oid table_called(const char* name) {
  List* parts = NIL;
  if (!SplitIdentifierString(pstrdup(name), '.', &parts) || list_length(parts) != 2)
    return InvalidOid;
  return get_relname_relid(nth<char>(parts, 1), get_namespace_oid(nth<char>(parts, 0), true));
}

}  // namespace

void before_drop_owned(const Command& command) {
  List* roles = roleSpecsToIds(castNode(DropOwnedStmt, command.statement)->roles);
  const auto goes = [=](Oid relation) {
    return is_owned_by_user(relation) && list_member_oid(roles, owner_of(relation));
  };
  const auto refuse_if_table_stays = [&](Oid history, Oid source, const char* view) {
    if (source == InvalidOid || goes(source) || !has_groups(history)) return;
    ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
            errmsg("this would destroy the history of rollup %s", view),
            errhint("To keep it, run REASSIGN OWNED first. To destroy it, call rollup_stop() with "
                    "discard_sealed => true, or rollup_drop_history() if its view is gone."));
  };
  for (const Registered& rollup : command.rollups) {
    if (!goes(rollup.objects.history)) continue;
    settle_journal(rollup.objects.parts);
    refuse_if_table_stays(rollup.objects.history, rollup.source, sql_name(rollup.objects.view));
  }
  for (const Oid history : tables_left_behind()) {
    if (const auto label = goes(history) ? Label::of(history) : std::nullopt)
      refuse_if_table_stays(history, table_called(label->table), label->view);
  }
}

}  // namespace sketches::pg::rollup
