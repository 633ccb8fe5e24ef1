// sketch_bloom: membership. A growing filter is a list of fingerprints. A fixed-size one is too
// while it is lightly filled, and a blocked Bloom filter after.
//
// Follows Putze, Sanders and Singler, "Cache-, Hash- and Space-Efficient Bloom Filters" (2007).
#pragma once

#include "core/bloom/fingerprint_list.hpp"
#include "core/bloom/shape.hpp"
#include "core/sketch.hpp"

namespace sketches {

class Bloom {
 public:
  static constexpr Traits traits{.family = Family::bloom, .format_version = 1};
  using Hash = Xxh3;
  using Params = bloom::Shape;

  enum class Form : uint8_t { list, bitmap };

  class View {
   public:
    explicit View(const Source& body) {
      constexpr size_t longest_head = 27;
      const Bytes head = body.head(longest_head);
      Reader reader(head);
      form_ = reader.get<Form>();
      params_.fingerprint_bits = reader.get<uint8_t>();
      params_.probes = reader.get<uint8_t>();
      if (!params_.is_growing()) {
        params_.capacity = reader.get<uint64_t>();
        params_.rate = reader.get<double>();
        params_.blocks = reader.get<uint32_t>();
      }
      if (form_ == Form::list) listed_ = reader.get<uint32_t>();
      require_intact(form_ == Form::list || (form_ == Form::bitmap && params_.blocks > 0),
                     "its form is unknown");
      require_intact(params_.probes <= bloom::max_probes &&
                         (params_.fingerprint_bits == bloom::short_fingerprint_bits ||
                          params_.fingerprint_bits == bloom::long_fingerprint_bits),
                     "its shape is out of range");
      content_ = body.part(head.size() - reader.rest().size(),
                           form_ == Form::list ? layout().bytes() : params_.bitmap_bytes());
    }

    [[nodiscard]] const Params& params() const { return params_; }
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] bool empty() const { return form_ == Form::list && listed_ == 0; }

    [[nodiscard]] bool contains(uint64_t hash) const {
      const uint64_t fingerprint = params_.fingerprint(hash);
      if (form_ == Form::list) return list().contains(fingerprint);
      const uint8_t* block =
          content_.read(params_.block_offset(fingerprint), bloom::block_bytes).data();
      // No early exit: it would mispredict, and the block is in the cache after the first bit.
      uint64_t all = 1;
      params_.for_each_bit(fingerprint, [&](size_t bit) {
        all &= load<uint64_t>(block + bit / 64 * 8) >> (bit % 64);
      });
      return all != 0;
    }

    // In the list form.
    [[nodiscard]] uint64_t listed() const { return listed_; }
    [[nodiscard]] bloom::FingerprintList list() const { return {content_, layout()}; }
    // In the bitmap form.
    [[nodiscard]] Bytes bitmap() const { return content_.all(); }

    void verify() const;
    void describe(Info& info) const;

   private:
    [[nodiscard]] bloom::FingerprintList::Layout layout() const {
      return {listed_, params_.fingerprint_bits};
    }

    Params params_;
    Form form_;
    uint64_t listed_ = 0;
    Source content_;
  };

  explicit Bloom(const Params& params) : params_(params) {}

  // The smallest fixed-size filter of these values.
  static Bloom fitted(const View& values, double rate);
  // Contains every value that both do.
  static Bloom intersection(const View& a, const View& b);

  [[nodiscard]] const Params& params() const { return params_; }

  // Values wait in a batch: sorting many at once is cheaper, and so are many cache misses at once.
  void add(uint64_t hash) {
    if (batch_.size() == batch_.capacity()) [[unlikely]] {
      make_room();
    }
    batch_.push_back(params_.fingerprint(hash));
  }

  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  [[nodiscard]] bool is_bitmap() const { return !bitmap_memory_.empty(); }
  [[nodiscard]] bool is_over_list_limit(size_t count) const;
  uint8_t* bitmap() { return bitmap_memory_.data() + bitmap_offset_; }
  [[nodiscard]] Vector<uint64_t> all_listed(Vector<uint64_t> batch) const;

  void make_room();
  void settle_batch();
  void leave_list_form();
  void adopt_params(const Params& other);
  void add_listed(const View& other);

  Vector<uint64_t> batch_;
  Params params_;
  Vector<uint64_t> sorted_;
  Vector<uint8_t> bitmap_memory_;
  size_t bitmap_offset_ = 0;  // of the first cache line that lies wholly within it
};

}  // namespace sketches
