// sketch_quantile: percentiles and range counts, from counts in buckets; see scale.hpp.
//
// The buckets are the finest of which at most bucket_limit are in use, or else the coarsest that
// the accuracy allows. That depends only on the values, and finer buckets fold exactly.
//
// Follows Masson, Rim and Lee, "DDSketch: a Fast and Fully-Mergeable Quantile Sketch with
// Relative-Error Guarantees" (2019).
#pragma once

#include <optional>

#include "core/base/count_table.hpp"
#include "core/quantile/scale.hpp"
#include "core/sketch.hpp"
#include "core/stats/counts.hpp"

namespace sketches {

class Quantile {
 public:
  static constexpr Traits traits{.family = Family::quantile,
                                 .format_version = 2,
                                 .has_kind_in_body = true,
                                 .reports_memory = true};
  using Hash = Xxh3;
  static constexpr size_t bucket_limit = quantile::Scale::usual_bucket_limit;

  struct Params {
    double accuracy = 0.01;

    static constexpr std::array ranges{Range{"accuracy", 1e-5, 0.5, Range::Type::real}};
    static Params from(double accuracy) { return {accuracy}; }
    bool operator==(const Params&) const = default;
    void describe(Info& info) const { info.add("accuracy", accuracy); }
  };

  // What is known of the values besides their buckets.
  struct Extent {
    uint64_t total = 0;
    quantile::Key min = INT64_MAX;
    quantile::Key max = INT64_MIN;
    bool whole = true;  // every key is the FloatKey of an integer, so answers can be too
    quantile::Scale scale{};
  };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return extent_.total == 0; }
    [[nodiscard]] KindView kind() const { return scalar_kind(extent_.scale.kind()); }
    [[nodiscard]] uint8_t format_version() const { return extent_.scale.is_number() ? 1 : 2; }
    [[nodiscard]] const Extent& extent() const { return extent_; }
    [[nodiscard]] Resolution resolution() const { return resolution_; }

    // Visits each bucket in use with its count, in order, and checks them against the extent.
    template <class Visit>
    void for_each_bucket(Visit visit) const {
      if (empty()) return;
      Reader reader(runs_);
      // In steps from the first bucket.
      const auto first = static_cast<uint64_t>(bucket_of(extent_.min));
      const uint64_t last = (static_cast<uint64_t>(bucket_of(extent_.max)) - first) >> step_bits_;
      uint64_t at = 0;
      uint64_t left = extent_.total;
      for (size_t visited = 0;; ++at) {
        for (uint64_t run = reader.varint();; --run, ++at) {
          poll_interrupts(visited++);
          const uint64_t count = reader.varint();
          require_intact(count >= 1 && count <= left && (count == left) == (at == last),
                         "its counts do not add up");
          left -= count;
          visit(static_cast<int64_t>(first + (at << step_bits_)), count);
          if (at == last) return;
          if (run == 0) break;
        }
        const uint64_t gap = read_gap(reader);
        require_intact(gap < last - at, "a bucket is out of range");
        at += gap;
      }
    }

    void verify() const;
    void describe(Info& info) const;

   private:
    // A varint. Those between exact floats have seven or eight bytes, as chance has it, so they
    // are read as one word: a loop would mispredict its end.
    [[gnu::always_inline]] static uint64_t read_gap(Reader& reader) {
      const Bytes rest = reader.rest();
      if (rest.size() < 8 || rest[0] < 0x80) return reader.varint();
      uint64_t word = load<uint64_t>(rest.data());
      const uint64_t last_bytes = ~word & 0x8080808080808080;
      if (last_bytes == 0) return reader.varint();
      reader.take(std::countr_zero(last_bytes) / 8 + 1);
      word &= last_bytes ^ (last_bytes - 1);
      word = (word & 0x007f007f007f007f) | (word & 0x7f007f007f007f00) >> 1;
      word = (word & 0x00003fff00003fff) | (word & 0x3fff00003fff0000) >> 2;
      return (word & 0x000000000fffffff) | (word & 0x0fffffff00000000) >> 4;
    }

    [[nodiscard]] int64_t bucket_of(quantile::Key key) const {
      return extent_.scale.bucket(resolution_, key);
    }

    Params params_;
    Extent extent_;
    Resolution resolution_{0};
    int step_bits_ = 0;
    Bytes runs_;
  };

  explicit Quantile(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }
  [[nodiscard]] KindView kind() const { return scalar_kind(extent_.scale.kind()); }
  [[nodiscard]] size_t memory_bytes() const { return counts_.memory_bytes(); }

  // `weight` is not 0, and the caller keeps to one kind of value.
  void add(double value, uint64_t weight = 1) {
    const FloatKey key = key_of(value);
    if (extent_.whole) extent_.whole = is_whole(value);
    add_key(key, resolution_.bucket(key), weight);
  }

  void add(quantile::Time time, uint64_t weight = 1) {
    const quantile::Scale scale(time.kind);
    extent_.scale = scale;
    extent_.whole = scale.is_interval();
    add_key(time.key, scale.bucket(resolution_, time.key), weight);
  }

  // As if it had been built so. Nothing if its buckets are too wide for that.
  static std::optional<Quantile> at_accuracy(const View& sketch, Params params);

  // The values of `whole` that `part` lacks, in the buckets of `whole`: merged with `part`, it has
  // the bytes of `whole`. An extreme that isn't known is the furthest that its bucket allows.
  // Nothing if `part` can't be among those values.
  static std::optional<Quantile> without(const View& whole, const View& part);

  void merge(const View& other);
  void encode(Buffer& out) const;

  // From 2^52 on every float is an integer. Infinities and NaN count too.
  static bool is_whole(double value) {
    return !(std::abs(value) < 0x1p52) || static_cast<double>(static_cast<int64_t>(value)) == value;
  }

 private:
  [[gnu::always_inline]] void add_key(quantile::Key key, int64_t bucket, uint64_t weight) {
    extent_.total = checked_total(extent_.total, weight);
    extent_.min = std::min(extent_.min, key);
    extent_.max = std::max(extent_.max, key);
    counts_.add(bucket, weight);
    // At the limit itself, each bit of resolution would go in a step of its own.
    if (counts_.size() >= 2 * size_t{coarsen_above_}) [[unlikely]] {
      coarsen();
    }
  }

  [[nodiscard]] Vector<CountTable::Entry> sorted_buckets() const;
  [[nodiscard]] Resolution finest_fitting(std::span<const CountTable::Entry> buckets) const;
  void fold(Resolution resolution);
  void coarsen();

  Params params_;
  Extent extent_;
  Resolution resolution_{0};
  uint32_t coarsen_above_ = bucket_limit;  // no limit once the accuracy allows nothing coarser
  CountTable counts_;
};

}  // namespace sketches
