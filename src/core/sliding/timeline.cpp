#include "core/sliding/timeline.hpp"

namespace sketches::sliding {
namespace {

const char* name_of(Clock clock) {
  constexpr std::array names{"none", "time", "position"};
  return names.at(static_cast<size_t>(clock));
}

}  // namespace

void refuse_blurred(const char* answer) {
  fail(Cause::blurred_span,
       "the sketch has events after as_of, which blur %s beyond its stated error", answer);
}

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
    fail(Cause::mixed_clocks, "a sliding sketch by %s cannot take events by %s", name_of(clock_),
         name_of(clock));
  }
  clock_ = clock;
}

void Timeline::require_asked_by(Clock clock) const {
  if (!has_clock() || clock == clock_) return;
  fail(clock_ == Clock::time ? Cause::span_not_by_time : Cause::span_not_by_position,
       "a sliding sketch by %s cannot take a span by %s", name_of(clock_), name_of(clock));
}

void Timeline::require_answerable(Span span) const {
  require_asked_by(span.cutoff.clock);
  const Age reach = age_of(span.cutoff.at);
  if (reach <= horizon_) return;
  const bool by_time = clock_ == Clock::time;
  const double excess = static_cast<double>(reach - horizon_) / (by_time ? 1e6 : 1);
  fail_with_hint(Cause::invalid_parameter, "Ask for a shorter span, or trim to a longer one.",
                 "the span reaches into trimmed time, by %s %s%s", number_text(excess).c_str(),
                 by_time ? "second" : "position", excess == 1 ? "" : "s");
}

Ages Timeline::ages_of(Span span, Age newest) const {
  require_answerable(span);
  const Age first = age_of(span.end);
  const Age forgiven = clock_ == Clock::time ? clock_skew : 0;
  const bool has_later = newest < first && first - newest > forgiven;
  return {has_later ? first : 0, age_of(span.cutoff.at)};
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
  if (clock_ == Clock::time) return info.add("trimmed_through", Info::Time{cutoff});
  info.add("trimmed_through", cutoff);
}

}  // namespace sketches::sliding
