// The content of a sketch_bloom. A growing filter is a list of fingerprints. A fixed-size one is
// too while it is lightly filled, and a blocked Bloom filter after.
//
// Follows Putze, Sanders and Singler, "Cache-, Hash- and Space-Efficient Bloom Filters" (2007).
#pragma once

#include "core/bloom/fingerprint_list.hpp"
#include "core/bloom/shape.hpp"

namespace sketches::bloom {

class Filter {
 public:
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
      require_intact(
          params_.probes <= max_probes && (params_.fingerprint_bits == short_fingerprint_bits ||
                                           params_.fingerprint_bits == long_fingerprint_bits),
          "its shape is out of range");
      head_bytes_ = head.size() - reader.rest().size();
      content_ =
          body.part(head_bytes_, form_ == Form::list ? layout().bytes() : params_.bitmap_bytes());
    }

    [[nodiscard]] const Shape& params() const { return params_; }
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] bool empty() const { return form_ == Form::list && listed_ == 0; }
    [[nodiscard]] size_t stored_bytes() const { return head_bytes_ + content_.size(); }

    [[nodiscard]] bool contains(uint64_t hash) const {
      const uint64_t fingerprint = params_.fingerprint(hash);
      if (form_ == Form::list) return list().contains(fingerprint);
      const uint8_t* block = content_.read(params_.block_offset(fingerprint), block_bytes).data();
      // No early exit: it would mispredict, and the block is in the cache after the first bit.
      uint64_t all = 1;
      params_.for_each_bit(fingerprint, [&](size_t bit) {
        all &= load<uint64_t>(block + bit / 64 * 8) >> (bit % 64);
      });
      return all != 0;
    }

    // In the list form.
    [[nodiscard]] uint64_t listed() const { return listed_; }
    [[nodiscard]] FingerprintList list() const { return {content_, layout()}; }
    // In the bitmap form.
    [[nodiscard]] Bytes bitmap() const { return content_.all(); }

    void verify() const;

   private:
    [[nodiscard]] FingerprintList::Layout layout() const {
      return {listed_, params_.fingerprint_bits};
    }

    Shape params_;
    Form form_;
    uint64_t listed_ = 0;
    size_t head_bytes_;
    Source content_;
  };

  explicit Filter(const Shape& params) : params_(params) {}

  // Contains every value that both do. If either is a list, `matched` is the number of its
  // fingerprints that the other contains.
  static Filter intersection(const View& a, const View& b, uint64_t& matched);

  [[nodiscard]] const Shape& params() const { return params_; }

  // Values wait in a batch: sorting many at once is cheaper, and so are many cache misses at once.
  void add(uint64_t hash) {
    if (batch_.size() == batch_.capacity()) [[unlikely]] {
      make_room();
    }
    batch_.push_back(params_.fingerprint(hash));
  }

  // Becomes of fixed size if the other is.
  void adopt_params(const Shape& other);
  void merge(const View& other);
  // Takes the values of a list, whatever its capacity.
  void add_listed(const View& other);
  void encode(Buffer& out) const;
  [[nodiscard]] Buffer encoded() const;

 private:
  [[nodiscard]] bool is_bitmap() const { return !bitmap_memory_.empty(); }
  [[nodiscard]] bool is_over_list_limit(size_t count) const;
  uint8_t* bitmap() { return bitmap_memory_.data() + bitmap_offset_; }
  [[nodiscard]] UnsetVector<uint64_t> all_listed(UnsetVector<uint64_t> batch) const;
  [[nodiscard]] FingerprintList packed() const;
  template <class Visit>
  void for_each_with_packed(std::span<const uint64_t> sorted, Visit visit) const;

  void make_room();
  void settle_batch();
  void leave_list_form();
  void unpack();

  UnsetVector<uint64_t> batch_;
  Shape params_;
  UnsetVector<uint64_t> sorted_;
  // The longest list that was merged in stays as it was stored, in a third of the memory.
  Vector<uint8_t> packed_;
  uint64_t packed_count_ = 0;
  Vector<uint8_t> bitmap_memory_;
  size_t bitmap_offset_ = 0;  // of the first cache line that lies wholly within it
};

}  // namespace sketches::bloom
