-- sketch_bloom: membership

CREATE TYPE sketch_bloom;
--# Never compressed, so that a lookup can fetch just the slices that it needs.
@include templates/type.sql | COMMENT=a mergeable test of membership with no false negative
  | TYPE_OPTIONS=STORAGE = external

--# The capacity is a float8 so that 1e6 and count(*) * 1.2 need no cast.
@include templates/aggregate.sql | NAME=bloom_agg | STEP=bloom | ARGS=value anycompatible
  | COMMENT=a filter of the values that grows with them
@include templates/aggregate.sql | NAME=bloom_agg | STEP=bloom
  | ARGS=value anycompatible, capacity float8, rate float8
  | COMMENT=a fixed-size filter of the values that meets the false-positive rate at the capacity

CREATE FUNCTION bloom_new() RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_new() IS 'an empty growing filter';

CREATE FUNCTION bloom_new(capacity float8, rate float8 DEFAULT 0.01) RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_new(float8, float8) IS 'an empty fixed-size filter';

@include templates/value_function.sql | NAME=bloom_add | SYMBOL=bloom_add | MORE= | MORE_TYPES=
  | RETURNS=sketch_bloom | COMMENT=the filter with one more value
@include templates/value_function.sql | NAME=bloom_contains | SYMBOL=bloom_contains | MORE= | MORE_TYPES=
  | RETURNS=boolean | COMMENT=false only if the value was never added

CREATE OPERATOR @> (LEFTARG = sketch_bloom, RIGHTARG = anyelement, FUNCTION = bloom_contains);
COMMENT ON OPERATOR @> (sketch_bloom, anyelement) IS 'false only if the value was never added';
CREATE OPERATOR @> (LEFTARG = sketch_bloom, RIGHTARG = text, FUNCTION = bloom_contains);
COMMENT ON OPERATOR @> (sketch_bloom, text) IS 'false only if the value was never added';

CREATE FUNCTION bloom_count(sketch sketch_bloom) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_bloom_count' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_count(sketch_bloom) IS 'the estimated number of distinct values';

CREATE FUNCTION bloom_bounds(sketch sketch_bloom, confidence float8 DEFAULT 0.95,
                             OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_bloom_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_bounds(sketch_bloom, float8) IS 'bounds of the number of distinct values';

CREATE FUNCTION bloom_false_positive_rate(sketch sketch_bloom) RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_bloom_false_positive_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_false_positive_rate(sketch_bloom) IS
  'the chance of a false positive, as the filter is filled now';

CREATE FUNCTION bloom_fit(sketch sketch_bloom, rate float8) RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_fit' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_fit(sketch_bloom, float8) IS
  'the smallest fixed-size filter of the same values that meets the rate';

--# Strict, since nothing is in common with the empty filter.
CREATE FUNCTION bloom_intersect(a sketch_bloom, b sketch_bloom) RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_intersect' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION bloom_intersect(sketch_bloom, sketch_bloom) IS 'a filter of the values in both';
CREATE OPERATOR & (LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = bloom_intersect);
COMMENT ON OPERATOR & (sketch_bloom, sketch_bloom) IS 'a filter of the values in both';
