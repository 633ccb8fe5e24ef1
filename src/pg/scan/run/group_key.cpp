#include "pg/scan/run/group_key.hpp"

#include "pg/server/varlena.hpp"

extern "C" {
#include <utils/fmgroids.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg::scan {

GroupKey::GroupKey(const SortGroupClause& clause, Node* expression) {
  guarded([&] {
    collation_ = exprCollation(expression);
    const Oid equality = get_opcode(clause.eqop);
    switch (equality) {
      case F_BOOLEQ:
      case F_CHAREQ:
      case F_INT2EQ:
      case F_INT4EQ:
      case F_INT8EQ:
      case F_OIDEQ:
      case F_ENUM_EQ:
      case F_DATE_EQ:
      case F_TIME_EQ:
      case F_TIMESTAMP_EQ:
      case F_TIMESTAMPTZ_EQ:
        equality_ = Equality::word;
        unused_bits_ = 64 - 8 * get_typlen(exprType(expression));
        return;
      case F_TEXTEQ:
        if (!OidIsValid(collation_) || !get_collation_isdeterministic(collation_)) break;
        [[fallthrough]];
      case F_BYTEAEQ: equality_ = Equality::string; return;
      default: break;
    }
    Oid hash = InvalidOid;
    if (!get_op_hash_functions(clause.eqop, &hash, nullptr)) {
      elog(ERROR, "could not find hash function for hash operator %u", clause.eqop);
    }
    fmgr_info(hash, &hash_);
    fmgr_info(equality, &equal_);
  });
}

bool GroupKey::is_known_constant(const Column& column, Selection rows) const {
  const Datum first = column.values[rows.front()];
  return equality_ == Equality::word && std::ranges::all_of(rows, [&](uint16_t row) {
           return column.values[row] == first && !column.nulls[row];
         });
}

void GroupKey::hash(const Column& column, Selection rows, uint64_t* hashes) {
  const auto mix = [&](auto hash_of) {
    for (const uint16_t row : rows) {
      const uint64_t own = column.nulls[row] ? golden_ratio : hash_of(column.values[row]);
      hashes[row] = split_mix(hashes[row] ^ own, 0);
    }
  };
  switch (equality_) {
    case Equality::word: return mix([bits = unused_bits_](Datum value) { return value << bits; });
    case Equality::string:
      return mix([](Datum value) { return salted_hash(varlena_bytes(value)); });
    case Equality::other:
      return guarded([&] {
        mix([this](Datum value) {
          return DatumGetUInt32(FunctionCall1Coll(&hash_, collation_, value));
        });
      });
  }
}

bool GroupKey::equal_by_content(Datum a, Datum b) {
  if (equality_ == Equality::string) return same_bytes(varlena_bytes(a), varlena_bytes(b));
  return guarded([&] { return DatumGetBool(FunctionCall2Coll(&equal_, collation_, a, b)); });
}

}  // namespace sketches::pg::scan
