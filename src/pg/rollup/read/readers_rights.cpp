#include "pg/rollup/read/readers_rights.hpp"

#include "pg/rollup/read/equal_keys.hpp"
#include "pg/server/expressions.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <parser/parse_relation.h>
#include <rewrite/rewriteManip.h>
#include <utils/acl.h>
}

namespace sketches::pg::rollup {
namespace {

// The role whose rights count for the query's first table. InvalidOid means the current user.
Oid& reader_in(const Query* query) { return rights_on_first_table(query)->checkAsUser; }

// Makes `query` check the rights that `other` needs on its first table, without reading it.
void add_check_of(const Query* other, Query* query) {
  RangeTblEntry* table = copy_of(nth<RangeTblEntry>(other->rtable, 0));
  table->securityQuals = NIL;
  append_to_range_table(query, table, other);
}

struct KeyFinder {
  const Rollup& rollup;
  const Var* missing = nullptr;

  static Node* key_for(Var* column, replace_rte_variables_context* context) {
    auto* self = static_cast<KeyFinder*>(context->callback_arg);
    const Definition& definition = self->rollup.definition;
    Var* own = copy_of(column);
    own->varlevelsup = 0;
    const int place = definition.place_of_key(as_node(own));
    if (place < 0) {
      self->missing = column;
      return as_node(column);
    }
    Var* key = nth<Var>(StoredColumns(definition).keys, place);
    key->varlevelsup = column->varlevelsup;
    return applyRelabelType(as_node(key), column->vartype, column->vartypmod, column->varcollid,
                            COERCE_IMPLICIT_CAST, -1, false);
  }
};

}  // namespace

bool give_rights_of(const Query* given, Query* reading, const Rollup& rollup) {
  reader_in(reading) = rollup.owner;
  if (reader_in(given) == rollup.owner) return true;
  // Anyone can write the marker, so the history also takes a right on the view.
  const Oid view = rollup.objects.view;
  if (reader_in(given) != InvalidOid || !runs_as_invoker(view) ||
      (pg_class_aclcheck(view, GetUserId(), ACL_SELECT) != ACLCHECK_OK &&
       pg_attribute_aclcheck_all(view, GetUserId(), ACL_SELECT, ACLMASK_ANY) != ACLCHECK_OK))
    return false;
  add_check_of(given, reading);
  add_check_of(Definition{}.query(rollup::reading(view, false), NIL), reading);
  return true;
}

bool give_policies_of(const Query* given, Query* reading, const Rollup& rollup, bool is_sealed) {
  List* policies = nth<RangeTblEntry>(given->rtable, 0)->securityQuals;
  // If the owner may not read the source, the scan itself refuses the read, and says why.
  if (policies == NIL || !rollup.may_read) return true;
  KeyFinder finder{rollup};
  reading->hasSubLinks = given->hasSubLinks;
  Node* on_keys = replace_rte_variables(as_node(policies), 1, 0, KeyFinder::key_for, &finder,
                                        &reading->hasSubLinks);
  nth<RangeTblEntry>(reading->rtable, 0)->securityQuals = castNode(List, on_keys);
  // With no keys, there is a group even where the reader may see no row.
  if (finder.missing == nullptr && rollup.definition.keys != NIL &&
      !contain_volatile_functions(on_keys) &&
      !tells_equal_keys_apart(on_keys, rollup.definition, 1))
    return true;
  if (!is_sealed) return false;
  ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
          errmsg("the row security of \"%s\" can't be applied to the history of rollup \"%s\"",
                 get_rel_name(rollup.definition.source), rollup.name()),
          errhint("A policy may read only columns that are keys of the rollup, and call no "
                  "volatile function."));
  pg_unreachable();
}

}  // namespace sketches::pg::rollup
