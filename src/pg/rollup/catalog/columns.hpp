// The columns of a rollup's storage: a header, then the keys, then the partial aggregates.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"
#include "pg/time/periods.hpp"

namespace sketches::pg::rollup {

// How a rollup is stored, as the option `layout` of its foreign table says. That of release 0.2.0
// counts as 1, and only ../upgrade/ knows it.
constexpr int current_layout = 2;

// What a row is. These numbers are stored.
enum class Level : int16 {
  departure = -10,       // tells a subscriber of a partition; see ../history/departures.hpp
  history_checked = -9,  // see ../history/checked.hpp
  unfilled = -8,         // a mark on the groups that have no time, or one before its own
  removed = -7,          // a part of the rows that a group has lost, which has yet to be subtracted
  compacted = -6,        // tells when compaction last changed anything
  all_stale = -5,        // a mark on every group
  filled = -4,           // with no such row, every group is stale
  forgetting = -3,       // tells a subscriber of a call of rollup_forget()
  label = -2,            // of a history; see ../history/label.hpp
  stale = -1,            // a mark on the groups with its hash. Its `known` is a Trouble
  fresh = 0,             // a part of a group, as a writer added it
  merged = 1,            // a part that was too small to be worth merging with the group's others
  whole = 2,             // all of a group, but for the parts that came later
};

inline constexpr std::array part_levels{Level::fresh, Level::merged, Level::whole};
inline constexpr std::array pending_levels{Level::all_stale, Level::unfilled, Level::stale,
                                           Level::removed, Level::fresh};

// What has become of a marked group. These numbers are stored.
enum class Trouble : int16 {
  none = 0,
  failed = 1,   // its query has failed
  suspect = 2,  // a fill has failed, maybe for this group
};

// The rows of a tier, and its two kinds of note on a period; see ../tiers.hpp. Such a note has the
// period's first time as its time key, and the last in place of a hash.
constexpr Level tier_level(Unit tier) { return Level(10 * static_cast<int>(tier)); }
constexpr Level covered_level(Unit tier) { return Level(10 * static_cast<int>(tier) + 1); }
constexpr Level due_level(Unit tier) { return Level(10 * static_cast<int>(tier) + 2); }

// Places in a row, from 0.
enum Header : int {
  level_column,
  hash_column,  // of the keys
  written_at_column,
  known_column,  // the generation of the row; see Label::Column
  header_columns,
};

// The generation of a row that has all partial aggregates.
constexpr int all_known = INT16_MAX;

// The number of a key's column. The partial aggregates follow the last key.
constexpr AttrNumber key_number(int key) {
  return static_cast<AttrNumber>(header_columns + key + 1);
}

// ColumnDefs for all of them.
List* storage_columns(const Definition& definition);
TupleDesc stored_columns_of(const Definition& definition);
// The history has one more at the end, for the text of a note.
List* history_columns(const Definition& definition);

const char* key_name(int key);
const char* partial_name(const Definition& definition, int partial);

// The columns of stored rows that are relation 1 of a query.
struct StoredColumns {
  explicit StoredColumns(const Definition& definition);

  Node* known;
  List* keys = NIL;
  List* partials = NIL;
};

// The columns of the log: this header, the columns of a row that the query reads, and the same
// again as they were before an update.
enum LogHeader : int { change_column, logged_at_column, log_header_columns };

// `read` describes the columns that the query reads. Whether any entry would fit into a page.
bool can_be_logged(TupleDesc read);
// ColumnDefs for all of them, or else for just the header.
List* log_columns(TupleDesc read);

// Whether the relation has just those columns, by their types.
bool has_columns(Oid relation, List* columns);
// Nothing if the storage suits the definition.
Oid relation_with_other_columns(const Objects& objects, const Definition& definition);

}  // namespace sketches::pg::rollup
