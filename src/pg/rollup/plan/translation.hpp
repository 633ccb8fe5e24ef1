// Puts a query on the source in terms of a rollup's stored columns. Each stored row then stands for
// its rows of the table: it has their keys, a time that the query can't tell from theirs, and their
// partial aggregates, which the query merges in the place of its own aggregates.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"
#include "pg/rollup/plan/table_query.hpp"
#include "pg/rollup/read/demand.hpp"

namespace sketches::pg::rollup {

// Why a rollup can't serve a query.
struct Misfit {
  enum class Kind {
    column,      // the query reads a column that is no key
    aggregate,   // the rollup lacks an aggregate
    condition,   // the query doesn't imply the rollup's WHERE
    exact_time,  // the query needs the time itself, and the rollup has buckets
    equal_keys,  // the query can tell equal keys apart
  };

  Kind kind;
  Node* expression;  // on the source as relation 1
};

class Translation {
 public:
  // With `may_estimate`, sketches also answer for aggregates that are exact on the table.
  Translation(const TableQuery& given, const Rollup& rollup, bool may_estimate);

  std::optional<Misfit> misfit;
  // These are set if the rollup can serve the query.
  Query* query = nullptr;
  Demand demand{};
  List* estimated = NIL;  // the query's aggregates that are only estimated

  // These serve the translation of aggregates.
  [[nodiscard]] const TableQuery& given() const { return given_; }
  [[nodiscard]] const Definition& definition() const { return definition_; }
  [[nodiscard]] Node* stored_partial(int place) const;
  [[nodiscard]] Node* stored_row_count() const {
    return stored_partial(rollup_.subtractor.row_count());
  }
  // Translates an expression that the query evaluates for each row. Null if it needs more than
  // keys.
  Node* try_of_row(Node* expression);

 private:
  void translate();
  bool has_all_rows();
  Node* of_condition(Node* condition);
  Node* of_row(Node* expression);
  Node* of_output(Node* expression);
  Node* key_equal_to(Node* expression) const;
  Node* stored_column(AttrNumber number, Node* stored, Node* given) const;
  Node* with_keys(Node* expression, std::optional<Misfit>& found) const;
  void find_demand();

  const TableQuery& given_;
  const Rollup& rollup_;
  const Definition& definition_;
  bool may_estimate_;
  Node* time_column_ = nullptr;  // of the source, if the time key is a bucket of one
  List* for_each_row_ = NIL;     // all that the new query evaluates before it groups
};

// The column of which the rollup's time key is a bucket, if there is one.
Var* bucketed_column(const Rollup& rollup);

}  // namespace sketches::pg::rollup
