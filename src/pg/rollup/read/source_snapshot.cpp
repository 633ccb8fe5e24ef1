#include "pg/rollup/read/source_snapshot.hpp"

extern "C" {
#include <access/heapam.h>
#include <access/xact.h>
#include <catalog/pg_inherits.h>
#include <storage/bufmgr.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

// Whether the snapshot sees a row that another transaction wrote, for which `test(writer)` holds.
// A frozen row still names its writer.
template <class Test>
bool has_row_of_another(Oid table, const Test& test) {
  Relation relation = table_open(table, NoLock);
  TableScanDesc scan = begin_sequential_scan(relation, GetActiveSnapshot());
  bool is_found = false;
  for (HeapTuple row; !is_found && (row = heap_getnext(scan, ForwardScanDirection)) != nullptr;) {
    const TransactionId writer = HeapTupleHeaderGetRawXmin(row->t_data);
    is_found = !TransactionIdIsCurrentTransactionId(writer) && test(writer);
  }
  table_endscan(scan);
  table_close(relation, NoLock);
  return is_found;
}

// The relation that had the table's present file at the snapshot, if the file is that old.
Oid earlier_user_of_file(Oid table) {
  Relation relation = table_open(table, NoLock);
  const Oid tablespace = relation->rd_rel->reltablespace;
  const Oid file = relation->rd_rel->relfilenode;
  table_close(relation, NoLock);
  Oid user = InvalidOid;
  for_each_catalog_row(
      RelationRelationId, ClassTblspcRelfilenodeIndexId,
      {{Anum_pg_class_reltablespace, tablespace}, {Anum_pg_class_relfilenode, file}},
      [&](HeapTuple row, TupleDesc) {
        user = form_of<FormData_pg_class>(row)->oid;
        return false;
      },
      GetActiveSnapshot());
  return user;
}

bool has_no_pages(Oid table) {
  Relation relation = table_open(table, NoLock);
  const bool is_empty = RelationGetNumberOfBlocks(relation) == 0;
  table_close(relation, NoLock);
  return is_empty;
}

bool has_kept_its_rows(Oid table) {
  // pg_repack fills the file of another table, and then swaps the two.
  if (const Oid user = earlier_user_of_file(table); user != InvalidOid) return user == table;
  // VACUUM FULL and CLUSTER copy each row with its writer. Any other way to a new file makes all of
  // its rows the work of a transaction that the snapshot cannot see.
  return has_row_of_another(
      table, [](TransactionId writer) { return !XidInMVCCSnapshot(writer, GetActiveSnapshot()); });
}

}  // namespace

SourceSnapshot::SourceSnapshot(Oid source) : source_(source) {
  add_with_partitions(source);
  tables_.sort_distinct();
}

void SourceSnapshot::add_with_partitions(Oid table) {
  tables_.push_back(table);
  if (get_rel_relkind(table) != RELKIND_PARTITIONED_TABLE) return;
  for_each_catalog_row(
      InheritsRelationId, InheritsParentIndexId, {{Anum_pg_inherits_inhparent, table}},
      [this](HeapTuple row, TupleDesc) {
        const auto* link = form_of<FormData_pg_inherits>(row);
        if (!link->inhdetachpending) add_with_partitions(link->inhrelid);
        return true;
      },
      GetActiveSnapshot());
}

SourceChanges SourceSnapshot::changes_for(const PlannedStmt* plan) const {
  PlainArray<Oid> present = tree_of(source_, NoLock);
  present.sort_distinct();
  SourceChanges changes{.has_emptied_table = !std::ranges::includes(present, tables_)};
  for (const RangeTblEntry* table : Each<RangeTblEntry>(plan->rtable)) {
    if (table->rtekind != RTE_RELATION || table->relkind != RELKIND_RELATION) continue;
    if (std::ranges::binary_search(tables_, table->relid)) {
      if (has_kept_its_rows(table->relid)) continue;
      (has_no_pages(table->relid) ? changes.has_emptied_table : changes.has_hidden_rows) = true;
    } else if (has_row_of_another(table->relid, [](TransactionId) { return true; })) {
      changes.attached.push_back(table->relid);
      // At REPEATABLE READ, this transaction may have added rows of its own to the new partition.
      changes.has_hidden_rows |= IsolationUsesXactSnapshot();
    }
  }
  return changes;
}

}  // namespace sketches::pg::rollup
