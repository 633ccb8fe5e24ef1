// The histories of this database, those that views have left behind too, and which of them a new
// rollup takes up.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

struct History {
  // Nothing if it has neither a label nor a group.
  static std::optional<History> in(Oid table);

  Oid table;
  Label label;
  Oid view = InvalidOid;  // nothing if it was left behind
};

PlainArray<History> histories_of_user();
// The tables in our schema that no rollup has.
PlainArray<Oid> tables_left_behind();

// By the name that its view has or last had, or by that of its table. It must be the user's.
History history_named(const char* name);

// Fails unless the view's owner has the rights of the history's.
void require_right_to(Oid view, const History& history);

// That of a view of the same name or query over the same table, if the user has one. It fails if
// there are several, or if one of the same name is of another table or another role.
std::optional<History> history_for(Oid view);

}  // namespace sketches::pg::rollup
