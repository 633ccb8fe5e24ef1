// The query that a rollup's view has in place of the user's.
#pragma once

#include "pg/rollup/define/definition.hpp"
#include "pg/rollup/define/objects.hpp"

namespace sketches::pg::rollup {

// It returns the columns of `original`, from the relations of `objects`.
Query* reading_query(Query* original, const Definition& definition, const Objects& objects);

// Parses a SELECT that we wrote.
Query* parsed(const char* select, QueryEnvironment* rows = nullptr);

// SQL for lists of the stored columns. Each item of the first begins with a comma.
const char* key_list_sql(const Definition& definition);
const char* group_by_sql(const Definition& definition);

}  // namespace sketches::pg::rollup
