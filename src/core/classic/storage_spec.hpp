// To and from the bytes of postgresql-hll and its kin: version 1 of the storage specification at
// github.com/aggregateknowledge/hll-storage-spec.
#pragma once

#include "core/classic/classic_hll.hpp"

namespace sketches::classic {

// When postgresql-hll changes the form of a value, in the numbers of its type modifier. They say
// nothing of the set, but it merges only values that agree in them.
struct Cutoffs {
  int64_t expthresh = -1;
  bool sparseon = true;
};

ClassicHll import_spec(Bytes bytes);
void export_spec(const StoredRegisters& sketch, Cutoffs cutoffs, Buffer& out);

}  // namespace sketches::classic
