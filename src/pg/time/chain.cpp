#include "pg/time/chain.hpp"

#include "pg/server/expressions.hpp"
#include "pg/server/function_ref.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <parser/scansup.h>
#include <utils/builtins.h>
#include <utils/datetime.h>
#include <utils/datum.h>
#include <utils/memutils.h>
#include <utils/timestamp.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

using Bounds = Chain::Bounds;
using Shape = Step::Shape;

// No zone has ever moved its clocks by more.
constexpr int64 longest_change = 26 * USECS_PER_HOUR;

// Over a period shorter than this, a field that wraps around ends lower than it began, so the wrap
// can be detected.
int64 time_before_repeat(Datum field) {
  const char* name = TextDatumGetCString(field);
  char* lower = downcase_truncate_identifier(name, static_cast<int>(std::strlen(name)), false);
  int unit = 0;
  if (DecodeUnits(0, lower, &unit) == UNKNOWN_FIELD) DecodeSpecial(0, lower, &unit);
  switch (unit) {
    case DTK_EPOCH:
    case DTK_JULIAN:
    case DTK_YEAR:
    case DTK_ISOYEAR:
    case DTK_DECADE:
    case DTK_CENTURY:
    case DTK_MILLENNIUM: return INT64_MAX;
    case DTK_SECOND: return USECS_PER_MINUTE;
    case DTK_MINUTE: return 59 * USECS_PER_MINUTE;
    case DTK_HOUR: return 23 * USECS_PER_HOUR;
    case DTK_DOW:
    case DTK_ISODOW: return 4 * USECS_PER_DAY;
    case DTK_DAY: return 25 * USECS_PER_DAY;
    case DTK_DOY:
    case DTK_WEEK:
    case DTK_MONTH:
    case DTK_QUARTER: return 270 * USECS_PER_DAY;
    default: return 0;
  }
}

int64 as_number(Datum value, Oid type) {
  if (type == BOOLOID) return DatumGetBool(value) ? 1 : 0;
  return type == DATEOID ? DatumGetInt32(value) : DatumGetInt64(value);
}

FunctionCallInfo call_frame(Oid function, const Step& step) {
  auto* info = static_cast<FmgrInfo*>(palloc(sizeof(FmgrInfo)));
  fmgr_info(function, info);
  const int count = list_length(step.arguments);
  auto* frame = static_cast<FunctionCallInfo>(palloc0(SizeForFunctionCallInfo(count)));
  InitFunctionCallInfoData(*frame, info, static_cast<short>(count), step.collation, nullptr,
                           nullptr);
  return frame;
}

// Catches the errors that a step raises on bad data. A step holds no resource, so this needs no
// subtransaction.
bool succeeds(Callback work) {
  MemoryContext memory = CurrentMemoryContext;
  volatile bool has_failed = false;
  PG_TRY();
  { work(); }
  PG_CATCH();
  {
    MemoryContextSwitchTo(memory);
    if (ERRCODE_TO_CATEGORY(geterrcode()) != ERRCODE_DATA_EXCEPTION &&
        geterrcode() != ERRCODE_FEATURE_NOT_SUPPORTED)
      PG_RE_THROW();
    FlushErrorState();
    has_failed = true;
  }
  PG_END_TRY();
  return !has_failed;
}

}  // namespace

// A step with the values of its constants.
struct Chain::Link {
  Link(const Step& given, ExprContext* context)
      : step(given),
        input_type(exprType(step.input())),
        result(lookup_type_cache(step.result_type, TYPECACHE_CMP_PROC_FINFO)),
        call(call_frame(step.function, step)) {
    for (int place = 0; place < list_length(step.arguments); ++place) {
      if (place == step.input_place) continue;
      const Const* value = evaluated(nth<Node>(step.arguments, place), context);
      call->args[place] = {value->constvalue, value->constisnull};
      if (value->constisnull) widest_input = -1;
    }
    if (widest_input < 0) return;
    if (step.shape == Shape::field) widest_input = time_before_repeat(call->args[0].value);
    if (step.shape == Shape::shift) {
      const Interval& by = *DatumGetIntervalP(call->args[1].value);
      // The hours are added after the days, and would hide where the clocks have changed.
      const bool has_two_stages = step.conversion != Step::none && by.day != 0 && by.time != 0;
      if (by.month != 0 || has_two_stages) widest_input = 0;
    }
    if (step.shape == Shape::equality) {
      order = call_frame(step.order, step);
      std::copy_n(call->args, 2, order->args);
    }
    if (step.conversion == Step::none) return;
    zone = step.zone_place < 0 ? session_timezone : nullptr;
    if (zone == nullptr) succeeds([this] { zone = zone_named(call->args[step.zone_place].value); });
    if (zone == nullptr) widest_input = -1;
  }

  // Not inlined, to keep its variables out of the frame to which an error jumps.
  [[gnu::noinline]] std::optional<Bounds> apply(Bounds input, bool is_one_value) {
    if (widest_input < 0) return std::nullopt;
    is_known = true;
    const Datum first = at(input.low);
    Bounds output{first, first};
    if (is_one_value || !is_known) return is_known ? std::optional(output) : std::nullopt;
    if (step.shape == Shape::equality) return equality_over(input);
    if (widest_input < INT64_MAX && width_of(input) >= widest_input) return std::nullopt;
    Datum from = first;
    if ((step.conversion & Step::to_local) != 0) {
      for_each_change_near_ends(input, [&](int64 change) {
        include_stretch(output, from, at(Int64GetDatum(change - 1)));
        from = at(Int64GetDatum(change));
      });
    }
    include_stretch(output, from, at(input.high));
    if (is_known && (step.conversion & Step::to_instant) != 0 && !has_one_offset(input, first))
      allow_for_skipped_times(output);
    return is_known ? std::optional(output) : std::nullopt;
  }

  [[nodiscard]] bool is_one_value(Bounds output) const {
    return datum_image_eq(output.low, output.high, result->typbyval, result->typlen);
  }

  [[nodiscard]] bool follows_any_width() const { return widest_input == INT64_MAX; }

 private:
  Datum at(Datum input) { return invoke(call, input); }

  Datum invoke(FunctionCallInfo frame, Datum input) {
    frame->args[step.input_place] = {input, false};
    frame->isnull = false;
    const Datum value = FunctionCallInvoke(frame);
    is_known &= !frame->isnull;
    return value;
  }

  [[nodiscard]] bool is_less(Datum one, Datum other) const {
    return DatumGetInt32(FunctionCall2(&result->cmp_proc_finfo, one, other)) < 0;
  }

  [[nodiscard]] int64 width_of(Bounds input) const {
    const __int128 width = (static_cast<__int128>(as_number(input.high, input_type)) -
                            as_number(input.low, input_type)) *
                           (input_type == DATEOID ? USECS_PER_DAY : 1);
    return static_cast<int64>(std::min<__int128>(width, INT64_MAX));
  }

  Bounds equality_over(Bounds input) {
    const int low = DatumGetInt32(invoke(order, input.low));
    const int high = DatumGetInt32(invoke(order, input.high));
    return {BoolGetDatum(false), BoolGetDatum(!(low < 0 && high < 0) && !(low > 0 && high > 0))};
  }

  // Widens `output` to the values at both ends of a stretch in which the clocks don't change.
  void include_stretch(Bounds& output, Datum first, Datum last) {
    if (!is_known) return;
    // The field has wrapped around in between.
    if (step.shape == Shape::field && is_less(last, first)) is_known = false;
    for (const Datum value : {first, last}) {
      if (is_less(value, output.low)) output.low = value;
      if (is_less(output.high, value)) output.high = value;
    }
  }

  // Only clock changes near the ends matter. Where local time runs back further inside the period,
  // it stays between the values at the ends.
  template <class Visit>
  void for_each_change_near_ends(Bounds input, const Visit& visit) {
    const Period times{DatumGetInt64(input.low), DatumGetInt64(input.high)};
    is_known &= is_ordinary_time(times.first) && is_ordinary_time(times.last);
    for (int64 after = times.first; is_known;) {
      const auto change = next_clock_change(zone, after);
      if (!change || *change > times.last) return;
      const bool is_inside =
          *change > times.first + longest_change && *change < times.last - longest_change;
      if (!is_inside) visit(*change);
      after = is_inside ? times.last - longest_change - 1 : *change;
    }
  }

  // If both ends of a short period move by the same amount, no clock change lies between them.
  bool has_one_offset(Bounds input, Datum first) {
    constexpr int64 too_short_for_two_changes = 12 * USECS_PER_HOUR;
    return width_of(input) < too_short_for_two_changes &&
           width_of({first, at(input.high)}) == width_of(input);
  }

  // A local time that the clocks skip gets the same instant as one after the change.
  void allow_for_skipped_times(Bounds& output) {
    for (const int64 end : {DatumGetInt64(output.low), DatumGetInt64(output.high)}) {
      is_known &= is_ordinary_time(end);
      const auto change = is_known ? next_clock_change(zone, end - longest_change) : std::nullopt;
      if (!change || *change > end) continue;
      const int64 skipped = offset_at(zone, *change) - offset_at(zone, *change - 1);
      if (end < *change + skipped)
        include_stretch(output, Int64GetDatum(*change), Int64GetDatum(*change + skipped - 1));
    }
  }

  Step step;
  Oid input_type;
  TypeCacheEntry* result;
  FunctionCallInfo call;
  FunctionCallInfo order = nullptr;
  pg_tz* zone = nullptr;
  // The step can be followed over inputs that span less than this many microseconds. Negative if it
  // can't be followed even for one value.
  int64 widest_input = INT64_MAX;
  bool is_known = true;
};

Node* start_of_chain(Node* expression) {
  while (const auto step = Step::of(without_relabeling(expression))) expression = step->input();
  return without_relabeling(expression);
}

Period ordinary_values(Oid time_type) {
  const int64 day = time_type == DATEOID ? 1 : USECS_PER_DAY;
  constexpr int64 days_a_year = 365;
  return {-3000 * days_a_year * day, 12000 * days_a_year * day};
}

Chain::Chain(Node* expression, Node* time, ExprContext* context)
    : time_type_(getBaseType(exprType(expression))),
      result_type_(time_type_),
      scratch_(context->ecxt_per_tuple_memory) {
  while (!equal(without_relabeling(expression), without_relabeling(time))) {
    const auto step = Step::of(without_relabeling(expression));
    if (!step) elog(ERROR, "the expression is no chain of steps");
    links_.insert(links_.begin(), new (palloc(sizeof(Link))) Link(*step, context));
    expression = step->input();
    time_type_ = exprType(expression);
  }
}

std::optional<Bounds> Chain::bounds_over(Period times, bool stops_when_constant,
                                         bool& is_constant) const {
  const auto as_datum = [this](int64 time) {
    return time_type_ == DATEOID ? Int32GetDatum(static_cast<int32>(time)) : Int64GetDatum(time);
  };
  std::optional<Bounds> bounds = Bounds{as_datum(times.first), as_datum(times.last)};
  is_constant = times.first == times.last;
  MemoryContextReset(scratch_);
  MemoryContext outer = MemoryContextSwitchTo(scratch_);
  const bool has_run = succeeds([&] {
    for (Link* link : links_) {
      if (!bounds || (is_constant && stops_when_constant)) return;
      bounds = link->apply(*bounds, is_constant);
      is_constant = bounds && link->is_one_value(*bounds);
    }
  });
  MemoryContextSwitchTo(outer);
  return has_run ? bounds : std::nullopt;
}

bool Chain::may_repeat() const { return !std::ranges::all_of(links_, &Link::follows_any_width); }

bool Chain::is_constant_over(Period times) const {
  bool is_constant = false;
  return bounds_over(times, true, is_constant) && is_constant;
}

std::optional<Period> Chain::values_over(Period times) const {
  bool is_constant = false;
  const auto bounds = bounds_over(times, false, is_constant);
  if (!bounds) return std::nullopt;
  return Period{as_number(bounds->low, result_type_), as_number(bounds->high, result_type_)};
}

}  // namespace sketches::pg
