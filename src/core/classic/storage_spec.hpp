// To and from the bytes of postgresql-hll and its kin: version 1 of the storage specification at
// github.com/aggregateknowledge/hll-storage-spec.
#pragma once

#include "core/classic/classic_hll.hpp"

namespace sketches::classic {

// The numbers in postgresql-hll's type modifier that say when a value changes its form. They say
// nothing of the set, but postgresql-hll merges only values that agree in them.
struct Cutoffs {
  int64_t expthresh = -1;
  bool sparseon = true;
};

ClassicHll import_spec(Bytes bytes);
void export_spec(const StoredRegisters& sketch, Cutoffs cutoffs, Buffer& out);

}  // namespace sketches::classic
