// Which rollups each of our triggers serves. A session remembers that until the table changes.
#pragma once

#include "pg/rollup/catalog/triggers.hpp"

extern "C" {
#include <commands/trigger.h>
}

namespace sketches::pg::rollup {

struct Route {
  // The result's `rollups` list is in the current memory context.
  static Route of(const TriggerData* event);

  Tracker::Job job;
  List* rollups;  // the OIDs of their parts
  // Whether the partition is being detached concurrently. It still has the triggers then, but new
  // queries skip it.
  bool is_leaving;
};

}  // namespace sketches::pg::rollup
