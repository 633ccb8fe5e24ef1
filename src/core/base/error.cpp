#include "core/base/error.hpp"

#include <cstdarg>
#include <cstdio>

namespace sketches {
namespace {

__attribute__((format(printf, 3, 0))) Error make_error(Cause cause, const char* hint,
                                                       const char* format, va_list arguments) {
  Error error;
  error.cause = cause;
  error.hint = hint;
  std::vsnprintf(error.message.data(), error.message.size(), format, arguments);
  return error;
}

}  // namespace

void fail(Cause cause, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const Error error = make_error(cause, nullptr, format, arguments);
  va_end(arguments);
  throw Error(error);
}

void fail_with_hint(Cause cause, const char* hint, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const Error error = make_error(cause, hint, format, arguments);
  va_end(arguments);
  throw Error(error);
}

}  // namespace sketches
