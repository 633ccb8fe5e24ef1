// Which types a set tells apart just as count(DISTINCT) does. Raises the server's errors.
#include "pg/families/set.hpp"
#include "pg/value/scalar.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <mb/pg_wchar.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

bool text_counts_exactly(Oid type, Oid collation) {
  if (type != TEXTOID && type != VARCHAROID && type != BPCHAROID && type != NAMEOID) return false;
  return (GetDatabaseEncoding() == PG_UTF8 || GetDatabaseEncoding() == PG_LATIN1) &&
         OidIsValid(collation) && get_collation_isdeterministic(collation);
}

}  // namespace

bool set_counts_exactly(Oid type, Oid collation) {
  // Arrays nest through domains. One level is left for a row around the value.
  for (int depth = 0; depth < max_nesting; ++depth) {
    type = getBaseType(type);
    if (const ScalarType* scalar = find_scalar(type)) {
      return scalar->kind == KindCode::string ? text_counts_exactly(type, collation)
                                              : scalar->kind != KindCode::jsonb;
    }
    // An oidvector has elements too, but not the equality of arrays.
    const Oid element = get_element_type(type);
    if (!OidIsValid(element) || get_array_type(element) != type) return false;
    type = element;
  }
  return false;
}

}  // namespace sketches::pg
