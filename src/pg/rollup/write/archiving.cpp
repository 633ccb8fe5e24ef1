#include "pg/rollup/write/archiving.hpp"

#include "pg/rollup/history/departures.hpp"
#include "pg/rollup/history/publications.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/rollup/write/column_picker.hpp"
#include "pg/rollup/write/commit.hpp"
#include "pg/rollup/write/detached.hpp"

extern "C" {
#include <catalog/pg_subscription_rel.h>
#include <executor/executor.h>
#include <replication/worker_internal.h>
#include <utils/inval.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

bool keep_history = true;

// If so, the publisher decides what goes into history, and replicated deletes add nothing to it.
bool gets_history_from_publisher(const Rollup& rollup) {
  XLogRecPtr synced_at = InvalidXLogRecPtr;
  return IsLogicalWorker() && rollup.label->is_publishers &&
         GetSubscriptionRelState(MySubscription->oid, rollup.objects.history, &synced_at) !=
             SUBREL_STATE_UNKNOWN;
}

// Calls `visit(archiver, row, collected)`.
template <class Visit>
void for_each_row(const Rollup& rollup, Oid table, Snapshot snapshot, const Seal* seal,
                  const Visit& visit) {
  for (const Oid member : tree_of(table, AccessShareLock)) {
    if (get_rel_relkind(member) != RELKIND_RELATION) continue;
    in_scratch_memory([&] {
      Relation relation = table_open(member, NoLock);
      Archiver archiver(rollup.objects.parts, relation, seal);
      ColumnPicker picker;
      picker.prepare(rollup.collected, RelationGetDescr(relation));
      TupleTableSlot* row = table_slot_create(relation, nullptr);
      TableScanDesc scan = begin_sequential_scan(relation, snapshot);
      MemoryContext of_row =
          AllocSetContextCreate(CurrentMemoryContext, "row", ALLOCSET_SMALL_SIZES);
      while (table_scan_getnextslot(scan, ForwardScanDirection, row)) {
        CHECK_FOR_INTERRUPTS();
        MemoryContextReset(of_row);
        MemoryContext outer = MemoryContextSwitchTo(of_row);
        visit(archiver, row, picker.columns_of(row));
        MemoryContextSwitchTo(outer);
      }
      table_endscan(scan);
      ExecDropSingleTupleTableSlot(row);
      table_close(relation, NoLock);
    });
  }
}

void store_journal(Oid parts) {
  Journal* journal = Journal::find(parts);
  const Rollup* rollup = journal != nullptr ? Rollup::find(parts) : nullptr;
  if (rollup == nullptr) return;
  Changes::flush(parts);
  PushActiveSnapshot(ActiveSnapshotSet() ? GetActiveSnapshot() : GetTransactionSnapshot());
  const bool may_replicate = are_deletes_published(*rollup);
  int64 added = 0;
  const auto store = [&] {
    Storage history(*rollup, rollup->objects.history, RowExclusiveLock);
    journal->for_each_part(*rollup, InvalidCommandId, [&](Row group, Journal::Reach reach) {
      history.set_replicated(may_replicate && reach == Journal::Reach::replicated);
      history.add_part(Level::fresh, group);
      ++added;
    });
    history.close();
  };
  in_scratch_memory([&] { while_archiving(*rollup, [&] { rollup->as_owner(store); }); });
  journal->clear();
  PopActiveSnapshot();
  CommandCounterIncrement();
  if (added > 0) note_writes(parts, added, true);
}

}  // namespace

void define_history_settings() {
  DefineCustomBoolVariable("sketches.keep_history",
                           "Whether sealed rows go into the history of their rollups when they are "
                           "removed.",
                           nullptr, &keep_history, keep_history, PGC_USERSET, 0, nullptr, nullptr,
                           nullptr);
}

bool is_keeping_history() { return keep_history; }

const Seal* seal_in_force(const Rollup& rollup, Oid table) {
  static constexpr Seal all_rows{.before = DT_NOEND};
  if (!keep_history || !rollup.label) return nullptr;
  if (gets_history_from_publisher(rollup))
    return has_left_publisher(rollup, table) ? &all_rows : nullptr;
  return rollup.label->seal.keeps_rows() ? &rollup.label->seal : nullptr;
}

bool may_lose_rows(const Rollup& rollup) {
  return !keep_history || (rollup.label && !rollup.label->seal.keeps_rows());
}

void while_archiving(const Rollup& rollup, Callback work) {
  ErrorContextCallback context{error_context_stack,
                               [](void* name) {
                                 errcontext(
                                     "keeping removed rows in the history of rollup \"%s\". "
                                     "With sketches.keep_history off, they are not kept",
                                     static_cast<char*>(name));
                               },
                               const_cast<char*>(rollup.name())};
  error_context_stack = &context;
  work();
  error_context_stack = context.previous;
}

void require_rights_to_archive(const Rollup& rollup) {
  if (rollup.may_read) return;
  ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
          errmsg("rollup \"%s\" is sealed, so its owner \"%s\" must be able to read all of \"%s\"",
                 rollup.name(), GetUserNameFromId(rollup.owner, false),
                 get_rel_name(rollup.definition.source)),
          errhint("To remove rows without keeping them, set sketches.keep_history off. The owner "
                  "of the table can also end the rollup with rollup_stop()."));
}

void Archiver::look_up_seal() {
  // Sealing doesn't lock out writers, yet must apply to every statement that begins after it
  // commits.
  AcceptInvalidationMessages();
  rollup_ = &Rollup::of(parts_);
  const Seal* seal = seal_ != nullptr ? seal_ : seal_in_force(*rollup_, RelationGetRelid(table_));
  if (seal == nullptr) return;
  Changes::listen();
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  is_sealed_.emplace(*seal, rollup_->definition, rollup_->owner, table_);
  MemoryContextSwitchTo(outer);
  if (is_sealed_->runs_owners_code()) require_rights_to_archive(*rollup_);
}

// Sums the columns' hashes, each seeded by its column's number in the source. Partitions may have
// the columns in any order, and the transaction may rename them.
int64 Archiver::fingerprint_of(TupleTableSlot* row) {
  TupleDesc columns = RelationGetDescr(table_);
  for (int i = static_cast<int>(seeds_.size()); i < columns->natts; ++i) {
    const char* name = NameStr(TupleDescAttr(columns, i)->attname);
    const AttrNumber number = get_attnum(Rollup::of(parts_).definition.source, name);
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    seeds_.push_back(XXH3_64bits(&number, sizeof number));
    MemoryContextSwitchTo(outer);
  }
  slot_getallattrs(row);
  uint64 sum = 0;
  for (int i = 0; i < columns->natts; ++i) {
    const auto* column = TupleDescAttr(columns, i);
    if (row->tts_isnull[i] || column->attisdropped) continue;
    uint64 value = row->tts_values[i];
    if (column->attlen == -1) {
      const varlena* flat = PG_DETOAST_DATUM_PACKED(value);
      value = XXH3_64bits(VARDATA_ANY(flat), VARSIZE_ANY_EXHDR(flat));
    } else if (!column->attbyval) {
      value = XXH3_64bits(DatumGetPointer(value), column->attlen);
    }
    sum += split_mix(value ^ seeds_[i], 0);
  }
  return static_cast<int64>(sum);
}

std::optional<int64> Archiver::note_removed(TupleTableSlot* row, Row collected,
                                            const Journal::Removal& removal) {
  if (rollup_ == nullptr) look_up_seal();
  if (!is_sealed_ || !(*is_sealed_)(row)) return std::nullopt;
  require_rights_to_archive(*rollup_);
  const int64 fingerprint = fingerprint_of(row);
  Journal::of(*rollup_).add_removed_row(collected, fingerprint, removal);
  return fingerprint;
}

void Archiver::expect_late_removals() {
  is_amid_removal_ = seal_in_force(Rollup::of(parts_), RelationGetRelid(table_)) != nullptr;
}

void Archiver::add_inserted(TupleTableSlot* row) {
  if (journal_ == nullptr) {
    Changes::listen();
    read_detached_rows(parts_);
    journal_ = &Journal::of(Rollup::of(parts_));
  }
  journal_->add_inserted_row(fingerprint_of(row));
}

void Archiver::require_unsettled(TupleTableSlot* row) {
  SettledRows::require_unsettled(Rollup::of(parts_), fingerprint_of(row));
}

void Archiver::require_countable(TupleTableSlot* row) {
  require_unsettled(row);
  if (rollup_ == nullptr) look_up_seal();
  // With no seal in force any more, any row may be one of those that were removed under it.
  if (!is_sealed_ || (*is_sealed_)(row))
    SettledRows::require_recognizable(Rollup::of(parts_), fingerprint_of(row));
}

void Archiver::require_countable_if_new(TupleTableSlot* row) {
  if (!TransactionIdIsCurrentTransactionId(writer_of(row))) return;
  HeapTupleHeader header = ExecFetchSlotHeapTuple(row, false, nullptr)->t_data;
  // A migration may rewrite or update any rows, and that doesn't make them doubtful.
  const bool is_late_insertion = (header->t_infomask & HEAP_UPDATED) == 0 &&
                                 !has_new_file(table_) &&
                                 SettledRows::existed_in(HeapTupleHeaderGetCmin(header));
  is_late_insertion ? require_countable(row) : require_unsettled(row);
}

void note_all_removed(const Rollup& rollup, Oid table, Snapshot snapshot, const Seal& seal,
                      Journal::Reach reach) {
  for_each_row(rollup, table, snapshot, &seal,
               [=](Archiver& archiver, TupleTableSlot* row, Row columns) {
                 archiver.note_removed(row, columns, {.reach = reach});
               });
}

void note_all_inserted(const Rollup& rollup, Oid table, Snapshot snapshot) {
  const Journal* journal = Journal::find(rollup.objects.parts);
  if ((journal == nullptr || !journal->awaits_rows()) && !SettledRows::exist_for(rollup)) return;
  for_each_row(rollup, table, snapshot, nullptr,
               [](Archiver& archiver, TupleTableSlot* row, Row) { archiver.note_inserted(row); });
}

void require_no_settled_rows(const Rollup& rollup) {
  if (!SettledRows::exist_for(rollup)) return;
  PushCopiedSnapshot(GetLatestSnapshot());
  for_each_row(
      rollup, rollup.definition.source, GetActiveSnapshot(), nullptr,
      [](Archiver& archiver, TupleTableSlot* row, Row) { archiver.require_countable_if_new(row); });
  PopActiveSnapshot();
}

void before_new_columns(FunctionRef<bool(Oid source)> is_changed) {
  SettledRows::note_new_columns(is_changed);
  for (const Oid parts : Journal::rollups()) {
    const Rollup* rollup = Rollup::find(parts);
    if (rollup == nullptr || !is_changed(rollup->definition.source)) continue;
    Changes::flush(parts);
    read_detached_rows(parts);
    in_scratch_memory([&] {
      SettledRows::note_new_columns(*rollup, Journal::find(parts)->fingerprints_of_absent_rows());
    });
  }
}

void settle_journal(Oid parts) {
  Journal* journal = Journal::find(parts);
  const Rollup* rollup = journal != nullptr ? Rollup::find(parts) : nullptr;
  if (rollup == nullptr) return;
  Changes::flush(parts);
  read_detached_rows(parts);
  in_scratch_memory([&] { SettledRows::add(*rollup, journal->fingerprints_of_absent_rows()); });
  store_journal(parts);
}

void settle_journals() {
  for (const Oid parts : Journal::rollups()) store_journal(parts);
}

}  // namespace sketches::pg::rollup
