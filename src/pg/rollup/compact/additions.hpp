// Pending parts that compaction has made of the log, and keeps in memory until it merges them.
// Storing them only to remove them again would double its work, and every read would step over
// them.
#pragma once

#include "pg/rollup/storage.hpp"

extern "C" {
#include <executor/executor.h>
}

namespace sketches::pg::rollup {

class Additions {
 public:
  explicit Additions(const Rollup& rollup)
      : slot_(MakeSingleTupleTableSlot(rollup.stored_columns(), &TTSOpsMinimalTuple)) {}

  // False once the parts would exceed work_mem.
  bool add(const StoredRow& part) {
    bytes_ += part.bytes() + sizeof(Part) + sizeof(Datum) * part.slot->tts_nvalid;
    if (bytes_ > work_mem * size_t{1024}) return false;
    parts_.push_back({part.hash(), ExecCopySlotMinimalTuple(part.slot)});
    return true;
  }
  // Call it after the last add().
  void sort() { std::ranges::sort(parts_, {}, &Part::hash); }

  void forget(int64 hash) {
    for (Part& part : with_hash(hash)) part.row = nullptr;
  }

  template <class Visit>
  void scan(const Visit& visit) const {
    visit_each(parts_, visit);
  }
  template <class Visit>
  void scan(int64 hash, const Visit& visit) const {
    visit_each(with_hash(hash), visit);
  }

 private:
  struct Part {
    int64 hash;
    MinimalTuple row;
  };

  [[nodiscard]] std::span<Part> with_hash(int64 hash) const {
    return {std::ranges::lower_bound(parts_, hash, {}, &Part::hash),
            std::ranges::upper_bound(parts_, hash, {}, &Part::hash)};
  }

  template <class Visit>
  void visit_each(std::span<const Part> parts, const Visit& visit) const {
    for (const Part& part : parts) {
      if (part.row == nullptr) continue;
      CHECK_FOR_INTERRUPTS();
      slot_getallattrs(ExecStoreMinimalTuple(part.row, slot_, false));
      visit(StoredRow{slot_});
    }
  }

  TupleTableSlot* slot_;
  PlainArray<Part> parts_;
  size_t bytes_ = 0;
};

}  // namespace sketches::pg::rollup
