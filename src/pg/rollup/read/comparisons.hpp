// What a read's conditions say about the stored keys, and so which index serves it.
#pragma once

#include "pg/rollup/compacted_scan.hpp"

namespace sketches::pg::rollup {

// The place of the key that `operand` is, as a column of relation `table`, or else -1.
int key_in(Node* operand, const Definition& definition, Index table);

// `key OPERATOR value`, or `key = ANY (value)`, which one of our indexes can answer.
struct Comparison {
  // The keys are columns of relation `table`. The value may read other relations.
  static std::optional<Comparison> in(Node* condition, const Rollup& rollup, Index table);

  int key;
  StrategyNumber strategy;
  Oid operation;  // with the key on its left
  bool is_any;
  Node* value;
};

// The conditions that can rule out a group by its keys alone. They are also evaluated on the keys
// of deleted rows, so they must neither fail on a key nor leak it.
List* on_keys_alone(List* conditions, const Definition& definition, Index table);

// Where the rows that meet a scan's conditions are.
struct Search {
  // Evaluates the values that the keys are compared with. The result points into the current memory
  // context.
  static Search of(ScanState* node, const Rollup& rollup);

  CompactedScan::Times times;
  KeySearch by_key;
};

}  // namespace sketches::pg::rollup
