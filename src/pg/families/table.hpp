// What each family's file defines for the table of families.
#pragma once

#include "pg/families/without_part.hpp"
#include "pg/generic/build.hpp"
#include "pg/generic/io.hpp"
#include "pg/generic/merge.hpp"

namespace sketches::pg {

extern const SqlFamily hll_family;
extern const SqlFamily cms_family;
extern const SqlFamily bloom_family;
extern const SqlFamily topk_family;
extern const SqlFamily topk_distinct_family;
extern const SqlFamily quantile_family;
extern const SqlFamily sliding_sum_family;
extern const SqlFamily sliding_minmax_family;
extern const SqlFamily sliding_hll_family;
extern const SqlFamily sliding_cms_family;
extern const SqlFamily theta_family;
extern const SqlFamily classic_hll_family;
extern const SqlFamily set_family;

}  // namespace sketches::pg
