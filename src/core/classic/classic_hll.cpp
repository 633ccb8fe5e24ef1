#include "core/classic/classic_hll.hpp"

#include "core/base/sort.hpp"

namespace sketches {

using classic::Entry;

void ClassicHll::make_room_and_raise(Entry entry) {
  constexpr size_t first_keys = 4;
  if (const size_t room = std::max(first_keys, 4 * keys_.size()); room <= most_keys()) {
    keys_.reserve(room);
  } else {
    make_registers();
  }
  try_raise(entry);
}

void ClassicHll::make_registers() {
  if (!registers_.empty()) return;
  registers_.resize(shape_.registers());
  for (const uint32_t key : std::exchange(keys_, {})) try_raise(Entry::of_key(key));
}

void ClassicHll::raise_folded(Bytes registers, Params finer) {
  for (uint32_t index = 0; index < registers.size(); ++index) {
    if (registers[index] != 0) raise(shape_.folded({index, registers[index]}, finer));
  }
}

void ClassicHll::fold(Params coarser) {
  ClassicHll folded(coarser);
  folded.raise_folded(registers_, shape_);
  for (const uint32_t key : keys_) {
    if (const Entry entry = Entry::of_key(key); entry.rank != 0)
      folded.raise(coarser.folded(entry, shape_));
  }
  *this = std::move(folded);
}

void ClassicHll::merge(const View& other) {
  const Params theirs = other.params();
  const Params common{std::min(shape_.log2m, theirs.log2m),
                      std::min(shape_.regwidth, theirs.regwidth)};
  if (common != shape_) fold(common);
  if (theirs == shape_ && (other.is_dense() || other.listed() > most_keys())) make_registers();
  if (theirs == shape_ && !registers_.empty()) {
    other.raise(registers_);
  } else if (other.is_dense()) {
    raise_folded(other.unpacked(), theirs);
  } else {
    other.for_each_listed([&](Entry entry) { raise(shape_.folded(entry, theirs)); });
  }
}

void ClassicHll::encode(Buffer& out) const {
  if (!registers_.empty()) return View::write(shape_, registers_, out);
  Vector<uint32_t> keys = keys_;
  sort_distinct(keys);
  size_t kept = 0;
  for (size_t i = 0; i < keys.size(); ++i) {
    const Entry entry = Entry::of_key(keys[i]);
    const bool is_highest = i + 1 == keys.size() || Entry::of_key(keys[i + 1]).index != entry.index;
    if (is_highest && entry.rank != 0) keys[kept++] = keys[i];
  }
  View::write_list(shape_, std::span(keys).first(kept), out);
}

}  // namespace sketches
