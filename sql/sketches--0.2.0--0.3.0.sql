-- Written by "make sql" from sql/install/. Do not edit.
\echo Use "ALTER EXTENSION sketches UPDATE TO '0.3.0'" to load this file. \quit

CREATE FUNCTION sketches_percentile(sketch sketch_quantile, q float8, interpolates boolean)
  RETURNS float8
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_percentile(sketch_quantile, float8, boolean) IS
  'stands for percentile_cont or percentile_disc under sketches.approximate';

CREATE FUNCTION sketches_percentile(sketch sketch_quantile, q float8[], interpolates boolean)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sketches_percentiles' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_percentile(sketch_quantile, float8[], boolean) IS
  'stands for percentile_cont or percentile_disc under sketches.approximate';

CREATE FUNCTION sketches_ranked_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_ranked_serialize(internal) IS 'support for min_by and max_by';

CREATE FUNCTION sketches_ranked_deserialize(bytea, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_ranked_deserialize(bytea, internal) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_ranked_value(internal, value anyelement, by anycompatible)
  RETURNS anyelement
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_ranked_value(internal, anyelement, anycompatible) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_ranked_rank(internal, value anyelement, by anycompatible)
  RETURNS anycompatible
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_ranked_rank(internal, anyelement, anycompatible) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_min_by_step(internal, value anyelement, by anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_min_by_step(internal, anyelement, anycompatible) IS
  'support for min_by';

CREATE FUNCTION sketches_min_by_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_min_by_combine(internal, internal) IS 'support for min_by';

CREATE AGGREGATE min_by(value anyelement, by anycompatible) (
  SFUNC = sketches_min_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_ranked_value, FINALFUNC_EXTRA, COMBINEFUNC = sketches_min_by_combine,
  SERIALFUNC = sketches_ranked_serialize, DESERIALFUNC = sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE min_by(anyelement, anycompatible) IS
  'the value in the row where another is least';

CREATE AGGREGATE sketches_min_by_rank(value anyelement, by anycompatible) (
  SFUNC = sketches_min_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_ranked_rank, FINALFUNC_EXTRA, COMBINEFUNC = sketches_min_by_combine,
  SERIALFUNC = sketches_ranked_serialize, DESERIALFUNC = sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_min_by_rank(anyelement, anycompatible) IS
  'what a rollup stores beside min_by';

CREATE FUNCTION sketches_max_by_step(internal, value anyelement, by anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_max_by_step(internal, anyelement, anycompatible) IS
  'support for max_by';

CREATE FUNCTION sketches_max_by_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_max_by_combine(internal, internal) IS 'support for max_by';

CREATE AGGREGATE max_by(value anyelement, by anycompatible) (
  SFUNC = sketches_max_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_ranked_value, FINALFUNC_EXTRA, COMBINEFUNC = sketches_max_by_combine,
  SERIALFUNC = sketches_ranked_serialize, DESERIALFUNC = sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE max_by(anyelement, anycompatible) IS
  'the value in the row where another is greatest';

CREATE AGGREGATE sketches_max_by_rank(value anyelement, by anycompatible) (
  SFUNC = sketches_max_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_ranked_rank, FINALFUNC_EXTRA, COMBINEFUNC = sketches_max_by_combine,
  SERIALFUNC = sketches_ranked_serialize, DESERIALFUNC = sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_max_by_rank(anyelement, anycompatible) IS
  'what a rollup stores beside max_by';

CREATE FUNCTION sketches_square(smallint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_square_of_integer' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_square(smallint) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_square(integer)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_square_of_integer' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_square(integer) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_square(bigint)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_square_of_bigint' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_square(bigint) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_square(numeric)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_square_of_numeric' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_square(numeric) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_spread_of_sums(
    count bigint,
    sum numeric,
    squares numeric,
    of_sample boolean,
    is_root boolean)
  RETURNS numeric
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_spread_of_sums(bigint, numeric, numeric, boolean, boolean) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_spread_of_moments(moments float8[], of_sample boolean, is_root boolean)
  RETURNS float8
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_spread_of_moments(float8[], boolean, boolean) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_moments_step(float8[], float8)
  RETURNS float8[]
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_moments_step(float8[], float8) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_moments_merge(float8[], float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_moments_merge(float8[], float8[]) IS
  'support for variance and stddev in rollups';

CREATE AGGREGATE sketches_moments_agg(float8) (
  SFUNC = sketches_moments_step, STYPE = float8[], SSPACE = 48, COMBINEFUNC = sketches_moments_merge,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_moments_agg(float8) IS 'support for variance and stddev in rollups';

CREATE AGGREGATE sketches_moments_merge_agg(float8[]) (
  SFUNC = sketches_moments_merge, STYPE = float8[], SSPACE = 48, COMBINEFUNC = sketches_moments_merge,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_moments_merge_agg(float8[]) IS
  'support for variance and stddev in rollups';

CREATE SCHEMA sketches_storage;
COMMENT ON SCHEMA sketches_storage IS 'the storage of rollups';
GRANT USAGE, CREATE ON SCHEMA sketches_storage TO PUBLIC;

CREATE PROCEDURE rollup_start(view regclass, history_of text DEFAULT NULL)
  AS 'MODULE_PATHNAME', 'sketches_rollup_start' LANGUAGE C;
COMMENT ON PROCEDURE rollup_start(regclass, text) IS 'stores a view, and keeps it current';

CREATE PROCEDURE rollup_seal(
    view regclass,
    before timestamptz DEFAULT NULL,
    older_than interval DEFAULT NULL,
    by text DEFAULT NULL)
  AS 'MODULE_PATHNAME', 'sketches_rollup_seal' LANGUAGE C;
COMMENT ON PROCEDURE rollup_seal(regclass, timestamptz, interval, text) IS
  'keeps the rows before a time as history when they are removed';

CREATE PROCEDURE rollup_forget(
    view regclass,
    since timestamptz DEFAULT NULL,
    before timestamptz DEFAULT NULL,
    keys jsonb DEFAULT NULL)
  AS 'MODULE_PATHNAME', 'sketches_rollup_forget' LANGUAGE C;
COMMENT ON PROCEDURE rollup_forget(regclass, timestamptz, timestamptz, jsonb) IS
  'discards the history that matches';

CREATE PROCEDURE rollup_drop_history(name text)
  AS 'MODULE_PATHNAME', 'sketches_rollup_drop_history' LANGUAGE C;
COMMENT ON PROCEDURE rollup_drop_history(text) IS 'drops a history that a view has left behind';

CREATE PROCEDURE rollup_compact(view regclass, recompute boolean DEFAULT false)
  AS 'MODULE_PATHNAME', 'sketches_rollup_compact' LANGUAGE C;
COMMENT ON PROCEDURE rollup_compact(regclass, boolean) IS 'does all pending maintenance now';

CREATE FUNCTION rollup_explain(query text)
  RETURNS TABLE (rollup regclass, used boolean, reason text)
  AS 'MODULE_PATHNAME', 'sketches_rollup_explain' LANGUAGE C
  VOLATILE PARALLEL UNSAFE STRICT ROWS 10;
COMMENT ON FUNCTION rollup_explain(text) IS
  'tells which rollup a query would use, and why the others not';

ALTER FUNCTION sketches_rollup_status() RENAME TO sketches_rollup_former_status;

CREATE FUNCTION sketches_rollup_status()
  RETURNS TABLE (rollup regclass, source regclass, groups bigint, pending bigint, stale bigint,
                 sealed_before timestamptz, bytes bigint, backlog_age interval,
                 last_compacted_at timestamptz, last_error text, older_than interval,
                 sealed_by text, history_groups bigint, history_table regclass,
                 left_by text)
  AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL UNSAFE ROWS 10;
COMMENT ON FUNCTION sketches_rollup_status() IS 'support for rollup_status';

CREATE OR REPLACE VIEW rollup_status AS SELECT * FROM sketches_rollup_status();
DROP FUNCTION sketches_rollup_former_status();
COMMENT ON VIEW rollup_status IS 'each rollup that the user may read or monitor';

CREATE FUNCTION sketches_rollup_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_rollup_support(internal) IS
  'has the planner read a rollup''s storage';

CREATE FUNCTION sketches_rollup_storage(name text, is_sealed boolean)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_rollup' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_rollup_support;
COMMENT ON FUNCTION sketches_rollup_storage(text, boolean) IS 'marks a view as a rollup';

CREATE FUNCTION sketches_rollup_loader_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_rollup_loader_support(internal) IS
  'support for sketches_rollup_loader';

CREATE FUNCTION sketches_rollup_loader()
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_rollup' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_rollup_loader_support;
COMMENT ON FUNCTION sketches_rollup_loader() IS
  'has the planner load this extension for a table with rollups';
COMMENT ON FUNCTION sketches_rollup(regclass) IS 'marks a rollup in a dump of release 0.2.0';
COMMENT ON FUNCTION sketches_rollup_guard() IS 'sees what is written to the history of a rollup';
COMMENT ON FUNCTION sketches_rollup_handler() IS 'reads rollups';
COMMENT ON FOREIGN DATA WRAPPER sketches_rollup IS 'reads rollups';
COMMENT ON SERVER sketches_rollup IS 'reads rollups';
DROP PROCEDURE rollup_compact(regclass);
DROP PROCEDURE rollup_seal(regclass, timestamptz);
DROP PROCEDURE rollup_start(regclass);

CREATE FUNCTION sketches_update_stored_data() RETURNS pg_catalog.void AS 'MODULE_PATHNAME' LANGUAGE C;
SELECT sketches_update_stored_data();
DROP FUNCTION sketches_update_stored_data();
