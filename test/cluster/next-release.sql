-- What an upgrade script may do to the objects that a rollup uses.
CREATE OR REPLACE FUNCTION sketches_rollup_track() RETURNS trigger AS 'MODULE_PATHNAME' LANGUAGE C COST 2;
CREATE OR REPLACE FUNCTION sketches_rollup(query regclass) RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE COST 2;
CREATE OR REPLACE AGGREGATE hll_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_hll_agg_step, STYPE = internal, SSPACE = 500,
  FINALFUNC = sketches_internal.sketches_hll_final, COMBINEFUNC = sketches_internal.sketches_hll_combine,
  SERIALFUNC = sketches_internal.sketches_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize, PARALLEL = SAFE);
CREATE OR REPLACE VIEW rollup_status AS SELECT *, 1 AS more FROM sketches_internal.sketches_rollup_status();
