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

CREATE OR REPLACE FUNCTION sliding_cms_new(
    width integer DEFAULT 2048,
    depth integer DEFAULT 3,
    epsilon float8 DEFAULT 'NaN')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at timestamptz,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_step_support;
COMMENT ON FUNCTION sketches_sliding_cms_agg_step(internal, anycompatible, timestamptz, integer, integer) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at timestamptz, width integer, depth integer) (
  SFUNC = sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_sliding_cms_final, COMBINEFUNC = sketches_sliding_cms_combine,
  SERIALFUNC = sketches_sliding_cms_serialize, DESERIALFUNC = sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, timestamptz, integer, integer) IS
  'a sliding sketch of how often each value occurs';

CREATE FUNCTION sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at bigint,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_step_support;
COMMENT ON FUNCTION sketches_sliding_cms_agg_step(internal, anycompatible, bigint, integer, integer) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at bigint, width integer, depth integer) (
  SFUNC = sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_sliding_cms_final, COMBINEFUNC = sketches_sliding_cms_combine,
  SERIALFUNC = sketches_sliding_cms_serialize, DESERIALFUNC = sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, bigint, integer, integer) IS
  'a sliding sketch of how often each value occurs';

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

CREATE FUNCTION sketches_rollup_convert_all() RETURNS pg_catalog.void AS 'MODULE_PATHNAME' LANGUAGE C;
SELECT sketches_rollup_convert_all();
DROP FUNCTION sketches_rollup_convert_all();
