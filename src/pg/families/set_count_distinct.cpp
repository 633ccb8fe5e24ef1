// sketches_count_distinct(set): the number of values in all of a group's sets, which stands for
// count(DISTINCT) where a rollup answers it. Like count(DISTINCT), it takes any number of values in
// bounded memory.
#include "core/set/union_counter.hpp"
#include "pg/generic/merge.hpp"

namespace sketches::pg {
namespace {

using set::UnionCounter;

// The values, partitioned by their hash, so that each partition can be counted by itself.
class PartitionedValues {
 public:
  PartitionedValues(uint64_t most_values, size_t memory_limit)
      : partitions_(partitions_for(most_values, memory_limit), memory_limit) {}

  [[gnu::always_inline]] void add(Bytes value) {
    partitions_[hash_bytes(value) & (partitions_.size() - 1)].append(value);
  }

  uint64_t count_and_close() {
    uint64_t total = 0;
    for (size_t i = 0; i < partitions_.size(); ++i) {
      UnionCounter counter;
      partitions_[i].for_each([&](Bytes value) { counter.add(Set::Value(value)); });
      total += counter.count();
    }
    partitions_.close();
    return total;
  }

 private:
  // The number is capped, since more partitions would each be written in smaller pieces.
  static size_t partitions_for(uint64_t values, size_t memory_limit) {
    constexpr size_t bytes_for_value = 128;
    return std::bit_ceil(std::clamp<size_t>(values * bytes_for_value / memory_limit, 32, 1024));
  }

  Partitions partitions_;
};

class DistinctCount {
 public:
  void add(Datum set, FunctionCallInfo fcinfo) {
    // The count of a lone set is in its header.
    if (std::exchange(is_new_, false) && can_stand_as_state(set, fcinfo, context_)) {
      const Bytes packed = packed_datum(set);
      const MemoryScope scope(context_);
      return only_.emplace(packed.size()).append(packed);
    }
    if (only_) {
      take(PointerGetDatum(only_->data()), fcinfo);
      only_.reset();
    }
    take(set, fcinfo);
  }

  // A rescan of a hashed aggregate asks again, when the values are gone.
  uint64_t result() {
    if (!result_) result_ = count_and_free();
    return *result_;
  }

 private:
  uint64_t count_and_free() {
    if (only_) return size_of(PointerGetDatum(only_->data()));
    UnionCounter counter = std::exchange(counter_, {});
    if (aside_ == nullptr) return counter.count();

    std::optional<PartitionedValues> values;
    const auto partition = [&](Bytes value) { values->add(value); };
    aside_->for_each([&](Bytes packed) {
      with_content(packed, [&](Bytes content) {
        const Set::View set = Stored<Set>(content).body;
        if (!values && counter.add(set, memory_limit())) return;
        if (!values) {
          values.emplace(values_aside_ + counter.count(), memory_limit());
          std::exchange(counter, {}).for_each(partition);
        }
        UnionCounter::for_each_in(set, partition);
      });
    });
    return values ? values->count_and_close() : counter.count();
  }

  // A single group may take more than the spill threshold, but must stay below the limit on a
  // set's size.
  static size_t memory_limit() { return std::min(2 * spill_threshold(), max_dumpable_bytes / 2); }

  static uint64_t size_of(Datum set) { return Stored<Set>(SlicedValue(set).source()).body.size(); }

  void take(Datum set, FunctionCallInfo fcinfo) {
    if (aside_ == nullptr && !HashMemory(fcinfo).is_full(context_)) {
      const Stored<Set> stored(varlena_bytes(set));
      const MemoryScope scope(context_);
      absorb_kind(kind_, stored.kind);
      if (counter_.add(stored.body, memory_limit())) return;
    }
    const SlicedValue start(set);
    const Stored<Set> stored(start.source());
    values_aside_ += stored.body.size();
    const Bytes packed = packed_datum(set);
    const MemoryScope scope(context_);
    absorb_kind(kind_, stored.kind);
    if (aside_ == nullptr) aside_ = make_in<Spill>(context_, spill_file_of_group(fcinfo));
    aside_->append(packed);
  }

  MemoryContext context_ = CurrentMemoryContext;
  bool is_new_ = true;
  std::optional<Buffer> only_;  // the group's only set so far, from packed_datum()
  Kind kind_{scalar_kind(KindCode::none)};
  UnionCounter counter_;
  Spill* aside_ = nullptr;
  uint64_t values_aside_ = 0;
  std::optional<uint64_t> result_;
};

DistinctCount* count_in(FunctionCallInfo fcinfo) {
  return PG_ARGISNULL(0) ? nullptr : reinterpret_cast<DistinctCount*>(PG_GETARG_POINTER(0));
}

}  // namespace

SKETCHES_FUNCTION(sketches_count_distinct_step) {
  MemoryContext context = aggregate_context(fcinfo);
  DistinctCount* count = count_in(fcinfo);
  if (count == nullptr) count = make_in<DistinctCount>(context);
  if (!PG_ARGISNULL(1)) count->add(PG_GETARG_DATUM(1), fcinfo);
  PG_RETURN_POINTER(count);
}

SKETCHES_FUNCTION(sketches_count_distinct_final) {
  aggregate_context(fcinfo);
  DistinctCount* count = count_in(fcinfo);
  return UInt64GetDatum(count != nullptr ? count->result() : 0);
}

}  // namespace sketches::pg
