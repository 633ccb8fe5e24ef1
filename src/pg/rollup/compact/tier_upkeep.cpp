#include "pg/rollup/compact/tier_upkeep.hpp"

#include "pg/rollup/compact/merging.hpp"
#include "pg/rollup/compacted_scan.hpp"
#include "pg/server/extension.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// A row of a tier, by the hash of its keys.
struct TierGroup {
  int64 first;
  int64 last;
  int64 hash;

  bool operator==(const TierGroup&) const = default;
  bool operator<(const TierGroup& other) const {
    return std::pair(first, hash) < std::pair(other.first, other.hash);
  }
};

// The bytes of a row that would go into a tier's group.
struct Weight {
  int64 hash;
  size_t bytes;
};

bool has_sets(const Rollup& rollup) {
  for (const Aggref* partial : Each<Aggref>(rollup.definition.partials)) {
    if (partial->aggtype == own_type(type_name(Family::set))) return true;
  }
  return false;
}

// Merging sets takes up to ten times their size in memory, whereas other sketches have a bound.
bool has_huge_group(std::span<Weight> weights) {
  constexpr size_t most_bytes = size_t{16} * 1024 * 1024;
  std::ranges::sort(weights, {}, &Weight::hash);
  size_t bytes = 0;
  for (size_t i = 0; i < weights.size() && bytes <= most_bytes; ++i)
    bytes = weights[i].bytes + (i > 0 && weights[i].hash == weights[i - 1].hash ? bytes : 0);
  return bytes > most_bytes;
}

// Compaction holds the lock on all that it reads here, and must see its own writes at once.
class Tier {
 public:
  Tier(Storage& storage, Unit unit) : rollup_(storage.rollup()), storage_(storage), unit_(unit) {
    for (int column = 0; column < storage.columns()->natts; ++column) values_.push_back(0);
  }

  // The covered period that has the row. If there is none, it notes the row's period as due.
  std::optional<Period> covering(Row stored) {
    const auto time = rollup_.time_in(stored.from(header_columns));
    return time ? covering(*time) : std::nullopt;
  }

  std::optional<Period> covering(KeyTime value) {
    Known* known = std::ranges::lower_bound(known_, value, {},
                                            [](const Known& one) { return one.period.last; });
    if (known == known_.end() || !known->period.holds(value)) {
      const auto found = look_up(value);
      if (!found) return std::nullopt;
      known = known_.insert(known, *found);
    }
    return known->is_covered ? std::optional(known->period) : std::nullopt;
  }

  // A copy of the row with the period's start as its time key. It is valid until the next call.
  Row moved_to(Period period, Row stored) {
    std::copy_n(stored.values, values_.size(), values_.begin());
    values_[header_columns + rollup_.time_key] = Int64GetDatum(period.first);
    return {values_.begin(), stored.nulls};
  }

  int64 hash_of(Row stored) const { return rollup_.hash_of(stored.from(header_columns)); }

  // Recomputes the sorted `groups`, which all belong to one covered period.
  void rebuild(std::span<const TierGroup> groups) {
    const Period period{groups[0].first, groups[0].last};
    for (const TierGroup& group : groups) {
      storage_.scan(SnapshotSelf, tier_level(unit_), group.hash, [&](const StoredRow& row) {
        if (period.holds(rollup_.time_of(row.content().values[rollup_.time_key])))
          storage_.remove(row);
      });
    }
    Rows rows = rollup_.stored_rows();
    for_each_finer_row(period, [&](Row row, const StoredRow& /*stored*/) {
      if (std::ranges::binary_search(groups, hash_of(row), {}, &TierGroup::hash)) rows.add(row);
    });
    add_merged(rows);
  }

  void add_merged(Rows& rows) {
    rollup_.merged(rows, [&](Row group, int generation) {
      storage_.add_part(tier_level(unit_), group, generation);
    });
    CommandCounterIncrement();
  }

  void cover_if_worthwhile(Period period) {
    // A change of the zone's rules can make the period overlap one that is covered already.
    if (!covered_periods(storage_, SnapshotSelf, unit_, period).empty()) return;
    PlainArray<int64> hashes;
    Rows rows = rollup_.stored_rows();
    PlainArray<Weight> weights;
    const bool is_weighed = has_sets(rollup_);
    for_each_finer_row(period, [&](Row row, const StoredRow& stored) {
      hashes.push_back(hash_of(row));
      if (is_weighed) weights.push_back({hashes.back(), stored.bytes()});
      rows.add(row);
    });
    hashes.sort_distinct();
    constexpr int64 least_gain = 3;
    if (hashes.empty() || least_gain * std::ssize(hashes) > rows.count() || has_huge_group(weights))
      return rows.discard();
    add_merged(rows);
    storage_.add_period(covered_level(unit_), period);
  }

 private:
  struct Known {
    Period period;
    bool is_covered;
  };

  std::optional<Known> look_up(int64 time) {
    for (const Period& period : covered_periods(storage_, SnapshotSelf, unit_, {time, time}))
      return Known{period, true};
    const auto period = rollup_.calendar.period_of(unit_, time);
    if (!period) return std::nullopt;
    bool is_due = false;
    storage_.scan_periods(SnapshotSelf, due_level(unit_), {period->last, period->last},
                          [&](Period) { is_due = true; });
    if (!is_due) storage_.add_period(due_level(unit_), *period);
    // If the zone's rules have changed, part of the period may be covered all the same.
    const bool is_clear = covered_periods(storage_, SnapshotSelf, unit_, *period).empty();
    return Known{is_clear ? *period : Period{time, time}, false};
  }

  // Visits the fewest rows of finer tiers and of groups that make up the period, each moved to the
  // period's start.
  template <class Visit>
  void for_each_finer_row(Period period, const Visit& visit) {
    const PlainArray<Segment> segments =
        Segmenter::divide(storage_, SnapshotSelf, period, unit_, [](Period) { return true; });
    CompactedScan scan(rollup_, storage_.relation(), SnapshotSelf);
    for (const Segment& segment : segments) {
      for (const Level level : levels_of(segment)) {
        scan.start(level, {segment.times});
        while (const auto row = scan.next()) visit(moved_to(period, row->whole()), *row);
      }
    }
    scan.close();
  }

  const Rollup& rollup_;
  Storage& storage_;
  Unit unit_;
  PlainArray<Known> known_;  // in order
  PlainArray<Datum> values_;
};

// Works on a copy of the active snapshot, which must go on seeing the merged pending parts.
template <class Work>
void with_tiers(const Rollup& rollup, Oid relation, Compacted& done, const Work& work) {
  PushCopiedSnapshot(GetActiveSnapshot());
  with_storage(rollup, relation, done, work);
  PopActiveSnapshot();
}

void drop_tiers(Storage& storage) {
  for (const Unit unit : tier_units) {
    for (const Level level : {tier_level(unit), covered_level(unit), due_level(unit)})
      storage.scan(SnapshotSelf, level, [&](const StoredRow& row) { storage.remove(row); });
  }
}

// Runs `work(storage, tier)` from the finest tier up.
template <class Work>
void update_or_drop_tiers(const Rollup& rollup, Oid relation, Compacted& done, const Work& work) {
  CommandCounterIncrement();
  const ErrorData* error = data_error_of([&] {
    with_tiers(rollup, relation, done, [&](Storage& storage) {
      for (const Unit unit : tier_units) {
        if (rollup.calendar.subdivides(unit)) work(storage, unit);
      }
    });
  });
  if (error != nullptr) with_tiers(rollup, relation, done, drop_tiers);
}

}  // namespace

void restart_tiers(const Rollup& rollup, Oid relation, Compacted& done) {
  if (!rollup.has_tiers()) return;
  CommandCounterIncrement();
  with_tiers(rollup, relation, done, drop_tiers);
  data_error_of([&] {
    with_tiers(rollup, relation, done, [&](Storage& storage) {
      PlainArray<KeyTime> times;
      CompactedScan scan(rollup, relation, SnapshotSelf);
      for (const Level level : {Level::merged, Level::whole}) {
        scan.start(level, {});
        while (const auto row = scan.next()) {
          if (const auto time = rollup.time_in(row->content())) times.push_back(*time);
        }
      }
      scan.close();
      times.sort_distinct();
      for (const Unit unit : tier_units) {
        if (!rollup.calendar.subdivides(unit)) continue;
        Tier tier(storage, unit);
        for (const KeyTime time : times) tier.covering(time);
      }
    });
  });
}

void rebuild_in_tiers(const Rollup& rollup, Oid relation, Rows& groups, Compacted& done) {
  if (!rollup.has_tiers()) return groups.discard();
  update_or_drop_tiers(rollup, relation, done, [&](Storage& storage, Unit unit) {
    Tier tier(storage, unit);
    PlainArray<TierGroup> changed;
    groups.for_each([&](Row group) {
      if (const auto period = tier.covering(group))
        changed.push_back(
            {period->first, period->last, tier.hash_of(tier.moved_to(*period, group))});
    });
    changed.sort_distinct();
    for (std::span<const TierGroup> left = changed; !left.empty();) {
      const auto count =
          std::ranges::upper_bound(left, left[0].first, {}, &TierGroup::first) - left.begin();
      in_scratch_memory([&] { tier.rebuild(left.first(count)); });
      left = left.subspan(count);
    }
  });
  groups.discard();
}

void add_merged_parts_to_tiers(const Rollup& rollup, Oid relation, const Additions& additions,
                               Compacted& done) {
  if (!rollup.has_tiers()) return;
  struct Added {
    int64 hash;
    size_t bytes;
  };
  update_or_drop_tiers(rollup, relation, done, [&](Storage& storage, Unit unit) {
    Tier tier(storage, unit);
    Rows rows = rollup.stored_rows();
    PlainArray<Added> added;
    const auto take = [&](const StoredRow& part) {
      const auto period = tier.covering(part.whole());
      if (!period) return;
      const Row row = tier.moved_to(*period, part.whole());
      rows.add(row);
      added.push_back({tier.hash_of(row), part.bytes()});
    };
    additions.scan(take);
    storage.scan(GetActiveSnapshot(), Level::fresh, [&](const StoredRow& part) {
      if (storage.is_removed(part)) take(part);
    });
    // A tier's group may have several rows. The new ones join those that are not much larger.
    std::ranges::sort(added, {}, &Added::hash);
    for (const Added* next = added.begin(); next != added.end();) {
      const int64 hash = next->hash;
      size_t bytes = 0;
      for (; next != added.end() && next->hash == hash; ++next) bytes += next->bytes;
      PlainArray<size_t> older;
      storage.scan(SnapshotSelf, tier_level(unit), hash,
                   [&](const StoredRow& row) { older.push_back(row.bytes()); });
      const auto largest = largest_to_join(bytes, older);
      storage.scan(SnapshotSelf, tier_level(unit), hash, [&](const StoredRow& row) {
        if (largest && row.bytes() > *largest) return;
        rows.add(row.whole());
        storage.remove(row);
      });
    }
    tier.add_merged(rows);
  });
}

void cover_due_periods(const Rollup& rollup, Oid relation, TimestampTz deadline, Compacted& done) {
  if (!rollup.has_tiers()) return;
  CommandCounterIncrement();
  for (const Unit unit : tier_units) {
    PlainArray<Period> due;
    with_tiers(rollup, relation, done, [&](Storage& storage) {
      storage.scan_periods(SnapshotSelf, due_level(unit), all_time, [&](Period period) {
        if (rollup.calendar.is_over(period)) due.push_back(period);
      });
    });
    for (const Period& period : due) {
      if (GetCurrentTimestamp() > deadline) {
        done.has_due_periods = true;
        return;
      }
      with_tiers(rollup, relation, done, [&](Storage& storage) {
        storage.scan(SnapshotSelf, due_level(unit), period.last,
                     [&](const StoredRow& note) { storage.remove(note); });
      });
      // A period whose rows can't be merged stays uncovered.
      data_error_of([&] {
        with_tiers(rollup, relation, done,
                   [&](Storage& storage) { Tier(storage, unit).cover_if_worthwhile(period); });
      });
    }
  }
}

}  // namespace sketches::pg::rollup
