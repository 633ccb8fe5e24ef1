// The time zones that a rollup's expressions name, which must mean the same in every session.
#pragma once

#include "pg/server/lists.hpp"

namespace sketches::pg::rollup {

struct NamedZones {
  // Finds the zones, also inside SQL functions that the planner inlines. It runs functions, so call
  // it as the owner.
  static NamedZones in(List* expressions);

  // Refuses the view if there is an abbreviation.
  void require_full_names(Oid view) const;

  // Gives the abbreviations that rows may hold their default meaning, until the end of the
  // enclosing as_user().
  void use_default_abbreviations() const;
  // Whether the abbreviations that rows may hold already have their default meaning in this
  // session.
  [[nodiscard]] bool has_default_meaning() const;

  const char* abbreviation = nullptr;  // one that is written out, if any
  bool has_computed = false;           // a zone is not a constant, but a column for instance
};

}  // namespace sketches::pg::rollup
