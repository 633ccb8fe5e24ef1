#include "pg/generic/merge.hpp"

extern "C" {
#include <nodes/execnodes.h>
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

// A user can make the step one of the two functions of a moving aggregate, which the server gives a
// context of its own. The other function could replace or free an expanded state, and with it the
// child that the next state names. So in a moving aggregate the state goes in the row's memory,
// from which the server copies it as an ordinary sketch.
MemoryContext merge_state_context(FunctionCallInfo fcinfo) {
  MemoryContext context = aggregate_context(fcinfo);
  const bool is_moving = IsA(fcinfo->context, WindowAggState) &&
                         castNode(WindowAggState, fcinfo->context)->aggcontext != context;
  return is_moving ? CurrentMemoryContext : context;
}

bool can_stand_as_state(Datum sketch, FunctionCallInfo fcinfo, MemoryContext context) {
  constexpr size_t cost_of_setting_aside = 256;
  const varlena* value = varlena_of(sketch);
  return !VARATT_IS_EXTERNAL_EXPANDED(value) &&
         (VARSIZE_ANY(value) <= cost_of_setting_aside || !HashMemory(fcinfo).is_full(context));
}

}  // namespace sketches::pg
