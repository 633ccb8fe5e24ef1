#include "core/set/integer_table.hpp"

#include "core/base/bits.hpp"
#include "core/base/cpu.hpp"
#include "core/base/sort.hpp"

namespace sketches::set {
namespace {

// A window this many times as long as its words in use takes about as much memory as they would in
// the hash table.
constexpr uint64_t most_words_per_used = 4;

}  // namespace

// The hash table must have had room reserved.
inline void IntegerTable::add(Word word, uint64_t hash) {
  if (word.index - window_start_ < window_.size()) {
    window_[word.index - window_start_] |= word.bits;
    return;
  }
  Word& slot = outside_.find(hash, [&](Word other) { return other.index == word.index; });
  if (!slot.is_free()) {
    // A store that changes nothing would still have the line written back to memory.
    if ((word.bits & ~slot.bits) != 0) slot.bits |= word.bits;
    return;
  }
  outside_.fill(slot, word);
  if (outside_.is_full()) [[unlikely]] {
    make_room();
  }
}

void IntegerTable::add(Values values) {
  std::array<Word, IntegerBlock::capacity> others;
  const size_t count = vectorised([&] {
    uint64_t* const window = window_.data();
    const uint64_t start = window_start_;
    const uint64_t size = window_.size();
    size_t outside = 0;
#pragma GCC unroll 4
    for (const uint64_t value : values) {
      const Word word = Word::of(value);
      if (word.index - start < size) [[likely]] {
        window[word.index - start] |= word.bits;
      } else {
        others[outside++] = word;
      }
    }
    return outside;
  });
  if (count == 0) return;
  outside_.reserve(1);
  outside_.with_prefetch<IntegerBlock::capacity, Word>(
      std::span(others).first(count), [&](Word word, uint64_t hash) { add(word, hash); });
}

void IntegerTable::add(IntegerBlock::Bitmap bitmap) {
  outside_.reserve(1);
  const int offset = static_cast<int>(bitmap.start % 64);
  uint64_t carried = 0;
  for (size_t i = 0; i < bitmap.bits.size() / 8 + 2; ++i) {
    poll_interrupts(i);
    const uint64_t bits = word_at(bitmap.bits, 8 * i);
    const Word word{(bitmap.start + 64 * i) / 64, bits << offset | carried};
    if (!word.is_free()) add(word, word.hash());
    carried = bits >> 1 >> (63 - offset);  // in two shifts, since one of 64 bits is undefined
  }
}

uint64_t IntegerTable::count() const {
  uint64_t count = count_ones(
      {reinterpret_cast<const uint8_t*>(window_.data()), window_.size() * sizeof(uint64_t)});
  outside_.for_each([&](Word word) { count += std::popcount(word.bits); });
  return count;
}

void IntegerTable::make_room() {
  const size_t used_words = window_.size() - std::ranges::count(window_, 0);
  require_within_limit((used_words + outside_.size()) * sizeof(uint64_t));
  if (!widen_window(used_words)) outside_.reserve(outside_.size() + 1);
}

// Takes into the window the words that lie near it, if they are most of the hash table and leave
// the window dense. Far words stay out, so that a few odd values don't cost the others their speed.
bool IntegerTable::widen_window(size_t used_words) {
  uint64_t first = window_start_;
  uint64_t end = window_start_ + window_.size();
  const uint64_t reach = most_words_per_used * (used_words + outside_.size());
  size_t near = 0;
  uint64_t middle = first + window_.size() / 2;
  outside_.for_each([&](Word word) {
    // The first window forms around whichever word comes first.
    if (first == end) first = end = middle = word.index;
    if (word.index + reach < middle || word.index > middle + reach) return;
    first = std::min(first, word.index);
    end = std::max(end, word.index + 1);
    ++near;
  });
  if (2 * near < outside_.size() || end - first > most_words_per_used * (used_words + near))
    return false;

  // Leave room to spare, or a rising sequence would have the window copied over and over.
  const uint64_t spare = window_.size() / 2;
  if (first < window_start_) first -= std::min(first, spare);
  if (end > window_start_ + window_.size()) end += spare;
  IntegerTable wider;
  wider.window_.resize(end - first);
  wider.window_start_ = first;
  if (!window_.empty()) std::ranges::copy(window_, &wider.window_[window_start_ - first]);
  wider.outside_.reserve(2 * (outside_.size() - near) + 1);
  outside_.for_each([&](Word word) { wider.add(word, word.hash()); });
  *this = std::move(wider);
  return true;
}

UnsetVector<IntegerTable::Word> IntegerTable::sorted_outside(Values more) const {
  UnsetVector<Word> words(outside_.size() + more.size());
  auto next = std::ranges::transform(more, words.begin(), Word::of).out;
  outside_.for_each([&](Word word) { *next++ = word; });
  sort_by_key(std::span(words), [](Word word) { return word.index; });
  return words;
}

}  // namespace sketches::set
