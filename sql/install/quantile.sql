-- sketch_quantile: percentiles and range counts

CREATE TYPE sketch_quantile;
--# Kept in line: fetching from the TOAST table would cost as much as a merge.
@include templates/type.sql | COMMENT=a mergeable distribution of numbers
  | TYPE_OPTIONS=STORAGE = main

@include templates/aggregate.sql | NAME=quantile_agg | STEP=quantile | ARGS=x float8
  | COMMENT=a sketch of the distribution, with percentiles within 1%
@include templates/aggregate.sql | NAME=quantile_agg | STEP=quantile | ARGS=x float8, accuracy float8
  | COMMENT=a sketch of the distribution, with percentiles within this relative error
@include templates/aggregate.sql | NAME=quantile_weighted_agg | STEP=quantile_weighted
  | ARGS=x float8, weight bigint
  | COMMENT=a sketch of the weighted distribution, with percentiles within 1%
@include templates/aggregate.sql | NAME=quantile_weighted_agg | STEP=quantile_weighted
  | ARGS=x float8, weight bigint, accuracy float8
  | COMMENT=a sketch of the weighted distribution, with percentiles within this relative error

CREATE FUNCTION quantile_new(accuracy float8 DEFAULT 0.01) RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_new(float8) IS 'an empty sketch';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x float8, weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_add' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_add(sketch_quantile, float8, bigint) IS 'the sketch with one more value';

CREATE FUNCTION quantile_at(sketch sketch_quantile, q float8) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_at' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_at(sketch_quantile, float8) IS 'percentile_disc(q), within the accuracy';

CREATE FUNCTION quantile_at(sketch sketch_quantile, q float8[]) RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_each' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_at(sketch_quantile, float8[]) IS
  'percentile_disc of each q, within the accuracy';

--# Without it, an untyped literal or parameter would fit both forms above.
CREATE FUNCTION quantile_at(sketch sketch_quantile, q text) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_text' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION quantile_at(sketch_quantile, text) IS
  'percentile_disc(q), within the accuracy; the text is read as one number';

CREATE FUNCTION quantile_bounds(sketch sketch_quantile, q float8, OUT low float8, OUT high float8)
  AS 'MODULE_PATHNAME', 'sketches_quantile_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_bounds(sketch_quantile, float8) IS 'certain bounds of percentile_disc(q)';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x float8) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_rank' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, float8) IS 'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(sketch sketch_quantile, x float8,
                                     OUT low float8, OUT high float8)
  AS 'MODULE_PATHNAME', 'sketches_quantile_rank_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, float8) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(sketch sketch_quantile) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_total' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_count(sketch_quantile) IS 'the exact number of values';

CREATE FUNCTION quantile_count(sketch sketch_quantile, "from" float8, "to" float8) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_count' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_count(sketch_quantile, float8, float8) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(sketch sketch_quantile, "from" float8, "to" float8,
                                      OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_quantile_count_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, float8, float8) IS
  'certain bounds of the number of values between the two, both included';

CREATE FUNCTION quantile_min(sketch sketch_quantile) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_min' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION quantile_min(sketch_quantile) IS 'the exact minimum';

CREATE FUNCTION quantile_max(sketch sketch_quantile) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_max' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION quantile_max(sketch_quantile) IS 'the exact maximum';

CREATE FUNCTION quantile_histogram(sketch sketch_quantile, bins integer DEFAULT 10)
  RETURNS TABLE (low float8, high float8, count bigint, bar text)
  AS 'MODULE_PATHNAME', 'sketches_quantile_histogram' LANGUAGE C IMMUTABLE PARALLEL SAFE ROWS 10;
COMMENT ON FUNCTION quantile_histogram(sketch_quantile, integer) IS
  'the distribution in bins, each with a bar';
