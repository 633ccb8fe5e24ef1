// The log holds changed rows as they are, until compaction aggregates them. It has no index, so an
// entry costs its writer one heap tuple, and runs nobody's code. Everybody reads it whole.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/log/changed_rows.hpp"

extern "C" {
#include <access/tableam.h>
#include <storage/bufmgr.h>
}

namespace sketches::pg::rollup {

struct LogEntry {
  TupleTableSlot* slot;

  [[nodiscard]] Change change() const {
    return Change{DatumGetInt16(slot->tts_values[change_column])};
  }
  [[nodiscard]] TimestampTz logged_at() const {
    return DatumGetTimestampTz(slot->tts_values[logged_at_column]);
  }
  void add_to(ChangedRows& rows) const;
};

class Log {
 public:
  // A log with more pages than this is worth truncating.
  static constexpr BlockNumber most_idle_pages = 128;

  static BlockNumber pages_of(const Rollup& rollup);

  Log(const Rollup& rollup, LOCKMODE mode);
  // Releases a read lock, but keeps a write lock until the end of the transaction.
  void close();

  [[nodiscard]] BlockNumber pages() const { return RelationGetNumberOfBlocks(relation_); }

  // False if the owner has added an index to the log, which this would not maintain.
  bool append(ChangedRows& rows);
  void remove(const LogEntry& entry);

  template <class Visit>
  void scan(Snapshot snapshot, const Visit& visit) {
    // Scans of a large table begin where the last one stopped, unless they are told not to.
    finish(table_beginscan_strat(relation_, snapshot, 0, nullptr, false, false), visit);
  }

  // Visits the entries of at most `most_pages` pages, evenly spread. Returns how many pages each
  // sampled page stands for.
  template <class Visit>
  BlockNumber sample(Snapshot snapshot, BlockNumber most_pages, const Visit& visit) {
    const BlockNumber all = pages();
    const BlockNumber step = all / most_pages + 1;
    for (BlockNumber page = 0; page < all; page += step) {
      ItemPointerData first;
      ItemPointerData last;
      ItemPointerSet(&first, page, FirstOffsetNumber);
      ItemPointerSet(&last, page, MaxOffsetNumber);
      finish(table_beginscan_tidrange(relation_, snapshot, &first, &last), visit);
    }
    return step;
  }

 private:
  template <class Visit>
  void finish(TableScanDesc scan, const Visit& visit) {
    const auto next = (scan->rs_flags & SO_TYPE_TIDRANGESCAN) != 0 ? table_scan_getnextslot_tidrange
                                                                   : table_scan_getnextslot;
    TupleTableSlot* slot = table_slot_create(relation_, nullptr);
    while (next(scan, ForwardScanDirection, slot)) {
      CHECK_FOR_INTERRUPTS();
      slot_getallattrs(slot);
      visit(LogEntry{slot});
    }
    ExecDropSingleTupleTableSlot(slot);
    table_endscan(scan);
  }

  const Rollup& rollup_;
  Relation relation_;
  LOCKMODE mode_;
};

}  // namespace sketches::pg::rollup
