#include "pg/rollup/log/log.hpp"

#include "pg/rollup/serializable.hpp"
#include "pg/rollup/storage.hpp"

extern "C" {
#include <executor/executor.h>
}

namespace sketches::pg::rollup {

void LogEntry::add_to(ChangedRows& rows) const {
  const Row row = Row{slot->tts_values, slot->tts_isnull}.from(log_header_columns);
  rows.add(change(), row, row.from(rows.columns()->natts));
}

BlockNumber Log::pages_of(const Rollup& rollup) {
  Log log(rollup, AccessShareLock);
  const BlockNumber pages = log.pages();
  log.close();
  return pages;
}

Log::Log(const Rollup& rollup, LOCKMODE mode)
    : rollup_(rollup), relation_(table_open(rollup.objects.log, mode)), mode_(mode) {}

// A reader releases its lock at once, so that a standby need not cancel it to truncate the log.
void Log::close() { table_close(relation_, mode_ == AccessShareLock ? mode_ : NoLock); }

bool Log::append(ChangedRows& rows) {
  Assert(mode_ == RowExclusiveLock && rollup_.has_log());
  if (relation_->rd_rel->relhasindex && RelationGetIndexList(relation_) != NIL) return false;
  const int width = rows.columns()->natts;
  TupleTableSlot* slot = MakeSingleTupleTableSlot(RelationGetDescr(relation_), &TTSOpsVirtual);
  const auto put = [&](Row row, int place) {
    std::copy_n(row.values, width, slot->tts_values + place);
    std::copy_n(row.nulls, width, slot->tts_isnull + place);
  };
  const TimestampTz now = GetCurrentStatementStartTimestamp();
  for (const Change change : all_changes) {
    rows.for_each(change, [&](Row row, Row former) {
      ExecStoreAllNullTuple(slot);
      slot->tts_values[change_column] = Int16GetDatum(static_cast<int16>(change));
      slot->tts_values[logged_at_column] = TimestampTzGetDatum(now);
      std::fill_n(slot->tts_isnull, log_header_columns, false);
      put(row, log_header_columns);
      if (change == Change::update) put(former, log_header_columns + width);
      table_tuple_insert(relation_, slot, GetCurrentCommandId(true), TABLE_INSERT_NO_LOGICAL,
                         nullptr);
    });
  }
  ExecDropSingleTupleTableSlot(slot);
  note_serializable_write(rollup_);
  return true;
}

void Log::remove(const LogEntry& entry) {
  Assert(mode_ == RowExclusiveLock);
  remove_stored(rollup_, relation_, entry.slot);
}

}  // namespace sketches::pg::rollup
