#include "pg/rollup/define/time_zones.hpp"

#include "pg/rollup/define/refusal.hpp"
#include "pg/rollup/session.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"
#include "pg/time/zones.hpp"

extern "C" {
#include <optimizer/optimizer.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {

namespace {

bool has_default_abbreviations() {
  return std::string_view(GetConfigOption("timezone_abbreviations", false, false)) == "Default";
}

}  // namespace

NamedZones NamedZones::in(List* expressions) {
  NamedZones zones;
  // Search both forms: planning reveals inlined calls, but hides those that it folds into
  // constants.
  Expr* planned = expression_planner(reinterpret_cast<Expr*>(copy_of(expressions)));
  for_each_node<FuncExpr>(list_of(expressions, planned), T_FuncExpr, [&](const FuncExpr* call) {
    Node* zone = zone_argument_of(call);
    if (zone == nullptr) return;
    if (!IsA(without_relabeling(zone), Const)) zones.has_computed = true;
    if (const auto name = constant_value(zone);
        name && is_zone_abbreviation(TextDatumGetCString(*name)))
      zones.abbreviation = TextDatumGetCString(*name);
  });
  return zones;
}

void NamedZones::require_full_names(Oid view) const {
  if (abbreviation == nullptr) return;
  refuse(view, psprintf("what \"%s\" means as a time zone depends on the session", abbreviation),
         "Name the zone in full, as in 'Asia/Kolkata', or give a fixed offset, as in "
         "AT TIME ZONE INTERVAL '+05:30'.");
}

void NamedZones::use_default_abbreviations() const {
  if (!has_computed) return;
  // Setting timezone_abbreviations reads a file, so skip that where it has the default already.
  if (!has_default_abbreviations()) set_local_guc("timezone_abbreviations", "Default");
  if (takes_abbreviations_from_session_zone) set_local_guc("timezone", "UTC");
}

bool NamedZones::has_default_meaning() const {
  long offset = 0;
  return !has_computed || (has_default_abbreviations() &&
                           (!takes_abbreviations_from_session_zone ||
                            (pg_get_timezone_offset(session_timezone, &offset) && offset == 0)));
}

}  // namespace sketches::pg::rollup
