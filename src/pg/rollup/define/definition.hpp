// What a rollup stores: keys and partial aggregates of the rows that meet a condition.
#pragma once

#include "pg/server/lists.hpp"
#include "pg/time/step.hpp"

extern "C" {
#include <nodes/parsenodes.h>
#include <parser/parse_node.h>
}

namespace sketches::pg::rollup {

// A copy of the query of a view, materialized or not, as the parser would return it. Neither takes
// a lock, and the second returns nothing if the view is gone.
Query* query_of(Oid view);
Query* query_if_any(Oid view);

// The name of a clause that no rollup may have, if the query has one.
const char* unstorable_clause_of(const Query* query);

// Its expressions read the source as relation 1.
struct Definition {
  Oid source = InvalidOid;
  Node* condition = nullptr;
  List* keys = NIL;      // a domain is stored as its base type
  List* clauses = NIL;   // a SortGroupClause for each key, which refers to it by its place from 1
  List* partials = NIL;  // Aggrefs, with the helpers last

  // Refuses a query that has no such form, in the name of `view`.
  static Definition of(Query* query, Oid view);

  [[nodiscard]] int key_count() const { return list_length(keys); }
  // The place of the first key of a date or timestamp type, or -1.
  [[nodiscard]] int time_key() const;
  // From 0, or else -1.
  [[nodiscard]] int place_of_key(Node* key) const;
  [[nodiscard]] int place_of(const Node* partial) const;
  [[nodiscard]] List* expressions() const { return list_of(condition, keys, partials); }
  // The numbers of the source's columns that it reads.
  [[nodiscard]] Bitmapset* columns_read() const;
  [[nodiscard]] TupleDesc columns_described() const;
  // For rows that have just those columns, in the source's order.
  [[nodiscard]] Definition with_columns_renumbered() const;
  // A trigger sees a virtual column as NULL.
  [[nodiscard]] Definition with_virtual_columns_expanded() const;
  // In the form of expressions().
  [[nodiscard]] Definition with_expressions(List* others) const;

  // A set of partial aggregates has their places.
  [[nodiscard]] Bitmapset* every_partial() const;
  // With NULL in the places of the others.
  [[nodiscard]] List* partials_among(const Bitmapset* wanted) const;

  // Returns the keys and then `outputs` for each group. `from` has the one relation that it reads.
  [[nodiscard]] Query* query(const ParseState* from, List* outputs) const;
};

// What the query computes for each group: its columns and HAVING, in terms of the source's columns.
struct Outputs {
  List* columns;  // TargetEntries, with the hidden ones for keys
  Node* having;

  static Outputs of(Query* query);
};

// A ParseState that holds just this table.
ParseState* reading(Oid table, bool with_partitions);

void add_condition(Query* query, Node* condition);
void set_limit(Query* query, int64 rows);

}  // namespace sketches::pg::rollup
