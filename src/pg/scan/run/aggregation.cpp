#include "pg/scan/run/aggregation.hpp"

#include "pg/aggregates/table.hpp"
#include "pg/scan/run/builtin_aggregate.hpp"
#include "pg/scan/sketch_agg.hpp"

extern "C" {
#include <executor/executor.h>
#include <miscadmin.h>
#include <optimizer/optimizer.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {
namespace {

// The context's last block can overshoot the limit, so its blocks are kept small beside the limit.
MemoryContext make_memory(const char* name, size_t limit) {
  return make_context(name,
                      std::clamp<size_t>(std::bit_floor(limit / 32), ALLOCSET_DEFAULT_INITSIZE,
                                         ALLOCSET_DEFAULT_MAXSIZE));
}

const Aggref* nth_aggregate(const CustomScan* plan, ptrdiff_t place) {
  const int inputs = list_length(outerPlan(plan)->targetlist);
  return castNode(
      Aggref, nth<TargetEntry>(plan->custom_scan_tlist, inputs + static_cast<int>(place))->expr);
}

// This context is reset for each output row, and keeps a first block that most rows fit in.
MemoryContext make_output_memory() {
  return guarded([] {
    return AllocSetContextCreateInternal(CurrentMemoryContext, "SketchAgg output",
                                         ALLOCSET_DEFAULT_SIZES);
  });
}

}  // namespace

Aggregation::Aggregation(CustomScanState* node)
    : scope_{&node->ss.ps, ExecStoreAllNullTuple(node->ss.ss_ScanTupleSlot), {}},
      limit_(get_hash_memory_limit() / 8 * 7),  // the rest is for the batch
      group_memory_(make_memory("SketchAgg groups", limit_)),
      sketch_memory_(make_memory("SketchAgg sketches", limit_)),
      output_memory_(make_output_memory()),
      input_(outerPlanState(node), scope_),
      spill_(scope_, limit_),
      groups_(group_memory_, scope_) {
  const CustomScan* plan = castNode(CustomScan, node->ss.ps.plan);
  const int inputs = static_cast<int>(scope_.columns.size());
  for (int i = 0; inputs + i < list_length(plan->custom_scan_tlist); ++i) {
    aggregates_.push_back(
        make_aggregate({nth_aggregate(plan, i), nth<List>(plan->custom_exprs, 2 * i),
                        nth<List>(plan->custom_exprs, 2 * i + 1)}));
  }
  for (TargetEntry* output : Each<TargetEntry>(plan->scan.plan.targetlist)) {
    const int attribute = IsA(output->expr, Var) ? castNode(Var, output->expr)->varattno : 0;
    if (attribute > inputs) {
      outputs_.push_back({aggregates_[attribute - inputs - 1], 0});
    } else {
      const SortGroupClause* as_key =
          get_sortgroupref_clause_noerr(output->ressortgroupref, plan->custom_private);
      outputs_.push_back({nullptr, groups_.add_value(as_node(output->expr), as_key)});
    }
  }
  if (plan->custom_private != NIL) choose_spilled_columns(plan);
  if (nth_aggregate(plan, 0)->aggsplit == AGGSPLIT_SIMPLE) make_finisher(plan);
}

void Aggregation::make_finisher(const CustomScan* plan) {
  // With no keys, empty input must yield a row, which only a Finalize node returns.
  Assert(plan->custom_private != NIL);
  finisher_ = make_in<Finisher>(CurrentMemoryContext, scope_);
  for (TargetEntry* output : Each<TargetEntry>(plan->scan.plan.targetlist)) {
    if (const Aggregate* aggregate = outputs_[output->resno - 1].aggregate) {
      finisher_->add_aggregate(
          nth_aggregate(plan, std::ranges::find(aggregates_, aggregate) - aggregates_.begin()));
    } else {
      finisher_->add_value(
          as_node(output->expr),
          get_sortgroupref_clause_noerr(output->ressortgroupref, plan->custom_private));
    }
  }
}

// A spilled row holds its keys' values, and the input columns that anything but a key reads.
void Aggregation::choose_spilled_columns(const CustomScan* plan) {
  groups_.add_keys_to(spill_);
  List* readers = guarded([&] {
    List* expressions = list_copy(plan->custom_exprs);
    for (TargetEntry* output : Each<TargetEntry>(plan->scan.plan.targetlist)) {
      if (get_sortgroupref_clause_noerr(output->ressortgroupref, plan->custom_private) == nullptr)
        expressions = lappend(expressions, output->expr);
    }
    return expressions;
  });
  for (const int attribute : attributes_in(readers)) {
    if (attribute > std::ssize(scope_.columns)) continue;  // an aggregate
    const auto* type = TupleDescAttr(scope_.slot->tts_tupleDescriptor, attribute - 1);
    spill_.add_column(&scope_.columns[attribute - 1], type->attlen, type->attbyval);
  }
}

Aggregate* Aggregation::make_aggregate(const Aggregate::Call& call) {
  const auto method = guarded([&] { return AggregateMethod::of(call.aggregate->aggfnoid); });
  if (!method)
    fail(Cause::internal, "the batch scan cannot run aggregate %u", call.aggregate->aggfnoid);
  sums_floats_ = sums_floats_ || method->adds_floats;
  const BuildStep* step = method->build_step;
  if (step == nullptr) return make_builtin_aggregate(call, scope_, groups_, group_memory_);
  return sketches_.emplace_back(
      make_in<SketchAggregate>(CurrentMemoryContext, call, *step, scope_, groups_, sketch_memory_));
}

TupleTableSlot* Aggregation::next() {
  for (;;) {
    if (finisher_ != nullptr && finisher_->is_returning()) {
      if (TupleTableSlot* row = finisher_->next()) return row;
    }
    if (is_done_) return nullptr;
    if (flush_ == Flush::none) start_flush();
    while (flushed_ < groups_.groups().size()) {
      host::check_interrupts();
      if (TupleTableSlot* row = emit_group(groups_.groups()[flushed_++])) return row;
    }
    const bool ends_pass = flush_ == Flush::end_of_pass;
    end_flush();
    if (ends_pass) end_pass();
  }
}

void Aggregation::start_flush() {
  flush_ = fill();
  if (flush_ == Flush::end_of_pass) return;
  ++flushes_;
  if (finisher_ != nullptr) finisher_->start_collecting();
}

Aggregation::Flush Aggregation::fill() {
  while (finish_batch()) {
    if (groups_.groups().size() > 1) {
      if (should_close()) groups_.close();
      // If flushes keep emitting few rows for each part, even the groups in memory don't fit. Evict
      // them, so that every row spills.
      if (may_evict() && (has_poor_flushes() || groups_.bytes() > room_for_groups())) {
        has_evicted_ = true;
        return Flush::groups;
      }
    }
    try {
      if (!begin_batch()) return Flush::end_of_pass;
    } catch (const BatchTooLarge&) {
      spill_.is_reading() ? spill_.repeat_smaller() : input_.repeat_smaller();
    }
  }
  return Flush::sketches;
}

// Whether a group may leave the table unfinished. Not if it sums floats, which would be added in
// another order. Nor after many splits: groups that are still together then share a hash, so their
// rows would be spilled again and again.
bool Aggregation::may_evict() const {
  constexpr uint64_t most_splits = 8;
  return !sums_floats_ && spill_.depth() < most_splits;
}

// The table closes before the memory is full, to leave its groups some room to grow.
bool Aggregation::should_close() const {
  const bool are_tiny = rows_in_groups_ < rows_worth_a_part * groups_.groups().size();
  if (groups_.bytes() > limit_ / 2 && (are_tiny || !may_evict())) return true;
  return has_poor_flushes() ||
         (are_tiny && groups_.bytes() + sketch_memory_->mem_allocated > room_for_tiny_groups_);
}

// False at the end of the pass. Evaluates every expression before it adds or spills a row, so that
// the batch can be retried after BatchTooLarge.
bool Aggregation::begin_batch() {
  const Selection rows = spill_.is_reading() ? spill_.next() : input_.next();
  if (rows.empty()) return false;
  const MemoryScope in_scratch(scope_.scratch());
  if (!spill_.is_reading()) groups_.evaluate_keys(rows);
  const BatchGroups found = groups_.find(rows);
  Assert(found.rows.size() + found.left_out.size() == rows.size());
  for (Aggregate* aggregate : aggregates_) aggregate->take(found.rows);
  spill_.write(found.left_out, groups_.hashes());
  rows_in_groups_ += found.rows.size();
  rows_since_flush_ += rows.size();
  batch_groups_ = found;
  return true;
}

// False if the sketches must be flushed before the rest of the batch can be added.
bool Aggregation::finish_batch() {
  if (!batch_groups_) return true;
  const MemoryScope in_scratch(scope_.scratch());
  for (Aggregate* aggregate : aggregates_) {
    while (aggregate->has_rows_left()) {
      aggregate->add(*batch_groups_, room_for_sketches());
      const size_t bytes = sketch_memory_->mem_allocated;
      peak_bytes_ = std::max(peak_bytes_, bytes + group_memory_->mem_allocated);
      if (bytes <= room_for_sketches()) continue;
      const size_t parts =
          std::ranges::count_if(groups_.groups(), [this](Group one) { return has_sketch(one); });
      if (parts > 1) {
        poor_flushes_ = rows_since_flush_ < rows_worth_a_part * parts ? poor_flushes_ + 1 : 0;
        // The groups outgrew their memory, so admit fewer in later passes.
        if (spill_.is_reading())
          room_for_tiny_groups_ = std::max(limit_ / 8, room_for_tiny_groups_ / 2);
        return false;
      }
      lone_group_bytes_ = bytes;
    }
  }
  batch_groups_.reset();
  return true;
}

size_t Aggregation::room_for_sketches() const {
  return lone_group_bytes_ + limit_ - std::min(groups_.bytes(), room_for_groups());
}

bool Aggregation::has_sketch(Group group) const {
  return std::ranges::any_of(sketches_,
                             [=](const SketchAggregate* one) { return one->has_sketch(group); });
}

// Null if the group has nothing to flush, or if its part goes to the finisher's sort.
TupleTableSlot* Aggregation::emit_group(Group group) {
  // An unfinished batch points to its groups.
  Assert(flush_ == Flush::sketches || !batch_groups_);
  if (flush_ == Flush::sketches && !has_sketch(group)) return nullptr;
  MemoryContextReset(output_memory_);
  const MemoryScope in_output(output_memory_);
  if (finisher_ == nullptr) return part_of(group, scope_.node->ps_ResultTupleSlot);
  if (!finisher_->is_collecting()) return result_of(group);
  part_of(group, finisher_->part_slot());
  finisher_->collect();
  return nullptr;
}

template <class StateOf>
void Aggregation::fill_row(TupleTableSlot* row, Group group, const StateOf& state_of) {
  ExecClearTuple(row);
  for (size_t i = 0; i < outputs_.size(); ++i) {
    const auto [aggregate, value] = outputs_[i];
    set_value(row, i, aggregate != nullptr ? state_of(aggregate) : groups_.value_of(group, value));
  }
}

TupleTableSlot* Aggregation::result_of(Group group) {
  // No part of the group has gone before, and none of its rows is still to come.
  Assert(flush_ == Flush::end_of_pass && !has_evicted_);
  TupleTableSlot* row = scope_.node->ps_ResultTupleSlot;
  fill_row(row, group, [=](const Aggregate* aggregate) { return aggregate->state(group); });
  finisher_->finish(row);
  return ExecStoreVirtualTuple(row);
}

TupleTableSlot* Aggregation::part_of(Group group, TupleTableSlot* row) {
  fill_row(row, group, [&](Aggregate* aggregate) {
    const bool goes = flush_ != Flush::sketches || std::ranges::count(sketches_, aggregate) > 0;
    return goes ? aggregate->partial(group) : aggregate->empty_partial();
  });
  return ExecStoreVirtualTuple(row);
}

void Aggregation::end_flush() {
  if (flush_ != Flush::sketches) {
    groups_.clear();
    rows_in_groups_ = 0;
    poor_flushes_ = 0;
  }
  // No group may point into the memory that is about to be reset.
  Assert(std::ranges::none_of(groups_.groups(), [this](Group one) { return has_sketch(one); }));
  MemoryContextReset(sketch_memory_);
  rows_since_flush_ = 0;
  lone_group_bytes_ = 0;
  flushed_ = 0;
  flush_ = Flush::none;
}

void Aggregation::end_pass() {
  groups_.reopen();
  is_done_ = !spill_.start_next_partition();
  if (finisher_ != nullptr && (is_done_ || !has_evicted_)) finisher_->start_returning();
}

void Aggregation::rescan() {
  end();
  flush_ = Flush::groups;
  end_flush();
  groups_.reopen();
  batch_groups_.reset();
  is_done_ = has_evicted_ = false;
  room_for_tiny_groups_ = room_for_groups();
  ++scope_.scan;
  input_.rescan();
}

void Aggregation::end() {
  spill_.clear();
  if (finisher_ != nullptr) finisher_->drop_parts();
}

}  // namespace sketches::pg::scan
