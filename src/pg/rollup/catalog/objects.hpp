// The relations of a rollup. No table lists them: its view has the name of its storage, and each
// relation has that name and a suffix. So they are found after any restore or pg_upgrade, and
// nothing in the user's schemas depends on ours.
#pragma once

#include <optional>

#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

inline constexpr const char* storage_schema_name = "sketches_storage";
// InvalidOid until the extension has been updated from 0.2.0.
Oid storage_schema();

struct Objects {
  // Looks up the relations of the storage with this name. The view and any that are missing stay
  // InvalidOid.
  static Objects of_storage(const char* name);
  // The storage that includes this relation, judged by its name and relkind, if there is one.
  static std::optional<Objects> of_storage_with(Oid relation);

  NameData storage{};
  Oid view = InvalidOid;     // the user's
  Oid parts = InvalidOid;    // partial aggregates of the table's rows, and marks on stale groups
  Oid history = InvalidOid;  // partial aggregates of the rows that were removed while sealed
  Oid groups = InvalidOid;   // a foreign table that returns the groups
  Oid log = InvalidOid;      // rows as writers have appended them

  [[nodiscard]] const char* name() const { return NameStr(storage); }
  [[nodiscard]] const char* name_of(const char* suffix) const {
    return psprintf("%s_%s", name(), suffix);
  }
  // The storage relations that exist. The view is not among them.
  [[nodiscard]] PlainArray<Oid> internals() const;
  [[nodiscard]] Objects owned_by_user() const;
  [[nodiscard]] Objects without_history() const {
    Objects caches = *this;
    caches.history = InvalidOid;
    return caches;
  }
  [[nodiscard]] bool has_all_internals() const { return internals().size() == 4; }
  [[nodiscard]] bool includes(Oid relation) const {
    return relation != InvalidOid &&
           std::ranges::count(std::array{view, parts, history, groups, log}, relation) > 0;
  }
  bool operator==(const Objects& other) const {
    return view == other.view && std::ranges::equal(internals(), other.internals());
  }
};

// An unused name for the storage. It is made of the view's name and schema, so that the same
// migrations give the same name on a subscriber, or where a data-only dump is loaded.
const char* free_storage_name(Oid view);

}  // namespace sketches::pg::rollup
