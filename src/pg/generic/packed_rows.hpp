// Rows that wait to be added to a sketch. They stay in this process, so each value is packed as it
// lies in memory.
#pragma once

#include <tuple>

#include "core/sketch.hpp"

namespace sketches::pg {

template <class R>
class PackedRows {
 public:
  using Values = typename R::Values;

  static size_t size_of(const Values& values) {
    return std::apply([](const auto&... value) { return (size_of_one(value) + ...); }, values);
  }

  static void write(const Values& values, uint8_t* to) {
    std::apply([&to](const auto&... value) { (write_one(value, to), ...); }, values);
  }

  static void add_all(Bytes rows, Sketch<typename R::S>& sketch) {
    for (const uint8_t* from = rows.data(); from != rows.data() + rows.size();) {
      Values values;
      std::apply([&from](auto&... value) { (read_one(value, from), ...); }, values);
      R::add(values, sketch.body);
    }
  }

 private:
  static size_t size_of_one(const auto& value) { return sizeof value; }
  static void write_one(const auto& value, uint8_t*& to) {
    std::memcpy(std::exchange(to, to + sizeof value), &value, sizeof value);
  }
  static void read_one(auto& value, const uint8_t*& from) {
    std::memcpy(&value, std::exchange(from, from + sizeof value), sizeof value);
  }

  // Bytes are copied, since they would be gone by the time that the row is added.
  template <std::convertible_to<Bytes> T>
  static size_t size_of_one(const T& value) {
    return sizeof(uint32_t) + Bytes(value).size();
  }
  template <std::convertible_to<Bytes> T>
  static void write_one(const T& value, uint8_t*& to) {
    const Bytes bytes = value;
    write_one(static_cast<uint32_t>(bytes.size()), to);
    to = std::copy(bytes.begin(), bytes.end(), to);
  }
  template <std::convertible_to<Bytes> T>
  static void read_one(T& value, const uint8_t*& from) {
    uint32_t size = 0;
    read_one(size, from);
    value = T(Bytes(std::exchange(from, from + size), size));
  }
};

}  // namespace sketches::pg
