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
  theta,
  classic_hll,
  set,
  topk_distinct,
};

// The first three bytes of a stored sketch.
struct Format {
  Family family;
  uint8_t version;  // the newest that the family has
  uint8_t hash_id;
};

constexpr size_t checksum_bytes = 4;
// PostgreSQL's 1 GB, less room for the row and the message around the value.
constexpr size_t max_stored_bytes = (size_t{1} << 30) - (size_t{1} << 16);
// pg_dump writes a sketch as hex, which must fit in as much.
constexpr size_t max_dumpable_bytes = max_stored_bytes / 2;

const char* type_name(Family family);

struct Envelope {
  KindView kind;
  Source body;
};

[[noreturn]] void refuse_header(Format expected, Bytes head);

// Leaves the checksum alone: it is verified once, on input, and not at each use.
inline Envelope open_envelope(Format format, const Source& stored) {
  constexpr size_t fixed_bytes = 3;
  const Bytes head = stored.head(fixed_bytes + max_kind_bytes);
  if (head.size() < fixed_bytes || head[0] != static_cast<uint8_t>(format.family) || head[1] < 1 ||
      head[1] > format.version || head[2] != format.hash_id) [[unlikely]] {
    refuse_header(format, head);
  }
  Reader reader(head.subspan(fixed_bytes));
  const KindView kind = read_kind(reader);
  const size_t header_bytes = fixed_bytes + kind.size();
  return {kind, stored.part(header_bytes, stored.size() - header_bytes - checksum_bytes)};
}

void verify_checksum(Bytes stored);

constexpr size_t version_offset = 1;

void begin_envelope(Format format, KindView kind, Buffer& out);
// Ends the envelope that begins at `start`. Fails if the sketch has more than `most_bytes`.
void end_envelope(size_t start, size_t most_bytes, Buffer& out);

void require_storable(size_t bytes);

}  // namespace sketches
