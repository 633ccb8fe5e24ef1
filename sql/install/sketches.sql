\echo Use "CREATE EXTENSION sketches" to load this file. \quit

-- Every function is written in C and names no other object, so none depends on search_path.

CREATE FUNCTION sketches_deserialize(bytea, internal) RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_deserialize(bytea, internal) IS 'support for parallel aggregates';

@include hll.sql | F=hll | PREFIX=hll | SSPACE=400 | FINAL=final
@include cms.sql | F=cms | PREFIX=cms | SSPACE=2200 | FINAL=final
@include bloom.sql | F=bloom | PREFIX=bloom | SSPACE=700 | FINAL=final
@include topk.sql | F=topk | PREFIX=topk | SSPACE=4200 | FINAL=final
@include quantile.sql | F=quantile | PREFIX=quantile | SSPACE=2200 | FINAL=final
@include sliding.sql | PREFIX=sliding | FINAL=final | VOLATILITY=IMMUTABLE | MORE= | MORE_TYPES=
