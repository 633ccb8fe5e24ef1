// A history that has come from elsewhere, or that SQL has changed, may have the hashes of another
// database, several rows for one group, and wrong tiers. So reads rely on none of those until
// compaction has checked it, and has left a note in the parts.
#pragma once

#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

struct CheckedHistory {
  // Nothing if the snapshot sees no such note.
  static std::optional<CheckedHistory> of(const Rollup& rollup, Snapshot snapshot) {
    std::optional<CheckedHistory> found;
    Storage parts(rollup, rollup.objects.parts, AccessShareLock);
    parts.scan(snapshot, Level::history_checked, [&](const StoredRow& note) {
      found = {note.generation(), note.hash()};
    });
    parts.close();
    return found;
  }

  void add_note(Storage& parts) const {
    parts.add_period(Level::history_checked, {0, complete_after}, oldest_generation);
  }

  int oldest_generation = complete_generation;  // of its rows
  KeyTime complete_after = all_time.first;      // the latest time key of a row that lacks a column
};

}  // namespace sketches::pg::rollup
