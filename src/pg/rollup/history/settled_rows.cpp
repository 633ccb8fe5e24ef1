#include "pg/rollup/history/settled_rows.hpp"

namespace sketches::pg::rollup {

void SettledRows::listen() {
  static bool is_listening = false;
  if (std::exchange(is_listening, true)) return;
  RegisterXactCallback(
      [](XactEvent event, void*) {
        if (event != XACT_EVENT_PRE_COMMIT && event != XACT_EVENT_PRE_PREPARE) all_ = NIL;
      },
      nullptr);
  RegisterSubXactCallback(
      [](SubXactEvent event, SubTransactionId ending, SubTransactionId, void*) {
        while (event == SUBXACT_EVENT_ABORT_SUB && all_ != NIL &&
               static_cast<SettledRows*>(llast(all_))->subtransaction_ >= ending)
          all_ = list_delete_last(all_);
      },
      nullptr);
}

void SettledRows::add(int64 history, Oid source, Refusal refusal,
                      std::span<const int64> fingerprints) {
  listen();
  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  auto* rows = new (palloc(sizeof(SettledRows))) SettledRows();
  rows->history_ = history;
  rows->source_ = source;
  rows->refusal_ = refusal;
  for (const int64 fingerprint : fingerprints) rows->fingerprints_.push_back(fingerprint);
  all_ = lappend(all_, rows);
  MemoryContextSwitchTo(outer);
}

void SettledRows::add(const Rollup& rollup, std::span<const int64> fingerprints) {
  if (rollup.label && !fingerprints.empty())
    add(rollup.label->identity, rollup.definition.source, Refusal::of_listed, fingerprints);
}

void SettledRows::note_new_columns(const Rollup& rollup, std::span<const int64> in_journal) {
  if (rollup.label && !in_journal.empty())
    add(rollup.label->identity, rollup.definition.source, Refusal::of_unlisted, in_journal);
}

void SettledRows::note_new_columns(FunctionRef<bool(Oid source)> is_changed) {
  for (const SettledRows* rows : Each<SettledRows>(list_copy(all_))) {
    if (is_changed(rows->source_) && rows->refusal_ == Refusal::of_listed)
      add(rows->history_, rows->source_, Refusal::of_unlisted, {});
  }
}

bool SettledRows::refuses(const Rollup& rollup, Refusal refusal, int64 fingerprint) const {
  return rollup.label && history_ == rollup.label->identity && refusal_ == refusal &&
         std::ranges::binary_search(fingerprints_, fingerprint) == (refusal == Refusal::of_listed);
}

bool SettledRows::exist_for(const Rollup& rollup) {
  for (const SettledRows* rows : Each<SettledRows>(all_)) {
    if (rollup.label && rows->history_ == rollup.label->identity) return true;
  }
  return false;
}

void SettledRows::require_unsettled(const Rollup& rollup, int64 fingerprint) {
  for (const SettledRows* rows : Each<SettledRows>(all_)) {
    // All of the history may have been forgotten since.
    if (!rows->refuses(rollup, Refusal::of_listed, fingerprint) ||
        !has_groups(rollup.objects.history))
      continue;
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" would count a row twice that this transaction has removed and "
                   "inserted again",
                   rollup.name()),
            errdetail("The row went into its history when a view was replaced, dropped or started "
                      "in between."),
            errhint("Change the view before or after the move, or remove the rows with "
                    "sketches.keep_history off."));
  }
}

void SettledRows::require_recognizable(const Rollup& rollup, int64 fingerprint) {
  for (const SettledRows* rows : Each<SettledRows>(all_)) {
    if (!rows->refuses(rollup, Refusal::of_unlisted, fingerprint)) continue;
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" cannot tell whether this transaction is moving a sealed row",
                   rollup.name()),
            errdetail("It has removed sealed rows, and has then changed the table's columns."),
            errhint("Change the columns in a transaction of their own."));
  }
}

}  // namespace sketches::pg::rollup
