// The call site of bloom_contains. A filter in list form that keeps being asked for absent values
// gets a prefilter.
#pragma once

#include "core/bloom/bloom.hpp"
#include "core/bloom/prefilter.hpp"
#include "pg/generic/lookup.hpp"

namespace sketches::pg {

class BloomLookup {
 public:
  explicit BloomLookup(FunctionCallInfo fcinfo) : lookup_(fcinfo) {}

  bool contains(FunctionCallInfo fcinfo) {
    return lookup_.answer<Bloom>(fcinfo, [this](const Bloom::View& filter, uint64_t hash) {
      const Bytes stored = lookup_.whole_sketch();
      if (filter.form() != Bloom::Form::list || stored.empty()) return filter.contains(hash);
      reset_if_changed(stored);
      if (const Bytes next = lookup_.likely_next_sketch(); !next.empty())
        prefetch(next, stored, filter, hash);
      if (prefilter_ && !prefilter_->may_contain(filter.params().fingerprint(hash))) return false;
      const bool found = filter.contains(hash);
      if (!prefilter_ && !found) note_miss(filter);
      return found;
    });
  }

 private:
  static uint32_t checksum_of(Bytes stored) {
    return load<uint32_t>(stored.last(checksum_bytes).data());
  }

  // A join asks the next filter for the same value, and would wait for three cache misses in turn.
  // Their addresses are guessed by scaling this filter's layout. GCC would drop a call that only
  // prefetches.
  [[gnu::always_inline]] static void prefetch(Bytes next, Bytes stored, const Bloom::View& filter,
                                              uint64_t hash) {
    const bloom::FingerprintList::Layout layout(filter.listed(), filter.params().fingerprint_bits);
    const size_t start = filter.list().bytes().data() - stored.data();
    const double scale = static_cast<double>(next.size()) / static_cast<double>(stored.size());
    const auto reads = layout.likely_reads(hash);
    const auto place = [&](size_t read) {
      return static_cast<size_t>(static_cast<double>(start + read) * scale);
    };
    __builtin_prefetch(next.data() + std::min(start + reads[0], next.size()));
    __builtin_prefetch(next.data() + std::min(place(reads[1]), next.size()));
    for (const int line : {-128, -64, 0, 64, 128})
      __builtin_prefetch(next.data() + std::min(place(reads[2]) + line, next.size()));
  }

  // Starts anew for another filter. A subquery that runs again can put one at the same address.
  void reset_if_changed(Bytes stored) {
    if (stored.data() != last_.data() || stored.size() != last_.size() ||
        (prefilter_ && checksum_of(stored) != checksum_)) [[unlikely]] {
      last_ = stored;
      misses_ = 0;
      prefilter_.reset();
    }
  }

  void note_miss(const Bloom::View& filter) {
    // Making the prefilter costs about as much as it would have saved by then.
    constexpr size_t values_per_miss = 8;
    constexpr size_t fewest_misses = 64;
    if (++misses_ < fewest_misses + filter.listed() / values_per_miss) return;
    const MemoryScope scope(context_);
    prefilter_.emplace(filter);
    checksum_ = checksum_of(last_);
  }

  Lookup lookup_;
  MemoryContext context_ = CurrentMemoryContext;
  Bytes last_;
  uint32_t checksum_ = 0;
  size_t misses_ = 0;
  std::optional<bloom::Prefilter> prefilter_;
};

}  // namespace sketches::pg
