// The rows of a history's table that hold JSON in place of a group. They are read and written with
// no knowledge of its rollup, which may be gone.
#pragma once

#include <optional>

#include "pg/rollup/catalog/columns.hpp"
#include "pg/server/function_ref.hpp"
#include "pg/server/plain_array.hpp"

extern "C" {
#include <executor/tuptable.h>
#include <utils/jsonb.h>
#include <utils/snapshot.h>
}

namespace sketches::pg::rollup {

// An object whose members are strings, or arrays of such objects.
class Note {
 public:
  explicit Note(JsonbContainer* object) : object_(object) {}
  // The note in a row of a history, if the row has one.
  static std::optional<Note> in(TupleTableSlot* row);

  // Null if there is no such member.
  [[nodiscard]] const char* text(const char* name) const;
  [[nodiscard]] std::optional<int64> number(const char* name) const;
  [[nodiscard]] PlainArray<Note> items(const char* name) const;

 private:
  JsonbContainer* object_;
};

class NoteBuilder {
 public:
  NoteBuilder() { pushJsonbValue(&state_, WJB_BEGIN_OBJECT, nullptr); }

  // Adds no member if `text` is null.
  void add(const char* name, const char* text);
  void add(const char* name, int64 number) { add(name, psprintf(INT64_FORMAT, number)); }
  // `add_members(item)` adds the members of each item's object.
  template <class Items, class Add>
  void add_items(const char* name, const Items& items, const Add& add_members) {
    push(WJB_KEY, name);
    pushJsonbValue(&state_, WJB_BEGIN_ARRAY, nullptr);
    for (const auto& item : items) {
      pushJsonbValue(&state_, WJB_BEGIN_OBJECT, nullptr);
      add_members(item);
      pushJsonbValue(&state_, WJB_END_OBJECT, nullptr);
    }
    pushJsonbValue(&state_, WJB_END_ARRAY, nullptr);
  }
  Jsonb* finish() { return JsonbValueToJsonb(pushJsonbValue(&state_, WJB_END_OBJECT, nullptr)); }

 private:
  void push(JsonbIteratorToken token, const char* text);

  JsonbParseState* state_ = nullptr;
};

// Whether this is a plain table whose first columns have the types of the storage's header.
bool has_form_of_history(Oid table);

// With no snapshot, returns the newest note.
std::optional<Note> read_note(Oid history, Level level, Snapshot snapshot = nullptr);
// Only a note that `is_replicated` reaches a subscriber. A removal never does, since the table has
// no replica identity.
void add_note(Oid history, Level level, Jsonb* note, bool is_replicated);
void remove_notes(Oid history, Level level);

// Visits the rows of the level, until `visit` returns false. With no snapshot, it sees the newest
// rows.
void scan_level(Oid table, Level level, FunctionRef<bool(TupleTableSlot*)> visit,
                Snapshot snapshot = nullptr);
// Whether the table has any part of a group.
bool has_groups(Oid table);

}  // namespace sketches::pg::rollup
