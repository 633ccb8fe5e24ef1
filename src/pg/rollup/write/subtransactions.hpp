// For a statement trigger, the server puts a few bytes into the memory of the subtransaction.
// Though it frees them again, it then keeps that memory's 8 kB until the whole transaction ends. A
// loop with an EXCEPTION block around each insert would so take gigabytes.
#pragma once

namespace sketches::pg::rollup {

// From now on, a subtransaction that commits with nothing left in its memory gives that back.
void free_empty_subtransaction_memory();

}  // namespace sketches::pg::rollup
