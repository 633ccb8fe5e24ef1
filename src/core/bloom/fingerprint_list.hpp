// A stored, sorted set of fingerprints in Elias-Fano coding, which can be searched in place.
//
// The top bits of a fingerprint are its bucket, with about as many buckets as fingerprints. The
// size of each bucket is written in unary, and the other bits of each fingerprint as they are. An
// index gives the number of fingerprints before every 64th bucket.
#pragma once

#include "core/base/bits.hpp"
#include "core/format/source.hpp"

namespace sketches::bloom {

class FingerprintList {
 public:
  struct Layout {
    static constexpr uint64_t buckets_per_group = 64;

    Layout(uint64_t count, int fingerprint_bits)
        : count(count),
          bucket_bits(static_cast<int>(std::bit_width(std::max<uint64_t>(count, 2) - 1))),
          low_bits(fingerprint_bits - bucket_bits) {}

    [[nodiscard]] uint64_t buckets() const { return uint64_t{1} << bucket_bits; }
    [[nodiscard]] uint64_t groups() const { return (buckets() - 1) / buckets_per_group + 1; }
    [[nodiscard]] size_t index_bytes() const { return (groups() + 1) * sizeof(uint32_t); }
    [[nodiscard]] size_t unary_bytes() const { return bytes_for_bits(count + buckets()); }
    [[nodiscard]] size_t low_bytes() const { return bytes_for_bits(count * low_bits); }
    [[nodiscard]] size_t bytes() const { return index_bytes() + unary_bytes() + low_bytes(); }

    [[nodiscard]] uint64_t bucket(uint64_t fingerprint) const {
      return fingerprint >> (64 - bucket_bits);
    }
    [[nodiscard]] uint64_t low(uint64_t fingerprint) const {
      return fingerprint << bucket_bits >> (64 - low_bits);
    }
    [[nodiscard]] uint64_t fingerprint(uint64_t bucket, uint64_t low) const {
      return (bucket << low_bits | low) << (64 - bucket_bits - low_bits);
    }

    // About where a lookup reads the three parts, since fingerprints spread evenly.
    [[nodiscard]] std::array<size_t, 3> likely_reads(uint64_t fingerprint) const {
      const uint64_t own = bucket(fingerprint);
      const uint64_t before = count * own >> bucket_bits;
      return {own / buckets_per_group * sizeof(uint32_t), index_bytes() + (own + before) / 8,
              index_bytes() + unary_bytes() + before * low_bits / 8};
    }

    uint64_t count;
    int bucket_bits;
    int low_bits;
  };

  // Takes as many fingerprints as the layout has, in rising order.
  class Writer {
   public:
    Writer(const Layout& layout, Buffer& out);

    void put(uint64_t fingerprint) {
      const uint64_t bucket = layout_.bucket(fingerprint);
      set_bit(unary_, bucket + done_++);
      store<uint32_t>(index_ + (bucket / Layout::buckets_per_group + 1) * sizeof(uint32_t), done_);
      const uint64_t low = layout_.low(fingerprint);
      const int first_bits = std::min(layout_.low_bits, peek_width);
      lows_.put(low & low_mask(first_bits), first_bits);
      if (layout_.low_bits > first_bits)
        lows_.put(low >> first_bits, layout_.low_bits - first_bits);
    }

    void finish();

   private:
    Layout layout_;
    uint8_t* index_;
    uint8_t* unary_;
    BitWriter lows_;
    uint64_t done_ = 0;
  };

  FingerprintList(const Source& stored, const Layout& layout)
      : stored_(stored.part(0, layout.bytes())), layout_(layout) {}

  [[nodiscard]] Bytes bytes() const { return stored_.all(); }

  // Reads three short slices.
  [[nodiscard]] bool contains(uint64_t fingerprint) const;

  // Reads the fingerprints one by one, in rising order.
  class Cursor {
   public:
    explicit Cursor(const FingerprintList& list)
        : list_(list),
          unary_(list.stored_.read(list.layout_.index_bytes(), list.layout_.unary_bytes())),
          lows_(list.stored_.after(list.layout_.index_bytes() + unary_.size()).all()) {}

    // False at the end.
    bool next(uint64_t& fingerprint) {
      for (; ones_ == 0; ++words_read_) {
        if (words_read_ * 8 >= unary_.size()) return false;
        poll_interrupts(words_read_);
        ones_ = word_at(unary_, words_read_ * 8);
      }
      const uint64_t bucket = (words_read_ - 1) * 64 + std::countr_zero(ones_) - done_;
      ones_ &= ones_ - 1;
      const Layout& layout = list_.layout_;
      fingerprint = layout.fingerprint(bucket, list_.low_at(lows_, done_++ * layout.low_bits));
      return true;
    }

   private:
    const FingerprintList& list_;
    Bytes unary_;
    Bytes lows_;
    size_t words_read_ = 0;
    uint64_t ones_ = 0;
    uint64_t done_ = 0;
  };

  template <class Visit>
  void for_each(Visit visit) const {
    Cursor cursor(*this);
    for (uint64_t fingerprint = 0; cursor.next(fingerprint);) visit(fingerprint);
  }

 private:
  [[nodiscard]] uint64_t low_at(Bytes lows, uint64_t bit) const {
    const int bits = layout_.low_bits;
    if (bits <= peek_width) return peek_bits(lows, bit, bits);
    return peek_bits(lows, bit, 32) | peek_bits(lows, bit + 32, bits - 32) << 32;
  }

  Source stored_;
  Layout layout_;
};

}  // namespace sketches::bloom
