// Writes and DDL that reach a rollup of the first layout.
#include "pg/rollup/ddl/command.hpp"
#include "pg/rollup/define/source.hpp"
#include "pg/rollup/session.hpp"
#include "pg/rollup/upgrade/interim.hpp"
#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <access/tableam.h>
#include <catalog/namespace.h>
#include <catalog/pg_type.h>
#include <executor/executor.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// Nobody removes the mark, so another transaction's will do.
void make_all_stale(const FirstLayout& rollup) {
  bool is_filled = false;
  scan_level(rollup.parts, Level::filled, [&](TupleTableSlot*) { return !(is_filled = true); });
  scan_level(rollup.parts, Level::all_stale, [&](TupleTableSlot*) { return is_filled = false; });
  if (is_filled) add_note(rollup.parts, Level::all_stale, nullptr, false);
}

[[noreturn]] void refuse(const FirstLayout& rollup, const char* change) {
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("a rollup of release 0.2.0 cannot %s", change), rollup.hint_at_conversion());
  pg_unreachable();
}

// This is refused because rows can't be taken out of a sealed group.
constexpr const char* erasure = "remove sealed rows with sketches.keep_history off";

std::optional<SealTest> seal_test(const FirstLayout& rollup, Relation table) {
  const Definition definition = rollup.definition().with_virtual_columns_expanded();
  const std::optional<Seal> seal = rollup.seal(definition);
  if (!seal) return std::nullopt;
  const Oid owner = owner_of(rollup.view);
  const SealTest test(*seal, definition, owner, table);
  if (test.runs_owners_code()) require_may_read(definition, owner, rollup.view);
  return test;
}

// What one trigger checks rows against, for the length of one statement.
struct Watch {
  static Watch of(const TriggerData* event) {
    Oid parts = InvalidOid;
    for_each_node<Const>(stringToNode(event->tg_trigger->tgqual), T_Const, [&](const Const* named) {
      if (named->consttype == REGCLASSOID) parts = DatumGetObjectId(named->constvalue);
    });
    // Anyone can name a rollup in a trigger on a table of their own.
    const std::optional<FirstLayout> rollup = FirstLayout::including(parts);
    if (!rollup || rollup->definition().source != root_of(RelationGetRelid(event->tg_relation)))
      return {};
    make_all_stale(*rollup);
    return {*rollup, seal_test(*rollup, event->tg_relation)};
  }

  void require_unsealed(TupleTableSlot* row,
                        const char* change = "take a new or changed row in sealed time") const {
    if (is_sealed && (*is_sealed)(row)) refuse(rollup, change);
  }

  FirstLayout rollup;
  std::optional<SealTest> is_sealed;
};

void require_unsealed_table(const Watch& watch, const TriggerData* event) {
  TupleTableSlot* row =
      MakeSingleTupleTableSlot(RelationGetDescr(event->tg_relation), &TTSOpsMinimalTuple);
  // Other triggers read the transition table too, so use a read pointer of our own.
  Tuplestorestate* rows = event->tg_newtable;
  tuplestore_select_read_pointer(rows, tuplestore_alloc_read_pointer(rows, EXEC_FLAG_REWIND));
  tuplestore_rescan(rows);
  while (tuplestore_gettupleslot(rows, true, false, row)) watch.require_unsealed(row);
  ExecDropSingleTupleTableSlot(row);
}

bool has_row(const FirstLayout& rollup, Oid table, bool is_sealed) {
  bool has_one = false;
  for (const Oid member : tree_of(table, ShareLock)) {
    if (get_rel_relkind(member) != RELKIND_RELATION) continue;
    Relation relation = table_open(member, NoLock);
    const std::optional<SealTest> test = seal_test(rollup, relation);
    TupleTableSlot* row = table_slot_create(relation, nullptr);
    PushActiveSnapshot(GetLatestSnapshot());
    TableScanDesc scan = begin_sequential_scan(relation, GetActiveSnapshot());
    while (!has_one && (test || !is_sealed) &&
           table_scan_getnextslot(scan, ForwardScanDirection, row)) {
      CHECK_FOR_INTERRUPTS();
      has_one = (test && (*test)(row)) == is_sealed;
    }
    table_endscan(scan);
    PopActiveSnapshot();
    ExecDropSingleTupleTableSlot(row);
    table_close(relation, NoLock);
  }
  return has_one;
}

void require_no_erasure(const FirstLayout& rollup, Oid table) {
  if (!is_keeping_history() && has_row(rollup, table, true)) refuse(rollup, erasure);
}

void check_partitions(const FirstLayout& rollup, Node* statement) {
  const auto is_in_source = [&](Oid table) {
    return is_owned_by_user(table) && root_of(table) == rollup.definition().source;
  };
  const auto require_sealed = [&](Oid table) {
    if (!get_rel_relispartition(table) || !is_in_source(table)) return;
    if (has_row(rollup, table, false)) refuse(rollup, "lose a partition with unsealed rows");
    require_no_erasure(rollup, table);
  };
  for (const Oid table : tables_dropped_by(statement)) require_sealed(table);
  for (const AlterTableCmd* step : Each<AlterTableCmd>(subcommands_of(statement))) {
    if (step->subtype == AT_DetachPartition && exists(partition_in(step)))
      require_sealed(partition_in(step));
    if (step->subtype == AT_AttachPartition && is_owned_by_user(partition_in(step)) &&
        is_in_source(
            RangeVarGetRelid(castNode(AlterTableStmt, statement)->relation, NoLock, true)) &&
        has_row(rollup, partition_in(step), true)) {
      refuse(rollup, "take a partition with rows in sealed time");
    }
  }
}

}  // namespace

void on_write_in_first_layout(FunctionCallInfo fcinfo, const TriggerData* event) {
  if (fcinfo->flinfo->fn_extra == nullptr) {
    MemoryContext outer = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);
    fcinfo->flinfo->fn_extra = new (palloc(sizeof(Watch))) Watch(Watch::of(event));
    MemoryContextSwitchTo(outer);
  }
  const Watch& watch = *static_cast<Watch*>(fcinfo->flinfo->fn_extra);
  if (!TRIGGER_FIRED_FOR_ROW(event->tg_event)) {
    if (watch.is_sealed && event->tg_newtable != nullptr) require_unsealed_table(watch, event);
    if (watch.is_sealed && TRIGGER_FIRED_BY_TRUNCATE(event->tg_event))
      require_no_erasure(watch.rollup, RelationGetRelid(event->tg_relation));
  } else if (!TRIGGER_FIRED_BY_DELETE(event->tg_event) ||
             ItemPointerIndicatesMovedPartitions(&event->tg_trigtuple->t_data->t_ctid)) {
    watch.require_unsealed(event->tg_trigslot);
    if (TRIGGER_FIRED_BY_UPDATE(event->tg_event)) watch.require_unsealed(event->tg_newslot);
  } else if (!is_keeping_history()) {
    watch.require_unsealed(event->tg_trigslot, erasure);
  }
}

PlainArray<FirstLayout> before_ddl_in_first_layout(Node* statement) {
  PlainArray<FirstLayout> tracked;
  for (const FirstLayout& rollup : FirstLayout::all()) {
    if (rollup.triggers().empty()) continue;
    tracked.push_back(rollup);
    make_all_stale(rollup);
    check_partitions(rollup, statement);
  }
  return tracked;
}

void after_ddl_in_first_layout(std::span<const FirstLayout> rollups) {
  for (const FirstLayout& rollup : rollups) {
    if (FirstLayout::including(rollup.view) || (exists(rollup.view) && !exists(rollup.parts)))
      continue;
    if (exists(rollup.view) || (exists(rollup.sealed) && has_groups(rollup.sealed)))
      refuse(rollup, "be changed or dropped with its sealed groups kept");
    rollup.drop();
  }
}

}  // namespace sketches::pg::rollup
