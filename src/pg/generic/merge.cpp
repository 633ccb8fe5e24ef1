#include "pg/generic/merge.hpp"

extern "C" {
#include <utils/memutils.h>
}

namespace sketches::pg {

// The executor leaves an expanded state in place only if it names a child of the aggregate's
// context as its own. Hash aggregation visits every child for each new group, so a child for each
// state would take quadratic time. All states name one empty child, and live in its parent. The
// executor deletes a state's context only when a step returns another state, which ours never does.
MemoryContext expanded_state_owner(MemoryContext aggregate_context) {
  static constexpr const char* name = "sketches merge states";
  for (MemoryContext child = aggregate_context->firstchild; child != nullptr;
       child = child->nextchild) {
    if (std::strcmp(child->name, name) == 0) return child;
  }
  return guarded(
      [=] { return AllocSetContextCreateInternal(aggregate_context, name, ALLOCSET_SMALL_SIZES); });
}

bool can_stand_as_state(Datum sketch, FunctionCallInfo fcinfo, MemoryContext context) {
  constexpr size_t cost_of_setting_aside = 256;
  const varlena* value = varlena_of(sketch);
  return !VARATT_IS_EXTERNAL_EXPANDED(value) &&
         (VARSIZE_ANY(value) <= cost_of_setting_aside || !HashMemory(fcinfo).is_full(context));
}

}  // namespace sketches::pg
