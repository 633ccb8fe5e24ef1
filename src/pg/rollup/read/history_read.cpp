#include "pg/rollup/read/history_read.hpp"

#include "pg/rollup/history/journal.hpp"

namespace sketches::pg::rollup {
namespace {

// Reads both scans in step, and adds the hashes from the one that ends first.
void add_hashes_of_shorter(std::array<CompactedScan, 2>& scans, CompactedScan::Times times,
                           const KeySearch& by_key, PlainArray<int64>& hashes) {
  std::array<PlainArray<int64>, 2> found;
  for (size_t turn = 0;; turn = 1 - turn) {
    if (found[turn].empty()) scans[turn].start(Level::whole, times, by_key);
    if (const auto row = scans[turn].next()) {
      found[turn].push_back(row->hash());
      continue;
    }
    for (const int64 hash : found[turn]) hashes.push_back(hash);
    return scans[1 - turn].stop();
  }
}

}  // namespace

HistoryRead::HistoryRead(const Rollup& rollup, Snapshot snapshot, bool is_read)
    : rollup_(rollup), snapshot_(snapshot), is_read_(is_read) {
  if (is_read) checked_ = CheckedHistory::of(rollup, snapshot);
  if (!is_unchecked() || !rollup.label || !rollup.label->is_copy ||
      read_note(rollup.objects.history, Level::label, snapshot)) {
    return;
  }
  ereport(ERROR, errcode(ERRCODE_T_R_SERIALIZATION_FAILURE),
          errmsg("could not serialize access due to a concurrent change of rollup \"%s\"",
                 rollup.name()),
          errhint("Retry the transaction."));
}

bool HistoryRead::has_groups() const {
  if (!is_read_) return false;
  Storage history(rollup_, rollup_.objects.history, AccessShareLock);
  const bool has_some =
      std::ranges::any_of(part_levels, [&](Level level) { return history.has(snapshot_, level); });
  history.close();
  return has_some || Journal::find(rollup_.objects.parts) != nullptr;
}

bool HistoryRead::may_lack(const Bitmapset* partials, CompactedScan::Times times) const {
  if (!is_read_ || (checked_ && times.period.first > checked_->complete_after)) return false;
  for (int partial = -1; (partial = bms_next_member(partials, partial)) >= 0;) {
    if (rollup_.first_generation_with(partial) > (checked_ ? checked_->oldest_generation : 0))
      return true;
  }
  return false;
}

void HistoryRead::scan_pending(FunctionRef<void(const StoredRow&)> visit) const {
  Storage history(rollup_, rollup_.objects.history, AccessShareLock);
  history.scan(snapshot_, Level::fresh, visit);
  history.close();
  Journal* journal = Journal::find(rollup_.objects.parts);
  if (journal == nullptr) return;
  Rows parts = rollup_.stored_rows();
  const auto add = [&](Row group, Journal::Reach) {
    parts.add_pending(rollup_, Level::fresh, group);
  };
  in_scratch_memory(
      [&] { rollup_.as_owner([&] { journal->for_each_part(rollup_, snapshot_->curcid, add); }); });
  parts.consume([&](Row) { visit({parts.slot()}); });
}

void add_hashes_in_both(const Rollup& rollup, std::array<CompactedScan, 2>& scans,
                        const Search& search, PlainArray<int64>& hashes) {
  Period times = search.times.period;
  if (times.first > times.last) return;
  if (rollup.time_key < 0 ||
      !scans[1].start_in_order(Level::whole, times, search.by_key, BackwardScanDirection)) {
    return add_hashes_of_shorter(scans, search.times, search.by_key, hashes);
  }
  std::optional<KeyTime> latest;
  for (std::optional<StoredRow> row; !latest && (row = scans[1].next());)
    latest = rollup.time_in(row->content());
  scans[1].stop();
  if (latest) add_hashes_of_shorter(scans, {{times.first, *latest}}, search.by_key, hashes);
  if (search.times.are_all()) add_hashes_of_shorter(scans, {all_time, true}, search.by_key, hashes);
}

}  // namespace sketches::pg::rollup
