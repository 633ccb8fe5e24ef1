#include "pg/rollup/plan/division.hpp"

#include "pg/rollup/plan/translation.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// Binary search for a time where `holds` is true and then false at the next, or else the time
// before the period. If it is true up to some time and never after, that time is the result.
template <class Test>
int64 last_where(Period within, int64 guess, const Test& holds) {
  int64 good = within.first - 1;
  int64 bad = within.last + 1;
  for (const int64 time : {guess, guess + 1}) {
    if (good < time && time < bad) (holds(time) ? good : bad) = time;
  }
  while (bad - good > 1) {
    const int64 middle = good + (bad - good) / 2;
    (holds(middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace

KeysInUse::KeysInUse(const Backlog& backlog)
    : rollup_(backlog.rollup()), compacted_(rollup_, rollup_.objects.parts, GetActiveSnapshot()) {
  for (const Level level : {Level::stale, Level::fresh}) {
    backlog.scan(level, [this](const StoredRow& row) {
      if (const auto key = rollup_.time_in(row.content())) pending_.push_back(*key);
    });
  }
  pending_.sort_distinct();
}

bool KeysInUse::has_index() const {
  return rollup_.indexes_of(rollup_.objects.parts).by_time != InvalidOid;
}

std::optional<KeyTime> KeysInUse::outermost(Period keys, ScanDirection direction) {
  const bool is_first = direction == ForwardScanDirection;
  std::optional<KeyTime> found;
  const auto consider = [&](KeyTime key) {
    found = !found ? key : is_first ? std::min(*found, key) : std::max(*found, key);
  };
  const std::span pending(std::ranges::lower_bound(pending_, keys.first),
                          std::ranges::upper_bound(pending_, keys.last));
  if (!pending.empty()) consider(is_first ? pending.front() : pending.back());
  for (const Level level : {Level::merged, Level::whole}) {
    if (!compacted_.start_in_order(level, keys, {}, direction))
      elog(ERROR, "rollup \"%s\" has lost the index of its time key", rollup_.name());
    std::optional<KeyTime> key;
    for (std::optional<StoredRow> row; !key && (row = compacted_.next());)
      key = rollup_.time_in(row->content());
    if (key) consider(*key);
  }
  return found;
}

Division::Division(const ForeignScanState* node, const Rollup& rollup, const ScanPlan& plan)
    : times(ordinary_values(getBaseType(bucketed_column(rollup)->vartype))),
      coverage(rollup),
      ordinary_(times),
      key_(nth<Node>(rollup.as_planned().keys, rollup.time_key), as_node(bucketed_column(rollup)),
           node->ss.ps.ps_ExprContext),
      probes_(plan.demand.time_probes, node->ss.ps.ps_ExprContext) {
  for (Node* condition : Each<Node>(node->ss.ps.plan->qual)) {
    Node* start = start_of_chain(condition);
    if (is_column(start, written_at_column + 1))
      narrow_by({condition, start, node->ss.ps.ps_ExprContext});
  }
  // A condition that narrows the time rejects the rows whose time is NULL.
  coverage.has_null_time = times == ordinary_;
  if (times.first > times.last) return;
  if (times.first > ordinary_.first) keys.first = keys_of({times.first, ordinary_.last}).first;
  if (times.last < ordinary_.last) keys.last = keys_of({ordinary_.first, times.last}).last;
}

void Division::narrow_by(const Chain& condition) {
  // What is false at the end of ordinary time must be so for all times beyond it.
  if (condition.may_repeat()) return;
  const auto is_false_over = [&](Period some) {
    return condition.values_over(some) == Period{0, 0};
  };
  // Most conditions are true at one end, and that guess then ends the search.
  times.first = std::max(times.first, 1 + last_where(ordinary_, ordinary_.first, [&](int64 time) {
                                        return is_false_over({ordinary_.first, time});
                                      }));
  times.last = std::min(times.last, last_where(ordinary_, ordinary_.last, [&](int64 time) {
                          return !is_false_over({time, ordinary_.last});
                        }));
}

Period Division::keys_of(Period some_times) const {
  return key_.values_over(some_times).value_or(all_time);
}

bool Division::has_whole_bucket() const {
  if (times.first > times.last) return false;
  if (keys.first != keys.last) return true;
  return keys_of({times.first - 1, times.first - 1}) != keys &&
         keys_of({times.last + 1, times.last + 1}) != keys;
}

// No row with that key, or a later one, has an earlier time.
int64 Division::first_time_of(KeyTime key, int64 guess) const {
  const auto is_all_before = [&](int64 time) {
    return keys_of({ordinary_.first, time}).last < key;
  };
  if (guess > ordinary_.first && is_all_before(guess - 1) && !is_all_before(guess)) return guess;
  // Most keys are the start of their bucket.
  return 1 + last_where(ordinary_, key - 1, is_all_before);
}

int64 Division::end_of_constant_times(Period within, int64& usual_length) {
  const int64 end = last_where(
      within,
      usual_length > 0 ? std::min(within.first + usual_length - 1, within.last) : within.last,
      [&](int64 time) {
        tests_ += static_cast<double>(probes_.size());
        return probes_.are_constant_over({within.first, time});
      });
  usual_length = end - within.first + 1;
  return end;
}

// Returns the bucket's last time.
std::optional<int64> Division::add_gaps(KeyTime key, int64 first) {
  const int64 last =
      last_where({first, ordinary_.last}, first + bucket_length_ - 1, [&](int64 time) {
        return keys_of({time, ordinary_.last}).first <= key;
      });
  if (last < first) return last;
  bucket_length_ = last - first + 1;
  // Where the clocks run back, the buckets of a local time can lie within each other.
  if (keys_of({first, last}) != Period{key, key}) return std::nullopt;
  const Period wanted{std::max(first, times.first), std::min(last, times.last)};
  constexpr size_t most_in_bucket = 100;
  const size_t most = gaps.size() + most_in_bucket;
  for (int64 next = wanted.first; next <= wanted.last;) {
    const int64 end =
        end_of_constant_times({next, wanted.last}, gap_lengths_[next != wanted.first]);
    gaps.push_back({key, {next, end}});
    time_in_gaps_ += static_cast<double>(end - next + 1);
    constexpr size_t too_few_to_tell = 8;
    if (end < next || gaps.size() > most ||
        (gaps.size() > too_few_to_tell && 2 * time_in_gaps_ > time_in_runs_))
      return std::nullopt;
    next = end + 1;
  }
  return last;
}

bool Division::divide(KeysInUse& in_use, Cost of_table) {
  const Period followed{keys_of({ordinary_.first, ordinary_.first}).last,
                        keys_of({ordinary_.last, ordinary_.last}).first};
  // After a run, trying the next bucket's key is faster than looking it up in the index. An
  // occasional lookup skips the times that have no rows.
  constexpr int runs_between_looks = 16;
  int runs_until_look = 0;
  bool has_run = false;
  for (int64 next = keys.first, time = ordinary_.first; next <= keys.last;) {
    CHECK_FOR_INTERRUPTS();
    // A test takes a tenth of a unit of cost, and a gap at least a few dozen.
    constexpr double tests_for_ends = 2000;
    if (tests_ > tests_for_ends + of_table ||
        50.0 * static_cast<double>(gaps.size()) > of_table + 200)
      return false;
    const bool looks = runs_until_look-- == 0 || next >= followed.last;
    const auto key = looks ? in_use.first_in({next, keys.last}) : next;
    if (!key) break;
    if (looks) runs_until_look = runs_between_looks;
    if (*key <= followed.first || *key >= followed.last) return false;
    const int64 first = first_time_of(*key, time);
    const int64 end =
        times.holds(first) ? end_of_constant_times({first, times.last}, run_length_) : first - 1;
    const KeyTime after =
        end < ordinary_.last ? keys_of({end + 1, ordinary_.last}).first : followed.last;
    if (after > *key && end >= first) {
      coverage.add_run({next, after - 1}, first);
      has_run = true;
      time_in_runs_ += static_cast<double>(end - first + 1);
      next = after;
      time = end + 1;
      continue;
    }
    const auto last = add_gaps(*key, first);
    if (!last) return false;
    next = *key + 1;
    time = *last + 1;
    runs_until_look = 0;
  }
  return has_run || gaps.empty();
}

}  // namespace sketches::pg::rollup
