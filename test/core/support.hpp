// Seeded data and stored sketches for tests.
#pragma once

#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "core/base/hash.hpp"
#include "core/sketch.hpp"

namespace sketches::test {

// The standard distributions differ between libraries, so the few that we need are here.
class Random {
 public:
  explicit Random(uint64_t seed) : seed_(split_mix(seed, 0)) {}
  uint64_t next() { return split_mix(seed_, index_++); }
  uint64_t below(uint64_t end) { return next() % end; }
  int between(int min, int max) { return min + static_cast<int>(below(max - min + 1)); }
  double unit() { return (static_cast<double>(next() >> 11) + 0.5) * 0x1p-53; }
  // From 1 to `values`, with a chance in about inverse proportion.
  uint64_t zipf(uint64_t values) {
    return static_cast<uint64_t>(std::pow(static_cast<double>(values) + 1, unit()));
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  uint64_t seed_;
  uint64_t index_ = 0;
};

// Stored bytes, in a form that assertions can compare and print.
using Blob = std::vector<uint8_t>;

template <Summary S>
Sketch<S> sketch_of_numbers(const typename S::Params& params = {}) {
  Sketch<S> sketch(params);
  if constexpr (!FixedKind<S> && !S::traits.has_kind_in_body)
    sketch.kind = scalar_kind(KindCode::number);
  if constexpr (S::traits.holds_pairs) sketch.kind = pair_kind(sketch.kind, sketch.kind);
  return sketch;
}

template <Summary S>
Blob blob_of(const Sketch<S>& sketch) {
  const Buffer stored = sketch.encoded();
  return {stored.bytes().begin(), stored.bytes().end()};
}

template <Summary S>
Stored<S> open(const Blob& blob) {
  return Stored<S>(Bytes(blob));
}

template <Summary S>
Blob merged(const Blob& a, const Blob& b) {
  Sketch<S> sketch(open<S>(a));
  sketch.merge(open<S>(b));
  return blob_of(sketch);
}

template <Summary S>
std::optional<Blob> without(const Blob& whole, const Blob& part) {
  std::optional<S> rest = S::without(open<S>(whole).body, open<S>(part).body);
  if (!rest) return std::nullopt;
  return blob_of(Sketch<S>(std::move(*rest), open<S>(whole).kind));
}

// Mends the checksum after a change, so that the checks behind it are reached.
inline void reseal(Blob& blob) {
  const size_t covered = blob.size() - checksum_bytes;
  store<uint32_t>(&blob[covered], static_cast<uint32_t>(hash_bytes({blob.data(), covered})));
}

// The message of the error that `action` fails with, or nothing.
template <class Action>
std::string failure_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace sketches::test
