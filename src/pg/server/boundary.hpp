// The border between the server's longjmp errors and C++ exceptions. Neither may cross it.
#pragma once

#include <type_traits>

#include "pg/server/postgres.hpp"

namespace sketches::pg {

// The error itself waits on the server's error stack while C++ unwinds.
struct ServerError : std::exception {};

void run_guarded(void (*call)(const void*), const void* argument);

// Runs server code that can raise an error, and turns the error into an exception. `call` must own
// no object with a destructor, and must not throw.
template <class Call>
auto guarded(const Call& call) {
  using Result = std::invoke_result_t<const Call&>;
  if constexpr (std::is_void_v<Result>) {
    run_guarded([](const void* self) { (*static_cast<const Call*>(self))(); }, &call);
  } else {
    static_assert(std::is_trivially_destructible_v<Result>);
    Result result{};
    guarded([&] { result = call(); });
    return result;
  }
}

// For the handler of a ServerError: throws it again, with `prefix` before its message if it is
// about bad data. Switch back to a memory context of your own first.
[[noreturn]] void rethrow_with_prefix(const char* prefix);

// Hands bad input to a caller that asked for soft errors, as pg_input_is_valid() does from
// PostgreSQL 16 on. False if the error must be raised.
bool save_soft_error(FunctionCallInfo fcinfo, const Error& error);

void remember_exception() noexcept;
[[noreturn]] void raise_remembered();

// Runs C++ code for the server, and raises its exception as an error once the stack has unwound.
template <class Body>
[[gnu::always_inline]] inline auto entered(const Body& body) {
  [[maybe_unused]] const auto* const handler = PG_exception_stack;
  try {
    return body();
  } catch (...) {
    // An exception that has left a guarded() call leaves its dead handler for the next error.
    Assert(PG_exception_stack == handler);
    remember_exception();
  }
  raise_remembered();
}

}  // namespace sketches::pg
