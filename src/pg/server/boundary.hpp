// The border between the server's longjmp errors and C++ exceptions. Neither may cross it.
#pragma once

#include <new>
#include <type_traits>

#include "pg/server/postgres.hpp"

namespace sketches::pg {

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

void remember_exception() noexcept;
[[noreturn]] void raise_remembered();

// Runs C++ code for the server, and raises its exception as an error once the stack has unwound.
template <class Body>
[[gnu::always_inline]] inline auto entered(const Body& body) {
  try {
    return body();
  } catch (...) {
    remember_exception();
  }
  raise_remembered();
}

// Makes a memory context the current arena.
class MemoryScope {
 public:
  explicit MemoryScope(MemoryContext context) : outer_(MemoryContextSwitchTo(context)) {}
  MemoryScope(const MemoryScope&) = delete;
  MemoryScope& operator=(const MemoryScope&) = delete;
  ~MemoryScope() { MemoryContextSwitchTo(outer_); }

 private:
  MemoryContext outer_;
};

// An object that lives as long as the context. Its destructor never runs, and needn't: all that it
// owns is in the context too.
template <class T, class... Arguments>
T* make_in(MemoryContext context, Arguments&&... arguments) {
  static_assert(alignof(T) <= MAXIMUM_ALIGNOF);
  const MemoryScope scope(context);
  return new (host::allocate(sizeof(T))) T(std::forward<Arguments>(arguments)...);
}

template <class Site>
[[gnu::noinline]] void make_call_site(FunctionCallInfo fcinfo) {
  FmgrInfo* function = fcinfo->flinfo;
  if constexpr (std::is_constructible_v<Site, FunctionCallInfo>) {
    function->fn_extra = make_in<Site>(function->fn_mcxt, fcinfo);
  } else {
    function->fn_extra = make_in<Site>(function->fn_mcxt);
  }
}

// What a function keeps between the calls from one place in a query.
template <class Site>
Site& call_site(FunctionCallInfo fcinfo) {
  if (fcinfo->flinfo->fn_extra == nullptr) [[unlikely]] {
    make_call_site<Site>(fcinfo);
  }
  return *static_cast<Site*>(fcinfo->flinfo->fn_extra);
}

// Fails unless the function runs as part of an aggregate.
MemoryContext aggregate_context(FunctionCallInfo fcinfo);

}  // namespace sketches::pg

// Exports `sketches_<name>`, which calls the C++ function given after the name.
#define SKETCHES_EXPORT(name, ...)                                                  \
  extern "C" {                                                                      \
  [[gnu::visibility("default")]] Datum sketches_##name(PG_FUNCTION_ARGS);           \
  [[gnu::visibility("default")]] const Pg_finfo_record* pg_finfo_sketches_##name(); \
  PG_FUNCTION_INFO_V1(sketches_##name);                                             \
  Datum sketches_##name(PG_FUNCTION_ARGS) {                                         \
    return sketches::pg::entered([fcinfo] { return __VA_ARGS__(fcinfo); });         \
  }                                                                                 \
  }

// Begins the definition of the exported function `sketches_<name>`.
#define SKETCHES_FUNCTION(name)               \
  static Datum name##_body(PG_FUNCTION_ARGS); \
  SKETCHES_EXPORT(name, name##_body)          \
  static Datum name##_body(PG_FUNCTION_ARGS)
