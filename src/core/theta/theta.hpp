// sketch_theta: the smallest hashes of a set. They are a sample of it that other sets share, so
// unions, intersections and differences are sketches again.
//
// Follows Dasgupta, Lang, Rhodes and Thaler, "A Framework for Estimating Stream Expression
// Cardinalities" (2016), with the threshold of the k minimum values.
#pragma once

#include "core/base/murmur3.hpp"
#include "core/sketch.hpp"
#include "core/theta/gap_list.hpp"
#include "core/theta/hash_set.hpp"

namespace sketches {

class Theta {
 public:
  static constexpr Traits traits{.family = Family::theta,
                                 .format_version = 1,
                                 .has_try_add = true,
                                 .reports_memory = true,
                                 .may_lack_kind = true,
                                 .merges_from_slices = true};
  using Hash = Murmur3<2, 9001>;  // DataSketches' default

  struct Params {
    static constexpr int min_precision = 4;
    static constexpr int max_precision = 26;

    int precision = 14;

    static constexpr std::array ranges{Range{"precision", min_precision, max_precision}};
    static Params from(double precision) { return {static_cast<int>(precision)}; }
    bool operator==(const Params&) const = default;
    void describe(Info& info) const { info.add("precision", precision); }
    [[nodiscard]] size_t capacity() const { return size_t{1} << precision; }
  };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] uint64_t theta() const { return theta_; }
    [[nodiscard]] bool is_exact() const { return theta_ == theta::max_theta; }
    // A sample with no hash is not empty: its set may have values above theta.
    [[nodiscard]] bool empty() const { return is_exact() && size() == 0; }
    [[nodiscard]] size_t size() const { return list_.size(); }
    // The chance of a value to be in the sample.
    [[nodiscard]] double sampled_share() const {
      return static_cast<double>(theta_) / static_cast<double>(theta::max_theta);
    }
    [[nodiscard]] theta::Hashes hashes_below(uint64_t limit) const { return list_.below(limit); }
    [[nodiscard]] theta::Sample sample() const { return {theta_, list_.below(theta_)}; }
    void verify() const { sample().verify(); }
    void describe(Info& info) const;

   private:
    Params params_;
    uint64_t theta_;
    theta::GapList list_;
  };

  explicit Theta(Params params) : params_(params) {}
  Theta(Params params, theta::Sample sample);

  [[nodiscard]] Params params() const { return params_; }
  [[nodiscard]] size_t memory_bytes() const { return recent_.memory_bytes(); }

  bool try_add(uint64_t hash) { return try_keep(hash >> 1); }
  void add(uint64_t hash) {
    if (!try_add(hash)) make_room_and_keep(hash >> 1);
  }

  void merge(const View& other);
  // Changes to a coarser precision. An exact sketch can also take a finer one.
  void fold(Params params);
  void encode(Buffer& out) const;

 private:
  bool try_keep(uint64_t hash) { return hash >= settled_.theta || recent_.try_add(hash); }
  void make_room_and_keep(uint64_t hash);
  [[nodiscard]] theta::Sample settled_with(theta::Hashes rising) const;
  [[nodiscard]] theta::Sample whole_sample() const;
  void settle();

  // The sketch is the smallest hashes of these two together. Merges are fastest into the sorted
  // sample, and single rows into the table, which finds a repeated value at once.
  theta::Sample settled_;
  theta::HashSet recent_;
  Params params_;
};

}  // namespace sketches
