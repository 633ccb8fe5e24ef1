// Errors that name their cause. The server binding turns each cause into an SQLSTATE, and adds the
// hints that speak of SQL.
#pragma once

#include <array>
#include <exception>

namespace sketches {

enum class Cause {
  invalid_parameter,
  damaged,
  overflow,
  mismatch,
  mixed_kinds,
  mixed_clocks,
  span_not_by_time,
  span_not_by_position,
  blurred_span,
  hll_of_past_span,
  limit,
  long_value,
  unsupported,
  newer_format,
  no_memory,
  internal
};

struct Error : std::exception {
  Cause cause = Cause::damaged;
  std::array<char, 400> message{};
  const char* hint = nullptr;  // a string literal

  [[nodiscard]] const char* what() const noexcept override { return message.data(); }
};

[[noreturn, gnu::cold]] void fail(Cause cause, const char* format, ...)
    __attribute__((format(printf, 2, 3)));
[[noreturn, gnu::cold]] void fail_with_hint(Cause cause, const char* hint, const char* format, ...)
    __attribute__((format(printf, 3, 4)));

// States something that holds for the bytes of every sound sketch.
inline void require_intact(bool holds, const char* damage) {
  if (!holds) [[unlikely]] {
    fail(Cause::damaged, "damaged sketch: %s", damage);
  }
}

}  // namespace sketches
