// The canonical bytes of each scalar type: equal for values that `=` calls equal, and the same on
// every server. Stored sketches depend on them, so they never change.
#pragma once

#include "pg/server/varlena.hpp"

namespace sketches::pg {

struct ScalarType {
  // How the canonical bytes can be had without copying, where they can.
  enum class Shortcut : uint8_t { none, integer, uuid, bytes, string };

  Oid type;
  KindCode kind;
  void (*append)(Datum value, Buffer& out);
  Shortcut shortcut = Shortcut::none;
  uint8_t unused_bits = 0;  // of an integer's Datum
};

// Nothing if the type is not a supported scalar.
const ScalarType* find_scalar(Oid base_type);

// The type that holds every value of a scalar kind.
const ScalarType& widest_scalar(KindCode kind);

inline std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

// For text, varchar, name and the like: a string as the server holds it, less char(n)'s padding.
std::string_view string_of(Datum value, Oid base_type);

void append_utf8(std::string_view server_text, Buffer& out);
void append_numeric(Datum value, Buffer& out);
void append_jsonb(Datum value, Buffer& out);

}  // namespace sketches::pg
