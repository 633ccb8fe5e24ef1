// What a rollup stores: keys and partial aggregates of the rows that meet a condition.
#pragma once

#include "pg/server/lists.hpp"
#include "pg/time/step.hpp"

extern "C" {
#include <nodes/parsenodes.h>
#include <parser/parse_node.h>
}

namespace sketches::pg::rollup {

// A copy of the query of a view, materialized or not, as the parser would return it. Neither
// function takes a lock, and query_if_any() returns null if the view is gone.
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

  // Raises an error that names `view` if the query doesn't have this form.
  static Definition of(Query* query, Oid view);

  [[nodiscard]] int key_count() const { return list_length(keys); }
  // The place of the first key of a date or timestamp type, or -1.
  [[nodiscard]] int time_key() const;
  // Places count from 0, and are -1 for what the definition lacks.
  [[nodiscard]] int place_of_key(Node* key) const;
  [[nodiscard]] int place_of(const Node* partial) const;
  [[nodiscard]] List* expressions() const { return list_of(condition, keys, partials); }
  // The numbers of the source's columns that it reads.
  [[nodiscard]] Bitmapset* columns_read() const;
  [[nodiscard]] TupleDesc columns_described() const;
  // A copy for rows that have only the columns_read(), in the source's order.
  [[nodiscard]] Definition with_columns_renumbered() const;
  // Replaces virtual generated columns by their expressions, since a trigger sees them as NULL.
  [[nodiscard]] Definition with_virtual_columns_expanded() const;
  // `others` has the form of expressions().
  [[nodiscard]] Definition with_expressions(List* others) const;

  // A set of partial aggregates is a Bitmapset of their places.
  [[nodiscard]] Bitmapset* every_partial() const;
  // All partial aggregates, with a NULL constant in the place of each that is not wanted.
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
