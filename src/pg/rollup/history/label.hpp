// What a history says of itself: its seal, and what its columns hold. It is a row of the history's
// table, so it goes wherever the groups go, and outlives the view.
#pragma once

#include "pg/rollup/history/notes.hpp"
#include "pg/rollup/history/seal.hpp"

namespace sketches::pg::rollup {

struct Label {
  struct Column {
    const char* name = "";           // in the history's table
    const char* meaning = "";        // its expression as text, which wider types don't change
    const char* shown_as = nullptr;  // the first of the view's columns that needs it, if any
    // A partial aggregate that was added later is missing from the older rows. Each row has a
    // generation, and those from generation `since` on have the column.
    int since = 0;
    const char* input_types = "";  // see input_types.hpp
  };

  // With no snapshot, returns the newest label.
  static std::optional<Label> of(Oid history, Snapshot snapshot = nullptr);
  static Label in(const Note& note);
  // The label of a new history, with no seal. `query` is the user's, and `definition` is how it is
  // stored.
  static Label describing(Oid view, Query* query, const Definition& definition);
  static Label describing(Oid view);

  // A copy with the names that the view, its table, and their columns and functions have now.
  [[nodiscard]] Label described_anew(Oid of_view) const;
  // Replaces the history's label.
  void write(Oid history, bool is_replicated) const;

  int64 identity = 0;  // drawn at the first seal, and shared by all copies of the history
  // These three are written as in SQL, with their schemas.
  const char* view = "";
  const char* sealed_as = "";  // the view's name when it got the history
  const char* table = "";
  const char* condition = "";  // WHERE and HAVING, as text like Column::meaning
  const char* having = "";
  PlainArray<Column> keys{};
  PlainArray<Column> partials{};

  Seal seal{};
  bool is_publishers = false;  // it came by logical replication, and nobody has sealed here since
  PlainArray<Oid> departed{};  // partitions that only the publisher has detached
  bool is_copy = false;        // its groups were copied from another table
};

}  // namespace sketches::pg::rollup
