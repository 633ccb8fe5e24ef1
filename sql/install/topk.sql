-- sketch_topk: the most frequent values

CREATE TYPE sketch_topk;
--# It holds the values themselves, which compress well.
@include templates/type.sql | COMMENT=a mergeable list of the most frequent values
  | TYPE_OPTIONS=STORAGE = extended

@include templates/aggregate.sql | NAME=topk_agg | STEP=topk | ARGS=value anycompatible
  | COMMENT=a sketch of the 100 most frequent values
@include templates/aggregate.sql | NAME=topk_agg | STEP=topk | ARGS=value anycompatible, k integer
  | COMMENT=a sketch of the k most frequent values
@include templates/aggregate.sql | NAME=topk_weighted_agg | STEP=topk_weighted
  | ARGS=value anycompatible, weight bigint
  | COMMENT=a sketch of the 100 values with the most weight
@include templates/aggregate.sql | NAME=topk_weighted_agg | STEP=topk_weighted
  | ARGS=value anycompatible, weight bigint, k integer
  | COMMENT=a sketch of the k values with the most weight

CREATE FUNCTION topk_new(k integer DEFAULT 100) RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_new(integer) IS 'an empty sketch';

@include templates/value_function.sql | NAME=topk_add | SYMBOL=topk_add
  | MORE=, weight bigint DEFAULT 1 | MORE_TYPES=, bigint
  | RETURNS=sketch_topk | COMMENT=the sketch with one more value

--# Stable, since values print by the session's settings.
CREATE FUNCTION topk_items(sketch sketch_topk)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_items' LANGUAGE C STABLE PARALLEL SAFE ROWS 100;
COMMENT ON FUNCTION topk_items(sketch_topk) IS 'the k most frequent values, as text';

CREATE FUNCTION topk_items(sketch sketch_topk, n integer)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_items' LANGUAGE C STABLE PARALLEL SAFE ROWS 10;
COMMENT ON FUNCTION topk_items(sketch_topk, integer) IS 'the n most frequent values, as text';

CREATE FUNCTION topk_values(sketch sketch_topk, of_type anyelement)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_values' LANGUAGE C STABLE PARALLEL SAFE ROWS 100;
COMMENT ON FUNCTION topk_values(sketch_topk, anyelement) IS
  'the k most frequent values, in the type of the second argument';

CREATE FUNCTION topk_values(sketch sketch_topk, of_type anyelement, n integer)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_values' LANGUAGE C STABLE PARALLEL SAFE ROWS 10;
COMMENT ON FUNCTION topk_values(sketch_topk, anyelement, integer) IS
  'the n most frequent values, in the type of the second argument';

CREATE FUNCTION topk_total(sketch sketch_topk) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_total' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_total(sketch_topk) IS 'the exact total of all counts';
