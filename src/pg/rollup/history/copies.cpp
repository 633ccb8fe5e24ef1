#include "pg/rollup/history/copies.hpp"

#include "pg/rollup/history/carrying.hpp"
#include "pg/rollup/history/mapping.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <utils/datum.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// Adds the copy's rows as Level::removed, with NULL in the columns that the original lacks.
void add_rows_of_copy(const Rollup& copy, const Mapping& mapping, Rows& rows) {
  const size_t keys = mapping.keys.size();
  PlainArray<bool> nulls;
  Storage history(copy, copy.objects.history, AccessShareLock);
  for (const Level level : part_levels) {
    history.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      nulls.clear();
      for (size_t i = 0; i < keys + mapping.partials.size(); ++i) {
        const int place = i < keys ? mapping.keys[i] : mapping.partials[i - keys];
        nulls.push_back(place < 0 || part.content().nulls[i]);
      }
      rows.add_pending(copy, Level::removed, {part.content().values, nulls.begin()});
    });
  }
  history.close();
}

// Compares the groups byte for byte. If the order of merging has changed the bytes, as in a sum of
// floats, the original is kept needlessly, which loses nothing.
bool has_same_groups(const Rollup& copy, const Mapping& mapping, Rows& rows_of_original) {
  add_rows_of_copy(copy, mapping, rows_of_original);
  const int keys = copy.definition.key_count();
  const int partials = list_length(copy.definition.partials);
  bool is_same = true;
  copy.merged_groups(rows_of_original, Rollup::Merging::removed_apart).consume([&](Row both) {
    for (int i = keys; i < keys + partials && is_same; ++i) {
      const auto* column = TupleDescAttr(copy.stored_columns(), header_columns + i);
      is_same = both.nulls[i] == both.nulls[i + partials] &&
                (both.nulls[i] || datum_image_eq(both.values[i], both.values[i + partials],
                                                 column->attbyval, column->attlen));
    }
  });
  return is_same;
}

bool lives_on_in(const History& original, const History& other) {
  const Mapping mapping(original.label, other.label);
  const Rollup* copy = Rollup::find(other.view);
  if (copy == nullptr || mapping.obstacle() != nullptr || mapping.losses() != nullptr) return false;
  settle_journal(copy->objects.parts);
  std::optional<Rows> rows = rows_as_in(other.view, original);
  if (!rows) return false;
  bool is_same = false;
  PushCopiedSnapshot(GetLatestSnapshot());
  copy->as_owner([&] { is_same = has_same_groups(*copy, mapping, *rows); });
  PopActiveSnapshot();
  rows->discard();
  return is_same;
}

}  // namespace

Oid rollup_with_copy_of(const History& history) {
  for (const History& other : histories_of_user()) {
    if (other.view != InvalidOid && other.label.identity == history.label.identity &&
        owner_of(other.table) == owner_of(history.table) && lives_on_in(history, other))
      return other.view;
  }
  return InvalidOid;
}

}  // namespace sketches::pg::rollup
