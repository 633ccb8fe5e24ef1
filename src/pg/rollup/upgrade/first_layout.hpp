// A rollup as release 0.2.0 stored it. Only this folder knows that layout.
//
// Its relations lie beside the view, whose query merges the parts and the sealed groups in SQL, and
// takes the stale groups from the foreign table. A sealed group is frozen whole, and so counts the
// rows that are still in the table too.
#pragma once

#include "pg/rollup/history/label.hpp"

namespace sketches::pg::rollup {

struct FirstLayout {
  // Those whose relations all have one owner. Neither takes a lock.
  static PlainArray<FirstLayout> all();
  static std::optional<FirstLayout> including(Oid relation);

  Oid view = InvalidOid;
  Oid query = InvalidOid;  // a view with the query that the user wrote
  Oid parts = InvalidOid;  // its query has the definition
  Oid sealed = InvalidOid;
  Oid stale = InvalidOid;  // the foreign table

  // With just the partial aggregates that it stores.
  [[nodiscard]] Definition definition() const;
  // Nothing if it has never been sealed.
  [[nodiscard]] std::optional<Seal> seal(const Definition& stored) const;
  // They name the parts in their WHEN clause. It has none in the middle of a restore.
  [[nodiscard]] PlainArray<Oid> triggers() const;

  // All that is left but the view.
  void drop() const;
  // Ends an error for what it can't do until it is converted.
  int hint_at_conversion() const;
};

// Whether the catalogs are still those of release 0.2.0.
bool awaits_update();

}  // namespace sketches::pg::rollup
