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
  ScanPlan(const ForeignScan* plan, const Definition& definition);

  Demand demand;
  Bitmapset* partials = nullptr;  // that the query reads
  List* on_keys;  // the conditions that tell from its keys whether a group is wanted
};

}  // namespace sketches::pg::rollup
