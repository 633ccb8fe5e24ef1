#include "pg/rollup/read/coverage.hpp"

namespace sketches::pg::rollup {

const Coverage::Run* Coverage::run_with(KeyTime key) const {
  if (last_found_ != nullptr && last_found_->keys.holds(key)) return last_found_;
  const Run* run =
      std::ranges::lower_bound(runs_, key, {}, [](const Run& one) { return one.keys.last; });
  if (run == runs_.end() || !run->keys.holds(key)) return nullptr;
  return last_found_ = run;
}

bool Coverage::includes(Row group) const {
  const auto key = rollup_->time_in(group);
  return key ? run_with(*key) != nullptr : has_null_time;
}

bool Coverage::is_in_one_run(Period keys) const {
  const Run* run = run_with(keys.first);
  return run != nullptr && run->keys.holds(keys.last);
}

PlainArray<Period> Coverage::stretches() const {
  PlainArray<Period> joined;
  for (const Run& run : runs_) {
    if (joined.empty() || joined.back().last + 1 != run.keys.first) joined.push_back(run.keys);
    joined.back().last = run.keys.last;
  }
  return joined;
}

Period Coverage::extent() const {
  if (has_null_time || runs_.empty()) return all_time;
  return {runs_[0].keys.first, runs_.back().keys.last};
}

void Coverage::set_time_of_rows(TupleTableSlot* row) const {
  const auto key = rollup_->time_in(Row{row->tts_values, row->tts_isnull}.from(header_columns));
  row->tts_isnull[written_at_column] = !key;
  if (key) row->tts_values[written_at_column] = Int64GetDatum(run_with(*key)->time);
}

}  // namespace sketches::pg::rollup
