#include "pg/generic/io.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <utils/builtins.h>
}

namespace sketches::pg {

// Sketches print as hex. Reading takes all that bytea takes, and spaces before it.
std::optional<Datum> bytes_from_text(FunctionCallInfo fcinfo) {
  char* text = PG_GETARG_CSTRING(0);
  char* start = text + std::strspn(text, " \t\r\n");
  return guarded([=] { return call_input_function(byteain, start, fcinfo); });
}

Datum bytes_from_message(Datum message) {
  return guarded([=] { return DirectFunctionCall1(bytearecv, message); });
}

// Not byteaout, whose result depends on a setting.
SKETCHES_FUNCTION(sketches_out) {
  const std::string_view stored = text_of(varlena_bytes(PG_GETARG_DATUM(0)));
  if (stored.size() * 2 > max_stored_bytes) {
    fail_with_hint(Cause::limit, "Use the binary format, as in COPY (FORMAT binary).",
                   "a sketch of %zu bytes is over the limit of %zu for text", stored.size(),
                   max_stored_bytes / 2);
  }
  Buffer text(stored.size() * 2 + 3);
  text.append("\\x");
  hex_encode(stored.data(), stored.size(), reinterpret_cast<char*>(text.extend(stored.size() * 2)));
  text.put<char>('\0');
  PG_RETURN_POINTER(text.release());
}

}  // namespace sketches::pg
