// What every sliding sketch knows about time: its clock, and how far back it has been trimmed.
#pragma once

#include "core/base/bytes.hpp"
#include "core/stats/counts.hpp"
#include "core/stats/info.hpp"

namespace sketches::sliding {

// With Clock::time, a tick is a microsecond.
enum class Clock : uint8_t { none, time, position };

// How long before the largest bigint a moment is. Sketches list their newest events first, and
// unsigned ages make that a rising order in which no difference overflows.
using Age = uint64_t;

constexpr Age age_of(int64_t at) { return max_count - static_cast<uint64_t>(at); }

// When an event happened. As the cutoff of a span, it stands for the events after it.
struct Moment {
  Clock clock;
  int64_t at;
};

// How far the clocks of two writers may differ, in microseconds.
constexpr int64_t clock_skew = 5'000'000;

// The events after `cutoff`, up to and including `end`. A cutoff alone is a span with no end.
struct Span {
  Span(Moment cutoff, int64_t end = INT64_MAX)  // NOLINT(google-explicit-constructor)
      : cutoff(cutoff), end(end) {}

  Moment cutoff;
  int64_t end;
};

// The ages from `first`, and below `reach`.
struct Ages {
  Age first;
  Age reach;

  [[nodiscard]] bool empty() const { return first >= reach; }
  // Whether no event is too new for the span. A sketch promises its accuracy only for such spans.
  [[nodiscard]] bool is_open() const { return first == 0; }
};

// For a plain answer that the events after the span have blurred by more than its stated error.
[[noreturn]] void refuse_blurred(const char* answer);

class Timeline {
 public:
  Timeline() = default;
  explicit Timeline(Reader& reader);

  [[nodiscard]] bool has_clock() const { return clock_ != Clock::none; }
  // Events of this age or more are gone. Summaries drop them when they are encoded.
  [[nodiscard]] Age horizon() const { return horizon_; }

  Age admit(Moment event) {
    if (event.clock != clock_) [[unlikely]] {
      adopt(event.clock);
    }
    return age_of(event.at);
  }

  // Fails if the span is by the other clock, or reaches into trimmed time.
  void require_answerable(Span span) const;
  // Fails as require_answerable() does. `newest` is the age of the sketch's newest event.
  [[nodiscard]] Ages ages_of(Span span, Age newest) const;

  // All the events that trimming has left.
  [[nodiscard]] Span all_kept() const {
    return Moment{clock_, static_cast<int64_t>(max_count - horizon_)};
  }

  void trim(Moment cutoff);
  void merge(const Timeline& other);
  void encode(Buffer& out) const;
  void describe(Info& info) const;

 private:
  static constexpr Age untrimmed = UINT64_MAX;  // no span covers this age
  static constexpr uint8_t trimmed_flag = 4;

  void adopt(Clock clock);
  void require_asked_by(Clock clock) const;

  Age horizon_ = untrimmed;
  Clock clock_ = Clock::none;
};

// Reads the age that follows `previous` in a list.
inline Age read_next_age(Reader& reader, Age previous) {
  const uint64_t gap = reader.varint();
  require_intact(gap <= UINT64_MAX - previous, "a time is out of range");
  return previous + gap;
}

}  // namespace sketches::sliding
