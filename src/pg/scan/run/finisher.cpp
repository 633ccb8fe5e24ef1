#include "pg/scan/run/finisher.hpp"

#include "pg/server/versions.hpp"

extern "C" {
#include <executor/executor.h>
#include <miscadmin.h>
#include <utils/datum.h>
#include <utils/tuplesort.h>
}

namespace sketches::pg::scan {
namespace {

NullableDatum value_in(const TupleTableSlot* slot, size_t place) {
  return {slot->tts_values[place], slot->tts_isnull[place]};
}

}  // namespace

Finisher::Finisher(const Scope& scope)
    : group_memory_(make_context("SketchAgg parts")), scope_(scope) {}

void Finisher::add_aggregate(const Aggref* aggregate) {
  guarded([=] { check_execute_permission(aggregate); });
  auto* functions = make_in<SupportFunctions>(context_, aggregate, group_memory_);
  outputs_.push_back({.part_type = TypeLayout(functions->part_type()), .aggregate = functions});
}

void Finisher::add_value(Node* expression, const SortGroupClause* as_key) {
  Output& output = outputs_.emplace_back(
      Output{.part_type = TypeLayout(guarded([=] { return exprType(expression); }))});
  if (as_key == nullptr) return;
  Assert(OidIsValid(as_key->sortop));
  output.key = make_in<GroupKey>(context_, *as_key, expression);
  output.order = as_key->sortop;
  output.collation = guarded([=] { return exprCollation(expression); });
}

void Finisher::finish(TupleTableSlot* row) {
  guarded([&] {
    for (size_t i = 0; i < outputs_.size(); ++i) {
      if (outputs_[i].aggregate != nullptr)
        set_value(row, i, outputs_[i].aggregate->finished(value_in(row, i)));
    }
  });
}

// Raises the server's errors.
void Finisher::make_slots() {
  TupleDesc part =
      make_descriptor(static_cast<int>(outputs_.size()), [this](TupleDesc row, AttrNumber column) {
        TupleDescInitEntry(row, column, nullptr, outputs_[column - 1].part_type.type, -1, 0);
      });
  part_ = ExecInitExtraTupleSlot(scope_.node->state, part, &TTSOpsVirtual);
  sorted_ = ExecInitExtraTupleSlot(scope_.node->state, part, &TTSOpsMinimalTuple);
}

void Finisher::start_collecting() {
  Assert(!is_returning_);
  if (sort_ != nullptr) return;
  const MemoryScope in_own_memory(context_);
  Vector<AttrNumber> columns;
  Vector<Oid> orders;
  Vector<Oid> collations;
  for (size_t i = 0; i < outputs_.size(); ++i) {
    if (outputs_[i].key == nullptr) continue;
    columns.push_back(static_cast<AttrNumber>(i + 1));
    orders.push_back(outputs_[i].order);
    collations.push_back(outputs_[i].collation);
  }
  guarded([&] {
    if (part_ == nullptr) make_slots();
    auto* nulls_first = static_cast<bool*>(palloc0(columns.size() * sizeof(bool)));
    sort_ = tuplesort_begin_heap(part_->tts_tupleDescriptor, static_cast<int>(columns.size()),
                                 columns.data(), orders.data(), collations.data(), nulls_first,
                                 work_mem, nullptr, {});
    pfree(nulls_first);
  });
}

void Finisher::collect() {
  Assert(is_collecting());
  guarded([this] { tuplesort_puttupleslot(sort_, part_); });
  ++parts_sorted_;
}

void Finisher::start_returning() {
  if (!is_collecting()) return;
  guarded([this] {
    tuplesort_performsort(sort_);
    read_part();
  });
  is_returning_ = true;
}

TupleTableSlot* Finisher::next() {
  Assert(is_returning_);
  TupleTableSlot* row = ExecClearTuple(scope_.node->ps_ResultTupleSlot);
  MemoryContextReset(group_memory_);
  if (TTS_EMPTY(sorted_)) {
    drop_parts();
    return nullptr;
  }
  const MemoryScope in_group(group_memory_);
  guarded([&] { start_group(row); });
  do {
    host::check_interrupts();
    MemoryContextReset(scope_.scratch());
    const MemoryScope in_scratch(scope_.scratch());
    guarded([this] {
      combine_part();
      read_part();
    });
  } while (is_part_of(row));
  for (size_t i = 0; i < outputs_.size(); ++i) {
    const Output& output = outputs_[i];
    if (output.aggregate != nullptr) set_value(row, i, output.aggregate->value_of(output.state));
  }
  finish(row);
  return ExecStoreVirtualTuple(row);
}

bool Finisher::is_part_of(const TupleTableSlot* row) const {
  if (TTS_EMPTY(sorted_)) return false;
  const MemoryScope in_scratch(scope_.scratch());
  for (size_t i = 0; i < outputs_.size(); ++i) {
    GroupKey* key = outputs_[i].key;
    if (key != nullptr && !key->equal(value_in(row, i), value_in(sorted_, i))) return false;
  }
  return true;
}

// These three raise the server's errors.
void Finisher::read_part() {
  if (tuplesort_gettupleslot(sort_, true, false, sorted_, nullptr)) slot_getallattrs(sorted_);
}

void Finisher::start_group(TupleTableSlot* row) {
  for (size_t i = 0; i < outputs_.size(); ++i) {
    Output& output = outputs_[i];
    output.state = {};
    if (output.aggregate != nullptr) continue;
    NullableDatum value = value_in(sorted_, i);
    if (!value.isnull)
      value.value = datumCopy(value.value, output.part_type.by_value, output.part_type.length);
    set_value(row, i, value);
  }
}

void Finisher::combine_part() {
  for (size_t i = 0; i < outputs_.size(); ++i) {
    Output& output = outputs_[i];
    if (output.aggregate != nullptr) output.aggregate->combine(output.state, value_in(sorted_, i));
  }
}

void Finisher::drop_parts() {
  if (sort_ == nullptr) return;
  ExecClearTuple(sorted_);
  guarded([sort = std::exchange(sort_, nullptr)] { tuplesort_end(sort); });
  is_returning_ = false;
}

}  // namespace sketches::pg::scan
