// DROP OWNED, which would take a role's histories along with its views.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/define/lifecycle.hpp"
#include "pg/rollup/history/histories.hpp"
#include "pg/rollup/history/leaving.hpp"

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
  // A table that the label no longer names may only have been renamed.
  const auto refuse_unless_table_goes = [&](Oid history, Oid source) {
    const std::optional<Label> label = Label::of(history);
    if (!label || !has_groups(history)) return;
    if (source == InvalidOid) source = table_called(label->table);
    if (source != InvalidOid && goes(source)) return;
    ereport(ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
            errmsg("this would destroy the history of rollup %s", label->view),
            errhint("To keep it, run REASSIGN OWNED first. To destroy it, call rollup_stop() with "
                    "discard_sealed => true, or rollup_drop_history() if its view is gone."));
  };
  for (const Registered& rollup : command.rollups) {
    if (!goes(rollup.objects.history)) continue;
    // A delete that is under way may be making the first history.
    lock_out_all_users(rollup.objects.view, rollup.source);
    if (!exists(rollup.objects.history)) continue;
    prepare_to_leave(rollup.objects);
    refuse_unless_table_goes(rollup.objects.history, rollup.source);
  }
  for (const Oid history : tables_left_behind()) {
    if (goes(history)) refuse_unless_table_goes(history, InvalidOid);
  }
}

}  // namespace sketches::pg::rollup
