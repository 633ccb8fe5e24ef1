// `||` between a sketch and text. Left to the server, it would join the sketch's hex to the text.
#include "pg/server/call.hpp"

namespace sketches::pg {

SKETCHES_FUNCTION(sketches_refuse_text) {
  static_cast<void>(fcinfo);
  fail_with_hint(Cause::mismatch,
                 "To add a value, use a function such as hll_add(sketch, value). "
                 "Otherwise cast one side to the type of the other.",
                 "|| merges two sketches, and cannot join a sketch and text");
}

}  // namespace sketches::pg
