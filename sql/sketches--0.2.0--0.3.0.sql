-- Written by "make sql" from sql/install/. Do not edit.
\echo Use "ALTER EXTENSION sketches UPDATE TO '0.3.0'" to load this file. \quit

CREATE SCHEMA sketches_internal;
DO $$
DECLARE
  routine pg_catalog.regprocedure;
  path pg_catalog.text := pg_catalog.current_setting('search_path');
BEGIN
  SET LOCAL search_path = pg_catalog, pg_temp;
  FOR routine IN
    SELECT p.oid FROM pg_proc AS p
      JOIN pg_language AS l ON l.oid = prolang
      JOIN pg_depend ON (classid, objid, deptype) = (p.tableoid, p.oid, 'e')
      JOIN pg_extension AS e ON (e.tableoid, e.oid) = (refclassid, refobjid)
    WHERE extname = 'sketches' AND lanname IN ('c', 'internal') AND prokind = 'f'
      AND proname ~ '^(sketches|classic_hll_hashval)_' AND proname !~ '^sketches_rollup(_guard|_track)?$'
  LOOP
    EXECUTE format('ALTER FUNCTION %s SET SCHEMA sketches_internal', routine);
  END LOOP;
  PERFORM set_config('search_path', path, true);
END $$;
COMMENT ON SCHEMA sketches_internal IS 'the functions of sketches that only the server calls';
GRANT USAGE ON SCHEMA sketches_internal TO PUBLIC;

CREATE TYPE sketch_topk_distinct;

CREATE FUNCTION sketches_internal.sketches_topk_distinct_in(cstring, oid, integer)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 8000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_in(cstring, oid, integer) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_out(sketch_topk_distinct)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_out(sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_recv(internal, oid, integer)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 8000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_recv(internal, oid, integer) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_send(sketch_topk_distinct)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_send(sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_typmod_in(cstring[]) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_typmod_out(integer) IS
  'support for sketch_topk_distinct';

CREATE TYPE sketch_topk_distinct (
  INPUT = sketches_internal.sketches_topk_distinct_in, OUTPUT = sketches_internal.sketches_topk_distinct_out,
  RECEIVE = sketches_internal.sketches_topk_distinct_recv, SEND = sketches_internal.sketches_topk_distinct_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = extended,
  TYPMOD_IN = sketches_internal.sketches_topk_distinct_typmod_in, TYPMOD_OUT = sketches_internal.sketches_topk_distinct_typmod_out);
COMMENT ON TYPE sketch_topk_distinct IS
  'a mergeable list of the items with the most distinct values';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_from_bytea(bytea)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 8000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_from_bytea(bytea) IS
  'support for sketch_topk_distinct';

CREATE CAST (bytea AS sketch_topk_distinct)
  WITH FUNCTION sketches_internal.sketches_topk_distinct_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_topk_distinct) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_topk_distinct AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_topk_distinct AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_apply_typmod(sketch_topk_distinct, integer)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_apply_typmod(sketch_topk_distinct, integer) IS
  'support for sketch_topk_distinct';

CREATE CAST (sketch_topk_distinct AS sketch_topk_distinct)
  WITH FUNCTION sketches_internal.sketches_topk_distinct_apply_typmod(sketch_topk_distinct, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_topk_distinct AS sketch_topk_distinct) IS
  'fits it to the declared size and kind';

CREATE FUNCTION topk_distinct_info(sketch sketch_topk_distinct)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION topk_distinct_info(sketch_topk_distinct) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_topk_distinct)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 1000;
COMMENT ON FUNCTION sketch_summary(sketch_topk_distinct) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_eq(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_eq(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR = (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_topk_distinct, sketch_topk_distinct) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_ne(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_ne(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR <> (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_topk_distinct, sketch_topk_distinct) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_lt(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_lt(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR < (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_topk_distinct, sketch_topk_distinct) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_le(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_le(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR <= (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_topk_distinct, sketch_topk_distinct) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_gt(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_gt(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR > (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_topk_distinct, sketch_topk_distinct) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_ge(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_ge(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR >= (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_topk_distinct, sketch_topk_distinct) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_cmp(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_cmp(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_hash(sketch_topk_distinct)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_hash(sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_hash_extended(sketch_topk_distinct, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_hash_extended(sketch_topk_distinct, bigint) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR CLASS sketch_topk_distinct_ops DEFAULT FOR TYPE sketch_topk_distinct USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_topk_distinct_cmp(sketch_topk_distinct, sketch_topk_distinct);
COMMENT ON OPERATOR CLASS sketch_topk_distinct_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_topk_distinct_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_topk_distinct_ops DEFAULT FOR TYPE sketch_topk_distinct USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_topk_distinct_hash(sketch_topk_distinct),
  FUNCTION 2 sketches_internal.sketches_topk_distinct_hash_extended(sketch_topk_distinct, bigint);
COMMENT ON OPERATOR CLASS sketch_topk_distinct_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_topk_distinct_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION topk_distinct_merge(a sketch_topk_distinct, b sketch_topk_distinct)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 8000;
COMMENT ON FUNCTION topk_distinct_merge(sketch_topk_distinct, sketch_topk_distinct) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_topk_distinct, RIGHTARG = sketch_topk_distinct, FUNCTION = topk_distinct_merge);
COMMENT ON OPERATOR || (sketch_topk_distinct, sketch_topk_distinct) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_refuse_text(sketch_topk_distinct, text)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_refuse_text(sketch_topk_distinct, text) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR || (
  LEFTARG = sketch_topk_distinct, RIGHTARG = text, FUNCTION = sketches_internal.sketches_topk_distinct_refuse_text);
COMMENT ON OPERATOR || (sketch_topk_distinct, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_refuse_text(text, sketch_topk_distinct)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_refuse_text(text, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_topk_distinct, FUNCTION = sketches_internal.sketches_topk_distinct_refuse_text);
COMMENT ON OPERATOR || (text, sketch_topk_distinct) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_merge_step(sketch_topk_distinct, sketch_topk_distinct)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_merge_step(sketch_topk_distinct, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_merge_final(sketch_topk_distinct)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_merge_final(sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_frame_push(internal, sketch_topk_distinct)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_frame_push(internal, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_frame_pop(internal, sketch_topk_distinct)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_frame_pop(internal, sketch_topk_distinct) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_frame_final(internal)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_frame_final(internal) IS
  'support for sketch_topk_distinct';

CREATE AGGREGATE topk_distinct_merge_agg(sketch sketch_topk_distinct) (
  SFUNC = sketches_internal.sketches_topk_distinct_merge_step, STYPE = sketch_topk_distinct, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_distinct_merge_final, COMBINEFUNC = sketches_internal.sketches_topk_distinct_merge_step,
  MSFUNC = sketches_internal.sketches_topk_distinct_frame_push, MINVFUNC = sketches_internal.sketches_topk_distinct_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_topk_distinct_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_distinct_merge_agg(sketch_topk_distinct) IS
  'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_serialize(internal) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_combine(internal, internal) IS
  'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_final(internal)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_final(internal) IS 'support for sketch_topk_distinct';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_agg_step(internal, item anycompatible, value anyelement)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_agg_step(internal, anycompatible, anyelement) IS
  'support for topk_distinct_agg';

CREATE AGGREGATE topk_distinct_agg(item anycompatible, value anyelement) (
  SFUNC = sketches_internal.sketches_topk_distinct_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_distinct_final, COMBINEFUNC = sketches_internal.sketches_topk_distinct_combine,
  SERIALFUNC = sketches_internal.sketches_topk_distinct_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_distinct_agg(anycompatible, anyelement) IS
  'a sketch of the 20 items with the most distinct values';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_agg_step(
    internal,
    item anycompatible,
    value anyelement,
    k integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_agg_step(internal, anycompatible, anyelement, integer) IS
  'support for topk_distinct_agg';

CREATE AGGREGATE topk_distinct_agg(item anycompatible, value anyelement, k integer) (
  SFUNC = sketches_internal.sketches_topk_distinct_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_distinct_final, COMBINEFUNC = sketches_internal.sketches_topk_distinct_combine,
  SERIALFUNC = sketches_internal.sketches_topk_distinct_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_distinct_agg(anycompatible, anyelement, integer) IS
  'a sketch of the k items with the most distinct values';

CREATE FUNCTION sketches_internal.sketches_topk_distinct_agg_step(
    internal,
    item anycompatible,
    value anyelement,
    k integer,
    "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_distinct_agg_step(internal, anycompatible, anyelement, integer, integer) IS
  'support for topk_distinct_agg';

CREATE AGGREGATE topk_distinct_agg(
    item anycompatible,
    value anyelement,
    k integer,
    "precision" integer) (
  SFUNC = sketches_internal.sketches_topk_distinct_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_distinct_final, COMBINEFUNC = sketches_internal.sketches_topk_distinct_combine,
  SERIALFUNC = sketches_internal.sketches_topk_distinct_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_distinct_agg(anycompatible, anyelement, integer, integer) IS
  'a sketch of the k items with the most distinct values, at a precision from 8 to 14';

CREATE FUNCTION topk_distinct_new(k integer DEFAULT 20, "precision" integer DEFAULT 11)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_distinct_new(integer, integer) IS 'an empty sketch';

CREATE FUNCTION topk_distinct_add(sketch sketch_topk_distinct, item anycompatible, value anyelement)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 8000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_distinct_add(sketch_topk_distinct, anycompatible, anyelement) IS
  'the sketch with one more value of an item';

CREATE FUNCTION topk_distinct_add(sketch sketch_topk_distinct, item anycompatible, value text)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 8000;
COMMENT ON FUNCTION topk_distinct_add(sketch_topk_distinct, anycompatible, text) IS
  'the sketch with one more value of an item; text is read as the sketch''s kind';

CREATE FUNCTION topk_distinct_add(sketch sketch_topk_distinct, item text, value anyelement)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 8000;
COMMENT ON FUNCTION topk_distinct_add(sketch_topk_distinct, text, anyelement) IS
  'the sketch with one more value of an item; text is read as the sketch''s kind';

CREATE FUNCTION topk_distinct_add(sketch sketch_topk_distinct, item text, value text)
  RETURNS sketch_topk_distinct
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 8000;
COMMENT ON FUNCTION topk_distinct_add(sketch_topk_distinct, text, text) IS
  'the sketch with one more value of an item; text is read as the sketch''s kind';

CREATE FUNCTION topk_distinct_items(sketch sketch_topk_distinct)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_items' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 20;
COMMENT ON FUNCTION topk_distinct_items(sketch_topk_distinct) IS
  'the k items with the most distinct values, as text';

CREATE FUNCTION topk_distinct_items(
    sketch sketch_topk_distinct,
    n integer,
    confidence float8 DEFAULT 0.95)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_items' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 10;
COMMENT ON FUNCTION topk_distinct_items(sketch_topk_distinct, integer, float8) IS
  'the n items with the most distinct values, as text';

CREATE FUNCTION topk_distinct_values(sketch sketch_topk_distinct, of_type anyelement)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_values' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 20;
COMMENT ON FUNCTION topk_distinct_values(sketch_topk_distinct, anyelement) IS
  'the k items with the most distinct values, in the type of the second argument';

CREATE FUNCTION topk_distinct_values(
    sketch sketch_topk_distinct,
    of_type anyelement,
    n integer,
    confidence float8 DEFAULT 0.95)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_values' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 10;
COMMENT ON FUNCTION topk_distinct_values(sketch_topk_distinct, anyelement, integer, float8) IS
  'the n items with the most distinct values, in the type of the second argument';

CREATE FUNCTION topk_distinct_count(sketch sketch_topk_distinct, value anyelement)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_distinct_count(sketch_topk_distinct, anyelement) IS
  'the estimated number of distinct values that were seen of an item';

CREATE FUNCTION topk_distinct_count(sketch sketch_topk_distinct, value text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_count' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION topk_distinct_count(sketch_topk_distinct, text) IS
  'the estimated number of distinct values that were seen of an item; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_distinct_count(sketch sketch_topk_distinct, value bpchar)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_count' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION topk_distinct_count(sketch_topk_distinct, bpchar) IS
  'the estimated number of distinct values that were seen of an item; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_distinct_bounds(
    sketch sketch_topk_distinct,
    value anyelement,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_distinct_bounds(sketch_topk_distinct, anyelement, float8) IS
  'bounds of an item''s number of distinct values';

CREATE FUNCTION topk_distinct_bounds(
    sketch sketch_topk_distinct,
    value text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_bounds' LANGUAGE C
  STABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION topk_distinct_bounds(sketch_topk_distinct, text, float8) IS
  'bounds of an item''s number of distinct values; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_distinct_bounds(
    sketch sketch_topk_distinct,
    value bpchar,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_distinct_bounds' LANGUAGE C
  STABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION topk_distinct_bounds(sketch_topk_distinct, bpchar, float8) IS
  'bounds of an item''s number of distinct values; the text is read as the sketch''s kind of value';

CREATE FUNCTION sketches_internal.sketches_percentile(sketch sketch_quantile, q float8, interpolates boolean)
  RETURNS float8
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_percentile(sketch_quantile, float8, boolean) IS
  'stands for percentile_cont or percentile_disc under sketches.approximate';

CREATE FUNCTION sketches_internal.sketches_percentile(sketch sketch_quantile, q float8[], interpolates boolean)
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sketches_percentiles' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_percentile(sketch_quantile, float8[], boolean) IS
  'stands for percentile_cont or percentile_disc under sketches.approximate';

CREATE TYPE sketch_set;

CREATE FUNCTION sketches_internal.sketches_set_in(cstring, oid, integer)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_set_in(cstring, oid, integer) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_out(sketch_set)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_set_out(sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_recv(internal, oid, integer)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_set_recv(internal, oid, integer) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_send(sketch_set)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_send(sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_typmod_in(cstring[]) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_typmod_out(integer) IS 'support for sketch_set';

CREATE TYPE sketch_set (
  INPUT = sketches_internal.sketches_set_in, OUTPUT = sketches_internal.sketches_set_out,
  RECEIVE = sketches_internal.sketches_set_recv, SEND = sketches_internal.sketches_set_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external,
  TYPMOD_IN = sketches_internal.sketches_set_typmod_in, TYPMOD_OUT = sketches_internal.sketches_set_typmod_out);
COMMENT ON TYPE sketch_set IS 'a mergeable, exact set of values';

CREATE FUNCTION sketches_internal.sketches_set_from_bytea(bytea)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_set_from_bytea(bytea) IS 'support for sketch_set';

CREATE CAST (bytea AS sketch_set)
  WITH FUNCTION sketches_internal.sketches_set_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_set) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_set AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_set AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_apply_typmod(sketch_set, integer)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_apply_typmod(sketch_set, integer) IS 'support for sketch_set';

CREATE CAST (sketch_set AS sketch_set)
  WITH FUNCTION sketches_internal.sketches_set_apply_typmod(sketch_set, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_set AS sketch_set) IS 'fits it to the declared size and kind';

CREATE FUNCTION set_info(sketch sketch_set)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_set_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 300;
COMMENT ON FUNCTION set_info(sketch_set) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_set)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 300;
COMMENT ON FUNCTION sketch_summary(sketch_set) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_set_eq(sketch_set, sketch_set)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_eq(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR = (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_ne(sketch_set, sketch_set)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_ne(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR <> (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_lt(sketch_set, sketch_set)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_lt(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR < (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_le(sketch_set, sketch_set)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_le(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR <= (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_gt(sketch_set, sketch_set)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_gt(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR > (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_ge(sketch_set, sketch_set)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_ge(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR >= (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_set, sketch_set) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_set_cmp(sketch_set, sketch_set)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_cmp(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_hash(sketch_set)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_hash(sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_hash_extended(sketch_set, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_hash_extended(sketch_set, bigint) IS 'support for sketch_set';

CREATE OPERATOR CLASS sketch_set_ops DEFAULT FOR TYPE sketch_set USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_set_cmp(sketch_set, sketch_set);
COMMENT ON OPERATOR CLASS sketch_set_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_set_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_set_ops DEFAULT FOR TYPE sketch_set USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_set_hash(sketch_set),
  FUNCTION 2 sketches_internal.sketches_set_hash_extended(sketch_set, bigint);
COMMENT ON OPERATOR CLASS sketch_set_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_set_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION set_merge(a sketch_set, b sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION set_merge(sketch_set, sketch_set) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = set_merge);
COMMENT ON OPERATOR || (sketch_set, sketch_set) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_set_refuse_text(sketch_set, text)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_set_refuse_text(sketch_set, text) IS 'support for sketch_set';

CREATE OPERATOR || (
  LEFTARG = sketch_set, RIGHTARG = text, FUNCTION = sketches_internal.sketches_set_refuse_text);
COMMENT ON OPERATOR || (sketch_set, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_set_refuse_text(text, sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_set_refuse_text(text, sketch_set) IS 'support for sketch_set';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_set, FUNCTION = sketches_internal.sketches_set_refuse_text);
COMMENT ON OPERATOR || (text, sketch_set) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_set_merge_step(sketch_set, sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_set_merge_step(sketch_set, sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_merge_final(sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_merge_final(sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_frame_push(internal, sketch_set)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_set_frame_push(internal, sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_frame_pop(internal, sketch_set)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_set_frame_pop(internal, sketch_set) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_frame_final(internal)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_frame_final(internal) IS 'support for sketch_set';

CREATE AGGREGATE set_merge_agg(sketch sketch_set) (
  SFUNC = sketches_internal.sketches_set_merge_step, STYPE = sketch_set, SSPACE = 900,
  FINALFUNC = sketches_internal.sketches_set_merge_final, COMBINEFUNC = sketches_internal.sketches_set_merge_step,
  MSFUNC = sketches_internal.sketches_set_frame_push, MINVFUNC = sketches_internal.sketches_set_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_set_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE set_merge_agg(sketch_set) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_set_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_serialize(internal) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_set_combine(internal, internal) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_final(internal)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_set_final(internal) IS 'support for sketch_set';

CREATE FUNCTION sketches_internal.sketches_set_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_set_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_set_agg_step(internal, anycompatible) IS 'support for set_agg';

CREATE AGGREGATE set_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_set_agg_step, STYPE = internal, SSPACE = 900,
  FINALFUNC = sketches_internal.sketches_set_final, COMBINEFUNC = sketches_internal.sketches_set_combine,
  SERIALFUNC = sketches_internal.sketches_set_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE set_agg(anycompatible) IS 'the set of the distinct values';

CREATE FUNCTION set_new()
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION set_new() IS 'an empty set';

CREATE FUNCTION set_add(sketch sketch_set, value anyelement)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION set_add(sketch_set, anyelement) IS 'the set with one more value';

CREATE FUNCTION set_add(sketch sketch_set, value text)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION set_add(sketch_set, text) IS
  'the set with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION set_intersect(a sketch_set, b sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_intersect' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION set_intersect(sketch_set, sketch_set) IS 'the values in both';

CREATE OPERATOR & (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = set_intersect);
COMMENT ON OPERATOR & (sketch_set, sketch_set) IS 'the values in both';

CREATE FUNCTION set_subtract(a sketch_set, b sketch_set)
  RETURNS sketch_set
  AS 'MODULE_PATHNAME', 'sketches_set_subtract' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION set_subtract(sketch_set, sketch_set) IS
  'the values in the first and not in the second';

CREATE OPERATOR - (
  LEFTARG = sketch_set, RIGHTARG = sketch_set, FUNCTION = set_subtract);
COMMENT ON OPERATOR - (sketch_set, sketch_set) IS 'the values in the first and not in the second';

CREATE FUNCTION set_count(sketch sketch_set)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_set_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 5;
COMMENT ON FUNCTION set_count(sketch_set) IS 'the exact number of values';

CREATE FUNCTION set_contains(sketch sketch_set, value anyelement)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_set_contains' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 20 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION set_contains(sketch_set, anyelement) IS 'whether the value is in the set';

CREATE FUNCTION set_contains(sketch sketch_set, value text)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_set_contains' LANGUAGE C
  STABLE PARALLEL SAFE COST 20;
COMMENT ON FUNCTION set_contains(sketch_set, text) IS
  'whether the value is in the set; the text is read as the sketch''s kind of value';

CREATE OPERATOR @> (
  LEFTARG = sketch_set, RIGHTARG = anyelement, FUNCTION = set_contains);
COMMENT ON OPERATOR @> (sketch_set, anyelement) IS 'whether the value is in the set';

CREATE OPERATOR @> (
  LEFTARG = sketch_set, RIGHTARG = text, FUNCTION = set_contains);
COMMENT ON OPERATOR @> (sketch_set, text) IS 'whether the value is in the set';

CREATE FUNCTION set_values(sketch sketch_set, of_type anyelement)
  RETURNS SETOF anyelement
  AS 'MODULE_PATHNAME', 'sketches_set_values' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 ROWS 1000;
COMMENT ON FUNCTION set_values(sketch_set, anyelement) IS
  'the values, in the type of the second argument';

CREATE FUNCTION sketches_internal.sketches_count_distinct_step(internal, sketch_set)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_count_distinct_step(internal, sketch_set) IS
  'stands for count(DISTINCT) where a rollup answers it';

CREATE FUNCTION sketches_internal.sketches_count_distinct_final(internal)
  RETURNS bigint
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_count_distinct_final(internal) IS
  'stands for count(DISTINCT) where a rollup answers it';

CREATE AGGREGATE sketches_internal.sketches_count_distinct(sketch_set) (
  SFUNC = sketches_internal.sketches_count_distinct_step, STYPE = internal, SSPACE = 900,
  FINALFUNC = sketches_internal.sketches_count_distinct_final, FINALFUNC_MODIFY = READ_WRITE, PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_internal.sketches_count_distinct(sketch_set) IS
  'stands for count(DISTINCT) where a rollup answers it';

CREATE OR REPLACE FUNCTION sliding_cms_new(
    width integer DEFAULT 2048,
    depth integer DEFAULT 3,
    epsilon float8 DEFAULT 'NaN')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at timestamptz,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, timestamptz, integer, integer) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at timestamptz, width integer, depth integer) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, timestamptz, integer, integer) IS
  'a sliding sketch of how often each value occurs';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at bigint,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, bigint, integer, integer) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at bigint, width integer, depth integer) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, bigint, integer, integer) IS
  'a sliding sketch of how often each value occurs';

CREATE FUNCTION sketches_internal.sketches_ranked_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_ranked_serialize(internal) IS 'support for min_by and max_by';

CREATE FUNCTION sketches_internal.sketches_ranked_deserialize(bytea, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_ranked_deserialize(bytea, internal) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_internal.sketches_ranked_value(internal, value anyelement, by anycompatible)
  RETURNS anyelement
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_ranked_value(internal, anyelement, anycompatible) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_internal.sketches_ranked_rank(internal, value anyelement, by anycompatible)
  RETURNS anycompatible
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_ranked_rank(internal, anyelement, anycompatible) IS
  'support for min_by and max_by';

CREATE FUNCTION sketches_internal.sketches_min_by_step(internal, value anyelement, by anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_min_by_step(internal, anyelement, anycompatible) IS
  'support for min_by';

CREATE FUNCTION sketches_internal.sketches_min_by_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_min_by_combine(internal, internal) IS 'support for min_by';

CREATE AGGREGATE min_by(value anyelement, by anycompatible) (
  SFUNC = sketches_internal.sketches_min_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_internal.sketches_ranked_value, FINALFUNC_EXTRA, COMBINEFUNC = sketches_internal.sketches_min_by_combine,
  SERIALFUNC = sketches_internal.sketches_ranked_serialize, DESERIALFUNC = sketches_internal.sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE min_by(anyelement, anycompatible) IS
  'the value in the row where another is least';

CREATE AGGREGATE sketches_internal.sketches_min_by_rank(value anyelement, by anycompatible) (
  SFUNC = sketches_internal.sketches_min_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_internal.sketches_ranked_rank, FINALFUNC_EXTRA, COMBINEFUNC = sketches_internal.sketches_min_by_combine,
  SERIALFUNC = sketches_internal.sketches_ranked_serialize, DESERIALFUNC = sketches_internal.sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_internal.sketches_min_by_rank(anyelement, anycompatible) IS
  'what a rollup stores beside min_by';

CREATE FUNCTION sketches_internal.sketches_max_by_step(internal, value anyelement, by anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_max_by_step(internal, anyelement, anycompatible) IS
  'support for max_by';

CREATE FUNCTION sketches_internal.sketches_max_by_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_max_by_combine(internal, internal) IS 'support for max_by';

CREATE AGGREGATE max_by(value anyelement, by anycompatible) (
  SFUNC = sketches_internal.sketches_max_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_internal.sketches_ranked_value, FINALFUNC_EXTRA, COMBINEFUNC = sketches_internal.sketches_max_by_combine,
  SERIALFUNC = sketches_internal.sketches_ranked_serialize, DESERIALFUNC = sketches_internal.sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE max_by(anyelement, anycompatible) IS
  'the value in the row where another is greatest';

CREATE AGGREGATE sketches_internal.sketches_max_by_rank(value anyelement, by anycompatible) (
  SFUNC = sketches_internal.sketches_max_by_step, STYPE = internal, SSPACE = 64,
  FINALFUNC = sketches_internal.sketches_ranked_rank, FINALFUNC_EXTRA, COMBINEFUNC = sketches_internal.sketches_max_by_combine,
  SERIALFUNC = sketches_internal.sketches_ranked_serialize, DESERIALFUNC = sketches_internal.sketches_ranked_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_internal.sketches_max_by_rank(anyelement, anycompatible) IS
  'what a rollup stores beside max_by';

CREATE FUNCTION sketches_internal.sketches_square(smallint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_square_of_integer' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_square(smallint) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_square(integer)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_square_of_integer' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_square(integer) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_square(bigint)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_square_of_bigint' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_square(bigint) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_square(numeric)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_square_of_numeric' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_square(numeric) IS 'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_spread_of_sums(
    count bigint,
    sum numeric,
    squares numeric,
    of_sample boolean,
    is_root boolean)
  RETURNS numeric
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_spread_of_sums(bigint, numeric, numeric, boolean, boolean) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_spread_of_moments(moments float8[], of_sample boolean, is_root boolean)
  RETURNS float8
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_spread_of_moments(float8[], boolean, boolean) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_moments_step(float8[], float8)
  RETURNS float8[]
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_moments_step(float8[], float8) IS
  'support for variance and stddev in rollups';

CREATE FUNCTION sketches_internal.sketches_moments_merge(float8[], float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_moments_merge(float8[], float8[]) IS
  'support for variance and stddev in rollups';

CREATE AGGREGATE sketches_internal.sketches_moments_agg(float8) (
  SFUNC = sketches_internal.sketches_moments_step, STYPE = float8[], SSPACE = 48, COMBINEFUNC = sketches_internal.sketches_moments_merge,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_internal.sketches_moments_agg(float8) IS 'support for variance and stddev in rollups';

CREATE AGGREGATE sketches_internal.sketches_moments_merge_agg(float8[]) (
  SFUNC = sketches_internal.sketches_moments_merge, STYPE = float8[], SSPACE = 48, COMBINEFUNC = sketches_internal.sketches_moments_merge,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sketches_internal.sketches_moments_merge_agg(float8[]) IS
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

ALTER FUNCTION sketches_internal.sketches_rollup_status() RENAME TO sketches_rollup_former_status;

CREATE FUNCTION sketches_internal.sketches_rollup_status()
  RETURNS TABLE (rollup regclass, source regclass, groups bigint, pending bigint, stale bigint,
                 sealed_before timestamptz, bytes bigint, backlog_age interval,
                 last_compacted_at timestamptz, last_error text, older_than interval,
                 sealed_by text, history_groups bigint, history_table regclass,
                 left_by text)
  AS 'MODULE_PATHNAME' LANGUAGE C STABLE PARALLEL UNSAFE ROWS 10;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_status() IS 'support for rollup_status';

CREATE OR REPLACE VIEW rollup_status AS SELECT * FROM sketches_internal.sketches_rollup_status();
DROP FUNCTION sketches_internal.sketches_rollup_former_status();
COMMENT ON VIEW rollup_status IS 'each rollup that the user may read or monitor';

CREATE FUNCTION sketches_internal.sketches_rollup_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_support(internal) IS
  'has the planner read a rollup''s storage';

CREATE FUNCTION sketches_rollup_storage(name text, is_sealed boolean)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_rollup' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_rollup_support;
COMMENT ON FUNCTION sketches_rollup_storage(text, boolean) IS 'marks a view as a rollup';

CREATE FUNCTION sketches_internal.sketches_rollup_loader_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_loader_support(internal) IS
  'support for sketches_rollup_loader';

CREATE FUNCTION sketches_rollup_loader()
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_rollup' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_rollup_loader_support;
COMMENT ON FUNCTION sketches_rollup_loader() IS
  'has the planner load this extension for a table with rollups';
COMMENT ON FUNCTION sketches_rollup(regclass) IS 'marks a rollup in a dump of release 0.2.0';
COMMENT ON FUNCTION sketches_rollup_guard() IS 'sees what is written to the history of a rollup';
COMMENT ON FUNCTION sketches_internal.sketches_rollup_handler() IS 'reads rollups';
COMMENT ON FOREIGN DATA WRAPPER sketches_rollup IS 'reads rollups';
COMMENT ON SERVER sketches_rollup IS 'reads rollups';
DO $$
DECLARE
  routine pg_catalog.regprocedure;
BEGIN
  FOR routine IN
    SELECT oid FROM pg_catalog.pg_proc
    WHERE pronamespace OPERATOR(pg_catalog.=) 'sketches_internal'::pg_catalog.regnamespace::pg_catalog.oid
      AND NOT pg_catalog.has_function_privilege('public'::pg_catalog.name, oid, 'EXECUTE'::pg_catalog.text)
  LOOP
    EXECUTE pg_catalog.format('GRANT EXECUTE ON ROUTINE %s TO PUBLIC'::pg_catalog.text, routine);
  END LOOP;
END $$;
DROP PROCEDURE rollup_compact(regclass);
DROP PROCEDURE rollup_seal(regclass, timestamptz);
DROP PROCEDURE rollup_start(regclass);
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, bpchar, text); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, bpchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, bpchar, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency_bounds(sketch_sliding_cms, varchar, text, text, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency_bounds(sketch_sliding_cms, varchar, bigint, bigint, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency_bounds(sketch_sliding_cms, varchar, sketches_span, timestamptz, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency_bounds(sketch_sliding_cms, varchar, sketches_start, timestamptz, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency_bounds(sketch_sliding_cms, varchar, interval, timestamptz, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency(sketch_sliding_cms, varchar, text, text); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency(sketch_sliding_cms, varchar, bigint, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency(sketch_sliding_cms, varchar, sketches_span, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency(sketch_sliding_cms, varchar, sketches_start, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_frequency(sketch_sliding_cms, varchar, interval, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, varchar, text); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, varchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_cms, varchar, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_hll, varchar, text); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_hll, varchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION sliding_add(sketch_sliding_hll, varchar, timestamptz); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION theta_add(sketch_theta, bpchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION theta_add(sketch_theta, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$
DECLARE
  dependents pg_catalog.text;
BEGIN
  DROP FUNCTION sketches_internal.sketches_quantile_at_text(sketch_quantile, text);
EXCEPTION WHEN dependent_objects_still_exist THEN
  GET STACKED DIAGNOSTICS dependents = PG_EXCEPTION_DETAIL;
  RAISE dependent_objects_still_exist USING
    MESSAGE = 'some objects call a form of quantile_at that only release 0.1.0 had', DETAIL = dependents,
    HINT = 'Drop them, update the extension, and create them again with quantile_at.';
END $$;
DO $$
DECLARE
  dependents pg_catalog.text;
BEGIN
  DROP FUNCTION sketches_internal.sketches_quantile_at_each(sketch_quantile, float8[]);
EXCEPTION WHEN dependent_objects_still_exist THEN
  GET STACKED DIAGNOSTICS dependents = PG_EXCEPTION_DETAIL;
  RAISE dependent_objects_still_exist USING
    MESSAGE = 'some objects call a form of quantile_at that only release 0.1.0 had', DETAIL = dependents,
    HINT = 'Drop them, update the extension, and create them again with quantile_at.';
END $$;
DO $$ BEGIN DROP FUNCTION topk_bounds(sketch_topk, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION topk_count(sketch_topk, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION topk_add(sketches_topk_alias, bpchar, sketches_whole); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION topk_add(sketches_topk_alias, varchar, sketches_whole); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION topk_add(sketch_topk, bpchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION topk_add(sketch_topk, varchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP OPERATOR @> (sketch_bloom, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION bloom_contains(sketch_bloom, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION bloom_add(sketch_bloom, bpchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION bloom_add(sketch_bloom, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_bounds(sketch_cms, varchar, float8); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_count(sketch_cms, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_add(sketches_cms_alias, bpchar, sketches_whole); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_add(sketches_cms_alias, varchar, sketches_whole); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_add(sketch_cms, bpchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION cms_add(sketch_cms, varchar, bigint); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION hll_add(sketch_hll, bpchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;
DO $$ BEGIN DROP FUNCTION hll_add(sketch_hll, varchar); EXCEPTION WHEN dependent_objects_still_exist THEN END $$;

CREATE FUNCTION sketches_update_stored_data() RETURNS pg_catalog.void AS 'MODULE_PATHNAME' LANGUAGE C;
SELECT sketches_update_stored_data();
DROP FUNCTION sketches_update_stored_data();
