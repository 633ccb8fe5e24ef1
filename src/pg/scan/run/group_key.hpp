// One key of a GROUP BY: how its values are hashed and compared.
#pragma once

#include "pg/scan/run/batch.hpp"
#include "pg/server/arrays.hpp"

namespace sketches::pg::scan {

class GroupKey {
 public:
  GroupKey(const SortGroupClause& clause, Node* expression);

  // Whether all rows have the same key. Also false where checking would cost more than hashing.
  [[nodiscard]] bool is_known_constant(const Column& column, Selection rows) const;

  // Mixes each row's value into its hash.
  void hash(const Column& column, Selection rows, uint64_t* hashes);

  [[nodiscard]] bool equal(NullableDatum a, NullableDatum b) {
    if (a.isnull || b.isnull) return a.isnull == b.isnull;
    return equality_ == Equality::word ? (a.value ^ b.value) << unused_bits_ == 0
                                       : equal_by_content(a.value, b.value);
  }

 private:
  // Words and strings are equal only if their bytes are.
  enum class Equality { word, string, other };

  bool equal_by_content(Datum a, Datum b);

  Equality equality_ = Equality::other;
  int unused_bits_ = 0;  // of a word's Datum, which may hold anything there
  Oid collation_;
  FmgrInfo hash_{};
  FmgrInfo equal_{};
};

}  // namespace sketches::pg::scan
