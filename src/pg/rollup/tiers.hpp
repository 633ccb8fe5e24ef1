// Tiers are a cache of a rollup's groups, merged over hours, days, months and years.
//
// A period is *covered* in a tier if a note says so. The tier's rows for it then amount to all of
// the compacted parts whose time key is in the period, with the period's first value
// as their time key. They leave out pending parts, and don't know of marks. Only compaction writes
// them, in the transaction that changes what they stand for.
//
// The parts and the history each have tiers of their own, so that a query can leave the history
// out.
#pragma once

#include "pg/rollup/storage.hpp"

namespace sketches::pg::rollup {

inline constexpr std::array tier_units{Unit::hour, Unit::day, Unit::month, Unit::year};

// Where the rows for a stretch of the time key come from.
struct Segment {
  std::optional<Unit> tier;  // none for the groups themselves
  Period times;
};

// The levels that have a segment's rows.
PlainArray<Level> levels_of(const Segment& segment);

// The covered periods that reach into `times`, in order.
PlainArray<Period> covered_periods(Storage& parts, Snapshot snapshot, Unit tier, Period times);

// Divides `times` into segments, each from the coarsest tier whose covered periods pass
// `is_usable`. Only the tiers finer than `above` count.
class Segmenter {
 public:
  using Test = FunctionRef<bool(Period)>;

  static PlainArray<Segment> divide(Storage& parts, Snapshot snapshot, Period times,
                                    std::optional<Unit> above, Test is_usable) {
    Segmenter segmenter(parts, snapshot, is_usable);
    segmenter.cover(above ? static_cast<int>(*above) - 1 : std::ssize(tier_units), times);
    return segmenter.segments_;
  }

 private:
  Segmenter(Storage& parts, Snapshot snapshot, Test is_usable)
      : parts_(parts), snapshot_(snapshot), is_usable_(is_usable) {}

  void cover(ptrdiff_t tiers, Period times);
  void append(Segment segment);

  Storage& parts_;
  Snapshot snapshot_;
  Test is_usable_;
  PlainArray<Segment> segments_;
};

}  // namespace sketches::pg::rollup
