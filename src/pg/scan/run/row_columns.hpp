// Columns that are filled from slots, a row at a time.
#pragma once

#include "pg/scan/run/batch.hpp"

namespace sketches::pg::scan {

class RowColumns {
 public:
  // `used` lists places among the scope's columns, in rising order.
  RowColumns(std::span<const int> used, const Scope& scope);

  [[nodiscard]] size_t size() const { return size_; }
  // A value that must be detoasted could be of any size, and so counts as filling the columns.
  [[nodiscard]] bool is_full() const { return size_ == batch_rows || bytes_used_ >= bytes_.size(); }

  void clear();
  // Raises the server's errors.
  void append(TupleTableSlot* slot);

  void expose_in(Vector<const Column*>& columns) const;

 private:
  struct Wanted {
    int place;
    int16 length;
    bool by_value;
    Column column;
  };

  Datum copied(Datum value, int16 length);

  MemoryContext overflow_;  // for the last row's values that don't fit in bytes_
  Vector<Wanted> wanted_;
  UnsetVector<char> bytes_;
  size_t bytes_used_ = 0;
  size_t size_ = 0;
};

}  // namespace sketches::pg::scan
