-- sketch_cms: frequencies

CREATE TYPE sketch_cms;
--# Never compressed, so that a lookup can fetch just the slices that it needs.
@include templates/type.sql | COMMENT=a mergeable count of how often each value occurred
  | TYPE_OPTIONS=STORAGE = external

@include templates/aggregate.sql | NAME=cms_agg | STEP=cms | ARGS=value anycompatible
  | COMMENT=a sketch of how often each value occurs
@include templates/aggregate.sql | NAME=cms_agg | STEP=cms
  | ARGS=value anycompatible, width integer, depth integer
  | COMMENT=a sketch of how often each value occurs, in a grid of this size
@include templates/aggregate.sql | NAME=cms_weighted_agg | STEP=cms_weighted
  | ARGS=value anycompatible, weight bigint
  | COMMENT=a sketch of the total weight of each value
@include templates/aggregate.sql | NAME=cms_weighted_agg | STEP=cms_weighted
  | ARGS=value anycompatible, weight bigint, width integer, depth integer
  | COMMENT=a sketch of the total weight of each value, in a grid of this size

CREATE FUNCTION cms_new(width integer DEFAULT 2048, depth integer DEFAULT 5) RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_new(integer, integer) IS 'an empty sketch';

@include templates/value_function.sql | NAME=cms_add | SYMBOL=cms_add
  | MORE=, weight bigint DEFAULT 1 | MORE_TYPES=, bigint
  | RETURNS=sketch_cms | COMMENT=the sketch with one more value
@include templates/value_function.sql | NAME=cms_count | SYMBOL=cms_count | MORE= | MORE_TYPES=
  | RETURNS=bigint | COMMENT=how often the value occurred, never below the truth
@include templates/value_function.sql | NAME=cms_bounds | SYMBOL=cms_bounds
  | MORE=, confidence float8 DEFAULT 0.95, OUT low bigint, OUT high bigint | MORE_TYPES=, float8
  | RETURNS=record | COMMENT=bounds of how often the value occurred

CREATE FUNCTION cms_total(sketch sketch_cms) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_total' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_total(sketch_cms) IS 'the exact total of all counts';

CREATE FUNCTION cms_inner_product(a sketch_cms, b sketch_cms) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_inner_product' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_inner_product(sketch_cms, sketch_cms) IS
  'the size of the join of the two, never below the truth';

CREATE FUNCTION cms_inner_product_bounds(a sketch_cms, b sketch_cms, confidence float8 DEFAULT 0.95,
                                         OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_cms_inner_product_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_inner_product_bounds(sketch_cms, sketch_cms, float8) IS
  'bounds of the size of the join of the two';

CREATE FUNCTION cms_subtract(a sketch_cms, b sketch_cms) RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_subtract' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_subtract(sketch_cms, sketch_cms) IS 'takes out a part merged in before';
CREATE OPERATOR - (LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = cms_subtract);
COMMENT ON OPERATOR - (sketch_cms, sketch_cms) IS 'takes out a part merged in before';

CREATE FUNCTION cms_width(epsilon float8) RETURNS integer
  AS 'MODULE_PATHNAME', 'sketches_cms_width' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_width(float8) IS
  'the width at which counts are over by at most this share of the total';

CREATE FUNCTION cms_depth(delta float8) RETURNS integer
  AS 'MODULE_PATHNAME', 'sketches_cms_depth' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_depth(float8) IS
  'the depth at which at most this share of the values exceed that error';
