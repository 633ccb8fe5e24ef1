// The relations of a rollup. No table lists them: they are those that its view's query names, so
// they are found after a rename, a restore of the schema alone, or pg_upgrade.
#pragma once

#include <optional>

#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

struct Objects {
  Oid view = InvalidOid;    // the user's, which now reads the foreign table
  Oid query = InvalidOid;   // a view with the query that the user wrote
  Oid parts = InvalidOid;   // partial aggregates, and marks on stale groups
  Oid sealed = InvalidOid;  // the partial aggregates of sealed groups
  Oid groups = InvalidOid;  // a foreign table that returns the groups
  Oid log = InvalidOid;     // rows as writers have appended them. The first layout has none

  [[nodiscard]] bool is_of_first_layout() const { return log == InvalidOid; }
  [[nodiscard]] PlainArray<Oid> internals() const;
  [[nodiscard]] bool includes(Oid relation) const {
    return relation != InvalidOid &&
           std::ranges::count(std::array{view, query, parts, sealed, groups, log}, relation) > 0;
  }
  bool operator==(const Objects&) const = default;
};

// The function whose call makes a view a rollup.
constexpr const char* marker_function = "sketches_rollup";

// Nothing unless it is the query of a view.
Oid view_of_rule(Oid rule);

// Anyone can write such a view over the relations of others, so these do not make it a rollup.
PlainArray<Oid> marked_rules();
std::optional<Objects> objects_of_rule(Oid rule);
std::optional<Objects> objects_named_by(Oid view);

// Whether the query of the parts names the table.
bool reads_table(Oid parts, Oid table);

}  // namespace sketches::pg::rollup
