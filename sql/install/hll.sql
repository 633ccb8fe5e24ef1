-- sketch_hll: distinct counts

CREATE TYPE sketch_hll;
@include templates/support.sql | ROLE=typmod_in | ARGS=cstring[] | RETURNS=integer | STRICT=STRICT
--# Kept in line: fetching from the TOAST table would double the time of a merge.
@include templates/type.sql | COMMENT=a mergeable count of distinct values
  | TYPE_OPTIONS=STORAGE = main, TYPMOD_IN = sketches_hll_typmod_in

@include templates/support.sql | ROLE=apply_typmod | ARGS=sketch_hll, integer | RETURNS=sketch_hll | STRICT=STRICT
CREATE CAST (sketch_hll AS sketch_hll)
  WITH FUNCTION sketches_hll_apply_typmod(sketch_hll, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_hll AS sketch_hll) IS 'folds to the declared precision';

@include templates/aggregate.sql | NAME=hll_agg | STEP=hll | ARGS=value anycompatible
  | COMMENT=a sketch of the distinct values
@include templates/aggregate.sql | NAME=hll_agg | STEP=hll | ARGS=value anycompatible, "precision" integer
  | COMMENT=a sketch of the distinct values, at a precision from 4 to 18

@include templates/support.sql | ROLE=count_final | ARGS=internal | RETURNS=bigint | STRICT=
@include templates/aggregate.sql | NAME=hll_count_distinct | STEP=hll | FINAL=count_final
  | ARGS=value anycompatible
  | COMMENT=the estimated number of distinct values
@include templates/aggregate.sql | NAME=hll_count_distinct | STEP=hll | FINAL=count_final
  | ARGS=value anycompatible, "precision" integer
  | COMMENT=the estimated number of distinct values, at a precision from 4 to 18

CREATE FUNCTION hll_new("precision" integer DEFAULT 12) RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_new(integer) IS 'an empty sketch';

@include templates/value_function.sql | NAME=hll_add | SYMBOL=hll_add | MORE= | MORE_TYPES=
  | RETURNS=sketch_hll | COMMENT=the sketch with one more value

CREATE FUNCTION hll_count(sketch sketch_hll) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_hll_count' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_count(sketch_hll) IS 'the estimated number of distinct values';

CREATE FUNCTION hll_bounds(sketch sketch_hll, confidence float8 DEFAULT 0.95,
                           OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_hll_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_bounds(sketch_hll, float8) IS 'bounds of the number of distinct values';

CREATE FUNCTION hll_intersection(a sketch_hll, b sketch_hll, confidence float8 DEFAULT 0.95,
                                 OUT estimate bigint, OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_hll_intersection' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_intersection(sketch_hll, sketch_hll, float8) IS
  'the number of values in both sketches';

CREATE FUNCTION hll_difference(a sketch_hll, b sketch_hll, confidence float8 DEFAULT 0.95,
                               OUT estimate bigint, OUT low bigint, OUT high bigint)
  AS 'MODULE_PATHNAME', 'sketches_hll_difference' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_difference(sketch_hll, sketch_hll, float8) IS
  'the number of values in the first sketch and not in the second';

CREATE FUNCTION hll_fold(sketch sketch_hll, "precision" integer) RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_fold' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_fold(sketch_hll, integer) IS 'the sketch as if built at a lower precision';

CREATE FUNCTION hll_registers(sketch sketch_hll) RETURNS smallint[]
  AS 'MODULE_PATHNAME', 'sketches_hll_registers' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_registers(sketch_hll) IS 'the registers of the textbook HyperLogLog';

CREATE FUNCTION hll_count_registers(registers smallint[]) RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_hll_count_registers' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_count_registers(smallint[]) IS 'the textbook HyperLogLog estimate';
