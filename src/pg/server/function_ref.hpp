// Passes a lambda to a function that is not a template. Unlike std::function it has no destructor,
// which the server's errors would skip, and it must not outlive the lambda.
#pragma once

namespace sketches::pg {

template <class Signature>
class FunctionRef;

template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <class Function>
  FunctionRef(const Function& function)  // NOLINT(google-explicit-constructor)
      : function_(&function), call_([](const void* self, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(self))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

using Callback = FunctionRef<void()>;

}  // namespace sketches::pg
