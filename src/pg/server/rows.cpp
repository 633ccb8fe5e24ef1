#include "pg/server/rows.hpp"

extern "C" {
#include <access/htup_details.h>
#include <miscadmin.h>
#include <utils/tuplestore.h>
}

namespace sketches::pg {
namespace {

constexpr size_t max_columns = 16;
using NullFlags = std::array<bool, max_columns>;

TupleDesc result_descriptor(FunctionCallInfo fcinfo) {
  TupleDesc descriptor = nullptr;
  if (guarded([&] { return get_call_result_type(fcinfo, nullptr, &descriptor); }) !=
      TYPEFUNC_COMPOSITE) {
    fail(Cause::internal, "the function is not declared to return a row");
  }
  return guarded([&] { return BlessTupleDesc(descriptor); });
}

void put_row(const ReturnSetInfo& result, const Datum* values, NullFlags nulls) {
  guarded([&] {
    tuplestore_putvalues(result.setResult, result.setDesc, const_cast<Datum*>(values),
                         nulls.data());
  });
}

}  // namespace

RowResult::RowResult(FunctionCallInfo fcinfo) : descriptor_(result_descriptor(fcinfo)) {}

Datum RowResult::of(std::initializer_list<Datum> columns) const {
  Assert(std::ssize(columns) == descriptor_->natts && columns.size() <= max_columns);
  NullFlags nulls{};
  return guarded([&] {
    return HeapTupleGetDatum(
        heap_form_tuple(descriptor_, const_cast<Datum*>(columns.begin()), nulls.data()));
  });
}

SetResult::SetResult(FunctionCallInfo fcinfo)
    : result_(reinterpret_cast<ReturnSetInfo*>(fcinfo->resultinfo)) {
  if (result_ == nullptr || !IsA(result_, ReturnSetInfo) ||
      (result_->allowedModes & SFRM_Materialize) == 0) {
    fail(Cause::unsupported, "set-valued function called in context that cannot accept a set");
  }
  TupleDesc descriptor = result_descriptor(fcinfo);
  const MemoryScope scope(result_->econtext->ecxt_per_query_memory);
  guarded([&] {
    const bool random_access = (result_->allowedModes & SFRM_Materialize_Random) != 0;
    result_->returnMode = SFRM_Materialize;
    result_->setDesc = CreateTupleDescCopy(descriptor);
    result_->setResult = tuplestore_begin_heap(random_access, false, work_mem);
  });
}

Oid SetResult::column_type(int column) const {
  return TupleDescAttr(result_->setDesc, column)->atttypid;
}

void SetResult::add(std::initializer_list<Datum> columns) {
  Assert(std::ssize(columns) == result_->setDesc->natts && columns.size() <= max_columns);
  host::check_interrupts();
  put_row(*result_, columns.begin(), NullFlags{});
}

void SetResult::add_nullable(std::span<const NullableDatum> columns) {
  Assert(std::ssize(columns) >= result_->setDesc->natts && columns.size() <= max_columns);
  std::array<Datum, max_columns> values{};
  NullFlags nulls{};
  std::ranges::transform(columns, values.begin(), &NullableDatum::value);
  std::ranges::transform(columns, nulls.begin(), &NullableDatum::isnull);
  put_row(*result_, values.data(), nulls);
}

}  // namespace sketches::pg
