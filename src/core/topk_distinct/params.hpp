// The parameters of a sketch_topk_distinct, and the room that they give it.
#pragma once

#include <cmath>

#include "core/hll/cell.hpp"
#include "core/stats/range.hpp"

namespace sketches::topk_distinct {

struct Params {
  static constexpr int default_k = 20;
  static constexpr int default_precision = 11;
  static constexpr int max_precision = 14;
  // An item with few values takes less room, but at least that of a large item divided by this.
  static constexpr size_t small_per_large = 8;

  int k = default_k;
  int precision = default_precision;

  static constexpr std::array ranges{
      Range{"k", 1, 1000},
      Range{"precision", 8, max_precision, Range::Type::integer, default_precision}};
  static Params from(double k, double precision) {
    return {static_cast<int>(k), static_cast<int>(precision)};
  }
  bool operator==(const Params&) const = default;
  void describe(Info& info) const {
    info.add("k", k);
    info.add("precision", precision);
  }

  // How many items a stored sketch can hold: if all are large, and if all are small.
  [[nodiscard]] constexpr size_t large_items() const { return size_t{6} * std::max(k, default_k); }
  [[nodiscard]] constexpr size_t small_items() const { return small_per_large * large_items(); }

  // Room is counted in tokens, and a matrix takes as much as the longest list of them.
  [[nodiscard]] uint32_t room_of_matrix() const { return hll::token_limit(precision); }
  [[nodiscard]] uint32_t room_of_tokens(uint64_t count) const {
    return std::clamp<uint64_t>(count, room_of_matrix() / small_per_large, room_of_matrix());
  }
  [[nodiscard]] size_t room() const { return large_items() * room_of_matrix(); }

  // The relative standard error of a large set's count. That of a smaller set is less.
  [[nodiscard]] double standard_error() const { return 0.65 / std::sqrt(1 << precision); }
};

}  // namespace sketches::topk_distinct
