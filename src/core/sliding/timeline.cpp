#include "core/sliding/timeline.hpp"

#include <cstdio>
#include <ctime>

namespace sketches::sliding {
namespace {

const char* name_of(Clock clock) {
  constexpr std::array names{"none", "time", "position"};
  return names.at(static_cast<size_t>(clock));
}

// ISO 8601 in UTC, which no setting changes. Times count microseconds from the year 2000.
Text time_text(int64_t at) {
  constexpr int64_t second = 1'000'000;
  constexpr time_t unix_time_of_2000 = 946'684'800;
  const int64_t fraction = (at % second + second) % second;
  const time_t seconds = at / second - (at % second < 0 ? 1 : 0) + unix_time_of_2000;
  tm fields{};
  std::array<char, 48> text{};
  const size_t length =
      std::strftime(text.data(), text.size(), "%FT%T", gmtime_r(&seconds, &fields));
  std::snprintf(&text.at(length), text.size() - length, ".%06" PRId64 "Z", fraction);
  return text.data();
}

}  // namespace

Timeline::Timeline(Reader& reader) {
  const auto head = reader.get<uint8_t>();
  clock_ = static_cast<Clock>(head & ~trimmed_flag);
  require_intact(clock_ <= Clock::position && head != trimmed_flag, "its clock is unknown");
  if ((head & trimmed_flag) != 0) horizon_ = reader.get<Age>();
}

void Timeline::encode(Buffer& out) const {
  const bool trimmed = horizon_ != untrimmed;
  out.put<uint8_t>(static_cast<uint8_t>(clock_) | (trimmed ? trimmed_flag : 0));
  if (trimmed) out.put<Age>(horizon_);
}

void Timeline::adopt(Clock clock) {
  if (has_clock()) {
    fail_with_hint(Cause::mismatch, "Give \"at\" as a timestamptz throughout, or as a bigint.",
                   "a sliding sketch by %s cannot take events by %s", name_of(clock_),
                   name_of(clock));
  }
  clock_ = clock;
}

void Timeline::require_asked_by(Clock clock) const {
  if (!has_clock() || clock == clock_) return;
  fail_with_hint(Cause::mismatch,
                 clock_ == Clock::time ? "Give \"last\" as an interval."
                                       : "Give \"last\" and \"as_of\" as integers.",
                 "a sliding sketch by %s cannot take a span by %s", name_of(clock_),
                 name_of(clock));
}

Age Timeline::reach(Moment cutoff) const {
  require_asked_by(cutoff.clock);
  const Age reach = age_of(cutoff.at);
  if (reach <= horizon_) return reach;
  const bool by_time = clock_ == Clock::time;
  const double excess = static_cast<double>(reach - horizon_) / (by_time ? 1e6 : 1);
  fail_with_hint(Cause::invalid_parameter, "Ask for a shorter span, or trim to a longer one.",
                 "the span reaches into trimmed time, by %s %s%s", number_text(excess).c_str(),
                 by_time ? "second" : "position", excess == 1 ? "" : "s");
}

void Timeline::trim(Moment cutoff) {
  require_asked_by(cutoff.clock);
  if (has_clock()) horizon_ = std::min(horizon_, age_of(cutoff.at));
}

void Timeline::merge(const Timeline& other) {
  if (other.has_clock() && other.clock_ != clock_) adopt(other.clock_);
  horizon_ = std::min(horizon_, other.horizon_);
}

void Timeline::describe(Info& info) const {
  info.add("clock", name_of(clock_));
  if (horizon_ == untrimmed) return;
  const auto cutoff = static_cast<int64_t>(max_count - horizon_);
  if (clock_ == Clock::time) return info.add("trimmed_through", time_text(cutoff));
  info.add("trimmed_through", cutoff);
}

}  // namespace sketches::sliding
