// The time zones that a rollup's expressions name, which must mean the same in every session.
#pragma once

#include "pg/server/lists.hpp"

namespace sketches::pg::rollup {

struct NamedZones {
  // Also those inside SQL functions that the planner inlines. It runs functions, so call it as the
  // owner.
  static NamedZones in(List* expressions);

  // Refuses the view if there is an abbreviation.
  void require_full_names(Oid view) const;

  // Gives the abbreviations that rows may hold their default meaning, until the end of the
  // enclosing as_user().
  void fix_meaning() const;
  // Whether they have that in this session as it is.
  [[nodiscard]] bool has_default_meaning() const;

  const char* abbreviation = nullptr;  // one that is written out, if any
  bool has_computed = false;           // such as a column
};

}  // namespace sketches::pg::rollup
