#include "pg/rollup/tiers.hpp"

namespace sketches::pg::rollup {

PlainArray<Level> levels_of(const Segment& segment) {
  PlainArray<Level> levels;
  if (segment.tier) {
    levels.push_back(tier_level(*segment.tier));
    return levels;
  }
  levels.push_back(Level::merged);
  levels.push_back(Level::whole);
  return levels;
}

PlainArray<Period> covered_periods(Storage& parts, Snapshot snapshot, Unit tier, Period times) {
  int64 latest_end = 0;
  if (__builtin_add_overflow(times.last, parts.rollup().calendar.longest(tier), &latest_end))
    latest_end = INT64_MAX;
  PlainArray<Period> periods;
  parts.scan_periods(snapshot, covered_level(tier), {times.first, latest_end}, [&](Period period) {
    if (period.first <= times.last) periods.push_back(period);
  });
  std::ranges::sort(periods, {}, &Period::first);
  return periods;
}

// Covers `times` with only the finest `tiers` tiers.
void Segmenter::cover(ptrdiff_t tiers, Period times) {
  if (tiers == 0) return append({std::nullopt, times});
  const Unit tier = tier_units[tiers - 1];
  if (!parts_.rollup().calendar.subdivides(tier)) return cover(tiers - 1, times);
  int64 next = times.first;
  for (const Period& period : covered_periods(parts_, snapshot_, tier, times)) {
    if (period.first < next || period.last > times.last || !is_usable_(period)) continue;
    if (period.first > next) cover(tiers - 1, {next, period.first - 1});
    append({tier, period});
    next = period.last + 1;
  }
  if (next <= times.last) cover(tiers - 1, {next, times.last});
}

void Segmenter::append(Segment segment) {
  Assert(segments_.empty() || segments_.back().times.last + 1 == segment.times.first);
  if (segments_.empty() || segments_.back().tier != segment.tier)
    return segments_.push_back(segment);
  segments_.back().times.last = segment.times.last;
}

}  // namespace sketches::pg::rollup
