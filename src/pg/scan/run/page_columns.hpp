// The wanted attributes of a heap page's tuples, as columns.
#pragma once

#include "pg/scan/run/batch.hpp"

extern "C" {
#include <storage/bufpage.h>
}

namespace sketches::pg::scan {

class PageColumns {
 public:
  PageColumns(TupleDesc table, std::span<const int> wanted);

  // Indexed by attribute, from 0. An attribute that is not wanted has a null pointer.
  [[nodiscard]] Vector<const Column*> columns() const;

  // The values point into the page, which must stay pinned. Returns whether one is out of line.
  bool read(Page page, std::span<const OffsetNumber> items);

 private:
  struct Attribute {
    int16 length;
    bool by_value;
    uintptr_t misalignment;  // the bits that are 0 in its address
    NullableDatum missing;   // in tuples older than the column
    Column* column = nullptr;
  };

  template <bool may_be_absent>
  void read_attribute(size_t number, size_t count, size_t skipped);
  template <bool may_be_absent, class Take>
  void for_each_value(size_t number, size_t count, size_t skipped, Take take);

  Vector<Attribute> attributes_;  // up to the last that is wanted
  std::array<const HeapTupleHeaderData*, batch_rows> tuples_{};
  std::array<const char*, batch_rows> ends_{};  // how far each tuple has been read
  Column unwanted_{};
  const char* expected_ = nullptr;  // the next page
  bool has_external_ = false;
};

}  // namespace sketches::pg::scan
