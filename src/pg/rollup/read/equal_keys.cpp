#include "pg/rollup/read/equal_keys.hpp"

#include "pg/rollup/read/comparisons.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <access/nbtree.h>
#include <catalog/pg_type.h>
#include <utils/typcache.h>
}

namespace sketches::pg::rollup {
namespace {

const TypeCacheEntry& type_of(Node* key) {
  return *lookup_type_cache(exprType(key), TYPECACHE_BTREE_OPFAMILY | TYPECACHE_HASH_OPFAMILY);
}

bool compares_as_groups_do(Oid operation, Oid collation, Node* key) {
  const TypeCacheEntry& type = type_of(key);
  return collation == exprCollation(key) &&
         std::ranges::any_of(std::array{operation, get_negator(operation)}, [&](Oid one) {
           return op_in_opfamily(one, type.btree_opf) || op_in_opfamily(one, type.hash_opf);
         });
}

}  // namespace

// B-tree deduplication asks the same question, through the equalimage function. But that doesn't
// know that a declared scale or length fixes the trailing zeros or spaces.
bool are_equal_values_identical(Node* key) {
  const TypeCacheEntry& type = type_of(key);
  if (type.btree_opintype == NUMERICOID) return exprTypmod(key) >= 0;
  if (type.btree_opintype == BPCHAROID) {
    return exprTypmod(key) >= 0 && exprCollation(key) != InvalidOid &&
           get_collation_isdeterministic(exprCollation(key));
  }
  const Oid test = get_opfamily_proc(type.btree_opf, type.btree_opintype, type.btree_opintype,
                                     BTEQUALIMAGE_PROC);
  return test != InvalidOid &&
         DatumGetBool(
             OidFunctionCall1Coll(test, exprCollation(key), ObjectIdGetDatum(type.btree_opintype)));
}

bool are_equal_keys_identical(const Definition& definition) {
  for (Node* key : Each<Node>(definition.keys)) {
    if (!are_equal_values_identical(key)) return false;
  }
  return true;
}

bool tells_equal_keys_apart(Node* tree, const Definition& definition, Index table) {
  if (tree == nullptr) return false;
  const auto key_of = [&](Node* operand) {
    const int key = key_in(operand, definition, table);
    return key >= 0 ? nth<Node>(definition.keys, key) : nullptr;
  };
  const auto is_told_in = [&](Node* child) {
    return tells_equal_keys_apart(child, definition, table);
  };
  const auto is_told_by = [&](const auto* call) {
    for (Node* operand : Each<Node>(call->args)) {
      Node* key = key_of(operand);
      if (key != nullptr && compares_as_groups_do(call->opno, call->inputcollid, key)) continue;
      if (is_told_in(operand)) return true;
    }
    return false;
  };
  if (IsA(tree, Var)) return key_of(tree) != nullptr && !are_equal_values_identical(key_of(tree));
  if (IsA(tree, OpExpr)) return is_told_by(castNode(OpExpr, tree));
  if (IsA(tree, ScalarArrayOpExpr)) return is_told_by(castNode(ScalarArrayOpExpr, tree));
  // A query that groups by the key itself may return any of the equal values.
  if (IsA(tree, TargetEntry) && IsA(castNode(TargetEntry, tree)->expr, Var)) return false;
  if (IsA(tree, NullTest) && IsA(castNode(NullTest, tree)->arg, Var)) return false;
  return any_child(tree, is_told_in);
}

}  // namespace sketches::pg::rollup
