#include "pg/scan/run/builtin_aggregate.hpp"

#include "pg/server/type_io.hpp"

extern "C" {
#include <catalog/pg_aggregate.h>
#include <parser/parse_agg.h>
#include <utils/builtins.h>
#include <utils/datum.h>
#include <utils/fmgroids.h>
#include <utils/syscache.h>
}

namespace sketches::pg::scan {
namespace {

class Count final : public Aggregate {
 public:
  Count(const Call& call, const Scope& scope, GroupTable& groups)
      : Aggregate(call, scope), place_(groups.add_state(1)) {}

  void add(Found groups, size_t /*limit*/) override {
    const bool* nulls = values_.empty() ? nullptr : values_[0]->nulls.data();
    const size_t place = place_;
    if (nulls == nullptr && groups.order == ArrayAdder::Order::one_group) {
      groups.by_row[left_[0]][place] += left_.size();
      left_ = {};
    }
    for (const uint16_t row : std::exchange(left_, {}))
      groups.by_row[row][place] += nulls != nullptr && nulls[row] ? 0 : 1;
  }

  NullableDatum partial(Group group) override { return {group[place_], false}; }
  NullableDatum empty_partial() override { return {Int64GetDatum(0), false}; }

 private:
  size_t place_;
};

// Calls the aggregate's own step function, as the server's Agg node would.
class Stepped final : public Aggregate {
 public:
  Stepped(const Call& call, const Scope& scope, GroupTable& groups, MemoryContext memory)
      : Aggregate(call, scope),
        place_(groups.add_state(sizeof(State) / sizeof(Datum))),
        memory_(memory),
        type_(call.aggregate->aggtranstype) {
    const char* initial = nullptr;
    guarded([&] {
      // All that these functions ask of their caller is where the states live.
      caller_ = makeNode(AggState);
      caller_->curaggcontext = makeNode(ExprContext);
      caller_->curaggcontext->ecxt_per_tuple_memory = memory;

      HeapTuple row = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(call.aggregate->aggfnoid));
      if (!HeapTupleIsValid(row))
        elog(ERROR, "cache lookup failed for aggregate %u", call.aggregate->aggfnoid);
      const auto* aggregate = reinterpret_cast<Form_pg_aggregate>(GETSTRUCT(row));
      step_ = prepared_call(aggregate->aggtransfn, 2, call.aggregate->inputcollid);
      if (OidIsValid(aggregate->aggserialfn))
        serialize_ = prepared_call(aggregate->aggserialfn, 1, InvalidOid);
      const Datum written =
          SysCacheGetAttr(AGGFNOID, row, Anum_pg_aggregate_agginitval, &initial_.isnull);
      if (!initial_.isnull) initial = TextDatumGetCString(written);
      ReleaseSysCache(row);
    });
    if (initial != nullptr) initial_.value = parse_as(type_.type, initial);
  }

  void add(Found groups, size_t /*limit*/) override {
    const Column& argument = *values_[0];
    guarded([&, rows = std::exchange(left_, {})] {
      for (const uint16_t row : rows)
        advance(state_of(groups.by_row[row]), {argument.values[row], argument.nulls[row]});
    });
  }

  NullableDatum partial(Group group) override {
    const State& state = state_of(group);
    if (!state.has_begun) return initial_;
    if (serialize_ == nullptr || state.is_null) return {state.value, state.is_null};
    serialize_->args[0] = {state.value, false};
    serialize_->isnull = false;
    const Datum bytes = guarded([this] { return FunctionCallInvoke(serialize_); });
    return {bytes, serialize_->isnull};
  }

  NullableDatum empty_partial() override { return initial_; }

 private:
  struct State {
    Datum value;
    bool is_null;
    bool has_begun;
  };

  [[nodiscard]] State& state_of(Group group) const {
    return *reinterpret_cast<State*>(group + place_);
  }

  [[nodiscard]] FunctionCallInfo prepared_call(Oid function, short arguments, Oid collation) const {
    auto* info = static_cast<FmgrInfo*>(palloc(sizeof(FmgrInfo)));
    fmgr_info(function, info);
    auto* call = static_cast<FunctionCallInfo>(palloc0(SizeForFunctionCallInfo(arguments)));
    InitFunctionCallInfoData(*call, info, arguments, collation, as_node(caller_), nullptr);
    return call;
  }

  [[nodiscard]] Datum kept(Datum value) const {
    MemoryContext outer = MemoryContextSwitchTo(memory_);
    value = datumCopy(value, type_.by_value, type_.length);
    MemoryContextSwitchTo(outer);
    return value;
  }

  void advance(State& state, NullableDatum argument) {
    const bool is_strict = step_->flinfo->fn_strict;
    if (is_strict && argument.isnull) return;
    if (!state.has_begun) [[unlikely]] {
      // A strict function with no initial state starts from the first value.
      const bool starts_with_value = is_strict && initial_.isnull;
      const NullableDatum first = starts_with_value ? argument : initial_;
      state = {first.isnull ? 0 : kept(first.value), first.isnull, true};
      if (starts_with_value) return;
    }
    if (is_strict && state.is_null) return;
    step_->args[0] = {state.value, state.is_null};
    step_->args[1] = argument;
    step_->isnull = false;
    Datum next = FunctionCallInvoke(step_);
    if (!type_.by_value && next != state.value) {
      next = step_->isnull ? 0 : kept(next);
      if (!state.is_null) pfree(DatumGetPointer(state.value));
    }
    state.value = next;
    state.is_null = step_->isnull;
  }

  size_t place_;
  MemoryContext memory_;
  TypeLayout type_;
  NullableDatum initial_{};
  AggState* caller_ = nullptr;
  FunctionCallInfo step_ = nullptr;
  FunctionCallInfo serialize_ = nullptr;
};

}  // namespace

Aggregate* make_builtin_aggregate(const Aggregate::Call& call, const Scope& scope,
                                  GroupTable& groups, MemoryContext memory) {
  if (call.aggregate->aggfnoid == F_COUNT_ || call.aggregate->aggfnoid == F_COUNT_ANY) {
    return make_in<Count>(CurrentMemoryContext, call, scope, groups);
  }
  return make_in<Stepped>(CurrentMemoryContext, call, scope, groups, memory);
}

}  // namespace sketches::pg::scan
