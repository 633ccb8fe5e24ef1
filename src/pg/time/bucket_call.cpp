#include "pg/time/bucket_call.hpp"

extern "C" {
#include <optimizer/optimizer.h>
#include <parser/scansup.h>
#include <utils/builtins.h>
#include <utils/datetime.h>
#include <utils/fmgroids.h>
#include <utils/timestamp.h>
}

namespace sketches::pg {
namespace {

using Form = BucketCall::Form;

std::optional<BucketCall> of_function(Oid function) {
  switch (function) {
    case F_DATE_TRUNC_TEXT_TIMESTAMP: return BucketCall{Form::truncation, false, 1};
    case F_DATE_TRUNC_TEXT_TIMESTAMPTZ:
    case F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT: return BucketCall{Form::truncation, true, 1};
    case F_DATE_BIN_INTERVAL_TIMESTAMP_TIMESTAMP:
    case F_DATE_BIN_INTERVAL_TIMESTAMPTZ_TIMESTAMPTZ: return BucketCall{Form::bin, false, 1};
    case F_DATE_TIMESTAMP: return BucketCall{Form::date, false, 0};
    case F_DATE_TIMESTAMPTZ: return BucketCall{Form::date, true, 0};
    default: return std::nullopt;
  }
}

std::optional<int64_t> width_of_unit(Datum unit) {
  const char* name = TextDatumGetCString(unit);
  int field = 0;
  char* lower = downcase_truncate_identifier(name, static_cast<int>(std::strlen(name)), false);
  if (DecodeUnits(0, lower, &field) != UNITS) return std::nullopt;
  constexpr int64_t month = DAYS_PER_MONTH * USECS_PER_DAY;
  constexpr int64_t year = MONTHS_PER_YEAR * month;
  switch (field) {
    case DTK_SECOND: return USECS_PER_SEC;
    case DTK_MINUTE: return USECS_PER_MINUTE;
    case DTK_HOUR: return USECS_PER_HOUR;
    case DTK_DAY: return USECS_PER_DAY;
    case DTK_WEEK: return 7 * USECS_PER_DAY;
    case DTK_MONTH: return month;
    case DTK_QUARTER: return 3 * month;
    case DTK_YEAR: return year;
    case DTK_DECADE: return 10 * year;
    case DTK_CENTURY: return 100 * year;
    case DTK_MILLENNIUM: return 1000 * year;
    default: return std::nullopt;
  }
}

std::optional<int64_t> width_of_stride(const Interval& stride) {
  const __int128 width = static_cast<__int128>(stride.day) * USECS_PER_DAY + stride.time;
  if (stride.month != 0 || width <= 0 || width > INT64_MAX / 8) return std::nullopt;
  return static_cast<int64_t>(width);
}

}  // namespace

std::optional<BucketCall> BucketCall::of(Node* expression) {
  if (!IsA(expression, FuncExpr)) return std::nullopt;
  const FuncExpr* function = castNode(FuncExpr, expression);
  const auto call = of_function(function->funcid);
  for (int i = 0; call && i < list_length(function->args); ++i) {
    if (i != call->time_argument && contain_var_clause(nth<Node>(function->args, i))) {
      return std::nullopt;
    }
  }
  return call;
}

std::optional<int64_t> BucketCall::width(Datum first) const {
  if (form == Form::date) return USECS_PER_DAY;
  return form == Form::bin ? width_of_stride(*DatumGetIntervalP(first)) : width_of_unit(first);
}

}  // namespace sketches::pg
