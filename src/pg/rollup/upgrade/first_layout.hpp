// A rollup as release 0.2.0 stored it. Only this folder knows that layout.
//
// Its relations lie beside the view, whose query merges the parts and the sealed groups in SQL, and
// takes the stale groups from the foreign table. A sealed group is frozen whole, and so counts the
// rows that are still in the table too.
#pragma once

#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

struct FirstLayout {
  // Both find only rollups whose relations all have one owner, and take no lock.
  static PlainArray<FirstLayout> all();
  static std::optional<FirstLayout> including(Oid relation);

  Oid view = InvalidOid;
  Oid query = InvalidOid;  // a view with the query that the user wrote
  Oid parts = InvalidOid;  // its query has the definition
  Oid sealed = InvalidOid;
  Oid stale = InvalidOid;  // the foreign table

  // The definition, with only the partial aggregates that this layout stores.
  [[nodiscard]] Definition definition() const;
  // Nothing if it has never been sealed.
  [[nodiscard]] std::optional<Seal> seal(const Definition& stored) const;
  // The rollup's triggers, which name the parts in their WHEN clause. There are none in the middle
  // of a restore.
  [[nodiscard]] PlainArray<Oid> triggers() const;

  // Drops the triggers and relations that still exist, and leaves the view.
  void drop() const;
  // An errhint() that says how to convert the rollup.
  int hint_at_conversion() const;
};

// Whether the catalogs are still those of release 0.2.0.
bool awaits_update();

}  // namespace sketches::pg::rollup
