#include "pg/time/ranges.hpp"

#include "pg/server/expressions.hpp"
#include "pg/server/plain_array.hpp"
#include "pg/time/bucket_call.hpp"
#include "pg/time/zones.hpp"

extern "C" {
#include <access/stratnum.h>
#include <catalog/pg_type.h>
#include <miscadmin.h>
#include <nodes/makefuncs.h>
#include <utils/date.h>
#include <utils/fmgroids.h>
#include <utils/fmgrprotos.h>
#include <utils/lsyscache.h>
#include <utils/timestamp.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

// In microseconds. Both ends are inclusive.
struct Span {
  Timestamp low;
  Timestamp high;
};

bool is_ordinary(Span span) { return is_ordinary_time(span.low) && is_ordinary_time(span.high); }

// The least and the greatest offset from UTC that a zone has near any of these times.
Span offsets_near(const Const* zone, std::initializer_list<Timestamp> times) {
  PGFunction to_local = zone->consttype == INTERVALOID ? timestamptz_izone : timestamptz_zone;
  Span offsets{INT64_MAX, INT64_MIN};
  for (const Timestamp time : times) {
    for (int days = -2; days <= 2; ++days) {
      const Timestamp near = time + days * USECS_PER_DAY;
      const int64 offset =
          DatumGetTimestamp(DirectFunctionCall2(to_local, zone->constvalue, near)) - near;
      offsets = {std::min(offsets.low, offset), std::max(offsets.high, offset)};
    }
  }
  return offsets;
}

const Const* constant_in(const FuncExpr* call, int argument) {
  Node* value = nth<Node>(call->args, argument);
  return IsA(value, Const) && !castNode(Const, value)->constisnull ? castNode(Const, value)
                                                                   : nullptr;
}

// The times whose bucket begins within the span.
std::optional<Span> before_bucketing(const FuncExpr* call, const BucketCall& bucket, Span span) {
  const bool is_date = bucket.form == BucketCall::Form::date;
  const Const* unit = is_date ? nullptr : constant_in(call, 0);
  if (!is_date && unit == nullptr) return std::nullopt;
  const auto width = bucket.width(is_date ? 0 : unit->constvalue);
  if (!width) return std::nullopt;
  const bool has_months = bucket.form == BucketCall::Form::truncation && *width > 7 * USECS_PER_DAY;
  const Span times{span.low, span.high + *width + (has_months ? *width / DAYS_PER_MONTH : 0)};
  if (!bucket.has_zone) return times;

  const Const* zone = list_length(call->args) == 3 ? constant_in(call, 2) : nullptr;
  if (zone == nullptr || !is_ordinary(times)) return std::nullopt;
  const Span offsets = offsets_near(zone, {span.low, span.high, times.high});
  const int64 shift = offsets.high - offsets.low;
  return Span{times.low - shift, times.high + shift};
}

// What the call's time argument can be, where its result is within the span.
std::optional<Span> before_call(const FuncExpr* call, Span span, int& time_argument) {
  if (const auto bucket = BucketCall::of(as_node(const_cast<FuncExpr*>(call)))) {
    time_argument = bucket->time_argument;
    return before_bucketing(call, *bucket, span);
  }
  time_argument = list_length(call->args) - 1;
  if (call->funcid == F_TIMESTAMP_DATE) return span;
  const bool is_local = call->funcid == F_TIMEZONE_TEXT_TIMESTAMPTZ ||
                        call->funcid == F_TIMEZONE_INTERVAL_TIMESTAMPTZ;
  const bool was_local =
      call->funcid == F_TIMEZONE_TEXT_TIMESTAMP || call->funcid == F_TIMEZONE_INTERVAL_TIMESTAMP;
  if ((!is_local && !was_local) || constant_in(call, 0) == nullptr) return std::nullopt;
  const Span offsets = offsets_near(constant_in(call, 0), {span.low, span.high});
  if (is_local) return Span{span.low - offsets.high, span.high - offsets.low};
  return Span{span.low + offsets.low, span.high + offsets.high};
}

struct ColumnSpan {
  Node* column;
  Span span;
};

std::optional<ColumnSpan> traced(Node* expression, Span span) {
  if (!is_ordinary(span)) return std::nullopt;
  Node* bare = without_relabeling(expression);
  if (IsA(bare, Var)) return ColumnSpan{expression, span};
  if (!IsA(bare, FuncExpr)) return std::nullopt;
  int argument = 0;
  const auto before = before_call(castNode(FuncExpr, bare), span, argument);
  if (!before) return std::nullopt;
  return traced(nth<Node>(castNode(FuncExpr, bare)->args, argument), *before);
}

std::optional<ColumnSpan> rows_with(Node* key, int64 time) {
  if (exprType(key) == DATEOID && __builtin_mul_overflow(time, USECS_PER_DAY, &time))
    return std::nullopt;
  return traced(key, {time, time});
}

Expr* compared_with(Node* column, int16 strategy, Datum value) {
  const Oid type = exprType(column);
  const Oid family = lookup_type_cache(type, TYPECACHE_BTREE_OPFAMILY)->btree_opf;
  Const* limit = makeConst(type, -1, InvalidOid, get_typlen(type), value, false, true);
  return make_opclause(get_opfamily_member(family, type, type, strategy), BOOLOID, false,
                       reinterpret_cast<Expr*>(copy_of(column)), &limit->xpr, InvalidOid,
                       InvalidOid);
}

Expr* compared(Node* column, int16 strategy, Timestamp time) {
  const bool is_date = exprType(column) == DATEOID;
  return compared_with(column, strategy,
                       is_date ? DirectFunctionCall1(timestamp_date, time) : time);
}

// Joins the nearest spans, since each range costs a comparison for each row of a sequential scan.
PlainArray<Span> joined(PlainArray<Span> spans) {
  constexpr size_t most = 64;
  std::ranges::sort(spans, {}, &Span::low);
  for (int64 gap = 1;; gap = 2 * gap + USECS_PER_SEC) {
    PlainArray<Span> fewer;
    for (const Span& span : spans) {
      if (fewer.empty() || span.low - fewer.back().high > gap) fewer.push_back(span);
      fewer.back().high = std::max(fewer.back().high, span.high);
    }
    if (fewer.size() <= most) return fewer;
    spans = fewer;
  }
}

}  // namespace

Node* is_before(Node* key, int64 time) {
  return as_node(compared_with(key, BTLessStrategyNumber, Int64GetDatum(time)));
}

Node* is_at(Node* key, int64 time) {
  return as_node(compared_with(key, BTEqualStrategyNumber, Int64GetDatum(time)));
}

Node* is_at_least(Node* key, int64 time) {
  return as_node(compared_with(key, BTGreaterEqualStrategyNumber, Int64GetDatum(time)));
}

Node* is_not_true(Node* condition) {
  BooleanTest* test = makeNode(BooleanTest);
  test->arg = reinterpret_cast<Expr*>(condition);
  test->booltesttype = IS_NOT_TRUE;
  return as_node(test);
}

Node* is_null(Node* value) {
  NullTest* test = makeNode(NullTest);
  test->arg = reinterpret_cast<Expr*>(copy_of(value));
  test->nulltesttype = IS_NULL;
  return as_node(test);
}

Node* column_ranges(Node* key, std::span<const int64> times, bool or_null) {
  const auto any = rows_with(key, 0);
  if (!any) return nullptr;
  PlainArray<Span> spans;
  for (const int64 time : times) {
    CHECK_FOR_INTERRUPTS();
    const auto rows = rows_with(key, time);
    if (!rows) return nullptr;
    spans.push_back(rows->span);
  }
  List* ranges = or_null ? list_of(is_null(any->column)) : NIL;
  for (const Span& span : joined(spans)) {
    ranges = lappend(ranges, make_andclause(list_of(
                                 compared(any->column, BTGreaterEqualStrategyNumber, span.low),
                                 compared(any->column, BTLessEqualStrategyNumber, span.high))));
  }
  return list_length(ranges) == 1 ? nth<Node>(ranges, 0) : as_node(make_orclause(ranges));
}

Node* column_within(Node* key, Period times, bool or_null) {
  const auto first = rows_with(key, times.first);
  const auto last = rows_with(key, times.last);
  if (!first && !last) return nullptr;
  Node* column = (first ? first : last)->column;
  List* limits = NIL;
  if (first)
    limits = lappend(limits, compared(column, BTGreaterEqualStrategyNumber, first->span.low));
  if (last) limits = lappend(limits, compared(column, BTLessEqualStrategyNumber, last->span.high));
  Node* range = as_node(make_ands_explicit(limits));
  return or_null ? as_node(make_orclause(list_of(range, is_null(column)))) : range;
}

}  // namespace sketches::pg
