#include "pg/rollup/compacted_scan.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <storage/bufmgr.h>
}

namespace sketches::pg::rollup {
namespace {

ScanKeyData time_limit(Oid type, AttrNumber place, StrategyNumber strategy, int64 time) {
  const bool is_lower = strategy == BTGreaterEqualStrategyNumber;
  ScanKeyData limit;
  if (type == DATEOID) {
    ScanKeyInit(&limit, place, strategy, is_lower ? F_DATE_GE : F_DATE_LE,
                Int32GetDatum(static_cast<int32>(std::clamp<int64>(time, INT32_MIN, INT32_MAX))));
  } else {
    ScanKeyInit(&limit, place, strategy, is_lower ? F_TIMESTAMP_GE : F_TIMESTAMP_LE,
                Int64GetDatum(time));
  }
  return limit;
}

}  // namespace

CompactedScan::CompactedScan(const Rollup& rollup, Oid relation, Snapshot snapshot)
    : rollup_(rollup),
      indexes_(rollup.indexes_of(relation)),
      relation_(table_open(relation, AccessShareLock)),
      snapshot_(snapshot),
      slot_(table_slot_create(relation_, nullptr)) {}

void CompactedScan::close() {
  stop();
  ExecDropSingleTupleTableSlot(slot_);
  table_close(relation_, NoLock);
}

bool CompactedScan::has_no_pages() const { return RelationGetNumberOfBlocks(relation_) == 0; }

bool CompactedScan::is_served_by(const KeySearch& search, size_t stretches) const {
  constexpr size_t harmless_lookups = 5000;
  if (stretches <= 1) return true;
  if (!search.is_range) return search.needless_lookups * stretches <= harmless_lookups;
  Relation index = open_index(relation_, indexes_.by_key[search.key], AccessShareLock);
  if (index == nullptr) return false;
  const auto count = static_cast<int>(search.conditions.size());
  IndexScanDesc scan = begin_scan_of_index(relation_, index, snapshot_, count);
  index_rescan(scan, search.conditions.begin(), count, nullptr, 0);
  size_t lookups = 0;
  while (lookups <= harmless_lookups && index_getnext_tid(scan, ForwardScanDirection) != nullptr)
    lookups += stretches;
  index_endscan(scan);
  index_close(index, NoLock);
  return lookups <= harmless_lookups;
}

void CompactedScan::stop() {
  ExecClearTuple(slot_);
  if (table_scan_ != nullptr) table_endscan(std::exchange(table_scan_, nullptr));
  if (index_scan_ == nullptr) return;
  Relation index = index_scan_->indexRelation;
  index_endscan(std::exchange(index_scan_, nullptr));
  index_close(index, NoLock);
}

// The `given` conditions are on the columns before the level.
bool CompactedScan::begin_index_scan(Oid index_id, PlainArray<ScanKeyData> given,
                                     AttrNumber level_place, bool has_time) {
  Relation index = open_index(relation_, index_id, AccessShareLock);
  if (index == nullptr) return false;
  PlainArray<ScanKeyData> conditions;
  for (const ScanKeyData& condition : given) conditions.push_back(condition);
  conditions.push_back({});
  ScanKeyInit(&conditions.back(), level_place, BTEqualStrategyNumber, F_INT2EQ,
              Int16GetDatum(static_cast<int16>(level_)));
  const auto time_place = static_cast<AttrNumber>(level_place + 1);
  if (has_time && times_.are_null) {
    conditions.push_back({});
    ScanKeyEntryInitialize(&conditions.back(), SK_ISNULL | SK_SEARCHNULL, time_place,
                           InvalidStrategy, InvalidOid, InvalidOid, InvalidOid, 0);
  } else if (has_time && !times_.are_all()) {
    const Oid type = rollup_.time_type();
    conditions.push_back(
        time_limit(type, time_place, BTGreaterEqualStrategyNumber, times_.period.first));
    conditions.push_back(
        time_limit(type, time_place, BTLessEqualStrategyNumber, times_.period.last));
  }
  const auto count = static_cast<int>(conditions.size());
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  index_scan_ = begin_scan_of_index(relation_, index, snapshot_, count);
  index_rescan(index_scan_, conditions.begin(), count, nullptr, 0);
  MemoryContextSwitchTo(outer);
  return true;
}

void CompactedScan::start(Level level, Times times, const KeySearch& search) {
  Assert(level > Level::fresh && (times.are_all() || rollup_.time_key >= 0));
  stop();
  level_ = level;
  times_ = times;
  direction_ = ForwardScanDirection;
  if (search.key >= 0 &&
      begin_index_scan(indexes_.by_key[search.key], search.conditions, 2, rollup_.time_key >= 0))
    return;
  if (!times.are_all() && begin_index_scan(indexes_.by_time, {}, 1, true)) return;
  // Most rows are whole groups, which a sequential scan reads faster, unless most were deleted and
  // left their pages empty.
  const auto* at_last_vacuum = relation_->rd_rel;
  const bool is_sparse = at_last_vacuum->reltuples >= 0 &&
                         at_last_vacuum->reltuples < static_cast<float4>(at_last_vacuum->relpages);
  if ((level != Level::whole || is_sparse) && begin_index_scan(indexes_.by_hash, {}, 1, false))
    return;
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  table_scan_ = begin_sequential_scan(relation_, snapshot_);
  MemoryContextSwitchTo(outer);
}

bool CompactedScan::start_in_order(Level level, Period times, const KeySearch& search,
                                   ScanDirection direction) {
  stop();
  level_ = level;
  times_ = {times};
  direction_ = direction;
  if (search.is_one_value &&
      begin_index_scan(indexes_.by_key[search.key], search.conditions, 2, true))
    return true;
  return begin_index_scan(indexes_.by_time, {}, 1, true);
}

bool CompactedScan::is_wanted(const StoredRow& row) const {
  if (row.level() != level_) return false;
  if (times_.are_all()) return true;
  const Row time = row.content().from(rollup_.time_key);
  if (*time.nulls || times_.are_null) return *time.nulls == times_.are_null;
  return times_.period.holds(rollup_.time_of(*time.values));
}

std::optional<StoredRow> CompactedScan::next() {
  if (table_scan_ == nullptr && index_scan_ == nullptr) return std::nullopt;
  // The index's first fetch allocates what its later ones use.
  MemoryContext outer = MemoryContextSwitchTo(memory_);
  std::optional<StoredRow> found;
  while (!found &&
         (index_scan_ != nullptr ? index_getnext_slot(index_scan_, direction_, slot_)
                                 : table_scan_getnextslot(table_scan_, direction_, slot_))) {
    CHECK_FOR_INTERRUPTS();
    slot_getallattrs(slot_);
    if (is_wanted(StoredRow{slot_})) found = StoredRow{slot_};
  }
  MemoryContextSwitchTo(outer);
  if (!found) stop();
  return found;
}

}  // namespace sketches::pg::rollup
