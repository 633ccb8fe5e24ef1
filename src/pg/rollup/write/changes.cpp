#include "pg/rollup/write/changes.hpp"

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/locks.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/statement.hpp"

extern "C" {
#include <commands/trigger.h>
#include <utils/datum.h>
}

namespace sketches::pg::rollup {

// The top transaction owns the files, since the rows may outlast their statement and
// subtransaction.
Changes::Changes(Oid parts, TupleDesc columns)
    : parts_(parts), rows_(columns, TopTransactionResourceOwner) {}

void Changes::listen() {
  static bool is_listening = false;
  if (std::exchange(is_listening, true)) return;
  listen_for_commits();  // first, so that its callback runs after this one
  RegisterXactCallback(
      [](XactEvent event, void*) {
        if (event == XACT_EVENT_PRE_COMMIT || event == XACT_EVENT_PRE_PREPARE) {
          while (unwritten_ != nullptr) flush(unwritten_->parts_);
          free_abandoned();
          settle_journals();
          Journal::discard_all();
        }
        unwritten_ = abandoned_ = nullptr;
        last_written_in_.reset();
      },
      nullptr);
  RegisterSubXactCallback(
      [](SubXactEvent event, SubTransactionId ending, SubTransactionId, void*) {
        if (event == SUBXACT_EVENT_ABORT_SUB) abandon(ending);
      },
      nullptr);
}

// The changes are freed later, since closing a file can fail and an abort must not.
void Changes::abandon(SubTransactionId aborted) {
  while (unwritten_ != nullptr && unwritten_->subtransaction_ >= aborted) {
    Changes* changes = std::exchange(unwritten_, unwritten_->older_);
    changes->older_ = std::exchange(abandoned_, changes);
  }
}

void Changes::free_abandoned() {
  while (abandoned_ != nullptr) std::exchange(abandoned_, abandoned_->older_)->free();
}

void Changes::free() {
  rows_.clear();
  MemoryContextDelete(memory_);
}

Changes** Changes::waiting_for(Oid parts) {
  for (Changes** link = &unwritten_;
       *link != nullptr && (*link)->subtransaction_ >= GetCurrentSubTransactionId();
       link = &(*link)->older_) {
    if ((*link)->parts_ == parts) return link;
  }
  return nullptr;
}

Changes& Changes::of(Oid parts) {
  if (Changes** waiting = waiting_for(parts)) return **waiting;
  listen();
  free_abandoned();
  const Rollup& rollup = Rollup::of(parts);
  MemoryContext memory =
      AllocSetContextCreate(TopTransactionContext, "rollup changes", ALLOCSET_DEFAULT_SIZES);
  MemoryContext outer = MemoryContextSwitchTo(memory);
  auto* changes = new (palloc(sizeof(Changes))) Changes(parts, rollup.collected);
  MemoryContextSwitchTo(outer);
  changes->older_ = std::exchange(unwritten_, changes);
  return *changes;
}

void Changes::release_held() {
  if (held_change_)
    rows_.add(*std::exchange(held_change_, std::nullopt), {held_->tts_values, held_->tts_isnull});
}

std::optional<int64> Changes::inserted(Row row) {
  if (held_change_ == Change::deletion && held_command_ != GetCurrentCommandId(false))
    release_held();
  if (!std::exchange(held_change_, std::nullopt)) {
    rows_.add(Change::insertion, row);
    return std::nullopt;
  }
  updated({held_->tts_values, held_->tts_isnull}, row);
  return std::exchange(held_fingerprint_, std::nullopt);
}

void Changes::updated(Row before, Row after) {
  for (int i = 0; i < columns()->natts; ++i) {
    const auto* column = TupleDescAttr(columns(), i);
    if (before.nulls[i] != after.nulls[i] ||
        (!before.nulls[i] &&
         !datum_image_eq(before.values[i], after.values[i], column->attbyval, column->attlen))) {
      return rows_.add(Change::update, after, before);
    }
  }
}

void Changes::hold(Row row, Change if_alone) {
  release_held();
  if (held_ == nullptr) {
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    held_ = MakeSingleTupleTableSlot(columns(), &TTSOpsVirtual);
    MemoryContextSwitchTo(outer);
  }
  ExecClearTuple(held_);
  std::copy_n(row.values, columns()->natts, held_->tts_values);
  std::copy_n(row.nulls, columns()->natts, held_->tts_isnull);
  ExecMaterializeSlot(ExecStoreVirtualTuple(held_));
  held_change_ = if_alone;
  held_fingerprint_.reset();
  held_command_ = GetCurrentCommandId(false);
}

void Changes::write_batch() {
  // Clear `parts_` meanwhile, so that a function that the query calls can't add rows to this batch.
  const Oid parts = std::exchange(parts_, InvalidOid);
  needs_rows_ = rows_.rows(Change::archival) != nullptr || !leave_to_worker(parts);
  // Where a batch has few rows of each group, the next ones may come back to the same groups.
  constexpr int64 least_rows_a_group = 50;
  if (needs_rows_ &&
      least_rows_a_group * static_cast<int64>(write_changes(parts, rows_)) > batch_rows_)
    batch_rows_ *= 8;
  rows_.clear();
  parts_ = parts;
}

bool Changes::may_be_ahead_of(const Rollup& rollup, Snapshot snapshot) {
  if (GetTopTransactionIdIfAny() == InvalidTransactionId) return false;
  if (last_written_in_ && snapshot->curcid <= *last_written_in_) return true;
  for (const Changes* changes = unwritten_; changes != nullptr; changes = changes->older_) {
    if (changes->parts_ == rollup.objects.parts || changes->parts_ == InvalidOid) return true;
  }
  return std::ranges::any_of(tree_of(rollup.definition.source, NoLock), [](Oid table) {
    return holds_lock(table, RowExclusiveLock) && AfterTriggerPendingOnRel(table);
  });
}

void Changes::flush(Oid parts) {
  while (Changes** link = waiting_for(parts)) {
    // The changes stay on the stack while they are written, so that they are freed after an error.
    // Clearing `parts_` keeps new rows out of them.
    Changes* changes = *link;
    changes->parts_ = InvalidOid;
    changes->release_held();
    last_written_in_ = GetCurrentCommandId(true);
    if (changes->rows_.count() > 0) write_changes(parts, changes->rows_);
    link = waiting_for(InvalidOid);
    Assert(link != nullptr && *link == changes);
    *link = changes->older_;
    changes->free();
  }
}

}  // namespace sketches::pg::rollup
