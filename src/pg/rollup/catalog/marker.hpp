// A rollup's view keeps the user's query, and has beside it a call that names its storage:
//
//   SELECT query.day, query.hits
//   FROM (the user's query) query, sketches_rollup_storage('public_daily', false)
//
// The planner puts a read of that storage in the place of the query; see ../read/substitution.cpp.
// Where a restore has left the storage out, the view is a plain one. A sealed view, whose second
// argument is true, fails instead, since it would lack its history.
#pragma once

#include <optional>

#include "pg/rollup/catalog/relations.hpp"

extern "C" {
#include <nodes/parsenodes.h>
}

namespace sketches::pg::rollup {

struct Marker {
  // Nothing unless the view has exactly the form above. It takes no lock.
  static std::optional<Marker> of(Oid view);
  // Nothing unless `call` is the marker function with constant arguments. Leaves `query` null.
  static std::optional<Marker> of_call(Node* call);

  const char* storage;
  bool is_sealed;
  Query* query;  // the user's

  [[nodiscard]] Query* as_query() const;
};

// The query of a view, less its marker if it has one.
Query* users_query_of(Oid view);

// The rules that call the marker function, sorted. Anyone can write such a rule, so it doesn't
// prove that a view is a rollup.
PlainArray<Oid> marked_rules();
bool is_named_by_other_view(const char* storage, Oid view);

// InvalidOid unless the rule is the ON SELECT rule of a view.
Oid view_of_rule(Oid rule);

[[noreturn]] void refuse_missing_history(const char* storage);

}  // namespace sketches::pg::rollup
