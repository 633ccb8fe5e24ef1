// Merging stored sketches: `||`, and F_merge_agg() with its moving mode. With another `Total` than
// a Merger, the same functions make an aggregate such as theta_intersect_agg().
#pragma once

#include "core/frame.hpp"
#include "pg/generic/stored.hpp"
#include "pg/server/slices.hpp"

extern "C" {
#include <utils/expandeddatum.h>
}

namespace sketches::pg {

template <Summary S>
Datum merge_two(FunctionCallInfo fcinfo) {
  if (PG_ARGISNULL(0)) return argument_as_result(fcinfo, 1);
  if (PG_ARGISNULL(1)) return argument_as_result(fcinfo, 0);
  Merger<S> merged;
  merged.add(varlena_bytes(PG_GETARG_DATUM(0)));
  merged.add(varlena_bytes(PG_GETARG_DATUM(1)));
  return sketch_datum(*merged.total());
}

// A sketch in a table's page is seldom in the cache, and a decoder learns each next address only
// from the bytes before it. Prefetching the start is enough, since the processor then follows by
// itself.
inline Bytes prefetched(Bytes stored) {
  constexpr size_t cache_line = 64;
  constexpr size_t most = 1024;
  for (size_t at = 0; at < std::min(stored.size(), most); at += cache_line)
    __builtin_prefetch(&stored[at]);
  return stored;
}

MemoryContext expanded_state_owner(MemoryContext aggregate_context);

// Where a merging step keeps its state. Fails unless it runs as part of an aggregate.
MemoryContext merge_state_context(FunctionCallInfo fcinfo);

// Whether the server may copy this sketch, or its TOAST pointer, as the state of a group.
bool can_stand_as_state(Datum sketch, FunctionCallInfo fcinfo, MemoryContext context);

// The state of F_merge_agg() has the sketch's own SQL type, not `internal`, because only then does
// Citus run the aggregate on its workers. A group's first sketch is its state as it stands. From
// the second on, the state is this expanded object, which stays decoded between rows.
template <Summary S, class Total>
class MergeState {
 public:
  MergeState() { EOH_init_header(&header_, &methods, expanded_state_owner(context_)); }

  // Nothing if the datum is an ordinary sketch.
  static MergeState* of(Datum datum) {
    if (!VARATT_IS_EXTERNAL_EXPANDED(varlena_of(datum))) return nullptr;
    ExpandedObjectHeader* header = DatumGetEOHP(datum);
    return header->eoh_methods == &methods ? reinterpret_cast<MergeState*>(header) : nullptr;
  }

  Datum datum() { return EOHPGetRWDatum(&header_); }

  void merge(Datum sketch, const HashMemory& memory) {
    flat_.reset();
    if (memory.is_full(context_)) [[unlikely]] {
      if (aside_ == nullptr) aside_ = make_in<Spill>(context_, memory.file());
      return aside_->append(packed_datum(sketch));
    }
    if constexpr (S::traits.merges_from_slices) return add(SlicedValue(sketch).source());
    add(prefetched(varlena_bytes(sketch)));
  }

  void encode(Buffer& out) const {
    if (aside_ == nullptr) return merged_.total()->encode(out);
    Total whole = merged_;
    aside_->for_each(
        [&](Bytes packed) { with_content(packed, [&](Bytes content) { whole.add(content); }); });
    whole.total()->encode(out);
  }

 private:
  void add(const Source& stored) {
    const MemoryScope scope(context_);
    merged_.add(stored);
  }

  // The server asks for the size, more than once, before it asks for the bytes.
  static Size flat_size(ExpandedObjectHeader* header) {
    return entered([self = reinterpret_cast<MergeState*>(header)] {
      const MemoryScope scope(self->context_);
      if (!self->flat_) {
        Buffer flat;
        self->encode(flat);
        self->flat_.emplace(std::move(flat));
      }
      return VARHDRSZ + self->flat_->size();
    });
  }

  static void flatten_into(ExpandedObjectHeader* header, void* result, [[maybe_unused]] Size size) {
    SET_VARSIZE(result, flat_size(header));
    Assert(VARSIZE(result) == size);
    std::optional<Buffer>& flat = reinterpret_cast<MergeState*>(header)->flat_;
    std::memcpy(VARDATA(result), flat->data(), flat->size());
    flat.reset();
  }

  static constexpr ExpandedObjectMethods methods{flat_size, flatten_into};

  ExpandedObjectHeader header_{};  // first, so that its address is the state's
  MemoryContext context_ = CurrentMemoryContext;
  Total merged_;
  Spill* aside_ = nullptr;
  std::optional<Buffer> flat_;
};

// Both the step and the combine function. Citus calls it with no call site to keep anything in.
template <Summary S, class Total = Merger<S>>
Datum merge_step(FunctionCallInfo fcinfo) {
  MemoryContext context = merge_state_context(fcinfo);
  if (PG_ARGISNULL(1)) return argument_as_result(fcinfo, 0);
  const Datum next = PG_GETARG_DATUM(1);
  if (PG_ARGISNULL(0) && can_stand_as_state(next, fcinfo, context)) return next;
  const HashMemory memory(fcinfo);
  MergeState<S, Total>* state = nullptr;
  if (!PG_ARGISNULL(0) && VARATT_IS_EXTERNAL_EXPANDED_RW(PG_GETARG_POINTER(0))) {
    state = MergeState<S, Total>::of(PG_GETARG_DATUM(0));
  }
  if (state == nullptr) {
    state = make_in<MergeState<S, Total>>(context);
    if (!PG_ARGISNULL(0)) state->merge(PG_GETARG_DATUM(0), memory);
  }
  Assert(GetMemoryChunkContext(state) == context);
  state->merge(next, memory);
  return state->datum();
}

template <Summary S, class Total = Merger<S>>
Datum merge_final(FunctionCallInfo fcinfo) {
  const auto* state = MergeState<S, Total>::of(PG_GETARG_DATUM(0));
  if (state == nullptr) return unchanged_result(S::traits.family, PG_GETARG_DATUM(0));
  VarlenaBuffer out;
  state->encode(out);
  return finish_result(S::traits.family, out);
}

// The server adds and removes rows first in, first out, and passes NULL rows to both steps.
template <Summary S, class Total = Merger<S>>
Datum frame_push(FunctionCallInfo fcinfo) {
  MemoryContext context = aggregate_context(fcinfo);
  auto* frame = PG_ARGISNULL(0) ? make_in<Frame<S, Total>>(context)
                                : reinterpret_cast<Frame<S, Total>*>(PG_GETARG_POINTER(0));
  if (!PG_ARGISNULL(1)) {
    const Bytes stored = varlena_bytes(PG_GETARG_DATUM(1));
    const MemoryScope scope(context);
    frame->push(stored);
  }
  PG_RETURN_POINTER(frame);
}

template <Summary S, class Total = Merger<S>>
Datum frame_pop(FunctionCallInfo fcinfo) {
  auto* frame = reinterpret_cast<Frame<S, Total>*>(PG_GETARG_POINTER(0));
  const MemoryScope scope(aggregate_context(fcinfo));
  Assert(GetMemoryChunkContext(frame) == CurrentMemoryContext);
  if (!PG_ARGISNULL(1)) frame->pop();
  PG_RETURN_POINTER(frame);
}

template <Summary S, class Total = Merger<S>>
Datum frame_final(FunctionCallInfo fcinfo) {
  aggregate_context(fcinfo);
  const auto merged = reinterpret_cast<const Frame<S, Total>*>(PG_GETARG_POINTER(0))->merged();
  if (!merged) PG_RETURN_NULL();
  return sketch_datum(*merged);
}

}  // namespace sketches::pg
