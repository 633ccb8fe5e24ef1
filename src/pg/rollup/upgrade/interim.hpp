// What a rollup of the first layout does until it is converted. Its first write or DDL makes all of
// its groups stale for good, so reads compute them from the table, beside the sealed groups. What
// would change a sealed group is refused.
#pragma once

#include "pg/rollup/upgrade/first_layout.hpp"

extern "C" {
#include <commands/trigger.h>
#include <foreign/fdwapi.h>
}

namespace sketches::pg::rollup {

// Wraps the FDW's routines, so that they serve the foreign tables of both layouts.
void serve_first_layout_too(FdwRoutine* routine);

inline bool is_trigger_of_first_layout(const TriggerData* event) {
  return event->tg_trigger->tgqual != nullptr;
}
void on_write_in_first_layout(FunctionCallInfo fcinfo, const TriggerData* event);

// The first function returns the rollups to pass to the second.
PlainArray<FirstLayout> before_ddl_in_first_layout(Node* statement);
void after_ddl_in_first_layout(std::span<const FirstLayout> rollups);

}  // namespace sketches::pg::rollup
