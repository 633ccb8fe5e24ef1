#include "pg/scan/run/time_bucket.hpp"

extern "C" {
#include <miscadmin.h>
}

namespace sketches::pg::scan {

TimeBucket::TimeBucket(BucketCall bucket, Node* expression, const Scope& scope)
    : bucket_(bucket), function_(expression, scope), scope_(scope) {}

const Column& TimeBucket::evaluate(Selection rows) {
  Assert(CurrentMemoryContext == scope_.scratch());
  const auto arguments = function_.evaluate_arguments(rows);
  const Column& times = *arguments[bucket_.time_argument];
  Column& result = function_.result();
  // Call the server's function first, so that it has validated the arguments that the cache uses.
  for (; scan_ != scope_.scan && !rows.empty(); rows = rows.subspan(1)) {
    const uint16_t row = rows[0];
    function_.call(rows.first(1));
    if (!result.nulls[row] && is_ordinary_time(DatumGetInt64(times.values[row])))
      begin_scan(arguments, row);
  }
  if (!bucketing_ || rows.empty()) return function_.call(rows);

  for (const uint16_t& row : rows) {
    const int64_t time = DatumGetInt64(times.values[row]);
    const Slot& slot = slot_of(time);
    const Known& known = slot[slot[0].stretch.holds(time) ? 0 : 1];
    result.values[row] = known.result;
    result.nulls[row] = times.nulls[row];
    if (!times.nulls[row] && !known.stretch.holds(time)) [[unlikely]] {
      remember(time, function_.call({&row, 1}).values[row]);
    }
  }
  return result;
}

void TimeBucket::begin_scan(std::span<const Column* const> arguments, uint16_t row) {
  std::array<Datum, 3> values{};
  for (size_t i = 0; i < arguments.size(); ++i) values[i] = arguments[i]->values[row];
  bucketing_ =
      guarded([&] { return Bucketing::of(bucket_, std::span(values).first(arguments.size())); });
  const uint64_t width = bucketing_ ? bucketing_->width() : 0;
  cell_bits_ = static_cast<int>(std::bit_width(width / 2));
  const MemoryScope in_own_memory(context_);
  slots_.assign(16, {});
  misses_ = 0;
  scan_ = scope_.scan;
}

void TimeBucket::remember(int64_t time, Datum result) {
  if (!is_ordinary_time(time)) return;
  constexpr size_t share_of_work_mem = 32;
  const size_t most_slots = std::min<size_t>(
      16384, static_cast<size_t>(work_mem) * 1024 / share_of_work_mem / sizeof(Slot));
  if (++misses_ > slots_.size() && 2 * slots_.size() <= most_slots) {
    const MemoryScope in_own_memory(context_);
    slots_.assign(2 * slots_.size(), {});
  }
  Slot& slot = slot_of(time);
  slot = {Known{guarded([&] { return bucketing_->stretch_around(time, result); }), result},
          slot[0]};
}

}  // namespace sketches::pg::scan
