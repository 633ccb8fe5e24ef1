// All that differs between the major versions of PostgreSQL, with the calls that PostgreSQL 19 will
// change. No other file tests the version, but for the base headers in postgres.hpp. The functions
// raise the server's errors.
#pragma once

#include <optional>

#include "pg/server/postgres.hpp"

extern "C" {
#include <access/genam.h>
#include <access/table.h>
#include <access/tableam.h>
#include <access/xact.h>
#include <catalog/pg_attribute.h>
#include <catalog/pg_proc.h>
#include <catalog/pg_publication.h>
#include <commands/explain.h>
#include <executor/executor.h>
#include <miscadmin.h>
#include <optimizer/appendinfo.h>
#include <optimizer/optimizer.h>
#include <optimizer/pathnode.h>
#include <optimizer/planner.h>
#include <parser/analyze.h>
#include <parser/parse_relation.h>
#include <parser/scansup.h>
#include <pgstat.h>
#include <rewrite/rewriteHandler.h>
#include <storage/lock.h>
#include <tcop/tcopprot.h>
#include <utils/acl.h>
#include <utils/datetime.h>
#include <utils/fmgroids.h>
#include <utils/guc.h>
#include <utils/lsyscache.h>
#include <utils/rel.h>
#include <utils/syscache.h>
#if PG_VERSION_NUM >= 160000
#include <nodes/miscnodes.h>
#endif
#if PG_VERSION_NUM >= 180000
#include <commands/explain_format.h>
#include <commands/explain_state.h>
#endif
}

namespace sketches::pg {

// Features

constexpr bool can_vacuum_without_database_stats = PG_VERSION_NUM >= 160000;
constexpr bool has_transaction_timeout = PG_VERSION_NUM >= 170000;
constexpr bool has_infinite_intervals = PG_VERSION_NUM >= 170000;
constexpr bool has_subtransactions_in_parallel_mode = PG_VERSION_NUM >= 170000;
// Whether an abbreviation is looked up in the session's zone before timezone_abbreviations.
constexpr bool takes_abbreviations_from_session_zone = PG_VERSION_NUM >= 180000;

// The server's walkers declare their callbacks with no arguments before PostgreSQL 16.
template <class Result, class Visited>
auto as_callback(Result (*function)(Visited*, void*)) {
#if PG_VERSION_NUM >= 160000
  return function;
#else
  return reinterpret_cast<Result (*)()>(reinterpret_cast<void (*)()>(function));
#endif
}

// Whether the node is a piece of an expression, and has no value. The server's mutator visits
// these, but its other functions on expressions refuse some.
inline bool is_fragment(const Node* node) {
#if PG_VERSION_NUM >= 170000
  if (IsA(node, JsonBehavior)) return true;
#endif
#if PG_VERSION_NUM >= 160000
  if (IsA(node, JsonFormat) || IsA(node, JsonReturning)) return true;
#endif
  return IsA(node, List) || IsA(node, CaseWhen);
}

inline void reserve_settings_prefix(const char* prefix) {
#if PG_VERSION_NUM >= 150000
  MarkGUCPrefixReserved(prefix);
#else
  EmitWarningsOnPlaceholders(prefix);
#endif
}

// Whether this backend holds the lock in `mode` or a stronger one.
inline bool holds_lock(const LOCKTAG& tag, LOCKMODE mode) {
#if PG_VERSION_NUM >= 170000
  return LockHeldByMe(&tag, mode, true);
#else
  return mode <= MaxLockMode && (LockHeldByMe(&tag, mode) || holds_lock(tag, mode + 1));
#endif
}

// Input

// If the caller has asked for soft errors, hands it the one that `describe()` reports.
template <class Describe>
bool report_softly([[maybe_unused]] FunctionCallInfo fcinfo,
                   [[maybe_unused]] const Describe& describe) {
#if PG_VERSION_NUM >= 160000
  if (fcinfo->context != nullptr && IsA(fcinfo->context, ErrorSaveContext)) {
    errsave(fcinfo->context, describe());
    return true;
  }
#endif
  return false;
}

// Returns nothing after a soft error.
inline std::optional<Datum> call_input_function(PGFunction input, char* text,
                                                [[maybe_unused]] FunctionCallInfo caller) {
#if PG_VERSION_NUM >= 160000
  Datum value = 0;
  if (!DirectInputFunctionCallSafe(input, text, InvalidOid, -1, caller->context, &value))
    return std::nullopt;
  return value;
#else
  return DirectFunctionCall1(input, CStringGetDatum(text));
#endif
}

// Time zones

// The zone that AT TIME ZONE takes this name for.
inline pg_tz* zone_called(char* name) {
#if PG_VERSION_NUM >= 160000
  return DecodeTimezoneNameToTz(name);
#else
  int offset = 0;
  pg_tz* zone = nullptr;
  char* lower = downcase_truncate_identifier(name, static_cast<int>(strlen(name)), false);
  switch (DecodeTimezoneAbbrev(0, lower, &offset, &zone)) {
    case TZ:
    case DTZ: return pg_tzset_offset(-offset);
    case DYNTZ: return zone;
    default: return pg_tzset(name);
  }
#endif
}

inline bool has_zone_as_third_argument(Oid function) {
#if PG_VERSION_NUM >= 160000
  if (function == F_DATE_ADD_TIMESTAMPTZ_INTERVAL_TEXT ||
      function == F_DATE_SUBTRACT_TIMESTAMPTZ_INTERVAL_TEXT)
    return true;
#endif
  return function == F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT;
}

// Rights

inline bool may_execute(Oid function) {
#if PG_VERSION_NUM >= 160000
  return object_aclcheck(ProcedureRelationId, function, GetUserId(), ACL_EXECUTE) == ACLCHECK_OK;
#else
  return pg_proc_aclcheck(function, GetUserId(), ACL_EXECUTE) == ACLCHECK_OK;
#endif
}

// Whether this transaction has rewritten or truncated the table.
inline bool has_new_file(Relation table) {
#if PG_VERSION_NUM >= 160000
  return table->rd_firstRelfilelocatorSubid != InvalidSubTransactionId;
#else
  return table->rd_firstRelfilenodeSubid != InvalidSubTransactionId;
#endif
}

// Those that name the table, its schema or all tables.
inline List* publications_of(Oid table) {
  List* found = list_concat(GetAllTablesPublications(), GetRelationPublications(table));
#if PG_VERSION_NUM >= 150000
  found = list_concat(found, GetSchemaPublications(get_rel_namespace(table)));
#endif
  return found;
}

inline bool runs_as_invoker([[maybe_unused]] Oid view) {
#if PG_VERSION_NUM >= 150000
  Relation relation = table_open(view, AccessShareLock);
  const bool is_set = RelationHasSecurityInvoker(relation);
  table_close(relation, NoLock);
  return is_set;
#else
  return false;
#endif
}

// From PostgreSQL 16 on, the rights that a query needs are in a list beside its range table.

// The result has the fields requiredPerms and checkAsUser.
inline auto* rights_on_first_table(const Query* query) {
#if PG_VERSION_NUM >= 160000
  return static_cast<RTEPermissionInfo*>(linitial(query->rteperminfos));
#else
  return static_cast<RangeTblEntry*>(linitial(query->rtable));
#endif
}

inline void take_range_table(Query* query, const ParseState* from) {
  query->rtable = from->p_rtable;
#if PG_VERSION_NUM >= 160000
  query->rteperminfos = from->p_rteperminfos;
#endif
}

// `table` is a copy of the first entry of `other`, and keeps the rights that it needs there.
inline void append_to_range_table(Query* query, RangeTblEntry* table,
                                  [[maybe_unused]] const Query* other) {
  query->rtable = lappend(query->rtable, table);
#if PG_VERSION_NUM >= 160000
  query->rteperminfos = lappend(query->rteperminfos, copyObjectImpl(rights_on_first_table(other)));
  table->perminfoindex = list_length(query->rteperminfos);
#endif
}

// The range table of `query` is that of `given`, but for one table that needs no rights.
inline void take_rights_of([[maybe_unused]] const Query* given, [[maybe_unused]] Query* query,
                           RangeTblEntry* unchecked) {
#if PG_VERSION_NUM >= 160000
  query->rteperminfos = static_cast<List*>(copyObjectImpl(given->rteperminfos));
  unchecked->perminfoindex = 0;
  addRTEPermissionInfo(&query->rteperminfos, unchecked);
#else
  unchecked->requiredPerms = 0;
#endif
}

// Leaves the references to the other entries as they are.
inline void drop_first_tables(Query* query, int count) {
  query->rtable = list_copy_tail(query->rtable, count);
#if PG_VERSION_NUM >= 160000
  query->rteperminfos = list_copy_tail(query->rteperminfos, count);
  for (int place = 0; place < list_length(query->rtable); ++place) {
    auto* table = static_cast<RangeTblEntry*>(list_nth(query->rtable, place));
    if (table->perminfoindex > 0) table->perminfoindex -= count;
  }
#endif
}

// Queries

inline Query* analyzed(RawStmt* statement, const char* text) {
#if PG_VERSION_NUM >= 150000
  return parse_analyze_fixedparams(statement, text, nullptr, 0, nullptr);
#else
  return parse_analyze(statement, text, nullptr, 0, nullptr);
#endif
}

// From PostgreSQL 18 on, the expressions of GROUP BY are in the range table's RTE_GROUP entry, to
// which the select list and HAVING refer.

inline Node* with_keys_in_place([[maybe_unused]] Query* query, Node* outputs) {
#if PG_VERSION_NUM >= 180000
  if (query->hasGroupRTE) return flatten_group_exprs(nullptr, query, outputs);
#endif
  return outputs;
}

// The expressions of the RTE_GROUP entry. The query must be unplanned, so that this entry is last.
inline List* keys_in_range_table([[maybe_unused]] const Query* query) {
#if PG_VERSION_NUM >= 180000
  return static_cast<RangeTblEntry*>(llast(query->rtable))->groupexprs;
#else
  return NIL;
#endif
}

// The range table index of the RTE_GROUP entry, or else 0.
inline int entry_of_keys([[maybe_unused]] const PlannerInfo* root) {
#if PG_VERSION_NUM >= 180000
  return root->group_rtindex;
#else
  return 0;
#endif
}

// Empties a copied RTE_GROUP entry, in a query whose keys have been put in place already.
inline void empty_entry_of_keys([[maybe_unused]] Query* query, [[maybe_unused]] int entry) {
#if PG_VERSION_NUM >= 180000
  query->hasGroupRTE = entry > 0;
  if (entry > 0) static_cast<RangeTblEntry*>(list_nth(query->rtable, entry - 1))->groupexprs = NIL;
#endif
}

// PostgreSQL 18 notes in a column that a grouping set can make it NULL.
inline void take_nulling_relations([[maybe_unused]] Var* column, [[maybe_unused]] const Var* from) {
#if PG_VERSION_NUM >= 160000
  column->varnullingrels = bms_copy(from->varnullingrels);
#endif
}

inline void forget_presorting([[maybe_unused]] Aggref* call) {
#if PG_VERSION_NUM >= 160000
  call->aggpresorted = false;
#endif
}

// The table is relation 1 of the expression.
inline Node* with_virtual_columns_expanded(Node* expression, [[maybe_unused]] Oid table) {
#if PG_VERSION_NUM >= 180000
  Relation relation = table_open(table, AccessShareLock);
  expression = expand_generated_columns_in_expr(expression, relation, 1);
  table_close(relation, AccessShareLock);
#endif
  return expression;
}

inline bool sets_generation_expression([[maybe_unused]] const AlterTableCmd* step) {
#if PG_VERSION_NUM >= 170000
  return step->subtype == AT_SetExpression;
#else
  return false;
#endif
}

inline bool sorts_ascending(Oid sort_operator) {
  Oid family = InvalidOid;
  Oid type = InvalidOid;
#if PG_VERSION_NUM >= 180000
  CompareType direction{};
#else
  int16 direction = 0;
#endif
  return get_ordering_op_properties(sort_operator, &family, &type, &direction) &&
         direction == BTLessStrategyNumber;
}

// The planner

inline PlannedStmt* plan_query(Query* query, const char* text, int options) {
  return pg_plan_query(query, text, options, nullptr);
}

inline PlannerInfo* plan_subquery(PlannerInfo* root, Query* query) {
#if PG_VERSION_NUM >= 170000
  return subquery_planner(root->glob, query, root, false, 0, nullptr);
#else
  return subquery_planner(root->glob, query, root, false, 0);
#endif
}

// The relation has just the columns of the path.
inline Path* subquery_scan_path(PlannerInfo* root, RelOptInfo* relation, Path* path) {
#if PG_VERSION_NUM >= 160000
  return &create_subqueryscan_path(root, relation, path, true, NIL, nullptr)->path;
#else
  return &create_subqueryscan_path(root, relation, path, NIL, nullptr)->path;
#endif
}

inline Path* foreign_scan_path(PlannerInfo* root, RelOptInfo* table, double rows, Cost startup,
                               Cost total, Relids outer) {
#if PG_VERSION_NUM >= 180000
  ForeignPath* path = create_foreignscan_path(root, table, nullptr, rows, 0, startup, total, NIL,
                                              outer, nullptr, NIL, NIL);
#elif PG_VERSION_NUM >= 170000
  ForeignPath* path = create_foreignscan_path(root, table, nullptr, rows, startup, total, NIL,
                                              outer, nullptr, NIL, NIL);
#else
  ForeignPath* path =
      create_foreignscan_path(root, table, nullptr, rows, startup, total, NIL, outer, nullptr, NIL);
#endif
  return &path->path;
}

inline void take_disabled_nodes([[maybe_unused]] Path* path, [[maybe_unused]] const Path* input) {
#if PG_VERSION_NUM >= 180000
  path->disabled_nodes = input->disabled_nodes;
#endif
}

inline List* grouping_clauses(const PlannerInfo* root) {
#if PG_VERSION_NUM >= 160000
  return root->processed_groupClause;
#else
  return root->parse->groupClause;
#endif
}

inline Node* for_partition(PlannerInfo* root, Node* tree, RelOptInfo* partition,
                           RelOptInfo* table) {
#if PG_VERSION_NUM >= 160000
  return adjust_appendrel_attrs_multilevel(root, tree, partition, table);
#else
  return adjust_appendrel_attrs_multilevel(root, tree, partition->relids, table->relids);
#endif
}

inline bool is_not_null([[maybe_unused]] const RelOptInfo* scan, [[maybe_unused]] Oid table,
                        AttrNumber column) {
#if PG_VERSION_NUM >= 170000
  return bms_is_member(column, scan->notnullattnums);
#else
  return reinterpret_cast<Form_pg_attribute>(GETSTRUCT(SearchSysCacheCopyAttNum(table, column)))
      ->attnotnull;
#endif
}

// The executor and storage

inline void run_to_end(QueryDesc* query) {
#if PG_VERSION_NUM >= 180000
  ExecutorRun(query, ForwardScanDirection, 0);
#else
  ExecutorRun(query, ForwardScanDirection, 0, true);
#endif
}

// Calls `describe(descriptor, number)` for each column in turn.
template <class Describe>
TupleDesc make_descriptor(int columns, const Describe& describe) {
  TupleDesc descriptor = CreateTemplateTupleDesc(columns);
  for (int number = 1; number <= columns; ++number)
    describe(descriptor, static_cast<AttrNumber>(number));
  return descriptor;
}

inline TupleTableSlot* make_virtual_slot(TupleDesc columns) {
  return MakeTupleTableSlot(columns, &TTSOpsVirtual);
}

// Waits for a concurrent change of the row, and returns false if that commits.
inline bool delete_row(Relation table, ItemPointer row, Snapshot snapshot) {
  TM_FailureData failure;
  return table_tuple_delete(table, row, GetCurrentCommandId(true), snapshot, InvalidSnapshot, true,
                            &failure, false) == TM_Ok;
}

inline TableScanDesc begin_sequential_scan(Relation table, Snapshot snapshot) {
  return table_beginscan(table, snapshot, 0, nullptr);
}

inline IndexScanDesc begin_scan_of_index(Relation table, Relation index, Snapshot snapshot,
                                         int keys) {
#if PG_VERSION_NUM >= 180000
  return index_beginscan(table, index, snapshot, nullptr, keys, 0);
#else
  return index_beginscan(table, index, snapshot, keys, 0);
#endif
}

inline void insert_index_entries(ResultRelInfo* table, TupleTableSlot* row, EState* executor) {
#if PG_VERSION_NUM >= 160000
  ExecInsertIndexTuples(table, row, executor, false, false, nullptr, NIL, false);
#else
  ExecInsertIndexTuples(table, row, executor, false, false, nullptr, NIL);
#endif
}

inline PgStat_Counter& rows_returned(PgStat_TableStatus& statistics) {
#if PG_VERSION_NUM >= 160000
  return statistics.counts.tuples_returned;
#else
  return statistics.t_counts.t_tuples_returned;
#endif
}

}  // namespace sketches::pg
