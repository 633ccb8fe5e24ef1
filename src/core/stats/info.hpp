// Named facts about a sketch, for F_info() and for messages.
#pragma once

#include <concepts>
#include <cstdint>
#include <variant>

#include "core/base/memory.hpp"

namespace sketches {

class Info {
 public:
  // Only the host knows from when its times count.
  struct Time {
    int64_t microseconds;
  };

  struct Entry {
    const char* name;
    std::variant<int64_t, double, Text, Time> value;
  };

  void add(const char* name, std::integral auto value) {
    append(name).value = static_cast<int64_t>(value);
  }
  void add(const char* name, double value) { append(name).value = value; }
  void add(const char* name, Time value) { append(name).value = value; }
  void add(const char* name, std::string_view value) { append(name).value = Text(value); }

  [[nodiscard]] const Vector<Entry>& entries() const { return entries_; }

  // "width 2048, depth 5". For parameters, none of which is a time.
  [[nodiscard]] Text text() const;

 private:
  Entry& append(const char* name);

  Vector<Entry> entries_;
};

template <class Params>
Text params_text(const Params& params) {
  Info info;
  params.describe(info);
  return info.text();
}

// The shortest text that reads back as `value`.
Text number_text(double value);

}  // namespace sketches
