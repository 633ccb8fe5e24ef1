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

void SettledRows::add(const Label& history, std::span<const int64> fingerprints) {
  if (fingerprints.empty()) return;
  listen();
  MemoryContext outer = MemoryContextSwitchTo(TopTransactionContext);
  auto* rows = new (palloc(sizeof(SettledRows))) SettledRows();
  rows->history_ = history.identity;
  for (const int64 fingerprint : fingerprints) rows->fingerprints_.push_back(fingerprint);
  all_ = lappend(all_, rows);
  MemoryContextSwitchTo(outer);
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
    if (!rollup.label || rows->history_ != rollup.label->identity ||
        !std::ranges::binary_search(rows->fingerprints_, fingerprint) ||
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

}  // namespace sketches::pg::rollup
