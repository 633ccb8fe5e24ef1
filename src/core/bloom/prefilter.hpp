// A byte for each fingerprint of a list, which turns away some 96% of strangers with one read. The
// list takes three reads that each wait for the last, in three times the memory.
#pragma once

#include "core/bloom/filter.hpp"

namespace sketches::bloom {

class Prefilter {
 public:
  explicit Prefilter(const Filter::View& list) : words_(list.listed() / sizeof(uint64_t) + 1) {
    list.list().for_each(
        [&](uint64_t fingerprint) { words_[word_of(fingerprint)] |= bits_of(fingerprint); });
  }

  [[nodiscard]] bool may_contain(uint64_t fingerprint) const {
    return (~words_[word_of(fingerprint)] & bits_of(fingerprint)) == 0;
  }

 private:
  [[nodiscard]] size_t word_of(uint64_t fingerprint) const {
    return static_cast<size_t>(static_cast<unsigned __int128>(fingerprint) * words_.size() >> 64);
  }

  // From the low end of a short fingerprint, since the top chose the word.
  static uint64_t bits_of(uint64_t fingerprint) {
    const uint64_t low = fingerprint >> (64 - short_fingerprint_bits);
    constexpr uint64_t one = 1;
    return one << low % 64 | one << (low >> 6) % 64 | one << (low >> 12) % 64;
  }

  Vector<uint64_t> words_;
};

}  // namespace sketches::bloom
