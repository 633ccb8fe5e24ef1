// What is demanded of the calls on one input.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "core/base/hash.hpp"
#include "core/sketch.hpp"
#include "core/stats/counts.hpp"

namespace sketches::fuzz {

[[noreturn]] inline void report(const char* fault, const char* detail = "") {
  std::fprintf(stderr, "FAULT: %s%s\n", fault, detail);
  std::abort();
}

// Any bytes must be safe to use. Valid ones must also give sound answers and valid results.
class Trial {
 public:
  Trial(bool valid, Bytes input) : valid_(valid), seed_(hash_bytes(input)) {}

  // An argument for a call, which the same input always gets again.
  uint64_t any() { return split_mix(seed_, drawn_++); }
  uint64_t any_size() {
    const uint64_t bits = any();
    return bits >> 1 >> bits % 64;
  }

  // A call may refuse its arguments, but must not find damage that validation let through.
  template <class Call>
  void attempt(Call call) const {
    try {
      call();
    } catch (const Error& error) {
      if (valid_ && error.cause == Cause::damaged) report("from valid input: ", error.what());
    }
  }

  void expect(bool holds, const char* otherwise) const {
    if (valid_ && !holds) report(otherwise);
  }

  template <class Number>
  void expect_ordered(Number low, Number value, Number high) const {
    expect(low <= value && value <= high, "an estimate is outside its bounds");
  }

  void expect_ordered(const Estimate& count) const {
    expect(count.bounds.low >= 0, "a count is negative");
    expect_ordered(count.bounds.low, count.value, count.bounds.high);
  }

  // The stored bytes, which must be accepted on input as a dump of them would need.
  template <Summary S>
  Buffer stored(const Sketch<S>& result) const {
    Buffer bytes = result.encoded();
    if (valid_) validate<S>(bytes.bytes());
    return bytes;
  }

 private:
  bool valid_;
  uint64_t seed_;
  uint64_t drawn_ = 0;
};

}  // namespace sketches::fuzz
