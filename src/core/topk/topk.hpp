// sketch_topk: heavy hitters, by weighted Misra-Gries.
//
// One offset bounds the count of every value that is not followed. Beside its Misra-Gries counter,
// each value keeps the weight that it was seen with, so one that was never dropped is exact.
//
// Follows Misra and Gries, "Finding Repeated Elements" (1982), merged as in Agarwal and others,
// "Mergeable Summaries" (2012).
#pragma once

#include <optional>

#include "core/sketch.hpp"
#include "core/stats/counts.hpp"
#include "core/topk/counter_table.hpp"

namespace sketches {

class TopK {
 public:
  static constexpr Traits traits{
      .family = Family::topk, .format_version = 1, .reports_memory = true};
  using Hash = Xxh3;
  static constexpr size_t max_value_bytes = 32768;

  struct Params {
    int k = 100;

    static constexpr std::array ranges{Range{"k", 1, 10000}};
    static Params from(double k) { return {static_cast<int>(k)}; }
    bool operator==(const Params&) const = default;
    void describe(Info& info) const { info.add("k", k); }

    // On Zipf data the offset then stays well under the count of the k-th value.
    [[nodiscard]] constexpr size_t counters() const { return size_t{20} * std::max(k, 10); }
  };

  struct Item {
    Bytes value;
    uint64_t low;
    uint64_t high;
  };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return total_ == 0; }
    [[nodiscard]] uint64_t total() const { return total_; }
    [[nodiscard]] size_t size() const { return size_; }
    // No value outside the items occurred more often.
    [[nodiscard]] uint64_t offset() const { return offset_; }

    // The first `count` items: by `low`, then by `high`, falling, and then by their bytes.
    template <class Visit>
    void for_each_item(size_t count, Visit visit) const {
      Reader reader(items_);
      for (size_t i = 0; i < std::min(count, size_); ++i) {
        poll_interrupts(i);
        visit(read_item(reader));
      }
    }

    [[nodiscard]] Bytes items() const { return items_; }

    // `reader` is at the start of one of the items.
    Item read_item(Reader& reader) const {
      const auto [low, unseen, length] = read_numbers(reader);
      require_intact(low >= 1 && low <= total_ && unseen <= std::min(offset_, total_ - low) &&
                         low + unseen >= offset_,
                     "a count is out of range");
      return {reader.take(length), low, low + unseen};
    }

    [[nodiscard]] std::optional<Item> find(Bytes value) const;
    // Of a value with this item, or with none. The bounds are certain.
    [[nodiscard]] Estimate count_of(const std::optional<Item>& item) const {
      const auto low = static_cast<int64_t>(item ? item->low : 0);
      return {low, {low, static_cast<int64_t>(item ? item->high : offset_)}};
    }

    void verify() const;
    void describe(Info& info) const;

   private:
    // In most items each has one byte, which one test can tell for all three.
    [[gnu::always_inline]] static std::array<uint64_t, 3> read_numbers(Reader& reader) {
      const Bytes rest = reader.rest();
      if (rest.size() >= 4 && (load<uint32_t>(rest.data()) & 0x808080) == 0) [[likely]] {
        reader.take(3);
        return {rest[0], rest[1], rest[2]};
      }
      return {reader.varint(), reader.varint(), reader.varint()};
    }

    Params params_;
    uint64_t total_;
    uint64_t offset_;
    size_t size_;
    Bytes items_;
  };

  explicit TopK(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }
  [[nodiscard]] size_t memory_bytes() const { return table_.memory_bytes(); }

  // `weight` is not 0.
  void add(Bytes value, uint64_t weight = 1) {
    if (value.size() > max_value_bytes) [[unlikely]] {
      refuse_long_value(value.size());
    }
    total_ = checked_total(total_, weight);
    table_.add(value, weight, weight);
    purge_if_full();
  }

  // The rows of `whole` that `part` lacks, with the least offset that is certain. Nothing if `part`
  // can't be among those rows, or if too few are left: a stored offset is a small share of the
  // total.
  static std::optional<TopK> without(const View& whole, const View& part);

  void merge(const View& other);
  void encode(Buffer& out) const;

  [[noreturn]] static void refuse_long_value(size_t bytes);

 private:
  // In batches, so that the cost of a purge is spread over many new values.
  void purge_if_full() {
    constexpr size_t batch_factor = 4;
    constexpr Params largest{static_cast<int>(Params::ranges[0].max)};
    static_assert((batch_factor + 1) * largest.counters() < 1U << topk::CounterTable::place_bits);
    if (table_.entries().size() >= batch_factor * params_.counters()) [[unlikely]] {
      offset_ += table_.keep_largest(params_.counters());
    }
  }

  Params params_;
  uint64_t total_ = 0;
  uint64_t offset_ = 0;
  topk::CounterTable table_;
};

}  // namespace sketches
