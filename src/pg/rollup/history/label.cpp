#include "pg/rollup/history/label.hpp"

extern "C" {
#include <utils/inval.h>
}

namespace sketches::pg::rollup {
namespace {

const char* text_in(const Note& note, const char* name) {
  const char* text = note.text(name);
  return text != nullptr ? text : "";
}

PlainArray<Label::Column> columns_in(const Note& note, const char* name) {
  PlainArray<Label::Column> columns;
  for (const Note& item : note.items(name)) {
    columns.push_back({text_in(item, "name"), text_in(item, "meaning"), item.text("shown_as"),
                       static_cast<int>(item.number("since").value_or(0)),
                       text_in(item, "input_types")});
  }
  return columns;
}

PlainArray<Oid> departed_in(const Note& note) {
  PlainArray<Oid> tables;
  for (const Note& item : note.items("departed"))
    tables.push_back(static_cast<Oid>(item.number("oid").value_or(InvalidOid)));
  return tables;
}

// Times are written as numbers, which depend on no setting.
Seal seal_in(const Note& note) {
  Seal seal{.key = static_cast<int>(note.number("by_key").value_or(-1)),
            .column = note.text("by_column"),
            .before = note.number("before").value_or(DT_NOBEGIN)};
  if (const auto microseconds = note.number("older_than_microseconds")) {
    seal.older_than = {*microseconds,
                       static_cast<int32>(note.number("older_than_days").value_or(0)),
                       static_cast<int32>(note.number("older_than_months").value_or(0))};
  }
  return seal;
}

void add_seal(NoteBuilder& note, const Seal& seal) {
  note.add("by_key", seal.key);
  note.add("by_column", seal.column);
  note.add("before", seal.before);
  if (!seal.older_than) return;
  note.add("older_than_microseconds", seal.older_than->time);
  note.add("older_than_days", seal.older_than->day);
  note.add("older_than_months", seal.older_than->month);
}

}  // namespace

std::optional<Label> Label::of(Oid history, Snapshot snapshot) {
  const std::optional<Note> note = read_note(history, Level::label, snapshot);
  return note ? std::optional(in(*note)) : std::nullopt;
}

Label Label::in(const Note& note) {
  return {.identity = note.number("identity").value_or(0),
          .view = text_in(note, "view"),
          .sealed_as = text_in(note, "sealed_as"),
          .table = text_in(note, "table"),
          .condition = text_in(note, "where"),
          .having = text_in(note, "having"),
          .keys = columns_in(note, "keys"),
          .partials = columns_in(note, "partials"),
          .seal = seal_in(note),
          .is_publishers = note.number("is_publishers") == 1,
          .departed = departed_in(note),
          .is_copy = note.number("is_copy") == 1};
}

void Label::write(Oid history, bool is_replicated) const {
  NoteBuilder note;
  note.add("identity", identity);
  note.add("view", view);
  note.add("sealed_as", sealed_as);
  note.add("table", table);
  note.add("where", condition);
  note.add("having", having);
  const auto add_column = [&](const Column& column) {
    note.add("name", column.name);
    note.add("meaning", column.meaning);
    note.add("shown_as", column.shown_as);
    note.add("since", column.since);
    note.add("input_types", column.input_types);
  };
  note.add_items("keys", keys, add_column);
  note.add_items("partials", partials, add_column);
  add_seal(note, seal);
  note.add("is_publishers", is_publishers);
  if (!departed.empty())
    note.add_items("departed", departed, [&](Oid one) { note.add("oid", int64{one}); });
  note.add("is_copy", is_copy);
  remove_notes(history, Level::label);
  CacheInvalidateRelcacheByRelid(history);
  add_note(history, Level::label, note.finish(), is_replicated);
}

}  // namespace sketches::pg::rollup
