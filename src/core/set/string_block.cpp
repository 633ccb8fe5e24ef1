#include "core/set/string_block.hpp"

#include "core/set/uuid_block.hpp"

namespace sketches::set {
namespace {

// One stored value: the length of the prefix that it shares with the one before, and the rest.
struct Entry {
  explicit Entry(Reader& reader) : shared(reader.varint()), rest(reader.take(reader.varint())) {}

  size_t shared;
  Bytes rest;
};

size_t shared_length(std::string_view a, std::string_view b) {
  return std::ranges::mismatch(a, b).in1 - a.begin();
}

}  // namespace

void StringBlock::encode(Buffer& out) const {
  std::string_view previous;
  for (size_t i = 0; i < size(); ++i) {
    const std::string_view value = (*this)[i];
    const size_t shared = shared_length(previous, value);
    out.varint(shared);
    out.varint(value.size() - shared);
    out.append(value.substr(shared));
    previous = value;
  }
}

void StringBlock::decode(Bytes stored, size_t count) {
  clear();
  Reader reader(stored);
  size_t length = 0;
  for (size_t i = 0; i < count; ++i) {
    const Entry entry(reader);
    require_intact(entry.shared <= length, "a value shares more than there is");
    length = entry.shared + entry.rest.size();
    require_intact(length != sizeof(uint64_t) && length != Uuid::bytes,
                   "a value is in the wrong section");
    offsets_[i] = strings_.bytes();
    uint8_t* value = strings_.extend(length);
    if (entry.shared > 0) std::memcpy(value, (*this)[i - 1].data(), entry.shared);
    std::ranges::copy(entry.rest, value + entry.shared);
  }
}

std::string_view StringBlock::first(Bytes stored) {
  Reader reader(stored);
  return text_of(Entry(reader).rest);
}

bool StringBlock::holds(Bytes stored, size_t count, std::string_view value) {
  Reader reader(stored);
  // The length of the prefix that the previous entry shares with the value. An entry that shares
  // more than this with the previous one differs from the value in the same place, and one that
  // shares less sorts after the value.
  size_t matched = 0;
  for (size_t i = 0; i < count; ++i) {
    const Entry entry(reader);
    if (entry.shared > matched) continue;
    if (entry.shared < matched) break;
    if (text_of(entry.rest) == value.substr(matched)) return true;
    matched += shared_length(text_of(entry.rest), value.substr(matched));
  }
  return false;
}

}  // namespace sketches::set
