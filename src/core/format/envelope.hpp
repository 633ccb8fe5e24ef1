// What surrounds the body of every stored sketch: family, format version, hash id and kind of value
// before it, and a checksum after it.
#pragma once

#include "core/format/kind.hpp"
#include "core/format/source.hpp"

namespace sketches {

enum class Family : uint8_t {
  hll = 1,
  cms,
  bloom,
  topk,
  quantile,
  sliding_sum,
  sliding_minmax,
  sliding_hll,
  sliding_cms,
};

constexpr uint8_t format_version = 1;
constexpr uint8_t hash_id = 1;  // XXH3-64 of a value's canonical bytes
constexpr size_t checksum_bytes = 4;
// PostgreSQL's 1 GB, less room for the row and the message around the value.
constexpr size_t max_stored_bytes = (size_t{1} << 30) - (size_t{1} << 16);

const char* type_name(Family family);

struct Envelope {
  KindView kind;
  Source body;
};

[[noreturn]] void refuse_header(Family expected, Bytes head);

// Leaves the checksum alone: it is verified once, on input, and not at each use.
inline Envelope open_envelope(Family family, const Source& stored) {
  constexpr size_t fixed_bytes = 3;
  const Bytes head = stored.head(fixed_bytes + max_kind_bytes);
  if (head.size() < fixed_bytes || head[0] != static_cast<uint8_t>(family) ||
      head[1] != format_version || head[2] != hash_id) [[unlikely]] {
    refuse_header(family, head);
  }
  Reader reader(head.subspan(fixed_bytes));
  const KindView kind = read_kind(reader);
  const size_t header_bytes = fixed_bytes + kind.size();
  return {kind, stored.part(header_bytes, stored.size() - header_bytes - checksum_bytes)};
}

void verify_checksum(Bytes stored);

void begin_envelope(Family family, KindView kind, Buffer& out);
// Ends the envelope that begins at `start`.
void end_envelope(size_t start, Buffer& out);

void require_storable(size_t bytes);

}  // namespace sketches
