// Removed rows that can no longer come back in this transaction. Either they have left the journal
// for the history, because its view was replaced, dropped or copied, or the table's columns have
// changed, so that their fingerprints may no longer match.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

class SettledRows {
 public:
  // `fingerprints` is sorted.
  static void add(const Rollup& rollup, std::span<const int64> fingerprints);
  // Call these before the source's columns change. `in_journal` has the sorted fingerprints of the
  // rows that are still awaited.
  static void note_new_columns(const Rollup& rollup, std::span<const int64> in_journal);
  static void note_new_columns(FunctionRef<bool(Oid source)> is_changed);

  static bool exist() { return all_ != NIL; }
  static bool existed_in(CommandId command) {
    return exist() && nth<SettledRows>(all_, 0)->command_ <= command;
  }
  static bool exist_for(const Rollup& rollup);
  // Fails if an inserted row has already been settled into the rollup's history.
  static void require_unsettled(const Rollup& rollup, int64 fingerprint);
  // Fails if a sealed row that is inserted may be a removed one whose columns have changed since.
  static void require_recognizable(const Rollup& rollup, int64 fingerprint);

 private:
  // Which inserted rows are refused.
  enum class Refusal : bool { of_listed, of_unlisted };

  static void listen();
  static void add(int64 history, Oid source, Refusal refusal, std::span<const int64> fingerprints);
  [[nodiscard]] bool refuses(const Rollup& rollup, Refusal refusal, int64 fingerprint) const;

  static inline List* all_ = NIL;  // in TopTransactionContext

  int64 history_ = 0;  // its identity, which its copies share
  Oid source_ = InvalidOid;
  Refusal refusal_ = Refusal::of_listed;
  SubTransactionId subtransaction_ = GetCurrentSubTransactionId();
  CommandId command_ = GetCurrentCommandId(false);
  PlainArray<int64> fingerprints_;
};

}  // namespace sketches::pg::rollup
