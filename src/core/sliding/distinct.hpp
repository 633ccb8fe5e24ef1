// sketch_sliding_hll: the sketch_hll of every span.
//
// It keeps the newest tokens, one more than a sketch_hll holds, with the age of each. A span that
// doesn't reach the oldest of them consists of just the tokens that it covers. The sketch_hll of
// any longer span is a matrix, so of all other values only the newest age in each cell matters.
//
// Follows Datar, Gionis, Indyk and Motwani, "Maintaining Stream Statistics over Sliding Windows"
// (2002), who keep a time for each bit of a Flajolet-Martin matrix.
#pragma once

#include <optional>

#include "core/hll/hll.hpp"
#include "core/sliding/backlog.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::sliding {

class Distinct {
 public:
  static constexpr Traits traits{.family = Family::sliding_hll, .format_version = 1};
  using Hash = Xxh3;
  using Params = Hll::Params;

  // The last time that a token, or any token of a cell, was seen.
  struct Sighting {
    Age age;
    uint32_t token;  // for a cell, with only the bits of its row
    bool is_cell;
  };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] Span all_kept() const { return timeline_.all_kept(); }
    // Nothing if the span has no event. Fails if the sketch has events after it.
    [[nodiscard]] std::optional<Hll> within(Span span) const;
    // Fails if the values after the span are too many to overlook.
    [[nodiscard]] int64_t count(Span span) const;
    [[nodiscard]] Bounds bounds(Span span, Confidence confidence) const;
    void verify() const { require_intact(timeline_.has_clock() || empty(), "it has no clock"); }
    void describe(Info& info) const;

   private:
    friend class Distinct;

    template <class Visit>
    void for_each(Visit visit, Age reach = UINT64_MAX) const;
    [[nodiscard]] Ages ages_of(Span span) const;
    // These two cover all the events with an age below `reach`.
    [[nodiscard]] std::optional<Hll> hll_below(Age reach) const;
    [[nodiscard]] hll::RankCounts counts_below(Age reach) const;

    Params params_;
    Timeline timeline_;
    uint64_t count_;
    Bytes sightings_;
  };

  explicit Distinct(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }

  [[gnu::always_inline]] void add(uint64_t hash, Moment at) {
    sightings_.add({timeline_.admit(at), hll::token_of(hash), false}, Newest{params_.precision});
  }

  void trim(Moment cutoff) { timeline_.trim(cutoff); }
  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  struct Newest {
    int precision;
    void operator()(std::span<Sighting> by_age, Vector<Sighting>& out) const;
  };

  Params params_;
  Timeline timeline_;
  Backlog<Sighting> sightings_;
};

}  // namespace sketches::sliding
