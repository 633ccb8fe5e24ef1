// The indexes that we make on the parts, and on the history.
//
//   by_hash   (level, hash)                               all rows
//   by_time   (level, time key)                           compacted rows only, so that writers
//   by_key    (key or its hash, level [, time key])       keep up just the first
#pragma once

#include "pg/rollup/catalog/columns.hpp"
#include "pg/rollup/catalog/relations.hpp"

namespace sketches::pg::rollup {

// Any of them may be missing: a restore makes them late, and the owner can drop them.
struct StorageIndexes {
  // It runs the functions in any index's expressions, so call it as the owner.
  static StorageIndexes of(Oid storage, const Definition& definition);

  // SQL for each that the storage should have, and lacks.
  [[nodiscard]] List* missing(Oid storage, const Definition& definition) const;

  // Whether the index is one of those that leave out pending rows.
  [[nodiscard]] bool is_of_compacted_rows(Oid index) const {
    return index == by_time || std::ranges::count(by_key, index) > 0;
  }

  Oid by_hash = InvalidOid;
  Oid by_time = InvalidOid;
  PlainArray<Oid> by_key;  // for each key, with nothing for the time key
};

// How the values of a key other than the time key are found.
struct KeyIndexing {
  explicit KeyIndexing(Node* key);

  [[nodiscard]] bool is_possible() const {
    return btree_family != InvalidOid || hash != InvalidOid;
  }

  Oid btree_family = InvalidOid;  // for a type of a fixed width, which is indexed by its value
  Oid hash = InvalidOid;          // the function for any other, since an index refuses a long value
};

// Nothing if it has been dropped since the rollup was loaded, or is about to be.
Relation open_index(Relation storage, Oid index, LOCKMODE mode);

}  // namespace sketches::pg::rollup
