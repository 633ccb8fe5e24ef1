// The columns of a rollup's storage: a header, then the keys, then the partial aggregates.
#pragma once

#include "pg/rollup/catalog/objects.hpp"
#include "pg/rollup/define/definition.hpp"
#include "pg/time/periods.hpp"

namespace sketches::pg::rollup {

// The version of the storage's form, which the option `layout` of the foreign table records.
// Release 0.2.0 has layout 1, which only ../upgrade/ knows.
constexpr int current_layout = 2;

// What a row is. These numbers are stored.
enum class Level : int16 {
  departure = -10,       // tells a subscriber of a partition; see ../history/departures.hpp
  history_checked = -9,  // see ../history/checked.hpp
  unfilled = -8,         // marks the groups whose time is NULL, or before this row's
  removed = -7,          // a part of the rows that a group has lost, which has yet to be subtracted
  compacted = -6,        // tells when compaction last changed anything
  all_stale = -5,        // a mark on every group
  filled = -4,           // with no such row, every group is stale
  forgetting = -3,       // tells a subscriber of a call of rollup_forget()
  label = -2,            // of a history; see ../history/label.hpp
  stale = -1,            // a mark on the groups with its hash. Its generation is a MarkStatus
  fresh = 0,             // a part of a group, as a writer added it
  merged = 1,            // a part that was too small to be worth merging with the group's others
  whole = 2,             // all of a group, but for the parts that came later
};

inline constexpr std::array part_levels{Level::fresh, Level::merged, Level::whole};
inline constexpr std::array pending_levels{Level::all_stale, Level::unfilled, Level::stale,
                                           Level::removed, Level::fresh};

// Whether computing a marked group has failed. These numbers are stored.
enum class MarkStatus : int16 {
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
  hash_column,        // of the keys
  written_at_column,  // a scan for a query on the source returns its time here; see Coverage
  generation_column,  // see Label::Column
  header_columns,
};

// The generation of a row that has all partial aggregates.
constexpr int complete_generation = INT16_MAX;

// The number of a key's column. The partial aggregates follow the last key.
constexpr AttrNumber key_number(int key) {
  return static_cast<AttrNumber>(header_columns + key + 1);
}

// ColumnDefs for the header, the keys and the partial aggregates.
List* storage_columns(const Definition& definition);
TupleDesc stored_columns_of(const Definition& definition);
// The storage's columns, and then a jsonb column for notes; see ../history/notes.hpp.
List* history_columns(const Definition& definition);

const char* key_name(int key);
const char* partial_name(const Definition& definition, int partial);

// The columns of stored rows that are relation 1 of a query.
struct StoredColumns {
  explicit StoredColumns(const Definition& definition);

  Node* generation;
  List* keys = NIL;
  List* partials = NIL;
};

// The columns of the log: this header, the columns of a row that the query reads, and the same
// again as they were before an update.
enum LogHeader : int { change_column, logged_at_column, log_header_columns };

// Whether every possible group fits into a page.
bool can_be_stored(const Definition& definition);
// Whether every possible log entry fits into a page. `read` has the columns that the query reads.
bool can_be_logged(TupleDesc read);
// ColumnDefs for the log, which has only the header unless can_be_logged().
List* log_columns(TupleDesc read);

// Whether the relation has just those columns, by their types.
bool has_columns(Oid relation, List* columns);
// A storage relation whose columns don't match the definition, or InvalidOid if all do.
Oid relation_with_other_columns(const Objects& objects, const Definition& definition);

}  // namespace sketches::pg::rollup
