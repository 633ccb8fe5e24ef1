// Plans the scan of a rollup's foreign table.
#pragma once

#include "pg/rollup/read/demand.hpp"

extern "C" {
#include <foreign/fdwapi.h>
}

namespace sketches::pg::rollup {

void add_planning_routines(FdwRoutine* routine);

// What planning tells the scan.
struct ScanPlan {
  explicit ScanPlan(const ForeignScan* plan);

  [[nodiscard]] Bitmapset* partials_read(const Definition& definition) const;

  Demand demand;
  List* columns;  // their numbers, with 0 for all
};

}  // namespace sketches::pg::rollup
