#include "pg/rollup/planning.hpp"

#include "pg/rollup/catalog/relations.hpp"
#include "pg/scan/sketch_agg.hpp"

extern "C" {
#include <access/transam.h>
#include <catalog/objectaccess.h>
#include <catalog/pg_proc.h>
#include <miscadmin.h>
#include <optimizer/optimizer.h>
#include <tcop/tcopprot.h>
#include <utils/acl.h>
#include <utils/regproc.h>
#include <utils/syscache.h>
}

namespace sketches::pg::rollup {
namespace {

// The planner runs the constant parts of a table's index expressions, statistics and constraints.
// The table's owner wrote those, and so could have any code run as the rollup's owner, by deleting
// a row. The query's own constants are folded first, so whatever runs during planning is the
// table's.
Oid guarded_role = InvalidOid;
object_access_hook_type earlier_hook = nullptr;

bool is_harmless(Oid function) {
  if (function < FirstNormalObjectId) {
    // PostgreSQL 14 and 15 label date_trunc() with a zone stable.
    return func_volatile(function) == PROVOLATILE_IMMUTABLE ||
           function == F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT;
  }
  const Oid author = GetSysCacheOid1(PROCOID, Anum_pg_proc_proowner, ObjectIdGetDatum(function));
  return func_volatile(function) == PROVOLATILE_IMMUTABLE &&
         has_privs_of_role(author, guarded_role);
}

void on_access(ObjectAccessType access, Oid catalog, Oid object, int column, void* details) {
  if (earlier_hook != nullptr) earlier_hook(access, catalog, object, column, details);
  if (access != OAT_FUNCTION_EXECUTE || guarded_role == InvalidOid || is_harmless(object)) return;
  ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
          errmsg("a rollup will not run %s as its owner, \"%s\"", format_procedure(object),
                 GetUserNameFromId(guarded_role, false)),
          errdetail("An index, a constraint or a statistics object of its table calls it."),
          errhint("Give the rollup and its table one owner, or write the result of the call in its "
                  "place."));
}

}  // namespace

bool may_distrust(Oid table) {
  return std::ranges::any_of(tree_of(table, NoLock), [](Oid member) {
    return !has_privs_of_role(owner_of(member), GetUserId());
  });
}

PlannedStmt* plan_of(Query* query) {
  Assert(InSecurityRestrictedOperation());  // planning runs functions too
  const RangeTblEntry* table = nth<RangeTblEntry>(query->rtable, 0);
  const bool is_guarded = table->rtekind == RTE_RELATION && may_distrust(table->relid);
  if (is_guarded) {
    static bool is_listening = false;
    if (!std::exchange(is_listening, true))
      earlier_hook = std::exchange(object_access_hook, on_access);
    query->targetList = castNode(List, eval_const_expressions(nullptr, as_node(query->targetList)));
    query->jointree->quals = eval_const_expressions(nullptr, query->jointree->quals);
  }
  PlannedStmt* volatile plan = nullptr;
  const Oid outer_role = guarded_role;
  if (is_guarded) guarded_role = GetUserId();
  const bool was_offered = std::exchange(scan::is_offered_without_sketches, true);
  const bool was_planning = std::exchange(is_planning_own_query, true);
  PG_TRY();
  { plan = plan_query(query, "rollup maintenance", CURSOR_OPT_PARALLEL_OK); }
  PG_FINALLY();
  {
    guarded_role = outer_role;
    is_planning_own_query = was_planning;
    scan::is_offered_without_sketches = was_offered;
  }
  PG_END_TRY();
  plan->jitFlags = 0;  // the time goes into sketches, which compiling cannot speed up
  return plan;
}

}  // namespace sketches::pg::rollup
