// sketch_bloom: membership. A filter, and the tally of its values if an intersection went into it.
#pragma once

#include "core/bloom/tally.hpp"
#include "core/sketch.hpp"

namespace sketches {

class Bloom {
 public:
  static constexpr Traits traits{.family = Family::bloom, .format_version = 2};
  using Hash = Xxh3;
  using Params = bloom::Shape;
  using Form = bloom::Filter::Form;

  class View : public bloom::Filter::View {
   public:
    explicit View(const Source& body)
        : bloom::Filter::View(body), tally_(body.after(stored_bytes())) {}

    [[nodiscard]] bool has_own_tally() const { return tally_.size() > 0; }
    [[nodiscard]] uint8_t format_version() const { return has_own_tally() ? 2 : 1; }
    // Its own, or else that of its content.
    [[nodiscard]] bloom::Tally tally() const;
    void describe(Info& info) const;

   private:
    Source tally_;
  };

  explicit Bloom(const Params& params) : plain_(params) {}

  // The smallest fixed-size filter of these values.
  static Bloom fitted(const View& values, double rate);
  // Contains every value that both do.
  static Bloom intersection(const View& a, const View& b);

  [[nodiscard]] const Params& params() const { return plain_.params(); }

  void add(uint64_t hash) { plain_.add(hash); }
  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  struct TalliedParts {
    bloom::Filter content;
    bloom::UnionTally tally;
  };

  void merge_tallied(const bloom::Filter::View& content, const bloom::Tally& tally);
  void encode_with_tally(Buffer& out) const;

  // Kept apart until they are encoded, so that each can be counted.
  bloom::Filter plain_;
  Vector<TalliedParts> tallied_;  // none or one: most filters should not pay for its size
  bool has_growing_part_ = false;
};

}  // namespace sketches
