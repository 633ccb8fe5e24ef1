// The item and the value that one row gives a sketch_topk_distinct. Each has a kind of its own.
#pragma once

#include "core/topk_distinct/topk_distinct.hpp"
#include "pg/generic/columns.hpp"

extern "C" {
#include <utils/lsyscache.h>
}

namespace sketches::pg {

class TopKDistinctRow : public Row<TopKDistinct, CanonicalOrInteger, Hashed<TopKDistinct>> {
 public:
  explicit TopKDistinctRow(const auto& type_of) : IndexedRow(type_of) {
    require_one_collation(type_of(0), type_of(1));
  }
  explicit TopKDistinctRow(FunctionCallInfo fcinfo) : TopKDistinctRow(types_in_call(fcinfo)) {}

  Values read(Arguments row, KindView wanted) {
    const auto [item_kind, value_kind] = kinds_of_pair(wanted);
    auto& [item, value] = columns_;
    return {item.read(row[0].value, item_kind), value.read(row[1].value, value_kind)};
  }

  void note_kind(Kind& kind) const {
    const auto& [item, value] = columns_;
    if (kinds_of_pair(kind) != std::array{item.kind(), value.kind()})
      absorb_kind(kind, pair_kind(item.kind(), value.kind()));
  }

 private:
  // Where two collations conflict, the server gives a call none, and a nondeterministic one would
  // pass unnoticed.
  static void require_one_collation(ArgumentType item, ArgumentType value) {
    if (OidIsValid(item.collation) ||
        !guarded([=] { return type_is_collatable(item.type) && type_is_collatable(value.type); })) {
      return;
    }
    fail_with_hint(Cause::unsupported, "Add COLLATE \"C\" to one of them.",
                   "the item and the value have different collations");
  }
};

}  // namespace sketches::pg
