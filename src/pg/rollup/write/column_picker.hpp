// Takes the columns that a rollup collects from the rows of its source, or of a partition, which
// may have them in another order. It lives in the current memory context.
#pragma once

#include "pg/rollup/rows.hpp"
#include "pg/server/plain_array.hpp"

extern "C" {
#include <replication/logicalworker.h>
}

namespace sketches::pg::rollup {

class ColumnPicker {
 public:
  void prepare(TupleDesc wanted, TupleDesc table) {
    if (wanted != wanted_) find_columns(wanted, table);
  }

  // Each result lasts until the next call of the same function.
  Row columns_of(TupleTableSlot* row) { return pick(row, 0); }
  Row columns_of_new_version(TupleTableSlot* row) { return pick(row, wanted_->natts); }

 private:
  void find_columns(TupleDesc wanted, TupleDesc table) {
    wanted_ = wanted;
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    places_.clear();
    // The columns are mostly in the same order, so each search goes on where the last one ended.
    for (int i = 0, place = 0; i < wanted->natts; ++i) {
      const std::string_view name = NameStr(TupleDescAttr(wanted, i)->attname);
      for (int tried = 0; name != NameStr(TupleDescAttr(table, place)->attname); ++tried) {
        if (tried == table->natts) elog(ERROR, "a column was renamed while its rows were written");
        place = (place + 1) % table->natts;
      }
      places_.push_back(place);
      width_ = std::max(width_, place + 1);
    }
    values_ = static_cast<Datum*>(palloc(sizeof(Datum) * 2 * wanted->natts));
    nulls_ = static_cast<bool*>(palloc(sizeof(bool) * 2 * wanted->natts));
    MemoryContextSwitchTo(outer);
  }

  Row pick(TupleTableSlot* row, int first) {
    slot_getsomeattrs(row, width_);
    for (size_t i = 0; i < places_.size(); ++i) {
      values_[first + i] = row->tts_values[places_[i]];
      nulls_[first + i] = row->tts_isnull[places_[i]];
      // A replicated row is kept until its transaction ends, so it must not point into TOAST.
      if (is_replicated_ && !nulls_[first + i] && TupleDescAttr(wanted_, i)->attlen == -1)
        values_[first + i] = detoasted_if_external(values_[first + i]);
    }
    return {values_ + first, nulls_ + first};
  }

  bool is_replicated_ = IsLogicalWorker();
  MemoryContext memory_ = CurrentMemoryContext;
  TupleDesc wanted_ = nullptr;
  PlainArray<int> places_;   // of the wanted columns in the table
  int width_ = 0;            // how many leading columns must be deformed
  Datum* values_ = nullptr;  // of a row, and of its new version
  bool* nulls_ = nullptr;
};

}  // namespace sketches::pg::rollup
