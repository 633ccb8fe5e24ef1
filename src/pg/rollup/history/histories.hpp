// The histories of this database, including those that views have left behind, and which of them a
// new rollup takes up.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

struct History {
  // Nothing if the table has neither a label nor a group.
  static std::optional<History> in(Oid table);

  Oid table;
  Label label;
  Oid view = InvalidOid;  // InvalidOid if the history was left behind
};

PlainArray<History> histories_of_user();
// The tables in our schema that no rollup has.
PlainArray<Oid> tables_left_behind();

// Finds one of the user's histories by the name that its view has or last had, or by its table's
// name.
History history_named(const char* name);

// Fails unless the view's owner has the rights of the history's owner.
void require_right_to(Oid view, const History& history);

// The user's history from a view with the same name or query over the same table, if any. Fails if
// there are several, or if the history of that name belongs to another table or role.
std::optional<History> history_for(Oid view);

}  // namespace sketches::pg::rollup
