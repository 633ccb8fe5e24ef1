#include "pg/rollup/plan/grain.hpp"

#include "pg/server/expressions.hpp"
#include "pg/time/probes.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/builtins.h>
#include <utils/fmgroids.h>
#include <utils/timestamp.h>
}

namespace sketches::pg::rollup {
namespace {

Node* truncated(Node* time, const char* unit, const char* zone) {
  if (exprType(time) == TIMESTAMPOID)
    return call_on(F_DATE_TRUNC_TEXT_TIMESTAMP, list_of(text_value(unit), time));
  return call_on(F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT,
                 list_of(text_value(unit), time, text_value(zone)));
}

Node* binned(Node* time, int64 width) {
  auto* stride = static_cast<Interval*>(palloc0(sizeof(Interval)));
  stride->time = width;
  const Oid type = exprType(time);
  return call_on(type == TIMESTAMPOID ? F_DATE_BIN_INTERVAL_TIMESTAMP_TIMESTAMP
                                      : F_DATE_BIN_INTERVAL_TIMESTAMPTZ_TIMESTAMPTZ,
                 list_of(makeConst(INTERVALOID, -1, InvalidOid, sizeof(Interval),
                                   IntervalPGetDatum(stride), false, false),
                         time, makeConst(type, -1, InvalidOid, sizeof(int64), 0, false, true)));
}

// The zones that the probes name, and then the session's.
List* zones_of(List* probes) {
  List* zones = NIL;
  for_each_node<FuncExpr>(probes, T_FuncExpr, [&](const FuncExpr* call) {
    Node* zone = zone_argument_of(call);
    if (const auto name = zone != nullptr ? constant_value(zone) : std::nullopt)
      zones = lappend(zones, TextDatumGetCString(*name));
  });
  return lappend(lappend(zones, pstrdup(pg_get_timezone_name(session_timezone))), pstrdup("UTC"));
}

// The probes that form groups. A range condition only cuts the buckets at its ends, and a subquery
// can't be run here.
List* that_form_groups(List* probes) {
  List* found = NIL;
  for (Node* probe : Each<Node>(probes)) {
    if (any_node(probe, [](Node* node) { return IsA(node, Param); })) continue;
    Node* compared = exprType(probe) == BOOLOID ? Step::of(probe)->input() : probe;
    const bool has_cycle = any_node(probe, [](Node* node) {
      const auto step = Step::of(node);
      return step && step->shape == Step::Shape::field;
    });
    if (compared == probe || has_cycle) found = lappend(found, probe);
  }
  return found;
}

// Whether the probes are constant over each bucket, judged by a run of buckets in winter and one in
// summer.
bool fits(Node* key, int64 width, const Probes& probes, ExprContext* context) {
  const Chain bucket(key, start_of_chain(key), context);
  const int64 year = floored(GetCurrentTimestamp(), 1461 * USECS_PER_DAY);
  for (const int day : {20, 200}) {
    const auto start = bucket.values_over({year + day * USECS_PER_DAY, year + day * USECS_PER_DAY});
    for (int place = 0; place < (width < USECS_PER_DAY ? 100 : 15); ++place) {
      if (!start || !probes.are_constant_over(
                        {start->first + place * width, start->first + (place + 1) * width - 1}))
        return false;
    }
  }
  return true;
}

}  // namespace

Node* time_key_for(Var* column, List* probes, FunctionRef<bool(Node*)> makes_few_groups) {
  const Oid type = getBaseType(column->vartype);
  if (type == DATEOID || has_bare_time(probes)) return as_node(column);
  Node* time = applyRelabelType(as_node(column), type, column->vartypmod, InvalidOid,
                                COERCE_IMPLICIT_CAST, -1, false);
  ExprContext* context = CreateStandaloneExprContext();
  const Probes of_groups(that_form_groups(probes), context);
  Node* hours = truncated(time, "hour", "UTC");
  const bool do_hours_fit = fits(hours, USECS_PER_HOUR, of_groups, context);
  if (do_hours_fit && makes_few_groups(hours)) return hours;
  for (const char* zone : Each<char>(zones_of(probes))) {
    Node* days = truncated(time, "day", zone);
    if (!is_zone_abbreviation(zone) && fits(days, USECS_PER_DAY, of_groups, context)) return days;
  }
  if (do_hours_fit) return hours;
  for (const int seconds : {900, 300, 60, 1}) {
    Node* bins = binned(time, seconds * USECS_PER_SEC);
    if (fits(bins, seconds * USECS_PER_SEC, of_groups, context)) return bins;
  }
  return as_node(column);
}

}  // namespace sketches::pg::rollup
