// The indexes that we make on the parts, and on the history.
//
//   by_hash   (level, hash)                               all rows
//   by_time   (level, time key)                           compacted rows only, so that writers
//   by_key    (key or its hash, level [, time key])       keep up just the first
#pragma once

#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

// Any of the indexes may be missing: a restore makes them late, and the owner can drop them.
struct StorageIndexes {
  // Finds the indexes. Call it as the owner, since it may run functions in any index's expressions.
  static StorageIndexes of(Oid storage, const Definition& definition);

  // A CREATE INDEX statement for each index that the storage lacks.
  [[nodiscard]] List* missing(Oid storage, const Definition& definition) const;

  // Whether the index is one of those that leave out pending rows.
  [[nodiscard]] bool is_of_compacted_rows(Oid index) const {
    return index == by_time || std::ranges::count(by_key, index) > 0;
  }

  Oid by_hash = InvalidOid;
  Oid by_time = InvalidOid;
  PlainArray<Oid> by_key;  // one for each key; InvalidOid for the time key
};

// How the values of a key other than the time key are found.
struct KeyIndexing {
  explicit KeyIndexing(Node* key);

  [[nodiscard]] bool is_possible() const {
    return btree_family != InvalidOid || hash != InvalidOid;
  }

  Oid btree_family = InvalidOid;  // for a type of a fixed width, which is indexed by its value
  Oid hash = InvalidOid;          // hashes any other type, since an index refuses a long value
};

// Null if the index has been dropped since the rollup was loaded, or is about to be.
Relation open_index(Relation storage, Oid index, LOCKMODE mode);

}  // namespace sketches::pg::rollup
