#include "pg/scan/run/aggregation.hpp"

#include "pg/scan/run/builtin_aggregate.hpp"

extern "C" {
#include <executor/executor.h>
#include <miscadmin.h>
#include <optimizer/optimizer.h>
#include <utils/memutils.h>
}

namespace sketches::pg::scan {
namespace {

// Its blocks are small beside the limit, which the last of them can pass.
MemoryContext make_memory(const char* name, size_t limit) {
  return make_context(name,
                      std::clamp<size_t>(std::bit_floor(limit / 32), ALLOCSET_DEFAULT_INITSIZE,
                                         ALLOCSET_DEFAULT_MAXSIZE));
}

}  // namespace

Aggregation::Aggregation(CustomScanState* node)
    : scope_{&node->ss.ps, ExecStoreAllNullTuple(node->ss.ss_ScanTupleSlot), {}},
      limit_(get_hash_memory_limit() / 8 * 7),  // the rest is for the batch
      group_memory_(make_memory("SketchAgg groups", limit_)),
      sketch_memory_(make_memory("SketchAgg sketches", limit_)),
      output_memory_(make_context("SketchAgg output")),
      input_(outerPlanState(node), scope_),
      groups_(group_memory_, scope_) {
  const CustomScan* plan = castNode(CustomScan, node->ss.ps.plan);
  const int inputs = static_cast<int>(scope_.columns.size());
  for (int i = 0; inputs + i < list_length(plan->custom_scan_tlist); ++i) {
    aggregates_.push_back(make_aggregate(
        {castNode(Aggref, nth<TargetEntry>(plan->custom_scan_tlist, inputs + i)->expr),
         nth<List>(plan->custom_exprs, 2 * i), nth<List>(plan->custom_exprs, 2 * i + 1)}));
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
}

Aggregate* Aggregation::make_aggregate(const Aggregate::Call& call) {
  const BuildStep* step = find_build_step(call.aggregate->aggfnoid);
  if (step == nullptr) return make_builtin_aggregate(call, scope_, groups_, group_memory_);
  return sketches_.emplace_back(
      make_in<SketchAggregate>(CurrentMemoryContext, call, *step, scope_, groups_, sketch_memory_));
}

TupleTableSlot* Aggregation::next() {
  while (flush_ != Flush::none || !is_done_) {
    if (flush_ == Flush::none) {
      flush_ = fill();
      flushes_ += is_done_ ? 0 : 1;
    }
    while (flushed_ < groups_.groups().size()) {
      host::check_interrupts();
      Group group = groups_.groups()[flushed_++];
      if (flush_ == Flush::groups || has_sketch(group)) return output(group);
    }
    end_flush();
  }
  return nullptr;
}

Aggregation::Flush Aggregation::fill() {
  while (finish_batch()) {
    if (groups_.bytes() > room_for_groups() && groups_.groups().size() > 1) return Flush::groups;
    try {
      is_done_ = !begin_batch();
    } catch (const BatchTooLarge&) {
      input_.repeat_smaller();
    }
    if (is_done_) return Flush::groups;
  }
  return Flush::sketches;
}

// False at the end of the input. Adds nothing yet, so the rows can come again.
bool Aggregation::begin_batch() {
  const Chosen rows = input_.next();
  if (rows.empty()) return false;
  const MemoryScope in_scratch(scope_.scratch());
  const Found found = groups_.find(rows);
  for (Aggregate* aggregate : aggregates_) aggregate->take(rows);
  batch_groups_ = found;
  return true;
}

// False if the sketches must go first.
bool Aggregation::finish_batch() {
  if (!batch_groups_) return true;
  const MemoryScope in_scratch(scope_.scratch());
  for (Aggregate* aggregate : aggregates_) {
    while (aggregate->has_rows_left()) {
      aggregate->add(*batch_groups_, room_for_sketches());
      const size_t bytes = sketch_memory_->mem_allocated;
      peak_bytes_ = std::max(peak_bytes_, bytes + group_memory_->mem_allocated);
      if (bytes <= room_for_sketches()) continue;
      if (std::ranges::count_if(groups_.groups(), [this](Group one) { return has_sketch(one); }) >
          1)
        return false;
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

TupleTableSlot* Aggregation::output(Group group) {
  TupleTableSlot* slot = ExecClearTuple(scope_.node->ps_ResultTupleSlot);
  MemoryContextReset(output_memory_);
  const MemoryScope in_output(output_memory_);
  for (size_t i = 0; i < outputs_.size(); ++i) {
    Aggregate* aggregate = outputs_[i].aggregate;
    NullableDatum value{};
    if (aggregate == nullptr) {
      value = groups_.value_of(group, outputs_[i].value);
    } else {
      const bool goes = flush_ == Flush::groups || std::ranges::count(sketches_, aggregate) > 0;
      value = goes ? aggregate->partial(group) : aggregate->empty_partial();
    }
    slot->tts_values[i] = value.value;
    slot->tts_isnull[i] = value.isnull;
  }
  return ExecStoreVirtualTuple(slot);
}

void Aggregation::end_flush() {
  if (flush_ == Flush::groups) groups_.clear();
  MemoryContextReset(sketch_memory_);
  lone_group_bytes_ = 0;
  flushed_ = 0;
  flush_ = Flush::none;
}

void Aggregation::rescan() {
  flush_ = Flush::groups;
  end_flush();
  batch_groups_.reset();
  is_done_ = false;
  ++scope_.scan;
  input_.rescan();
}

}  // namespace sketches::pg::scan
