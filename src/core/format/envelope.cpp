#include "core/format/envelope.hpp"

#include "core/base/hash.hpp"

namespace sketches {
namespace {

constexpr std::array type_names{
    "sketch_hll",          "sketch_cms",         "sketch_bloom",          "sketch_topk",
    "sketch_quantile",     "sketch_sliding_sum", "sketch_sliding_minmax", "sketch_sliding_hll",
    "sketch_sliding_cms",  "sketch_theta",       "sketch_classic_hll",    "sketch_set",
    "sketch_topk_distinct"};

uint32_t checksum(Bytes bytes) { return static_cast<uint32_t>(hash_bytes(bytes)); }

void require_at_most(size_t most_bytes, size_t bytes) {
  if (bytes <= most_bytes) return;
  fail_with_hint(Cause::limit, "Keep the values in several smaller sketches.",
                 "a sketch of %zu bytes is over the limit of %zu", bytes, most_bytes);
}

}  // namespace

const char* type_name(Family family) { return type_names.at(static_cast<size_t>(family) - 1); }

void refuse_header(Format expected, Bytes head) {
  Reader reader(head);
  const auto family = reader.get<uint8_t>();
  const auto version = reader.get<uint8_t>();
  if (family < 1 || family > type_names.size()) {
    fail(Cause::damaged, "these bytes are not a %s", type_name(expected.family));
  }
  if (static_cast<Family>(family) != expected.family) {
    fail(Cause::damaged, "these bytes are a %s, not a %s", type_name(static_cast<Family>(family)),
         type_name(expected.family));
  }
  if (version > expected.version) {
    fail(Cause::newer_format,
         "this %s has format version %d, which is newer than the supported version %d",
         type_name(expected.family), version, expected.version);
  }
  fail(Cause::damaged, "damaged sketch: format version %d with hash %d is unknown", version,
       reader.get<uint8_t>());
}

void verify_checksum(Bytes stored) {
  Reader reader(stored);
  const Bytes covered = reader.take(stored.size() - checksum_bytes);
  require_intact(reader.get<uint32_t>() == checksum(covered), "its checksum does not match");
}

void begin_envelope(Format format, KindView kind, Buffer& out) {
  out.put<Family>(format.family);
  out.put<uint8_t>(format.version);
  out.put<uint8_t>(format.hash_id);
  out.append(kind);
}

void end_envelope(size_t start, size_t most_bytes, Buffer& out) {
  require_at_most(most_bytes, out.size() - start + checksum_bytes);
  out.put<uint32_t>(checksum(out.bytes().subspan(start)));
}

void require_storable(size_t bytes) { require_at_most(max_stored_bytes, bytes); }

}  // namespace sketches
