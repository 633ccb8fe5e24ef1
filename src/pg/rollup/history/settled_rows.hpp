// The rows that have gone into a history in the middle of this transaction, because its view was
// replaced, dropped or copied. They have left the journal, so they can no longer come back.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

class SettledRows {
 public:
  // `fingerprints` is sorted.
  static void add(const Label& history, std::span<const int64> fingerprints);
  static bool exist() { return all_ != NIL; }
  static bool exist_for(const Rollup& rollup);
  // Fails if an inserted row has already been settled into the rollup's history.
  static void require_unsettled(const Rollup& rollup, int64 fingerprint);

 private:
  static void listen();

  static inline List* all_ = NIL;  // in TopTransactionContext

  int64 history_ = 0;  // its identity, which its copies share
  SubTransactionId subtransaction_ = GetCurrentSubTransactionId();
  PlainArray<int64> fingerprints_;
};

}  // namespace sketches::pg::rollup
