#include "pg/rollup/history/departures.hpp"

extern "C" {
#include <access/xlog.h>
#include <catalog/namespace.h>
#include <catalog/partition.h>
}

namespace sketches::pg::rollup {

void tell_subscribers_of(const Rollup& rollup, Oid partition, PartitionState state) {
  if (!XLogLogicalInfoActive() || !rollup.label) return;
  NoteBuilder note;
  note.add("schema", get_namespace_name(get_rel_namespace(partition)));
  note.add("table", get_rel_name(partition));
  note.add("is_detached", state == PartitionState::detached);
  add_note(rollup.objects.history, Level::departure, note.finish(), true);
  remove_notes(rollup.objects.history, Level::departure);
}

void follow_departure(const Rollup& rollup, const Note& note) {
  const char* schema = note.text("schema");
  const char* name = note.text("table");
  if (schema == nullptr || name == nullptr) return;
  const Oid table = get_relname_relid(name, get_namespace_oid(schema, true));
  const auto is_in_source = [&](Oid one) { return root_of(one) == rollup.definition.source; };
  if (!is_in_source(table)) return;

  Label label = *rollup.label;
  label.departed = {};
  for (const Oid other : rollup.label->departed) {
    if (other != table && is_in_source(other)) label.departed.push_back(other);
  }
  if (note.number("is_detached") == 1) label.departed.push_back(table);
  if (!std::ranges::equal(label.departed, rollup.label->departed))
    label.write(rollup.objects.history, false);
}

bool has_left_publisher(const Rollup& rollup, Oid table) {
  const PlainArray<Oid>& departed = rollup.label->departed;
  if (departed.empty() || !get_rel_relispartition(table)) return false;
  const List* above = get_partition_ancestors(table);
  return std::ranges::any_of(departed,
                             [=](Oid one) { return one == table || list_member_oid(above, one); });
}

}  // namespace sketches::pg::rollup
