// The call site of the counts and bounds of both top-k families. Values are compared whole, since a
// hash could not give certain bounds. A sketch that keeps being asked gets an index.
#pragma once

#include "core/topk/item_index.hpp"
#include "pg/generic/lookup.hpp"

namespace sketches::pg {

template <Summary S>
class TopKLookup {
 public:
  explicit TopKLookup(FunctionCallInfo fcinfo) : value_(argument_type(fcinfo, 1)) {}

  // The count over all readings of the value. A NULL sketch answers with zero. `ask` takes the
  // view, and the item of one reading if it has one.
  Estimate count(FunctionCallInfo fcinfo, const auto& ask) {
    if (PG_ARGISNULL(0)) return {};
    const Bytes bytes = sketches_.open(PG_GETARG_DATUM(0)).all();
    const Stored<S> stored(bytes);
    reset_if_changed(bytes);
    const KindView kind = S::traits.holds_pairs ? kinds_of_pair(stored.kind)[0] : stored.kind;
    const auto count_of = [&](Bytes reading) {
      return std::invoke(ask, stored.body, find(stored.body, reading));
    };
    const Datum value = PG_GETARG_DATUM(1);
    if (value_.has_one_reading(value, kind)) return count_of(value_.bytes(value, kind));

    std::optional<Estimate> total;
    const auto add_reading = [&](Bytes reading, bool is_fallback) {
      if (!total) {
        total = count_of(reading);
      } else if (!is_fallback || total->bounds.low == 0) {
        const Estimate more = count_of(reading);
        total = {with_reading(total->value, more.value), with_reading(total->bounds, more.bounds)};
      }
    };
    value_.probes(value, kind, S::Hash::of, std::cref(add_reading));
    return total.value_or(Estimate{});
  }

 private:
  // Starts anew for another sketch. A subquery that runs again can put one at the same address.
  void reset_if_changed(Bytes stored) {
    const auto checksum = load<uint32_t>(stored.last(checksum_bytes).data());
    if (stored.data() == last_.data() && stored.size() == last_.size() && checksum == checksum_)
      return;
    last_ = stored;
    checksum_ = checksum;
    passes_ = 0;
    index_.reset();
  }

  auto find(const typename S::View& sketch, Bytes value) {
    // Making the index costs about as much as it would have saved by then.
    constexpr size_t passes_per_index = 4;
    if (!index_ && ++passes_ > passes_per_index) {
      const MemoryScope scope(context_);
      index_.emplace(sketch);
    }
    return index_ ? index_->find(sketch, value) : sketch.find(value);
  }

  ValueReader value_;
  ToastCache sketches_;
  MemoryContext context_ = CurrentMemoryContext;
  Bytes last_;
  uint32_t checksum_ = 0;
  size_t passes_ = 0;
  std::optional<topk::ItemIndex<typename S::View>> index_;
};

template <Summary S>
class TopKBoundsLookup {
 public:
  explicit TopKBoundsLookup(FunctionCallInfo fcinfo) : lookup_(fcinfo), row_(fcinfo) {}

  Datum bounds(FunctionCallInfo fcinfo, const auto& ask) {
    return row_.of(lookup_.count(fcinfo, ask).bounds);
  }

 private:
  TopKLookup<S> lookup_;
  RowResult row_;
};

}  // namespace sketches::pg
