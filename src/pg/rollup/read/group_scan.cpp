#include "pg/rollup/read/group_scan.hpp"

#include "pg/rollup/read/subtraction.hpp"
#include "pg/rollup/serializable.hpp"
#include "pg/rollup/wait_point.hpp"
#include "pg/rollup/worker_slots.hpp"

extern "C" {
#include <executor/executor.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {

GroupScan::GroupScan(ForeignScanState* node, const Rollup& rollup, Rows* logged,
                     const Coverage* coverage, Cost most_for_stale, ReadCounts& counts)
    : node_(node),
      rollup_(rollup),
      coverage_(coverage),
      counts_(counts),
      snapshot_(node->ss.ps.state->es_snapshot),
      plan_(castNode(ForeignScan, node->ss.ps.plan), rollup),
      mask_(rollup, plan_.partials),
      filter_{ExecInitQual(plan_.on_keys, nullptr), node->ss.ps.ps_ExprContext, coverage},
      search_(Search::of(&node->ss, rollup)),
      backlog_(rollup, logged, filter_),
      stale_(backlog_, filter_, coverage != nullptr ? coverage->extent() : search_.times.period),
      merges_(plan_.demand.rows == Demand::Rows::groups),
      scans_{CompactedScan(rollup, rollup.objects.parts, snapshot_),
             CompactedScan(rollup, rollup.objects.history, snapshot_)},
      history_(rollup, snapshot_, plan_.reads_history && !scans_[1].has_no_pages()),
      last_rows_(rollup.stored_rows()) {
  note_serializable_read(rollup);
  std::optional<Rows> subtracted =
      subtract_removed_parts(backlog_, stale_, filter_, plan_.partials);
  if (subtracted) stale_.add_marks(*subtracted);
  merges_ = merges_ || (plan_.demand.rows == Demand::Rows::parts &&
                        history_.may_lack(plan_.partials, search_.times));
  // With no keys there is a group even if there are no parts, and merging nothing gives that.
  if (rollup.definition.keys == NIL) aside_ = rollup.stored_rows();
  if (!stale_.empty()) compute_stale_groups(most_for_stale);
  if (subtracted) take_subtracted(*subtracted);
  put_pending_parts_aside();
  plan_passes();
  if (coverage != nullptr) coverage->gap_rows->rewind();
}

void GroupScan::close() {
  for (CompactedScan& scan : scans_) scan.close();
  if (aside_) aside_->discard();
  last_rows_.discard();
}

bool GroupScan::is_hidden(const StoredRow& row, bool is_history) const {
  return !is_history &&
         (stale_.has_group_of(row) || std::ranges::binary_search(replaced_, row.hash()));
}

bool GroupScan::is_unmerged(const StoredRow& row) const {
  return merges_ && (rollup_.definition.keys == NIL || history_.is_unchecked() ||
                     std::ranges::binary_search(unmerged_, row.hash()));
}

void GroupScan::compute_stale_groups(Cost most) {
  wait_at(WaitPoint::before_stale_read);
  wake_worker();
  // Only unfilled groups need the read's conditions, since the marks have been filtered already.
  Node* condition = stale_.unfilled() ? as_source_condition(plan_.on_keys, search_.times.period,
                                                            rollup_, filter_.context)
                                      : nullptr;
  if (merges_ && !aside_ && history_.has_groups()) aside_ = rollup_.stored_rows();
  computed_ =
      query_source(rollup_, stale_, plan_.partials, condition, most, aside_ ? *aside_ : last_rows_);
  if (aside_) {
    aside_->for_each(
        [this](Row group) { unmerged_.push_back(rollup_.hash_of(group.from(header_columns))); });
  }
  counts_.stale_groups += computed_.groups;
  counts_.source_rows += computed_.source_rows;
}

void GroupScan::take_subtracted(Rows& subtracted) {
  subtracted.consume([&](Row whole) {
    const StoredRow row{subtracted.slot()};
    if (stale_.has_group_of(row)) return;
    ++counts_.subtracted_groups;
    if (row.level() != Level::fresh) {
      replaced_.push_back(row.hash());
      if (const auto time = rollup_.time_in(row.content())) replaced_times_.push_back(*time);
    }
    if (row.level() == Level::removed) return;
    if (merges_) unmerged_.push_back(row.hash());
    put_aside(whole);
  });
  replaced_.sort_distinct();
}

void GroupScan::put_aside(Row stored) {
  if (merges_ && !aside_) {
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    aside_ = rollup_.stored_rows();
    MemoryContextSwitchTo(outer);
  }
  (merges_ ? *aside_ : last_rows_).add(mask_.applied_to(stored));
}

// A group with a Level::merged part has other parts too. So a query that needs each group in one
// row must treat that part as pending.
void GroupScan::put_pending_parts_aside() {
  for (const bool is_history : {false, true}) {
    if (!reads(is_history)) continue;
    const auto take = [&](const StoredRow& part) {
      if (is_hidden(part, is_history) || !filter_.passes(part)) return;
      // Parts made from the log have no `written_at`, and their entries have been counted already.
      if (!part.whole().nulls[written_at_column]) ++counts_.pending_parts;
      if (merges_) unmerged_.push_back(part.hash());
      put_aside(part.whole());
    };
    if (is_history) {
      history_.scan_pending(take);
    } else {
      backlog_.scan(Level::fresh, take);
    }
    if (!merges_) continue;
    scans_[is_history].start(Level::merged, search_.times, search_.by_key);
    while (const auto part = scans_[is_history].next()) take(*part);
  }
  if (merges_ && reads(false) && reads(true) && !history_.is_unchecked())
    add_hashes_in_both(rollup_, scans_, search_, unmerged_);
  unmerged_.sort_distinct();
}

PlainArray<Segment> GroupScan::segments(bool is_history, Period times) {
  PlainArray<KeyTime> stale_times;
  if (!is_history) {
    stale_times = stale_.times();
    for (const KeyTime time : replaced_times_) stale_times.push_back(time);
    stale_times.sort_distinct();
  }
  Storage storage(rollup_, is_history ? rollup_.objects.history : rollup_.objects.parts,
                  AccessShareLock);
  const PlainArray<Segment> segments =
      Segmenter::divide(storage, snapshot_, times, std::nullopt, [&](Period period) {
        const KeyTime* stale = std::ranges::lower_bound(stale_times, period.first);
        if (stale != stale_times.end() && *stale <= period.last) return false;
        if (coverage_ != nullptr) return coverage_->is_in_one_run(period);
        if (!probes_) probes_.emplace(plan_.demand.time_probes, filter_.context);
        return probes_->are_constant_over(period);
      });
  storage.close();
  return segments;
}

void GroupScan::add_passes(bool is_history, const Segment& segment, bool are_null) {
  for (const Level level : levels_of(segment)) {
    if (merges_ && level == Level::merged) continue;
    const Pass pass{is_history, level, {segment.times, are_null}, segment.tier};
    if (plan_.demand.rows != Demand::Rows::extremes) {
      passes_.push_back(pass);
      continue;
    }
    for (const ScanDirection direction : {ForwardScanDirection, BackwardScanDirection}) {
      passes_.push_back(pass);
      passes_.back().direction = direction;
    }
  }
}

void GroupScan::plan_passes() {
  const Period times = search_.times.period;
  if (times.first > times.last) return;
  for (const bool is_history : {false, true}) {
    if (!reads(is_history)) continue;
    if (merges_ || !plan_.demand.allows_tiers || (is_history && history_.is_unchecked())) {
      add_passes(is_history, {std::nullopt, times}, false);
      continue;
    }
    PlainArray<Segment> found;
    if (coverage_ == nullptr) {
      found = segments(is_history, times);
    } else {
      for (const Period stretch : coverage_->stretches()) {
        for (const Segment& segment : segments(is_history, stretch)) found.push_back(segment);
      }
    }
    if (!scans_[is_history].is_served_by(search_.by_key, found.size())) search_.by_key = {};
    for (const Segment& segment : found) add_passes(is_history, segment, false);
    // The groups with a NULL time need their own pass, unless some pass covers all of time.
    if (search_.times.are_all() && (coverage_ == nullptr || coverage_->has_null_time) &&
        std::ranges::count(found, all_time, &Segment::times) == 0)
      add_passes(is_history, {std::nullopt, all_time}, true);
  }
}

bool GroupScan::start_pass() {
  if (passes_started_ == passes_.size()) return false;
  Pass& pass = passes_[passes_started_++];
  CompactedScan& scan = scans_[pass.is_history];
  // With no index to give the order, all rows must go out.
  if (pass.direction &&
      !scan.start_in_order(pass.level, pass.times.period, search_.by_key, *pass.direction)) {
    pass.direction.reset();
  }
  if (!pass.direction) scan.start(pass.level, pass.times, search_.by_key);
  return true;
}

void GroupScan::fill_slot(Row stored, int generation) {
  TupleTableSlot* slot = store_in(node_->ss.ss_ScanTupleSlot, stored);
  const size_t columns = slot->tts_tupleDescriptor->natts;
  const size_t first = header_columns + rollup_.definition.key_count();
  for (size_t column = first; generation != complete_generation && column < columns; ++column)
    slot->tts_isnull[column] |=
        rollup_.first_generation_with(static_cast<int>(column - first)) > generation;
  if (coverage_ != nullptr) coverage_->set_time_of_rows(slot);
}

bool GroupScan::next_compacted() {
  while (passes_started_ > 0 || start_pass()) {
    const Pass& pass = passes_[passes_started_ - 1];
    CompactedScan& scan = scans_[pass.is_history];
    while (const auto row = scan.next()) {
      if (!pass.tier && is_hidden(*row, pass.is_history)) continue;
      ++counts_.stored_rows[pass.tier ? static_cast<int>(*pass.tier) : 0];
      if (pass.is_history) ++counts_.history_rows;
      if (is_unmerged(*row)) {
        put_aside(row->whole());
        continue;
      }
      fill_slot(row->whole(), row->generation());
      if (!pass.direction) return true;
      ExprContext* context = node_->ss.ps.ps_ExprContext;
      context->ecxt_scantuple = node_->ss.ss_ScanTupleSlot;
      if (row->content().nulls[rollup_.time_key] || !ExecQualAndReset(node_->ss.ps.qual, context))
        continue;
      put_aside(row->whole());
      scan.stop();
    }
    if (!start_pass()) break;
  }
  return false;
}

void GroupScan::merge_parts_aside() {
  Rows parts = *std::exchange(aside_, std::nullopt);
  PushActiveSnapshot(snapshot_);
  in_scratch_memory([&] {
    rollup_.as_owner([&] {
      rollup_.merged(
          parts, [this](Row group, int generation) { last_rows_.add_stored(group, generation); });
    });
  });
  PopActiveSnapshot();
}

bool GroupScan::next_of_last_rows() {
  if (aside_) merge_parts_aside();
  while (const auto row = last_rows_.next()) {
    // Computing a stale group also computes others with its hash, which may lie outside the
    // coverage.
    if (coverage_ != nullptr && !coverage_->includes(row->from(header_columns))) continue;
    fill_slot(*row, DatumGetInt16(row->values[generation_column]));
    return true;
  }
  const auto row = coverage_ != nullptr ? coverage_->gap_rows->next() : std::nullopt;
  if (row) store_in(node_->ss.ss_ScanTupleSlot, *row);
  return row.has_value();
}

bool GroupScan::next() {
  // The server resets the current context between two calls, and starting a pass allocates.
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  const bool has_row = next_compacted() || next_of_last_rows();
  MemoryContextSwitchTo(outer);
  return has_row;
}

}  // namespace sketches::pg::rollup
