-- Written by "make sql" from sql/install/. Do not edit.
\echo Use "CREATE EXTENSION sketches" to load this file. \quit

-- Every function is written in C and names no other object, so none depends on search_path.

CREATE SCHEMA sketches_internal;
COMMENT ON SCHEMA sketches_internal IS 'the functions of sketches that only the server calls';

GRANT USAGE ON SCHEMA sketches_internal TO PUBLIC;

CREATE FUNCTION sketches_internal.sketches_deserialize(bytea, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_deserialize(bytea, internal) IS 'support for parallel aggregates';

CREATE FUNCTION sketches_internal.sketches_step_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_step_support(internal) IS
  'prepares an aggregate for the batch scan and for postgres_fdw';

-- Values that postgres_fdw and Citus can send to another server

CREATE FUNCTION sketches_internal.sketches_value_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_value_support(internal) IS
  'has postgres_fdw send a value with its type, a constant row too';

CREATE FUNCTION sketches_internal.sketches_argument_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_argument_support(internal) IS
  'has postgres_fdw send each argument with its type, a text parameter too';

CREATE FUNCTION sketches_internal.sketches_record_support(internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_record_support(internal) IS
  'keeps postgres_fdw from fetching a record that it could not read';

CREATE FUNCTION sketch_text(value text)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_sketch_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT SUPPORT sketches_internal.sketches_argument_support;
COMMENT ON FUNCTION sketch_text(text) IS
  'the text as a value that picks the IMMUTABLE form of an add or a lookup';

CREATE FUNCTION sketch_row(VARIADIC fields "any")
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sketch_row' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_argument_support;
COMMENT ON FUNCTION sketch_row("any") IS
  'the row of the arguments, in a form that postgres_fdw sends to a shard';

-- sketches_whole, sketches_weight: a weight or a sliding value that is given as a numeric or a float

CREATE TYPE sketches_whole;

CREATE FUNCTION sketches_internal.sketches_whole_in(cstring, oid, integer)
  RETURNS sketches_whole
  AS 'MODULE_PATHNAME' LANGUAGE C
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_in(cstring, oid, integer) IS 'support for sketches_whole';

CREATE FUNCTION sketches_internal.sketches_whole_out(sketches_whole)
  RETURNS cstring
  AS 'int8out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_out(sketches_whole) IS 'support for sketches_whole';

CREATE FUNCTION sketches_internal.sketches_whole_recv(internal, oid, integer)
  RETURNS sketches_whole
  AS 'int8recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_recv(internal, oid, integer) IS 'support for sketches_whole';

CREATE FUNCTION sketches_internal.sketches_whole_send(sketches_whole)
  RETURNS bytea
  AS 'int8send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_send(sketches_whole) IS 'support for sketches_whole';

CREATE TYPE sketches_whole (
  INPUT = sketches_internal.sketches_whole_in, OUTPUT = sketches_internal.sketches_whole_out,
  RECEIVE = sketches_internal.sketches_whole_recv, SEND = sketches_internal.sketches_whole_send,
  LIKE = bigint, CATEGORY = 'N');
COMMENT ON TYPE sketches_whole IS 'stands for a whole number of any type as an argument';

CREATE CAST (bigint AS sketches_whole) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (bigint AS sketches_whole) IS 'the same value';

CREATE CAST (sketches_whole AS bigint) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketches_whole AS bigint) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_whole_from_numeric(numeric)
  RETURNS sketches_whole
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_from_numeric(numeric) IS
  'the same number, or an error if it is not whole';

CREATE CAST (numeric AS sketches_whole) WITH FUNCTION sketches_internal.sketches_whole_from_numeric(numeric) AS IMPLICIT;
COMMENT ON CAST (numeric AS sketches_whole) IS 'the same number, or an error if it is not whole';

CREATE FUNCTION sketches_internal.sketches_whole_from_float8(float8)
  RETURNS sketches_whole
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_from_float8(float8) IS
  'the same number, or an error if it is not whole';

CREATE CAST (float8 AS sketches_whole) WITH FUNCTION sketches_internal.sketches_whole_from_float8(float8) AS IMPLICIT;
COMMENT ON CAST (float8 AS sketches_whole) IS 'the same number, or an error if it is not whole';

CREATE FUNCTION sketches_internal.sketches_whole_from_float4(float4)
  RETURNS sketches_whole
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_whole_from_float4(float4) IS
  'the same number, or an error if it is not whole';

CREATE CAST (float4 AS sketches_whole) WITH FUNCTION sketches_internal.sketches_whole_from_float4(float4) AS IMPLICIT;
COMMENT ON CAST (float4 AS sketches_whole) IS 'the same number, or an error if it is not whole';

CREATE TYPE sketches_weight;

CREATE FUNCTION sketches_internal.sketches_weight_in(cstring, oid, integer)
  RETURNS sketches_weight
  AS 'MODULE_PATHNAME', 'sketches_whole_in' LANGUAGE C
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_in(cstring, oid, integer) IS 'support for sketches_weight';

CREATE FUNCTION sketches_internal.sketches_weight_out(sketches_weight)
  RETURNS cstring
  AS 'int8out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_out(sketches_weight) IS 'support for sketches_weight';

CREATE FUNCTION sketches_internal.sketches_weight_recv(internal, oid, integer)
  RETURNS sketches_weight
  AS 'int8recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_recv(internal, oid, integer) IS 'support for sketches_weight';

CREATE FUNCTION sketches_internal.sketches_weight_send(sketches_weight)
  RETURNS bytea
  AS 'int8send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_send(sketches_weight) IS 'support for sketches_weight';

CREATE TYPE sketches_weight (
  INPUT = sketches_internal.sketches_weight_in, OUTPUT = sketches_internal.sketches_weight_out,
  RECEIVE = sketches_internal.sketches_weight_recv, SEND = sketches_internal.sketches_weight_send,
  LIKE = bigint, CATEGORY = 'S');
COMMENT ON TYPE sketches_weight IS 'stands for a whole number of any type as an argument';

CREATE CAST (bigint AS sketches_weight) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (bigint AS sketches_weight) IS 'the same value';

CREATE CAST (sketches_weight AS bigint) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_weight AS bigint) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_weight_from_numeric(numeric)
  RETURNS sketches_weight
  AS 'MODULE_PATHNAME', 'sketches_whole_from_numeric' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_from_numeric(numeric) IS
  'the same number, or an error if it is not whole';

CREATE CAST (numeric AS sketches_weight) WITH FUNCTION sketches_internal.sketches_weight_from_numeric(numeric) AS IMPLICIT;
COMMENT ON CAST (numeric AS sketches_weight) IS 'the same number, or an error if it is not whole';

CREATE FUNCTION sketches_internal.sketches_weight_from_float8(float8)
  RETURNS sketches_weight
  AS 'MODULE_PATHNAME', 'sketches_whole_from_float8' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_from_float8(float8) IS
  'the same number, or an error if it is not whole';

CREATE CAST (float8 AS sketches_weight) WITH FUNCTION sketches_internal.sketches_weight_from_float8(float8) AS IMPLICIT;
COMMENT ON CAST (float8 AS sketches_weight) IS 'the same number, or an error if it is not whole';

CREATE FUNCTION sketches_internal.sketches_weight_from_float4(float4)
  RETURNS sketches_weight
  AS 'MODULE_PATHNAME', 'sketches_whole_from_float4' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_weight_from_float4(float4) IS
  'the same number, or an error if it is not whole';

CREATE CAST (float4 AS sketches_weight) WITH FUNCTION sketches_internal.sketches_weight_from_float4(float4) AS IMPLICIT;
COMMENT ON CAST (float4 AS sketches_weight) IS 'the same number, or an error if it is not whole';

CREATE DOMAIN sketches_float8 AS float8;
COMMENT ON DOMAIN sketches_float8 IS 'stands for float8 as an argument';

-- sketch_hll: distinct counts

CREATE TYPE sketch_hll;

CREATE FUNCTION sketches_internal.sketches_hll_in(cstring, oid, integer)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_hll_in(cstring, oid, integer) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_out(sketch_hll)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_hll_out(sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_recv(internal, oid, integer)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_hll_recv(internal, oid, integer) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_send(sketch_hll)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_send(sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_typmod_in(cstring[]) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_typmod_out(integer) IS 'support for sketch_hll';

CREATE TYPE sketch_hll (
  INPUT = sketches_internal.sketches_hll_in, OUTPUT = sketches_internal.sketches_hll_out,
  RECEIVE = sketches_internal.sketches_hll_recv, SEND = sketches_internal.sketches_hll_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = main,
  TYPMOD_IN = sketches_internal.sketches_hll_typmod_in, TYPMOD_OUT = sketches_internal.sketches_hll_typmod_out);
COMMENT ON TYPE sketch_hll IS 'a mergeable count of distinct values';

CREATE FUNCTION sketches_internal.sketches_hll_from_bytea(bytea)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_hll_from_bytea(bytea) IS 'support for sketch_hll';

CREATE CAST (bytea AS sketch_hll)
  WITH FUNCTION sketches_internal.sketches_hll_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_hll) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_hll AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_hll AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_apply_typmod(sketch_hll, integer)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_apply_typmod(sketch_hll, integer) IS 'support for sketch_hll';

CREATE CAST (sketch_hll AS sketch_hll)
  WITH FUNCTION sketches_internal.sketches_hll_apply_typmod(sketch_hll, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_hll AS sketch_hll) IS 'fits it to the declared size and kind';

CREATE FUNCTION hll_info(sketch sketch_hll)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_hll_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 400;
COMMENT ON FUNCTION hll_info(sketch_hll) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_hll)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 400;
COMMENT ON FUNCTION sketch_summary(sketch_hll) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_hll_eq(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_eq(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR = (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_ne(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_ne(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR <> (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_lt(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_lt(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR < (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_le(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_le(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR <= (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_gt(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_gt(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR > (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_ge(sketch_hll, sketch_hll)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_ge(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR >= (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_hll, sketch_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_hll_cmp(sketch_hll, sketch_hll)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_cmp(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_hash(sketch_hll)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_hash(sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_hash_extended(sketch_hll, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_hash_extended(sketch_hll, bigint) IS 'support for sketch_hll';

CREATE OPERATOR CLASS sketch_hll_ops DEFAULT FOR TYPE sketch_hll USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_hll_cmp(sketch_hll, sketch_hll);
COMMENT ON OPERATOR CLASS sketch_hll_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_hll_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_hll_ops DEFAULT FOR TYPE sketch_hll USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_hll_hash(sketch_hll),
  FUNCTION 2 sketches_internal.sketches_hll_hash_extended(sketch_hll, bigint);
COMMENT ON OPERATOR CLASS sketch_hll_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_hll_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION hll_merge(a sketch_hll, b sketch_hll)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION hll_merge(sketch_hll, sketch_hll) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_hll, RIGHTARG = sketch_hll, FUNCTION = hll_merge);
COMMENT ON OPERATOR || (sketch_hll, sketch_hll) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_hll_refuse_text(sketch_hll, text)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_hll_refuse_text(sketch_hll, text) IS 'support for sketch_hll';

CREATE OPERATOR || (
  LEFTARG = sketch_hll, RIGHTARG = text, FUNCTION = sketches_internal.sketches_hll_refuse_text);
COMMENT ON OPERATOR || (sketch_hll, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_hll_refuse_text(text, sketch_hll)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_hll_refuse_text(text, sketch_hll) IS 'support for sketch_hll';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_hll, FUNCTION = sketches_internal.sketches_hll_refuse_text);
COMMENT ON OPERATOR || (text, sketch_hll) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_hll_merge_step(sketch_hll, sketch_hll)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_hll_merge_step(sketch_hll, sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_merge_final(sketch_hll)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_merge_final(sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_frame_push(internal, sketch_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_hll_frame_push(internal, sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_frame_pop(internal, sketch_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_hll_frame_pop(internal, sketch_hll) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_frame_final(internal)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_frame_final(internal) IS 'support for sketch_hll';

CREATE AGGREGATE hll_merge_agg(sketch sketch_hll) (
  SFUNC = sketches_internal.sketches_hll_merge_step, STYPE = sketch_hll, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_hll_merge_final, COMBINEFUNC = sketches_internal.sketches_hll_merge_step,
  MSFUNC = sketches_internal.sketches_hll_frame_push, MINVFUNC = sketches_internal.sketches_hll_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_hll_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE hll_merge_agg(sketch_hll) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_hll_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_serialize(internal) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_hll_combine(internal, internal) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_final(internal)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_hll_final(internal) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_hll_agg_step(internal, anycompatible) IS 'support for hll_agg';

CREATE AGGREGATE hll_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_hll_agg_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_hll_final, COMBINEFUNC = sketches_internal.sketches_hll_combine,
  SERIALFUNC = sketches_internal.sketches_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE hll_agg(anycompatible) IS 'a sketch of the distinct values';

CREATE FUNCTION sketches_internal.sketches_hll_agg_step(internal, value anycompatible, "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_hll_agg_step(internal, anycompatible, integer) IS
  'support for hll_agg';

CREATE AGGREGATE hll_agg(value anycompatible, "precision" integer) (
  SFUNC = sketches_internal.sketches_hll_agg_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_hll_final, COMBINEFUNC = sketches_internal.sketches_hll_combine,
  SERIALFUNC = sketches_internal.sketches_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE hll_agg(anycompatible, integer) IS
  'a sketch of the distinct values, at a precision from 4 to 18';

CREATE FUNCTION sketches_internal.sketches_hll_count_final(internal)
  RETURNS bigint
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_hll_count_final(internal) IS 'support for sketch_hll';

CREATE FUNCTION sketches_internal.sketches_hll_count_distinct_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_hll_count_distinct_step(internal, anycompatible) IS
  'support for hll_count_distinct';

CREATE AGGREGATE hll_count_distinct(value anycompatible) (
  SFUNC = sketches_internal.sketches_hll_count_distinct_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_hll_count_final, COMBINEFUNC = sketches_internal.sketches_hll_combine,
  SERIALFUNC = sketches_internal.sketches_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE hll_count_distinct(anycompatible) IS
  'the estimated number of distinct values';

CREATE FUNCTION sketches_internal.sketches_hll_count_distinct_step(internal, value anycompatible, "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_hll_count_distinct_step(internal, anycompatible, integer) IS
  'support for hll_count_distinct';

CREATE AGGREGATE hll_count_distinct(value anycompatible, "precision" integer) (
  SFUNC = sketches_internal.sketches_hll_count_distinct_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_hll_count_final, COMBINEFUNC = sketches_internal.sketches_hll_combine,
  SERIALFUNC = sketches_internal.sketches_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE hll_count_distinct(anycompatible, integer) IS
  'the estimated number of distinct values, at a precision from 4 to 18';

CREATE FUNCTION hll_new("precision" integer DEFAULT 12)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION hll_new(integer) IS 'an empty sketch';

CREATE FUNCTION hll_add(sketch sketch_hll, value anyelement)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION hll_add(sketch_hll, anyelement) IS 'the sketch with one more value';

CREATE FUNCTION hll_add(sketch sketch_hll, value text)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION hll_add(sketch_hll, text) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION hll_count(sketch sketch_hll)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_hll_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30;
COMMENT ON FUNCTION hll_count(sketch_hll) IS 'the estimated number of distinct values';

CREATE FUNCTION hll_bounds(
    sketch sketch_hll,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_hll_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION hll_bounds(sketch_hll, float8) IS 'bounds of the number of distinct values';

CREATE FUNCTION hll_intersection(
    a sketch_hll,
    b sketch_hll,
    confidence float8 DEFAULT 0.95,
    OUT estimate bigint,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_hll_intersection' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION hll_intersection(sketch_hll, sketch_hll, float8) IS
  'the number of values in both sketches';

CREATE FUNCTION hll_difference(
    a sketch_hll,
    b sketch_hll,
    confidence float8 DEFAULT 0.95,
    OUT estimate bigint,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_hll_difference' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION hll_difference(sketch_hll, sketch_hll, float8) IS
  'the number of values in the first sketch and not in the second';

CREATE FUNCTION hll_fold(sketch sketch_hll, "precision" integer)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_hll_fold' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION hll_fold(sketch_hll, integer) IS
  'the sketch as if built at a lower precision';

CREATE FUNCTION hll_registers(sketch sketch_hll)
  RETURNS smallint[]
  AS 'MODULE_PATHNAME', 'sketches_hll_registers' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 8000;
COMMENT ON FUNCTION hll_registers(sketch_hll) IS 'the registers of the textbook HyperLogLog';

CREATE FUNCTION hll_count_registers(registers smallint[])
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_hll_count_registers' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION hll_count_registers(smallint[]) IS 'the textbook HyperLogLog estimate';

-- sketch_cms: frequencies

CREATE TYPE sketch_cms;

CREATE FUNCTION sketches_internal.sketches_cms_in(cstring, oid, integer)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_cms_in(cstring, oid, integer) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_out(sketch_cms)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 800;
COMMENT ON FUNCTION sketches_internal.sketches_cms_out(sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_recv(internal, oid, integer)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_cms_recv(internal, oid, integer) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_send(sketch_cms)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_send(sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_typmod_in(cstring[]) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_typmod_out(integer) IS 'support for sketch_cms';

CREATE TYPE sketch_cms (
  INPUT = sketches_internal.sketches_cms_in, OUTPUT = sketches_internal.sketches_cms_out,
  RECEIVE = sketches_internal.sketches_cms_recv, SEND = sketches_internal.sketches_cms_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external, PREFERRED = true,
  TYPMOD_IN = sketches_internal.sketches_cms_typmod_in, TYPMOD_OUT = sketches_internal.sketches_cms_typmod_out);
COMMENT ON TYPE sketch_cms IS 'a mergeable count of how often each value occurred';

CREATE FUNCTION sketches_internal.sketches_cms_from_bytea(bytea)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_cms_from_bytea(bytea) IS 'support for sketch_cms';

CREATE CAST (bytea AS sketch_cms)
  WITH FUNCTION sketches_internal.sketches_cms_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_cms) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_cms AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_cms AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_apply_typmod(sketch_cms, integer)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_apply_typmod(sketch_cms, integer) IS 'support for sketch_cms';

CREATE CAST (sketch_cms AS sketch_cms)
  WITH FUNCTION sketches_internal.sketches_cms_apply_typmod(sketch_cms, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_cms AS sketch_cms) IS 'fits it to the declared size and kind';

CREATE FUNCTION cms_info(sketch sketch_cms)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_cms_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION cms_info(sketch_cms) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_cms)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 500;
COMMENT ON FUNCTION sketch_summary(sketch_cms) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_cms_eq(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_eq(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR = (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_ne(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_ne(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR <> (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_lt(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_lt(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR < (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_le(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_le(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR <= (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_gt(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_gt(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR > (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_ge(sketch_cms, sketch_cms)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_ge(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR >= (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_cms, sketch_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_cms_cmp(sketch_cms, sketch_cms)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_cmp(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_hash(sketch_cms)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_hash(sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_hash_extended(sketch_cms, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_hash_extended(sketch_cms, bigint) IS 'support for sketch_cms';

CREATE OPERATOR CLASS sketch_cms_ops DEFAULT FOR TYPE sketch_cms USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_cms_cmp(sketch_cms, sketch_cms);
COMMENT ON OPERATOR CLASS sketch_cms_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_cms_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_cms_ops DEFAULT FOR TYPE sketch_cms USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_cms_hash(sketch_cms),
  FUNCTION 2 sketches_internal.sketches_cms_hash_extended(sketch_cms, bigint);
COMMENT ON OPERATOR CLASS sketch_cms_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_cms_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION cms_merge(a sketch_cms, b sketch_cms)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION cms_merge(sketch_cms, sketch_cms) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = cms_merge);
COMMENT ON OPERATOR || (sketch_cms, sketch_cms) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_cms_refuse_text(sketch_cms, text)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_cms_refuse_text(sketch_cms, text) IS 'support for sketch_cms';

CREATE OPERATOR || (
  LEFTARG = sketch_cms, RIGHTARG = text, FUNCTION = sketches_internal.sketches_cms_refuse_text);
COMMENT ON OPERATOR || (sketch_cms, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_cms_refuse_text(text, sketch_cms)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_cms_refuse_text(text, sketch_cms) IS 'support for sketch_cms';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_cms, FUNCTION = sketches_internal.sketches_cms_refuse_text);
COMMENT ON OPERATOR || (text, sketch_cms) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_cms_merge_step(sketch_cms, sketch_cms)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_cms_merge_step(sketch_cms, sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_merge_final(sketch_cms)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_merge_final(sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_frame_push(internal, sketch_cms)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_cms_frame_push(internal, sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_frame_pop(internal, sketch_cms)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_cms_frame_pop(internal, sketch_cms) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_frame_final(internal)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_frame_final(internal) IS 'support for sketch_cms';

CREATE AGGREGATE cms_merge_agg(sketch sketch_cms) (
  SFUNC = sketches_internal.sketches_cms_merge_step, STYPE = sketch_cms, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_merge_final, COMBINEFUNC = sketches_internal.sketches_cms_merge_step,
  MSFUNC = sketches_internal.sketches_cms_frame_push, MINVFUNC = sketches_internal.sketches_cms_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_cms_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_merge_agg(sketch_cms) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_cms_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_serialize(internal) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_cms_combine(internal, internal) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_final(internal)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_cms_final(internal) IS 'support for sketch_cms';

CREATE FUNCTION sketches_internal.sketches_cms_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_agg_step(internal, anycompatible) IS 'support for cms_agg';

CREATE AGGREGATE cms_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_cms_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_agg(anycompatible) IS 'a sketch of how often each value occurs';

CREATE FUNCTION sketches_internal.sketches_cms_agg_step(internal, value anycompatible, width integer, depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_agg_step(internal, anycompatible, integer, integer) IS
  'support for cms_agg';

CREATE AGGREGATE cms_agg(value anycompatible, width integer, depth integer) (
  SFUNC = sketches_internal.sketches_cms_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_agg(anycompatible, integer, integer) IS
  'a sketch of how often each value occurs, in a grid of this size';

CREATE FUNCTION sketches_internal.sketches_cms_weighted_agg_step(internal, value anycompatible, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_weighted_agg_step(internal, anycompatible, bigint) IS
  'support for cms_weighted_agg';

CREATE AGGREGATE cms_weighted_agg(value anycompatible, weight bigint) (
  SFUNC = sketches_internal.sketches_cms_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_weighted_agg(anycompatible, bigint) IS
  'a sketch of the total weight of each value';

CREATE FUNCTION sketches_internal.sketches_cms_weighted_agg_step(
    internal,
    value anycompatible,
    weight bigint,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_weighted_agg_step(internal, anycompatible, bigint, integer, integer) IS
  'support for cms_weighted_agg';

CREATE AGGREGATE cms_weighted_agg(value anycompatible, weight bigint, width integer, depth integer) (
  SFUNC = sketches_internal.sketches_cms_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_weighted_agg(anycompatible, bigint, integer, integer) IS
  'a sketch of the total weight of each value, in a grid of this size';

CREATE FUNCTION sketches_internal.sketches_cms_weighted_agg_step(
    internal,
    value anycompatible,
    weight sketches_weight)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_weighted_agg_step(internal, anycompatible, sketches_weight) IS
  'support for cms_weighted_agg';

CREATE AGGREGATE cms_weighted_agg(value anycompatible, weight sketches_weight) (
  SFUNC = sketches_internal.sketches_cms_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_weighted_agg(anycompatible, sketches_weight) IS
  'a sketch of the total weight of each value';

CREATE FUNCTION sketches_internal.sketches_cms_weighted_agg_step(
    internal,
    value anycompatible,
    weight sketches_weight,
    width integer,
    depth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_cms_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_cms_weighted_agg_step(internal, anycompatible, sketches_weight, integer, integer) IS
  'support for cms_weighted_agg';

CREATE AGGREGATE cms_weighted_agg(
    value anycompatible,
    weight sketches_weight,
    width integer,
    depth integer) (
  SFUNC = sketches_internal.sketches_cms_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_cms_final, COMBINEFUNC = sketches_internal.sketches_cms_combine,
  SERIALFUNC = sketches_internal.sketches_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE cms_weighted_agg(anycompatible, sketches_weight, integer, integer) IS
  'a sketch of the total weight of each value, in a grid of this size';

CREATE FUNCTION cms_new(width integer DEFAULT 2048, depth integer DEFAULT 5)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_new(integer, integer) IS 'an empty sketch';

CREATE FUNCTION cms_add(sketch sketch_cms, value anyelement, weight bigint DEFAULT 1)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION cms_add(sketch_cms, anyelement, bigint) IS 'the sketch with one more value';

CREATE FUNCTION cms_add(sketch sketch_cms, value text, weight bigint DEFAULT 1)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION cms_add(sketch_cms, text, bigint) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE DOMAIN sketches_cms_alias AS sketch_cms;
COMMENT ON DOMAIN sketches_cms_alias IS 'stands for sketch_cms as an argument';

CREATE FUNCTION cms_add(sketch sketches_cms_alias, value anyelement, weight sketches_whole)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION cms_add(sketches_cms_alias, anyelement, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION cms_add(sketch sketches_cms_alias, value text, weight sketches_whole)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION cms_add(sketches_cms_alias, text, sketches_whole) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION cms_count(sketch sketch_cms, value anyelement)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION cms_count(sketch_cms, anyelement) IS
  'how often the value occurred, never below the truth';

CREATE FUNCTION cms_count(sketch sketch_cms, value text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_count' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_count(sketch_cms, text) IS
  'how often the value occurred, never below the truth; the text is read as the sketch''s kind of value';

CREATE FUNCTION cms_count(sketch sketch_cms, value bpchar)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_count' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_count(sketch_cms, bpchar) IS
  'how often the value occurred, never below the truth; the text is read as the sketch''s kind of value';

CREATE FUNCTION cms_bounds(
    sketch sketch_cms,
    value anyelement,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_cms_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION cms_bounds(sketch_cms, anyelement, float8) IS
  'bounds of how often the value occurred';

CREATE FUNCTION cms_bounds(
    sketch sketch_cms,
    value text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_cms_bounds' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION cms_bounds(sketch_cms, text, float8) IS
  'bounds of how often the value occurred; the text is read as the sketch''s kind of value';

CREATE FUNCTION cms_bounds(
    sketch sketch_cms,
    value bpchar,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_cms_bounds' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION cms_bounds(sketch_cms, bpchar, float8) IS
  'bounds of how often the value occurred; the text is read as the sketch''s kind of value';

CREATE FUNCTION cms_total(sketch sketch_cms)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_total' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_total(sketch_cms) IS 'the exact total of all counts';

CREATE FUNCTION cms_inner_product(a sketch_cms, b sketch_cms)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_cms_inner_product' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION cms_inner_product(sketch_cms, sketch_cms) IS
  'the size of the join of the two, never below the truth';

CREATE FUNCTION cms_inner_product_bounds(
    a sketch_cms,
    b sketch_cms,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_cms_inner_product_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION cms_inner_product_bounds(sketch_cms, sketch_cms, float8) IS
  'bounds of the size of the join of the two';

CREATE FUNCTION cms_subtract(a sketch_cms, b sketch_cms)
  RETURNS sketch_cms
  AS 'MODULE_PATHNAME', 'sketches_cms_subtract' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION cms_subtract(sketch_cms, sketch_cms) IS 'takes out a part merged in before';

CREATE OPERATOR - (
  LEFTARG = sketch_cms, RIGHTARG = sketch_cms, FUNCTION = cms_subtract);
COMMENT ON OPERATOR - (sketch_cms, sketch_cms) IS 'takes out a part merged in before';

CREATE FUNCTION cms_width(epsilon float8)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sketches_cms_width' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_width(float8) IS
  'the width at which counts are over by at most this share of the total';

CREATE FUNCTION cms_depth(delta float8)
  RETURNS integer
  AS 'MODULE_PATHNAME', 'sketches_cms_depth' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION cms_depth(float8) IS
  'the depth at which at most this share of the values exceed that error';

-- sketch_bloom: membership

CREATE TYPE sketch_bloom;

CREATE FUNCTION sketches_internal.sketches_bloom_in(cstring, oid, integer)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_in(cstring, oid, integer) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_out(sketch_bloom)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 700;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_out(sketch_bloom) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_recv(internal, oid, integer)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_recv(internal, oid, integer) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_send(sketch_bloom)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_send(sketch_bloom) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_typmod_in(cstring[]) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_typmod_out(integer) IS 'support for sketch_bloom';

CREATE TYPE sketch_bloom (
  INPUT = sketches_internal.sketches_bloom_in, OUTPUT = sketches_internal.sketches_bloom_out,
  RECEIVE = sketches_internal.sketches_bloom_recv, SEND = sketches_internal.sketches_bloom_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external,
  TYPMOD_IN = sketches_internal.sketches_bloom_typmod_in, TYPMOD_OUT = sketches_internal.sketches_bloom_typmod_out);
COMMENT ON TYPE sketch_bloom IS 'a mergeable test of membership with no false negative';

CREATE FUNCTION sketches_internal.sketches_bloom_from_bytea(bytea)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_from_bytea(bytea) IS 'support for sketch_bloom';

CREATE CAST (bytea AS sketch_bloom)
  WITH FUNCTION sketches_internal.sketches_bloom_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_bloom) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_bloom AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_bloom AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_apply_typmod(sketch_bloom, integer)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_apply_typmod(sketch_bloom, integer) IS
  'support for sketch_bloom';

CREATE CAST (sketch_bloom AS sketch_bloom)
  WITH FUNCTION sketches_internal.sketches_bloom_apply_typmod(sketch_bloom, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_bloom AS sketch_bloom) IS 'fits it to the declared size and kind';

CREATE FUNCTION bloom_info(sketch sketch_bloom)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_bloom_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 600;
COMMENT ON FUNCTION bloom_info(sketch_bloom) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_bloom)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 600;
COMMENT ON FUNCTION sketch_summary(sketch_bloom) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_bloom_eq(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_eq(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR = (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_ne(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_ne(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR <> (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_lt(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_lt(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR < (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_le(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_le(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR <= (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_gt(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_gt(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR > (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_ge(sketch_bloom, sketch_bloom)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_ge(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR >= (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_bloom, sketch_bloom) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_bloom_cmp(sketch_bloom, sketch_bloom)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_cmp(sketch_bloom, sketch_bloom) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_hash(sketch_bloom)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_hash(sketch_bloom) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_hash_extended(sketch_bloom, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_hash_extended(sketch_bloom, bigint) IS
  'support for sketch_bloom';

CREATE OPERATOR CLASS sketch_bloom_ops DEFAULT FOR TYPE sketch_bloom USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_bloom_cmp(sketch_bloom, sketch_bloom);
COMMENT ON OPERATOR CLASS sketch_bloom_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_bloom_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_bloom_ops DEFAULT FOR TYPE sketch_bloom USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_bloom_hash(sketch_bloom),
  FUNCTION 2 sketches_internal.sketches_bloom_hash_extended(sketch_bloom, bigint);
COMMENT ON OPERATOR CLASS sketch_bloom_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_bloom_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION bloom_merge(a sketch_bloom, b sketch_bloom)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION bloom_merge(sketch_bloom, sketch_bloom) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = bloom_merge);
COMMENT ON OPERATOR || (sketch_bloom, sketch_bloom) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_bloom_refuse_text(sketch_bloom, text)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_refuse_text(sketch_bloom, text) IS 'support for sketch_bloom';

CREATE OPERATOR || (
  LEFTARG = sketch_bloom, RIGHTARG = text, FUNCTION = sketches_internal.sketches_bloom_refuse_text);
COMMENT ON OPERATOR || (sketch_bloom, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_bloom_refuse_text(text, sketch_bloom)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_refuse_text(text, sketch_bloom) IS 'support for sketch_bloom';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_bloom, FUNCTION = sketches_internal.sketches_bloom_refuse_text);
COMMENT ON OPERATOR || (text, sketch_bloom) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_bloom_merge_step(sketch_bloom, sketch_bloom)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_merge_step(sketch_bloom, sketch_bloom) IS
  'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_merge_final(sketch_bloom)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_merge_final(sketch_bloom) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_frame_push(internal, sketch_bloom)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_frame_push(internal, sketch_bloom) IS
  'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_frame_pop(internal, sketch_bloom)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_frame_pop(internal, sketch_bloom) IS
  'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_frame_final(internal)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_frame_final(internal) IS 'support for sketch_bloom';

CREATE AGGREGATE bloom_merge_agg(sketch sketch_bloom) (
  SFUNC = sketches_internal.sketches_bloom_merge_step, STYPE = sketch_bloom, SSPACE = 700,
  FINALFUNC = sketches_internal.sketches_bloom_merge_final, COMBINEFUNC = sketches_internal.sketches_bloom_merge_step,
  MSFUNC = sketches_internal.sketches_bloom_frame_push, MINVFUNC = sketches_internal.sketches_bloom_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_bloom_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE bloom_merge_agg(sketch_bloom) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_bloom_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_serialize(internal) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_combine(internal, internal) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_final(internal)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_final(internal) IS 'support for sketch_bloom';

CREATE FUNCTION sketches_internal.sketches_bloom_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_bloom_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_agg_step(internal, anycompatible) IS 'support for bloom_agg';

CREATE AGGREGATE bloom_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_bloom_agg_step, STYPE = internal, SSPACE = 700,
  FINALFUNC = sketches_internal.sketches_bloom_final, COMBINEFUNC = sketches_internal.sketches_bloom_combine,
  SERIALFUNC = sketches_internal.sketches_bloom_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE bloom_agg(anycompatible) IS 'a filter of the values that grows with them';

CREATE FUNCTION sketches_internal.sketches_bloom_agg_step(internal, value anycompatible, capacity float8, rate float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_bloom_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_bloom_agg_step(internal, anycompatible, float8, float8) IS
  'support for bloom_agg';

CREATE AGGREGATE bloom_agg(value anycompatible, capacity float8, rate float8) (
  SFUNC = sketches_internal.sketches_bloom_agg_step, STYPE = internal, SSPACE = 700,
  FINALFUNC = sketches_internal.sketches_bloom_final, COMBINEFUNC = sketches_internal.sketches_bloom_combine,
  SERIALFUNC = sketches_internal.sketches_bloom_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE bloom_agg(anycompatible, float8, float8) IS
  'a fixed-size filter of the values that meets the false-positive rate at the capacity';

CREATE FUNCTION bloom_new()
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_new() IS 'an empty growing filter';

CREATE FUNCTION bloom_new(capacity float8, rate float8 DEFAULT 0.01)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_new(float8, float8) IS 'an empty fixed-size filter';

CREATE FUNCTION bloom_add(sketch sketch_bloom, value anyelement)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION bloom_add(sketch_bloom, anyelement) IS 'the filter with one more value';

CREATE FUNCTION bloom_add(sketch sketch_bloom, value text)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION bloom_add(sketch_bloom, text) IS
  'the filter with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION bloom_contains(sketch sketch_bloom, value anyelement)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_bloom_contains' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION bloom_contains(sketch_bloom, anyelement) IS
  'false only if the value was never added';

CREATE FUNCTION bloom_contains(sketch sketch_bloom, value text)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_bloom_contains' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_contains(sketch_bloom, text) IS
  'false only if the value was never added; the text is read as the sketch''s kind of value';

CREATE FUNCTION bloom_contains(sketch sketch_bloom, value bpchar)
  RETURNS boolean
  AS 'MODULE_PATHNAME', 'sketches_bloom_contains' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION bloom_contains(sketch_bloom, bpchar) IS
  'false only if the value was never added; the text is read as the sketch''s kind of value';

CREATE OPERATOR @> (
  LEFTARG = sketch_bloom, RIGHTARG = anyelement, FUNCTION = bloom_contains);
COMMENT ON OPERATOR @> (sketch_bloom, anyelement) IS 'false only if the value was never added';

CREATE OPERATOR @> (
  LEFTARG = sketch_bloom, RIGHTARG = text, FUNCTION = bloom_contains);
COMMENT ON OPERATOR @> (sketch_bloom, text) IS 'false only if the value was never added';

CREATE OPERATOR @> (
  LEFTARG = sketch_bloom, RIGHTARG = bpchar, FUNCTION = bloom_contains);
COMMENT ON OPERATOR @> (sketch_bloom, bpchar) IS 'false only if the value was never added';

CREATE FUNCTION bloom_count(sketch sketch_bloom)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_bloom_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION bloom_count(sketch_bloom) IS 'the estimated number of distinct values';

CREATE FUNCTION bloom_bounds(
    sketch sketch_bloom,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_bloom_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION bloom_bounds(sketch_bloom, float8) IS
  'bounds of the number of distinct values';

CREATE FUNCTION bloom_false_positive_rate(sketch sketch_bloom)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_bloom_false_positive_rate' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION bloom_false_positive_rate(sketch_bloom) IS
  'the chance of a false positive, as the filter is filled now';

CREATE FUNCTION bloom_fit(sketch sketch_bloom, rate float8)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_fit' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION bloom_fit(sketch_bloom, float8) IS
  'the smallest fixed-size filter of the same values that meets the rate';

CREATE FUNCTION bloom_intersect(a sketch_bloom, b sketch_bloom)
  RETURNS sketch_bloom
  AS 'MODULE_PATHNAME', 'sketches_bloom_intersect' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION bloom_intersect(sketch_bloom, sketch_bloom) IS
  'a filter of the values in both';

CREATE OPERATOR & (
  LEFTARG = sketch_bloom, RIGHTARG = sketch_bloom, FUNCTION = bloom_intersect);
COMMENT ON OPERATOR & (sketch_bloom, sketch_bloom) IS 'a filter of the values in both';

-- sketch_topk: the most frequent values

CREATE TYPE sketch_topk;

CREATE FUNCTION sketches_internal.sketches_topk_in(cstring, oid, integer)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 6000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_in(cstring, oid, integer) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_out(sketch_topk)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_out(sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_recv(internal, oid, integer)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 6000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_recv(internal, oid, integer) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_send(sketch_topk)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_send(sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_typmod_in(cstring[]) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_typmod_out(integer) IS 'support for sketch_topk';

CREATE TYPE sketch_topk (
  INPUT = sketches_internal.sketches_topk_in, OUTPUT = sketches_internal.sketches_topk_out,
  RECEIVE = sketches_internal.sketches_topk_recv, SEND = sketches_internal.sketches_topk_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = extended, PREFERRED = true,
  TYPMOD_IN = sketches_internal.sketches_topk_typmod_in, TYPMOD_OUT = sketches_internal.sketches_topk_typmod_out);
COMMENT ON TYPE sketch_topk IS 'a mergeable list of the most frequent values';

CREATE FUNCTION sketches_internal.sketches_topk_from_bytea(bytea)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 6000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_from_bytea(bytea) IS 'support for sketch_topk';

CREATE CAST (bytea AS sketch_topk)
  WITH FUNCTION sketches_internal.sketches_topk_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_topk) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_topk AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_topk AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_apply_typmod(sketch_topk, integer)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_apply_typmod(sketch_topk, integer) IS 'support for sketch_topk';

CREATE CAST (sketch_topk AS sketch_topk)
  WITH FUNCTION sketches_internal.sketches_topk_apply_typmod(sketch_topk, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_topk AS sketch_topk) IS 'fits it to the declared size and kind';

CREATE FUNCTION topk_info(sketch sketch_topk)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_topk_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION topk_info(sketch_topk) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_topk)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 1000;
COMMENT ON FUNCTION sketch_summary(sketch_topk) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_topk_eq(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_eq(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR = (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_ne(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_ne(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR <> (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_lt(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_lt(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR < (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_le(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_le(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR <= (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_gt(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_gt(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR > (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_ge(sketch_topk, sketch_topk)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_ge(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR >= (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_topk, sketch_topk) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_topk_cmp(sketch_topk, sketch_topk)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_cmp(sketch_topk, sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_hash(sketch_topk)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_hash(sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_hash_extended(sketch_topk, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_hash_extended(sketch_topk, bigint) IS 'support for sketch_topk';

CREATE OPERATOR CLASS sketch_topk_ops DEFAULT FOR TYPE sketch_topk USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_topk_cmp(sketch_topk, sketch_topk);
COMMENT ON OPERATOR CLASS sketch_topk_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_topk_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_topk_ops DEFAULT FOR TYPE sketch_topk USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_topk_hash(sketch_topk),
  FUNCTION 2 sketches_internal.sketches_topk_hash_extended(sketch_topk, bigint);
COMMENT ON OPERATOR CLASS sketch_topk_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_topk_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION topk_merge(a sketch_topk, b sketch_topk)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 6000;
COMMENT ON FUNCTION topk_merge(sketch_topk, sketch_topk) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_topk, RIGHTARG = sketch_topk, FUNCTION = topk_merge);
COMMENT ON OPERATOR || (sketch_topk, sketch_topk) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_topk_refuse_text(sketch_topk, text)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_refuse_text(sketch_topk, text) IS 'support for sketch_topk';

CREATE OPERATOR || (
  LEFTARG = sketch_topk, RIGHTARG = text, FUNCTION = sketches_internal.sketches_topk_refuse_text);
COMMENT ON OPERATOR || (sketch_topk, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_topk_refuse_text(text, sketch_topk)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_refuse_text(text, sketch_topk) IS 'support for sketch_topk';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_topk, FUNCTION = sketches_internal.sketches_topk_refuse_text);
COMMENT ON OPERATOR || (text, sketch_topk) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_topk_merge_step(sketch_topk, sketch_topk)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_merge_step(sketch_topk, sketch_topk) IS
  'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_merge_final(sketch_topk)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_merge_final(sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_frame_push(internal, sketch_topk)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_topk_frame_push(internal, sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_frame_pop(internal, sketch_topk)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_frame_pop(internal, sketch_topk) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_frame_final(internal)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_frame_final(internal) IS 'support for sketch_topk';

CREATE AGGREGATE topk_merge_agg(sketch sketch_topk) (
  SFUNC = sketches_internal.sketches_topk_merge_step, STYPE = sketch_topk, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_merge_final, COMBINEFUNC = sketches_internal.sketches_topk_merge_step,
  MSFUNC = sketches_internal.sketches_topk_frame_push, MINVFUNC = sketches_internal.sketches_topk_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_topk_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_merge_agg(sketch_topk) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_topk_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_serialize(internal) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_topk_combine(internal, internal) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_final(internal)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_topk_final(internal) IS 'support for sketch_topk';

CREATE FUNCTION sketches_internal.sketches_topk_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_agg_step(internal, anycompatible) IS 'support for topk_agg';

CREATE AGGREGATE topk_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_topk_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_agg(anycompatible) IS 'a sketch of the 100 most frequent values';

CREATE FUNCTION sketches_internal.sketches_topk_agg_step(internal, value anycompatible, k integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_agg_step(internal, anycompatible, integer) IS
  'support for topk_agg';

CREATE AGGREGATE topk_agg(value anycompatible, k integer) (
  SFUNC = sketches_internal.sketches_topk_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_agg(anycompatible, integer) IS 'a sketch of the k most frequent values';

CREATE FUNCTION sketches_internal.sketches_topk_weighted_agg_step(internal, value anycompatible, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_weighted_agg_step(internal, anycompatible, bigint) IS
  'support for topk_weighted_agg';

CREATE AGGREGATE topk_weighted_agg(value anycompatible, weight bigint) (
  SFUNC = sketches_internal.sketches_topk_weighted_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_weighted_agg(anycompatible, bigint) IS
  'a sketch of the 100 values with the most weight';

CREATE FUNCTION sketches_internal.sketches_topk_weighted_agg_step(
    internal,
    value anycompatible,
    weight bigint,
    k integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_weighted_agg_step(internal, anycompatible, bigint, integer) IS
  'support for topk_weighted_agg';

CREATE AGGREGATE topk_weighted_agg(value anycompatible, weight bigint, k integer) (
  SFUNC = sketches_internal.sketches_topk_weighted_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_weighted_agg(anycompatible, bigint, integer) IS
  'a sketch of the k values with the most weight';

CREATE FUNCTION sketches_internal.sketches_topk_weighted_agg_step(
    internal,
    value anycompatible,
    weight sketches_weight)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_weighted_agg_step(internal, anycompatible, sketches_weight) IS
  'support for topk_weighted_agg';

CREATE AGGREGATE topk_weighted_agg(value anycompatible, weight sketches_weight) (
  SFUNC = sketches_internal.sketches_topk_weighted_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_weighted_agg(anycompatible, sketches_weight) IS
  'a sketch of the 100 values with the most weight';

CREATE FUNCTION sketches_internal.sketches_topk_weighted_agg_step(
    internal,
    value anycompatible,
    weight sketches_weight,
    k integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_topk_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_topk_weighted_agg_step(internal, anycompatible, sketches_weight, integer) IS
  'support for topk_weighted_agg';

CREATE AGGREGATE topk_weighted_agg(value anycompatible, weight sketches_weight, k integer) (
  SFUNC = sketches_internal.sketches_topk_weighted_agg_step, STYPE = internal, SSPACE = 4200,
  FINALFUNC = sketches_internal.sketches_topk_final, COMBINEFUNC = sketches_internal.sketches_topk_combine,
  SERIALFUNC = sketches_internal.sketches_topk_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE topk_weighted_agg(anycompatible, sketches_weight, integer) IS
  'a sketch of the k values with the most weight';

CREATE FUNCTION topk_new(k integer DEFAULT 100)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_new(integer) IS 'an empty sketch';

CREATE FUNCTION topk_add(sketch sketch_topk, value anyelement, weight bigint DEFAULT 1)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 6000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_add(sketch_topk, anyelement, bigint) IS 'the sketch with one more value';

CREATE FUNCTION topk_add(sketch sketch_topk, value text, weight bigint DEFAULT 1)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 6000;
COMMENT ON FUNCTION topk_add(sketch_topk, text, bigint) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE DOMAIN sketches_topk_alias AS sketch_topk;
COMMENT ON DOMAIN sketches_topk_alias IS 'stands for sketch_topk as an argument';

CREATE FUNCTION topk_add(sketch sketches_topk_alias, value anyelement, weight sketches_whole)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 6000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_add(sketches_topk_alias, anyelement, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION topk_add(sketch sketches_topk_alias, value text, weight sketches_whole)
  RETURNS sketch_topk
  AS 'MODULE_PATHNAME', 'sketches_topk_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 6000;
COMMENT ON FUNCTION topk_add(sketches_topk_alias, text, sketches_whole) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_items(sketch sketch_topk)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_items' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 100;
COMMENT ON FUNCTION topk_items(sketch_topk) IS 'the k most frequent values, as text';

CREATE FUNCTION topk_items(sketch sketch_topk, n integer)
  RETURNS TABLE (value text, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_items' LANGUAGE C
  STABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION topk_items(sketch_topk, integer) IS 'the n most frequent values, as text';

CREATE FUNCTION topk_values(sketch sketch_topk, of_type anyelement)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_values' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000 ROWS 100;
COMMENT ON FUNCTION topk_values(sketch_topk, anyelement) IS
  'the k most frequent values, in the type of the second argument';

CREATE FUNCTION topk_values(sketch sketch_topk, of_type anyelement, n integer)
  RETURNS TABLE (value anyelement, count bigint, low bigint, high bigint)
  AS 'MODULE_PATHNAME', 'sketches_topk_values' LANGUAGE C
  STABLE PARALLEL SAFE COST 1000 ROWS 10;
COMMENT ON FUNCTION topk_values(sketch_topk, anyelement, integer) IS
  'the n most frequent values, in the type of the second argument';

CREATE FUNCTION topk_count(sketch sketch_topk, value anyelement)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_count(sketch_topk, anyelement) IS
  'how often the value occurred for certain';

CREATE FUNCTION topk_count(sketch sketch_topk, value text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_count' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_count(sketch_topk, text) IS
  'how often the value occurred for certain; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_count(sketch sketch_topk, value bpchar)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_count' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION topk_count(sketch_topk, bpchar) IS
  'how often the value occurred for certain; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_bounds(sketch sketch_topk, value anyelement, OUT low bigint, OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION topk_bounds(sketch_topk, anyelement) IS
  'certain bounds of how often the value occurred';

CREATE FUNCTION topk_bounds(sketch sketch_topk, value text, OUT low bigint, OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_bounds' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION topk_bounds(sketch_topk, text) IS
  'certain bounds of how often the value occurred; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_bounds(sketch sketch_topk, value bpchar, OUT low bigint, OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_topk_bounds' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION topk_bounds(sketch_topk, bpchar) IS
  'certain bounds of how often the value occurred; the text is read as the sketch''s kind of value';

CREATE FUNCTION topk_total(sketch sketch_topk)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_topk_total' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 700;
COMMENT ON FUNCTION topk_total(sketch_topk) IS 'the exact total of all counts';

-- sketch_topk_distinct: the items with the most distinct values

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

-- sketch_quantile: percentiles, range counts and means

CREATE TYPE sketch_quantile;

CREATE FUNCTION sketches_internal.sketches_quantile_in(cstring, oid, integer)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_in(cstring, oid, integer) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_out(sketch_quantile)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 400;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_out(sketch_quantile) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_recv(internal, oid, integer)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_recv(internal, oid, integer) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_send(sketch_quantile)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_send(sketch_quantile) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_typmod_in(cstring[]) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_typmod_out(integer) IS 'support for sketch_quantile';

CREATE TYPE sketch_quantile (
  INPUT = sketches_internal.sketches_quantile_in, OUTPUT = sketches_internal.sketches_quantile_out,
  RECEIVE = sketches_internal.sketches_quantile_recv, SEND = sketches_internal.sketches_quantile_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = main,
  TYPMOD_IN = sketches_internal.sketches_quantile_typmod_in, TYPMOD_OUT = sketches_internal.sketches_quantile_typmod_out);
COMMENT ON TYPE sketch_quantile IS 'a mergeable distribution of numbers or times';

CREATE FUNCTION sketches_internal.sketches_quantile_from_bytea(bytea)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_from_bytea(bytea) IS 'support for sketch_quantile';

CREATE CAST (bytea AS sketch_quantile)
  WITH FUNCTION sketches_internal.sketches_quantile_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_quantile) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_quantile AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_quantile AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_apply_typmod(sketch_quantile, integer)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_apply_typmod(sketch_quantile, integer) IS
  'support for sketch_quantile';

CREATE CAST (sketch_quantile AS sketch_quantile)
  WITH FUNCTION sketches_internal.sketches_quantile_apply_typmod(sketch_quantile, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_quantile AS sketch_quantile) IS 'fits it to the declared size and kind';

CREATE FUNCTION quantile_info(sketch sketch_quantile)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_quantile_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 900;
COMMENT ON FUNCTION quantile_info(sketch_quantile) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_quantile)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 900;
COMMENT ON FUNCTION sketch_summary(sketch_quantile) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_quantile_eq(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_eq(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR = (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_ne(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_ne(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR <> (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_lt(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_lt(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR < (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_le(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_le(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR <= (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_gt(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_gt(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR > (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_ge(sketch_quantile, sketch_quantile)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_ge(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR >= (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_quantile, sketch_quantile) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_quantile_cmp(sketch_quantile, sketch_quantile)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_cmp(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_hash(sketch_quantile)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_hash(sketch_quantile) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_hash_extended(sketch_quantile, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_hash_extended(sketch_quantile, bigint) IS
  'support for sketch_quantile';

CREATE OPERATOR CLASS sketch_quantile_ops DEFAULT FOR TYPE sketch_quantile USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_quantile_cmp(sketch_quantile, sketch_quantile);
COMMENT ON OPERATOR CLASS sketch_quantile_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_quantile_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_quantile_ops DEFAULT FOR TYPE sketch_quantile USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_quantile_hash(sketch_quantile),
  FUNCTION 2 sketches_internal.sketches_quantile_hash_extended(sketch_quantile, bigint);
COMMENT ON OPERATOR CLASS sketch_quantile_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_quantile_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION quantile_merge(a sketch_quantile, b sketch_quantile)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_merge(sketch_quantile, sketch_quantile) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_quantile, RIGHTARG = sketch_quantile, FUNCTION = quantile_merge);
COMMENT ON OPERATOR || (sketch_quantile, sketch_quantile) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_quantile_refuse_text(sketch_quantile, text)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_refuse_text(sketch_quantile, text) IS
  'support for sketch_quantile';

CREATE OPERATOR || (
  LEFTARG = sketch_quantile, RIGHTARG = text, FUNCTION = sketches_internal.sketches_quantile_refuse_text);
COMMENT ON OPERATOR || (sketch_quantile, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_quantile_refuse_text(text, sketch_quantile)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_refuse_text(text, sketch_quantile) IS
  'support for sketch_quantile';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_quantile, FUNCTION = sketches_internal.sketches_quantile_refuse_text);
COMMENT ON OPERATOR || (text, sketch_quantile) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_quantile_merge_step(sketch_quantile, sketch_quantile)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 900;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_merge_step(sketch_quantile, sketch_quantile) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_merge_final(sketch_quantile)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_merge_final(sketch_quantile) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_frame_push(internal, sketch_quantile)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 900;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_frame_push(internal, sketch_quantile) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_frame_pop(internal, sketch_quantile)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_frame_pop(internal, sketch_quantile) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_frame_final(internal)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_frame_final(internal) IS 'support for sketch_quantile';

CREATE AGGREGATE quantile_merge_agg(sketch sketch_quantile) (
  SFUNC = sketches_internal.sketches_quantile_merge_step, STYPE = sketch_quantile, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_merge_final, COMBINEFUNC = sketches_internal.sketches_quantile_merge_step,
  MSFUNC = sketches_internal.sketches_quantile_frame_push, MINVFUNC = sketches_internal.sketches_quantile_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_quantile_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_merge_agg(sketch_quantile) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_quantile_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_serialize(internal) IS 'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_combine(internal, internal) IS
  'support for sketch_quantile';

CREATE FUNCTION sketches_internal.sketches_quantile_final(internal)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_final(internal) IS 'support for sketch_quantile';

CREATE DOMAIN sketches_quantile_alias AS sketch_quantile;
COMMENT ON DOMAIN sketches_quantile_alias IS 'stands for sketch_quantile as an argument';

CREATE FUNCTION quantile_new(accuracy float8 DEFAULT 0.01)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION quantile_new(float8) IS 'an empty sketch';

CREATE FUNCTION quantile_count(sketch sketch_quantile)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_total' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION quantile_count(sketch_quantile) IS 'the exact number of values';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, float8) IS 'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(float8) IS
  'a sketch of the distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, x float8, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, float8, bigint) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x float8, weight bigint) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(float8, bigint) IS
  'a sketch of the weighted distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_float8,
    weight sketches_whole)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_float8, sketches_whole) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_float8, weight sketches_whole) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_float8, sketches_whole) IS
  'a sketch of the weighted distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x float8, accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, float8, float8) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x float8, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(float8, float8) IS
  'a sketch of the distribution, with percentiles within this relative error';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x float8,
    weight bigint,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, float8, bigint, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x float8, weight bigint, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(float8, bigint, float8) IS
  'a sketch of the weighted distribution, with percentiles within this relative error';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_float8,
    weight sketches_whole,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_float8, sketches_whole, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_float8, weight sketches_whole, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_float8, sketches_whole, float8) IS
  'a sketch of the weighted distribution, with percentiles within this relative error';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x float8, weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, float8, bigint) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x sketches_float8, weight sketches_whole)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, sketches_float8, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_rank' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, float8) IS
  'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(
    sketch sketch_quantile,
    x float8,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_rank_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, float8) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(sketch sketch_quantile, "from" float8, "to" float8)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_count(sketch_quantile, float8, float8) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(
    sketch sketch_quantile,
    "from" float8,
    "to" float8,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_count_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, float8, float8) IS
  'certain bounds of the number of values between the two, both included';

CREATE TYPE sketches_interval;

CREATE FUNCTION sketches_internal.sketches_interval_in(cstring, oid, integer)
  RETURNS sketches_interval
  AS 'interval_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_interval_in(cstring, oid, integer) IS
  'support for sketches_interval';

CREATE FUNCTION sketches_internal.sketches_interval_out(sketches_interval)
  RETURNS cstring
  AS 'interval_out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_interval_out(sketches_interval) IS 'support for sketches_interval';

CREATE FUNCTION sketches_internal.sketches_interval_recv(internal, oid, integer)
  RETURNS sketches_interval
  AS 'interval_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_interval_recv(internal, oid, integer) IS
  'support for sketches_interval';

CREATE FUNCTION sketches_internal.sketches_interval_send(sketches_interval)
  RETURNS bytea
  AS 'interval_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_interval_send(sketches_interval) IS 'support for sketches_interval';

CREATE TYPE sketches_interval (
  INPUT = sketches_internal.sketches_interval_in, OUTPUT = sketches_internal.sketches_interval_out,
  RECEIVE = sketches_internal.sketches_interval_recv, SEND = sketches_internal.sketches_interval_send,
  LIKE = interval, CATEGORY = 'N');
COMMENT ON TYPE sketches_interval IS 'stands for interval as an argument';

CREATE CAST (interval AS sketches_interval) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (interval AS sketches_interval) IS 'the same value';

CREATE CAST (sketches_interval AS interval) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_interval AS interval) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_interval)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_interval) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_interval) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_interval) IS
  'a sketch of the distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, x sketches_interval, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_interval, bigint) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_interval, weight bigint) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_interval, bigint) IS
  'a sketch of the weighted distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_interval,
    weight sketches_whole)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_interval, sketches_whole) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_interval, weight sketches_whole) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_interval, sketches_whole) IS
  'a sketch of the weighted distribution, with percentiles within 1%';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_interval, accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_interval, float8) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_interval, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_interval, float8) IS
  'a sketch of the distribution, with percentiles within this relative error';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_interval,
    weight bigint,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_interval, bigint, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_interval, weight bigint, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_interval, bigint, float8) IS
  'a sketch of the weighted distribution, with percentiles within this relative error';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_interval,
    weight sketches_whole,
    accuracy sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_interval, sketches_whole, sketches_float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(
    x sketches_interval,
    weight sketches_whole,
    accuracy sketches_float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_interval, sketches_whole, sketches_float8) IS
  'a sketch of the weighted distribution, with percentiles within this relative error';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x sketches_interval, weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, sketches_interval, bigint) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_add(
    sketch sketches_quantile_alias,
    x sketches_interval,
    weight sketches_whole)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketches_quantile_alias, sketches_interval, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x sketches_interval)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_rank' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, sketches_interval) IS
  'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(
    sketch sketch_quantile,
    x sketches_interval,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_rank_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, sketches_interval) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(
    sketch sketch_quantile,
    "from" sketches_interval,
    "to" sketches_interval)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_count(sketch_quantile, sketches_interval, sketches_interval) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(
    sketch sketch_quantile,
    "from" sketches_interval,
    "to" sketches_interval,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_interval_count_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, sketches_interval, sketches_interval) IS
  'certain bounds of the number of values between the two, both included';

CREATE TYPE sketches_timestamptz;

CREATE FUNCTION sketches_internal.sketches_timestamptz_in(cstring, oid, integer)
  RETURNS sketches_timestamptz
  AS 'timestamptz_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamptz_in(cstring, oid, integer) IS
  'support for sketches_timestamptz';

CREATE FUNCTION sketches_internal.sketches_timestamptz_out(sketches_timestamptz)
  RETURNS cstring
  AS 'timestamptz_out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamptz_out(sketches_timestamptz) IS
  'support for sketches_timestamptz';

CREATE FUNCTION sketches_internal.sketches_timestamptz_recv(internal, oid, integer)
  RETURNS sketches_timestamptz
  AS 'timestamptz_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamptz_recv(internal, oid, integer) IS
  'support for sketches_timestamptz';

CREATE FUNCTION sketches_internal.sketches_timestamptz_send(sketches_timestamptz)
  RETURNS bytea
  AS 'timestamptz_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamptz_send(sketches_timestamptz) IS
  'support for sketches_timestamptz';

CREATE TYPE sketches_timestamptz (
  INPUT = sketches_internal.sketches_timestamptz_in, OUTPUT = sketches_internal.sketches_timestamptz_out,
  RECEIVE = sketches_internal.sketches_timestamptz_recv, SEND = sketches_internal.sketches_timestamptz_send,
  LIKE = timestamptz, CATEGORY = 'N');
COMMENT ON TYPE sketches_timestamptz IS 'stands for timestamptz as an argument';

CREATE CAST (timestamptz AS sketches_timestamptz) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (timestamptz AS sketches_timestamptz) IS 'the same value';

CREATE CAST (sketches_timestamptz AS timestamptz) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_timestamptz AS timestamptz) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_timestamptz) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_timestamptz) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_timestamptz) IS
  'a sketch of the distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, x sketches_timestamptz, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamptz, bigint) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamptz, weight bigint) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamptz, bigint) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamptz,
    weight sketches_whole)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamptz, sketches_whole) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamptz, weight sketches_whole) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamptz, sketches_whole) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_timestamptz, accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_timestamptz, float8) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_timestamptz, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_timestamptz, float8) IS
  'a sketch of the distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamptz,
    weight bigint,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamptz, bigint, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamptz, weight bigint, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamptz, bigint, float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamptz,
    weight sketches_whole,
    accuracy sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamptz, sketches_whole, sketches_float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(
    x sketches_timestamptz,
    weight sketches_whole,
    accuracy sketches_float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamptz, sketches_whole, sketches_float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION quantile_add(
    sketch sketch_quantile,
    x sketches_timestamptz,
    weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, sketches_timestamptz, bigint) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_add(
    sketch sketches_quantile_alias,
    x sketches_timestamptz,
    weight sketches_whole)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketches_quantile_alias, sketches_timestamptz, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x sketches_timestamptz)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_rank' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, sketches_timestamptz) IS
  'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(
    sketch sketch_quantile,
    x sketches_timestamptz,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_rank_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, sketches_timestamptz) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(
    sketch sketch_quantile,
    "from" sketches_timestamptz,
    "to" sketches_timestamptz)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_count(sketch_quantile, sketches_timestamptz, sketches_timestamptz) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(
    sketch sketch_quantile,
    "from" sketches_timestamptz,
    "to" sketches_timestamptz,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamptz_count_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, sketches_timestamptz, sketches_timestamptz) IS
  'certain bounds of the number of values between the two, both included';

CREATE TYPE sketches_timestamp;

CREATE FUNCTION sketches_internal.sketches_timestamp_in(cstring, oid, integer)
  RETURNS sketches_timestamp
  AS 'timestamp_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamp_in(cstring, oid, integer) IS
  'support for sketches_timestamp';

CREATE FUNCTION sketches_internal.sketches_timestamp_out(sketches_timestamp)
  RETURNS cstring
  AS 'timestamp_out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamp_out(sketches_timestamp) IS
  'support for sketches_timestamp';

CREATE FUNCTION sketches_internal.sketches_timestamp_recv(internal, oid, integer)
  RETURNS sketches_timestamp
  AS 'timestamp_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamp_recv(internal, oid, integer) IS
  'support for sketches_timestamp';

CREATE FUNCTION sketches_internal.sketches_timestamp_send(sketches_timestamp)
  RETURNS bytea
  AS 'timestamp_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_timestamp_send(sketches_timestamp) IS
  'support for sketches_timestamp';

CREATE TYPE sketches_timestamp (
  INPUT = sketches_internal.sketches_timestamp_in, OUTPUT = sketches_internal.sketches_timestamp_out,
  RECEIVE = sketches_internal.sketches_timestamp_recv, SEND = sketches_internal.sketches_timestamp_send,
  LIKE = timestamp, CATEGORY = 'N');
COMMENT ON TYPE sketches_timestamp IS 'stands for timestamp as an argument';

CREATE CAST (timestamp AS sketches_timestamp) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (timestamp AS sketches_timestamp) IS 'the same value';

CREATE CAST (sketches_timestamp AS timestamp) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_timestamp AS timestamp) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_timestamp)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_timestamp) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_timestamp) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_timestamp) IS
  'a sketch of the distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, x sketches_timestamp, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamp, bigint) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamp, weight bigint) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamp, bigint) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamp,
    weight sketches_whole)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamp, sketches_whole) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamp, weight sketches_whole) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamp, sketches_whole) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_timestamp, accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_timestamp, float8) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_timestamp, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_timestamp, float8) IS
  'a sketch of the distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamp,
    weight bigint,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamp, bigint, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_timestamp, weight bigint, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamp, bigint, float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_timestamp,
    weight sketches_whole,
    accuracy sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_timestamp, sketches_whole, sketches_float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(
    x sketches_timestamp,
    weight sketches_whole,
    accuracy sketches_float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_timestamp, sketches_whole, sketches_float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x sketches_timestamp, weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, sketches_timestamp, bigint) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_add(
    sketch sketches_quantile_alias,
    x sketches_timestamp,
    weight sketches_whole)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketches_quantile_alias, sketches_timestamp, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x sketches_timestamp)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_rank' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, sketches_timestamp) IS
  'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(
    sketch sketch_quantile,
    x sketches_timestamp,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_rank_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, sketches_timestamp) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(
    sketch sketch_quantile,
    "from" sketches_timestamp,
    "to" sketches_timestamp)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_count(sketch_quantile, sketches_timestamp, sketches_timestamp) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(
    sketch sketch_quantile,
    "from" sketches_timestamp,
    "to" sketches_timestamp,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_timestamp_count_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, sketches_timestamp, sketches_timestamp) IS
  'certain bounds of the number of values between the two, both included';

CREATE TYPE sketches_date;

CREATE FUNCTION sketches_internal.sketches_date_in(cstring, oid, integer)
  RETURNS sketches_date
  AS 'date_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_date_in(cstring, oid, integer) IS 'support for sketches_date';

CREATE FUNCTION sketches_internal.sketches_date_out(sketches_date)
  RETURNS cstring
  AS 'date_out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_date_out(sketches_date) IS 'support for sketches_date';

CREATE FUNCTION sketches_internal.sketches_date_recv(internal, oid, integer)
  RETURNS sketches_date
  AS 'date_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_date_recv(internal, oid, integer) IS 'support for sketches_date';

CREATE FUNCTION sketches_internal.sketches_date_send(sketches_date)
  RETURNS bytea
  AS 'date_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_date_send(sketches_date) IS 'support for sketches_date';

CREATE TYPE sketches_date (
  INPUT = sketches_internal.sketches_date_in, OUTPUT = sketches_internal.sketches_date_out,
  RECEIVE = sketches_internal.sketches_date_recv, SEND = sketches_internal.sketches_date_send,
  LIKE = date, CATEGORY = 'N');
COMMENT ON TYPE sketches_date IS 'stands for date as an argument';

CREATE CAST (date AS sketches_date) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (date AS sketches_date) IS 'the same value';

CREATE CAST (sketches_date AS date) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_date AS date) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_date)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_date) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_date) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_date) IS
  'a sketch of the distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, x sketches_date, weight bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_date, bigint) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_date, weight bigint) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_date, bigint) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_date,
    weight sketches_whole)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_date, sketches_whole) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_date, weight sketches_whole) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_date, sketches_whole) IS
  'a sketch of the weighted distribution, with percentiles within 0.1% of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_agg_step(internal, x sketches_date, accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_agg_step(internal, sketches_date, float8) IS
  'support for quantile_agg';

CREATE AGGREGATE quantile_agg(x sketches_date, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_agg(sketches_date, float8) IS
  'a sketch of the distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_date,
    weight bigint,
    accuracy float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_date, bigint, float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(x sketches_date, weight bigint, accuracy float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_date, bigint, float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(
    internal,
    x sketches_date,
    weight sketches_whole,
    accuracy sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_weighted_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_quantile_weighted_agg_step(internal, sketches_date, sketches_whole, sketches_float8) IS
  'support for quantile_weighted_agg';

CREATE AGGREGATE quantile_weighted_agg(
    x sketches_date,
    weight sketches_whole,
    accuracy sketches_float8) (
  SFUNC = sketches_internal.sketches_quantile_weighted_agg_step, STYPE = internal, SSPACE = 2200,
  FINALFUNC = sketches_internal.sketches_quantile_final, COMBINEFUNC = sketches_internal.sketches_quantile_combine,
  SERIALFUNC = sketches_internal.sketches_quantile_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE quantile_weighted_agg(sketches_date, sketches_whole, sketches_float8) IS
  'a sketch of the weighted distribution, with percentiles within this share of the range';

CREATE FUNCTION quantile_add(sketch sketch_quantile, x sketches_date, weight bigint DEFAULT 1)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketch_quantile, sketches_date, bigint) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_add(sketch sketches_quantile_alias, x sketches_date, weight sketches_whole)
  RETURNS sketch_quantile
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION quantile_add(sketches_quantile_alias, sketches_date, sketches_whole) IS
  'the sketch with one more value';

CREATE FUNCTION quantile_rank(sketch sketch_quantile, x sketches_date)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_rank' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_rank(sketch_quantile, sketches_date) IS
  'the share of values that are at most x';

CREATE FUNCTION quantile_rank_bounds(
    sketch sketch_quantile,
    x sketches_date,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_rank_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_rank_bounds(sketch_quantile, sketches_date) IS
  'certain bounds of the share of values that are at most x';

CREATE FUNCTION quantile_count(sketch sketch_quantile, "from" sketches_date, "to" sketches_date)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_count(sketch_quantile, sketches_date, sketches_date) IS
  'the estimated number of values between the two, both included';

CREATE FUNCTION quantile_count_bounds(
    sketch sketch_quantile,
    "from" sketches_date,
    "to" sketches_date,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_date_count_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_count_bounds(sketch_quantile, sketches_date, sketches_date) IS
  'certain bounds of the number of values between the two, both included';

CREATE FUNCTION quantile_at(sketch sketch_quantile, q float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_at' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_at(sketch_quantile, float8) IS
  'percentile_disc(q), within the accuracy';

CREATE FUNCTION quantile_at(sketch sketches_quantile_alias, q float8[])
  RETURNS float8[]
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_each' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_at(sketches_quantile_alias, float8[]) IS
  'percentile_disc of each q, within the accuracy';

CREATE FUNCTION quantile_at(sketch sketches_quantile_alias, q text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION quantile_at(sketches_quantile_alias, text) IS
  'percentile_disc(q), within the accuracy; the text is read as one number';

CREATE FUNCTION quantile_bounds(sketch sketch_quantile, q float8, OUT low float8, OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_bounds(sketch_quantile, float8) IS
  'certain bounds of percentile_disc(q)';

CREATE FUNCTION quantile_min(sketch sketch_quantile)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_min' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION quantile_min(sketch_quantile) IS 'the exact minimum';

CREATE FUNCTION quantile_max(sketch sketch_quantile)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_max' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION quantile_max(sketch_quantile) IS 'the exact maximum';

CREATE FUNCTION quantile_sum(sketch sketch_quantile)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_sum' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_sum(sketch_quantile) IS 'the sum of the values';

CREATE FUNCTION quantile_sum_bounds(sketch sketch_quantile, OUT low float8, OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_sum_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_sum_bounds(sketch_quantile) IS
  'certain bounds of the sum of the values';

CREATE FUNCTION quantile_avg(sketch sketch_quantile)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_avg' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_avg(sketch_quantile) IS 'the mean of the values';

CREATE FUNCTION quantile_avg_bounds(sketch sketch_quantile, OUT low float8, OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_avg_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_avg_bounds(sketch_quantile) IS
  'certain bounds of the mean of the values';

CREATE FUNCTION quantile_avg(sketch sketch_quantile, from_q float8, to_q float8)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_quantile_trimmed_avg' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_avg(sketch_quantile, float8, float8) IS
  'the mean of the values between two percentiles';

CREATE FUNCTION quantile_avg_bounds(
    sketch sketch_quantile,
    from_q float8,
    to_q float8,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_trimmed_avg_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_avg_bounds(sketch_quantile, float8, float8) IS
  'certain bounds of the mean of the values between two percentiles';

CREATE FUNCTION quantile_histogram(sketch sketch_quantile, bins integer DEFAULT 10)
  RETURNS TABLE (low float8, high float8, count bigint, bar text)
  AS 'MODULE_PATHNAME', 'sketches_quantile_histogram' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 ROWS 10;
COMMENT ON FUNCTION quantile_histogram(sketch_quantile, integer) IS
  'the distribution in bins, each with a bar';

CREATE FUNCTION quantile_at(sketch sketch_quantile, q float8, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_at' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_at(sketch_quantile, float8, anyelement) IS
  'percentile_disc(q), within the accuracy, in the type of the last argument';

CREATE FUNCTION quantile_at(sketch sketches_quantile_alias, q float8[], of_type anyelement)
  RETURNS anyarray
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_each' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_at(sketches_quantile_alias, float8[], anyelement) IS
  'percentile_disc of each q, within the accuracy, in the type of the last argument';

CREATE FUNCTION quantile_at(sketch sketches_quantile_alias, q text, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_at_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000;
COMMENT ON FUNCTION quantile_at(sketches_quantile_alias, text, anyelement) IS
  'percentile_disc(q), within the accuracy, in the type of the last argument; the text is read as one number';

CREATE FUNCTION quantile_bounds(
    sketch sketch_quantile,
    q float8,
    of_type anyelement,
    OUT low anyelement,
    OUT high anyelement)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 1000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_bounds(sketch_quantile, float8, anyelement) IS
  'certain bounds of percentile_disc(q), in the type of the last argument';

CREATE FUNCTION quantile_min(sketch sketch_quantile, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_min' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION quantile_min(sketch_quantile, anyelement) IS
  'the exact minimum, in the type of the last argument';

CREATE FUNCTION quantile_max(sketch sketch_quantile, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_max' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION quantile_max(sketch_quantile, anyelement) IS
  'the exact maximum, in the type of the last argument';

CREATE FUNCTION quantile_sum(sketch sketch_quantile, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_sum' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_sum(sketch_quantile, anyelement) IS
  'the sum of the values, in the type of the last argument';

CREATE FUNCTION quantile_sum_bounds(
    sketch sketch_quantile,
    of_type anyelement,
    OUT low anyelement,
    OUT high anyelement)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_sum_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_sum_bounds(sketch_quantile, anyelement) IS
  'certain bounds of the sum of the values, in the type of the last argument';

CREATE FUNCTION quantile_avg(sketch sketch_quantile, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_avg' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_avg(sketch_quantile, anyelement) IS
  'the mean of the values, in the type of the last argument';

CREATE FUNCTION quantile_avg_bounds(
    sketch sketch_quantile,
    of_type anyelement,
    OUT low anyelement,
    OUT high anyelement)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_avg_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_avg_bounds(sketch_quantile, anyelement) IS
  'certain bounds of the mean of the values, in the type of the last argument';

CREATE FUNCTION quantile_avg(sketch sketch_quantile, from_q float8, to_q float8, of_type anyelement)
  RETURNS anyelement
  AS 'MODULE_PATHNAME', 'sketches_quantile_trimmed_avg' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION quantile_avg(sketch_quantile, float8, float8, anyelement) IS
  'the mean of the values between two percentiles, in the type of the last argument';

CREATE FUNCTION quantile_avg_bounds(
    sketch sketch_quantile,
    from_q float8,
    to_q float8,
    of_type anyelement,
    OUT low anyelement,
    OUT high anyelement)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_quantile_trimmed_avg_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION quantile_avg_bounds(sketch_quantile, float8, float8, anyelement) IS
  'certain bounds of the mean of the values between two percentiles, in the type of the last argument';

CREATE FUNCTION quantile_histogram(sketch sketch_quantile, bins integer, of_type anyelement)
  RETURNS TABLE (low anyelement, high anyelement, count bigint, bar text)
  AS 'MODULE_PATHNAME', 'sketches_quantile_histogram' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000 ROWS 10;
COMMENT ON FUNCTION quantile_histogram(sketch_quantile, integer, anyelement) IS
  'the distribution in bins, each with a bar, in the type of the last argument';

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

-- sketch_theta: distinct counts of unions, intersections and differences

CREATE TYPE sketch_theta;

CREATE FUNCTION sketches_internal.sketches_theta_in(cstring, oid, integer)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_in(cstring, oid, integer) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_out(sketch_theta)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_out(sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_recv(internal, oid, integer)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_recv(internal, oid, integer) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_send(sketch_theta)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_send(sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_typmod_in(cstring[]) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_typmod_out(integer) IS 'support for sketch_theta';

CREATE TYPE sketch_theta (
  INPUT = sketches_internal.sketches_theta_in, OUTPUT = sketches_internal.sketches_theta_out,
  RECEIVE = sketches_internal.sketches_theta_recv, SEND = sketches_internal.sketches_theta_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external,
  TYPMOD_IN = sketches_internal.sketches_theta_typmod_in, TYPMOD_OUT = sketches_internal.sketches_theta_typmod_out);
COMMENT ON TYPE sketch_theta IS
  'a sample of a set, for counts of unions, intersections and differences';

CREATE FUNCTION sketches_internal.sketches_theta_from_bytea(bytea)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_from_bytea(bytea) IS 'support for sketch_theta';

CREATE CAST (bytea AS sketch_theta)
  WITH FUNCTION sketches_internal.sketches_theta_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_theta) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_theta AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_theta AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_apply_typmod(sketch_theta, integer)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_apply_typmod(sketch_theta, integer) IS
  'support for sketch_theta';

CREATE CAST (sketch_theta AS sketch_theta)
  WITH FUNCTION sketches_internal.sketches_theta_apply_typmod(sketch_theta, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_theta AS sketch_theta) IS 'fits it to the declared size and kind';

CREATE FUNCTION theta_info(sketch sketch_theta)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_theta_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 300;
COMMENT ON FUNCTION theta_info(sketch_theta) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_theta)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 300;
COMMENT ON FUNCTION sketch_summary(sketch_theta) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_theta_eq(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_eq(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR = (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_ne(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_ne(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR <> (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_lt(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_lt(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR < (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_le(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_le(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR <= (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_gt(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_gt(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR > (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_ge(sketch_theta, sketch_theta)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_ge(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR >= (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_theta, sketch_theta) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_theta_cmp(sketch_theta, sketch_theta)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_cmp(sketch_theta, sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_hash(sketch_theta)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_hash(sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_hash_extended(sketch_theta, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_hash_extended(sketch_theta, bigint) IS
  'support for sketch_theta';

CREATE OPERATOR CLASS sketch_theta_ops DEFAULT FOR TYPE sketch_theta USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_theta_cmp(sketch_theta, sketch_theta);
COMMENT ON OPERATOR CLASS sketch_theta_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_theta_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_theta_ops DEFAULT FOR TYPE sketch_theta USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_theta_hash(sketch_theta),
  FUNCTION 2 sketches_internal.sketches_theta_hash_extended(sketch_theta, bigint);
COMMENT ON OPERATOR CLASS sketch_theta_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_theta_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION theta_merge(a sketch_theta, b sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_merge(sketch_theta, sketch_theta) IS 'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = theta_merge);
COMMENT ON OPERATOR || (sketch_theta, sketch_theta) IS 'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_theta_refuse_text(sketch_theta, text)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_theta_refuse_text(sketch_theta, text) IS 'support for sketch_theta';

CREATE OPERATOR || (
  LEFTARG = sketch_theta, RIGHTARG = text, FUNCTION = sketches_internal.sketches_theta_refuse_text);
COMMENT ON OPERATOR || (sketch_theta, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_theta_refuse_text(text, sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_theta_refuse_text(text, sketch_theta) IS 'support for sketch_theta';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_theta, FUNCTION = sketches_internal.sketches_theta_refuse_text);
COMMENT ON OPERATOR || (text, sketch_theta) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_theta_merge_step(sketch_theta, sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_theta_merge_step(sketch_theta, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_merge_final(sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_merge_final(sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_frame_push(internal, sketch_theta)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sketches_internal.sketches_theta_frame_push(internal, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_frame_pop(internal, sketch_theta)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_theta_frame_pop(internal, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_frame_final(internal)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_frame_final(internal) IS 'support for sketch_theta';

CREATE AGGREGATE theta_merge_agg(sketch sketch_theta) (
  SFUNC = sketches_internal.sketches_theta_merge_step, STYPE = sketch_theta, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_theta_merge_final, COMBINEFUNC = sketches_internal.sketches_theta_merge_step,
  MSFUNC = sketches_internal.sketches_theta_frame_push, MINVFUNC = sketches_internal.sketches_theta_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_theta_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE theta_merge_agg(sketch_theta) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_theta_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_serialize(internal) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_theta_combine(internal, internal) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_final(internal)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_final(internal) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_theta_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_theta_agg_step(internal, anycompatible) IS 'support for theta_agg';

CREATE AGGREGATE theta_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_theta_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_theta_final, COMBINEFUNC = sketches_internal.sketches_theta_combine,
  SERIALFUNC = sketches_internal.sketches_theta_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE theta_agg(anycompatible) IS 'a sketch of the set of values';

CREATE FUNCTION sketches_internal.sketches_theta_agg_step(internal, value anycompatible, "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_theta_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_theta_agg_step(internal, anycompatible, integer) IS
  'support for theta_agg';

CREATE AGGREGATE theta_agg(value anycompatible, "precision" integer) (
  SFUNC = sketches_internal.sketches_theta_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_theta_final, COMBINEFUNC = sketches_internal.sketches_theta_combine,
  SERIALFUNC = sketches_internal.sketches_theta_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE theta_agg(anycompatible, integer) IS
  'a sketch of the set of values, at a precision from 4 to 26';

CREATE FUNCTION theta_new("precision" integer DEFAULT 14)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION theta_new(integer) IS 'an empty sketch';

CREATE FUNCTION theta_add(sketch sketch_theta, value anyelement)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION theta_add(sketch_theta, anyelement) IS 'the sketch with one more value';

CREATE FUNCTION theta_add(sketch sketch_theta, value text)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_add(sketch_theta, text) IS
  'the sketch with one more value; the text is read as the sketch''s kind of value';

CREATE FUNCTION theta_fold(sketch sketch_theta, "precision" integer)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_fold' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_fold(sketch_theta, integer) IS
  'the sketch as if built at a lower precision';

CREATE FUNCTION theta_intersect(a sketch_theta, b sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_intersect' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_intersect(sketch_theta, sketch_theta) IS
  'a sketch of the values in both';

CREATE OPERATOR & (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = theta_intersect);
COMMENT ON OPERATOR & (sketch_theta, sketch_theta) IS 'a sketch of the values in both';

CREATE FUNCTION theta_subtract(a sketch_theta, b sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_subtract' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_subtract(sketch_theta, sketch_theta) IS
  'a sketch of the values in the first and not in the second';

CREATE OPERATOR - (
  LEFTARG = sketch_theta, RIGHTARG = sketch_theta, FUNCTION = theta_subtract);
COMMENT ON OPERATOR - (sketch_theta, sketch_theta) IS
  'a sketch of the values in the first and not in the second';

CREATE FUNCTION sketches_internal.sketches_theta_intersect_step(sketch_theta, sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_intersect_step(sketch_theta, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_intersect_final(sketch_theta)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_intersect_final(sketch_theta) IS 'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_intersect_frame_push(internal, sketch_theta)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION sketches_internal.sketches_theta_intersect_frame_push(internal, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_intersect_frame_pop(internal, sketch_theta)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_theta_intersect_frame_pop(internal, sketch_theta) IS
  'support for sketch_theta';

CREATE FUNCTION sketches_internal.sketches_theta_intersect_frame_final(internal)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_theta_intersect_frame_final(internal) IS 'support for sketch_theta';

CREATE AGGREGATE theta_intersect_agg(sketch sketch_theta) (
  SFUNC = sketches_internal.sketches_theta_intersect_step, STYPE = sketch_theta, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_theta_intersect_final, COMBINEFUNC = sketches_internal.sketches_theta_intersect_step,
  MSFUNC = sketches_internal.sketches_theta_intersect_frame_push, MINVFUNC = sketches_internal.sketches_theta_intersect_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_theta_intersect_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE theta_intersect_agg(sketch_theta) IS 'a sketch of the values in all';

CREATE FUNCTION theta_count(sketch sketch_theta)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_theta_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30;
COMMENT ON FUNCTION theta_count(sketch_theta) IS 'the estimated number of distinct values';

CREATE FUNCTION theta_bounds(
    sketch sketch_theta,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_theta_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION theta_bounds(sketch_theta, float8) IS
  'bounds of the number of distinct values';

CREATE FUNCTION theta_jaccard(
    a sketch_theta,
    b sketch_theta,
    confidence float8 DEFAULT 0.95,
    OUT estimate float8,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_theta_jaccard' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION theta_jaccard(sketch_theta, sketch_theta, float8) IS
  'the share of the values in either sketch that are in both';

CREATE FUNCTION theta_import(compact bytea)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_import' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION theta_import(bytea) IS
  'a compact Theta sketch of Apache DataSketches, of the first kind of value that it meets';

CREATE FUNCTION theta_import(compact bytea, of_type anyelement)
  RETURNS sketch_theta
  AS 'MODULE_PATHNAME', 'sketches_theta_import' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION theta_import(bytea, anyelement) IS
  'a compact Theta sketch of Apache DataSketches, of values of the second argument''s type';

CREATE FUNCTION theta_export(sketch sketch_theta)
  RETURNS bytea
  AS 'MODULE_PATHNAME', 'sketches_theta_export' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION theta_export(sketch_theta) IS
  'the sketch in the compact form of Apache DataSketches';

-- sketch_classic_hll: distinct counts that go on from those of postgresql-hll

CREATE TYPE sketch_classic_hll;

CREATE FUNCTION sketches_internal.sketches_classic_hll_in(cstring, oid, integer)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_in(cstring, oid, integer) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_out(sketch_classic_hll)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 50;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_out(sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_recv(internal, oid, integer)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_recv(internal, oid, integer) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_send(sketch_classic_hll)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_send(sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_typmod_in(cstring[]) IS 'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_typmod_out(integer) IS 'support for sketch_classic_hll';

CREATE TYPE sketch_classic_hll (
  INPUT = sketches_internal.sketches_classic_hll_in, OUTPUT = sketches_internal.sketches_classic_hll_out,
  RECEIVE = sketches_internal.sketches_classic_hll_recv, SEND = sketches_internal.sketches_classic_hll_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = main,
  TYPMOD_IN = sketches_internal.sketches_classic_hll_typmod_in, TYPMOD_OUT = sketches_internal.sketches_classic_hll_typmod_out);
COMMENT ON TYPE sketch_classic_hll IS
  'a count of distinct values with the hash and registers of postgresql-hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_from_bytea(bytea)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_from_bytea(bytea) IS 'support for sketch_classic_hll';

CREATE CAST (bytea AS sketch_classic_hll)
  WITH FUNCTION sketches_internal.sketches_classic_hll_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_classic_hll) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_classic_hll AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_classic_hll AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_apply_typmod(sketch_classic_hll, integer)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_apply_typmod(sketch_classic_hll, integer) IS
  'support for sketch_classic_hll';

CREATE CAST (sketch_classic_hll AS sketch_classic_hll)
  WITH FUNCTION sketches_internal.sketches_classic_hll_apply_typmod(sketch_classic_hll, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_classic_hll AS sketch_classic_hll) IS
  'fits it to the declared size and kind';

CREATE FUNCTION classic_hll_info(sketch sketch_classic_hll)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 200;
COMMENT ON FUNCTION classic_hll_info(sketch_classic_hll) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_classic_hll)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 200;
COMMENT ON FUNCTION sketch_summary(sketch_classic_hll) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_classic_hll_eq(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_eq(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR = (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_ne(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_ne(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR <> (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_lt(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_lt(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR < (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_le(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_le(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR <= (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_gt(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_gt(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR > (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_ge(sketch_classic_hll, sketch_classic_hll)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_ge(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR >= (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_classic_hll, sketch_classic_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_classic_hll_cmp(sketch_classic_hll, sketch_classic_hll)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_cmp(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_hash(sketch_classic_hll)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_hash(sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_hash_extended(sketch_classic_hll, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_hash_extended(sketch_classic_hll, bigint) IS
  'support for sketch_classic_hll';

CREATE OPERATOR CLASS sketch_classic_hll_ops DEFAULT FOR TYPE sketch_classic_hll USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_classic_hll_cmp(sketch_classic_hll, sketch_classic_hll);
COMMENT ON OPERATOR CLASS sketch_classic_hll_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_classic_hll_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_classic_hll_ops DEFAULT FOR TYPE sketch_classic_hll USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_classic_hll_hash(sketch_classic_hll),
  FUNCTION 2 sketches_internal.sketches_classic_hll_hash_extended(sketch_classic_hll, bigint);
COMMENT ON OPERATOR CLASS sketch_classic_hll_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_classic_hll_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION classic_hll_merge(a sketch_classic_hll, b sketch_classic_hll)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION classic_hll_merge(sketch_classic_hll, sketch_classic_hll) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_classic_hll, RIGHTARG = sketch_classic_hll, FUNCTION = classic_hll_merge);
COMMENT ON OPERATOR || (sketch_classic_hll, sketch_classic_hll) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_classic_hll_refuse_text(sketch_classic_hll, text)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_refuse_text(sketch_classic_hll, text) IS
  'support for sketch_classic_hll';

CREATE OPERATOR || (
  LEFTARG = sketch_classic_hll, RIGHTARG = text, FUNCTION = sketches_internal.sketches_classic_hll_refuse_text);
COMMENT ON OPERATOR || (sketch_classic_hll, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_classic_hll_refuse_text(text, sketch_classic_hll)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_refuse_text(text, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_classic_hll, FUNCTION = sketches_internal.sketches_classic_hll_refuse_text);
COMMENT ON OPERATOR || (text, sketch_classic_hll) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_classic_hll_merge_step(sketch_classic_hll, sketch_classic_hll)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 20;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_merge_step(sketch_classic_hll, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_merge_final(sketch_classic_hll)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_merge_final(sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_frame_push(internal, sketch_classic_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 20;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_frame_push(internal, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_frame_pop(internal, sketch_classic_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_frame_pop(internal, sketch_classic_hll) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_frame_final(internal)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_frame_final(internal) IS
  'support for sketch_classic_hll';

CREATE AGGREGATE classic_hll_merge_agg(sketch sketch_classic_hll) (
  SFUNC = sketches_internal.sketches_classic_hll_merge_step, STYPE = sketch_classic_hll, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_classic_hll_merge_final, COMBINEFUNC = sketches_internal.sketches_classic_hll_merge_step,
  MSFUNC = sketches_internal.sketches_classic_hll_frame_push, MINVFUNC = sketches_internal.sketches_classic_hll_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_classic_hll_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE classic_hll_merge_agg(sketch_classic_hll) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_classic_hll_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_serialize(internal) IS 'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_combine(internal, internal) IS
  'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_final(internal)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_final(internal) IS 'support for sketch_classic_hll';

CREATE FUNCTION sketches_internal.sketches_classic_hll_agg_step(internal, value anycompatible)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_agg_step(internal, anycompatible) IS
  'support for classic_hll_agg';

CREATE AGGREGATE classic_hll_agg(value anycompatible) (
  SFUNC = sketches_internal.sketches_classic_hll_agg_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_classic_hll_final, COMBINEFUNC = sketches_internal.sketches_classic_hll_combine,
  SERIALFUNC = sketches_internal.sketches_classic_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE classic_hll_agg(anycompatible) IS
  'the registers of hll_add_agg(hll_hash_any(value)), which depend on the value''s type';

CREATE FUNCTION sketches_internal.sketches_classic_hll_agg_step(internal, value anycompatible, log2m integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_agg_step(internal, anycompatible, integer) IS
  'support for classic_hll_agg';

CREATE AGGREGATE classic_hll_agg(value anycompatible, log2m integer) (
  SFUNC = sketches_internal.sketches_classic_hll_agg_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_classic_hll_final, COMBINEFUNC = sketches_internal.sketches_classic_hll_combine,
  SERIALFUNC = sketches_internal.sketches_classic_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE classic_hll_agg(anycompatible, integer) IS
  'the registers of hll_add_agg(hll_hash_any(value)), which depend on the value''s type';

CREATE FUNCTION sketches_internal.sketches_classic_hll_agg_step(
    internal,
    value anycompatible,
    log2m integer,
    regwidth integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_classic_hll_agg_step(internal, anycompatible, integer, integer) IS
  'support for classic_hll_agg';

CREATE AGGREGATE classic_hll_agg(value anycompatible, log2m integer, regwidth integer) (
  SFUNC = sketches_internal.sketches_classic_hll_agg_step, STYPE = internal, SSPACE = 400,
  FINALFUNC = sketches_internal.sketches_classic_hll_final, COMBINEFUNC = sketches_internal.sketches_classic_hll_combine,
  SERIALFUNC = sketches_internal.sketches_classic_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE classic_hll_agg(anycompatible, integer, integer) IS
  'the registers of hll_add_agg(hll_hash_any(value)), which depend on the value''s type';

CREATE FUNCTION classic_hll_new(log2m integer DEFAULT 11, regwidth integer DEFAULT 5)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION classic_hll_new(integer, integer) IS 'an empty sketch';

CREATE FUNCTION classic_hll_add(sketch sketch_classic_hll, value anycompatible)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_argument_support;
COMMENT ON FUNCTION classic_hll_add(sketch_classic_hll, anycompatible) IS
  'the sketch with one more value, whose hash depends on its type';

CREATE TYPE classic_hll_hashval;

CREATE FUNCTION sketches_internal.classic_hll_hashval_in(cstring, oid, integer)
  RETURNS classic_hll_hashval
  AS 'int8in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.classic_hll_hashval_in(cstring, oid, integer) IS
  'support for classic_hll_hashval';

CREATE FUNCTION sketches_internal.classic_hll_hashval_out(classic_hll_hashval)
  RETURNS cstring
  AS 'int8out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.classic_hll_hashval_out(classic_hll_hashval) IS
  'support for classic_hll_hashval';

CREATE FUNCTION sketches_internal.classic_hll_hashval_recv(internal, oid, integer)
  RETURNS classic_hll_hashval
  AS 'int8recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.classic_hll_hashval_recv(internal, oid, integer) IS
  'support for classic_hll_hashval';

CREATE FUNCTION sketches_internal.classic_hll_hashval_send(classic_hll_hashval)
  RETURNS bytea
  AS 'int8send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.classic_hll_hashval_send(classic_hll_hashval) IS
  'support for classic_hll_hashval';

CREATE TYPE classic_hll_hashval (
  INPUT = sketches_internal.classic_hll_hashval_in, OUTPUT = sketches_internal.classic_hll_hashval_out,
  RECEIVE = sketches_internal.classic_hll_hashval_recv, SEND = sketches_internal.classic_hll_hashval_send,
  LIKE = bigint, CATEGORY = 'U');
COMMENT ON TYPE classic_hll_hashval IS 'a hash that a sketch_classic_hll takes as it is';

CREATE CAST (bigint AS classic_hll_hashval) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (bigint AS classic_hll_hashval) IS 'the same value';

CREATE CAST (classic_hll_hashval AS bigint) WITHOUT FUNCTION;
COMMENT ON CAST (classic_hll_hashval AS bigint) IS 'the same value';

CREATE FUNCTION classic_hll_hashval(integer)
  RETURNS classic_hll_hashval
  AS 'int48' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION classic_hll_hashval(integer) IS 'the same number, as a hash';

CREATE CAST (integer AS classic_hll_hashval) WITH FUNCTION classic_hll_hashval(integer) AS ASSIGNMENT;
COMMENT ON CAST (integer AS classic_hll_hashval) IS 'the same number, as a hash';

CREATE FUNCTION classic_hll_hash(value anycompatible, seed integer DEFAULT 0)
  RETURNS classic_hll_hashval
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_hash' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT SUPPORT sketches_internal.sketches_argument_support;
COMMENT ON FUNCTION classic_hll_hash(anycompatible, integer) IS
  'the hash of hll_hash_any(value, seed)';

CREATE FUNCTION classic_hll_count(sketch sketch_classic_hll)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_count' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION classic_hll_count(sketch_classic_hll) IS
  'the estimated number of distinct values';

CREATE FUNCTION classic_hll_bounds(
    sketch sketch_classic_hll,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_bounds' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION classic_hll_bounds(sketch_classic_hll, float8) IS
  'bounds of the number of distinct values';

CREATE FUNCTION classic_hll_import(bytes bytea)
  RETURNS sketch_classic_hll
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_import' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 500;
COMMENT ON FUNCTION classic_hll_import(bytea) IS 'the sketch of a value of postgresql-hll';

CREATE FUNCTION classic_hll_export(
    sketch sketch_classic_hll,
    expthresh bigint DEFAULT -1,
    sparseon integer DEFAULT 1)
  RETURNS bytea
  AS 'MODULE_PATHNAME', 'sketches_classic_hll_export' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 500;
COMMENT ON FUNCTION classic_hll_export(sketch_classic_hll, bigint, integer) IS
  'the sketch as a value of postgresql-hll';

-- sketch_set: an exact set of values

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

-- sketch_sliding_sum: counts, sums and averages over any recent span

CREATE TYPE sketches_start;

CREATE FUNCTION sketches_internal.sketches_start_in(cstring, oid, integer)
  RETURNS sketches_start
  AS 'timestamptz_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_in(cstring, oid, integer) IS 'support for sketches_start';

CREATE FUNCTION sketches_internal.sketches_start_out(sketches_start)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_out(sketches_start) IS 'support for sketches_start';

CREATE FUNCTION sketches_internal.sketches_start_recv(internal, oid, integer)
  RETURNS sketches_start
  AS 'timestamptz_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_recv(internal, oid, integer) IS 'support for sketches_start';

CREATE FUNCTION sketches_internal.sketches_start_send(sketches_start)
  RETURNS bytea
  AS 'timestamptz_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_send(sketches_start) IS 'support for sketches_start';

CREATE TYPE sketches_start (
  INPUT = sketches_internal.sketches_start_in, OUTPUT = sketches_internal.sketches_start_out,
  RECEIVE = sketches_internal.sketches_start_recv, SEND = sketches_internal.sketches_start_send,
  LIKE = timestamptz, CATEGORY = 'T');
COMMENT ON TYPE sketches_start IS 'stands for timestamptz as the start of a span';

CREATE CAST (timestamptz AS sketches_start) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (timestamptz AS sketches_start) IS 'the same value';

CREATE CAST (sketches_start AS timestamptz) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_start AS timestamptz) IS 'the same value';

CREATE FUNCTION sketches_internal.sketches_start_from_timestamp(timestamp)
  RETURNS sketches_start
  AS 'timestamp_timestamptz' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_from_timestamp(timestamp) IS 'that time in the session''s zone';

CREATE CAST (timestamp AS sketches_start) WITH FUNCTION sketches_internal.sketches_start_from_timestamp(timestamp) AS IMPLICIT;
COMMENT ON CAST (timestamp AS sketches_start) IS 'that time in the session''s zone';

CREATE FUNCTION sketches_internal.sketches_start_from_date(date)
  RETURNS sketches_start
  AS 'date_timestamptz' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_start_from_date(date) IS 'that time in the session''s zone';

CREATE CAST (date AS sketches_start) WITH FUNCTION sketches_internal.sketches_start_from_date(date) AS IMPLICIT;
COMMENT ON CAST (date AS sketches_start) IS 'that time in the session''s zone';

CREATE TYPE sketches_span;

CREATE FUNCTION sketches_internal.sketches_span_in(cstring, oid, integer)
  RETURNS sketches_span
  AS 'interval_in' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_span_in(cstring, oid, integer) IS 'support for sketches_span';

CREATE FUNCTION sketches_internal.sketches_span_out(sketches_span)
  RETURNS cstring
  AS 'interval_out' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_span_out(sketches_span) IS 'support for sketches_span';

CREATE FUNCTION sketches_internal.sketches_span_recv(internal, oid, integer)
  RETURNS sketches_span
  AS 'interval_recv' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_span_recv(internal, oid, integer) IS 'support for sketches_span';

CREATE FUNCTION sketches_internal.sketches_span_send(sketches_span)
  RETURNS bytea
  AS 'interval_send' LANGUAGE internal
  STABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_span_send(sketches_span) IS 'support for sketches_span';

CREATE TYPE sketches_span (
  INPUT = sketches_internal.sketches_span_in, OUTPUT = sketches_internal.sketches_span_out,
  RECEIVE = sketches_internal.sketches_span_recv, SEND = sketches_internal.sketches_span_send,
  LIKE = interval, CATEGORY = 'T');
COMMENT ON TYPE sketches_span IS 'stands for an interval that is given as a string';

CREATE CAST (interval AS sketches_span) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (interval AS sketches_span) IS 'the same value';

CREATE CAST (sketches_span AS interval) WITHOUT FUNCTION AS IMPLICIT;
COMMENT ON CAST (sketches_span AS interval) IS 'the same value';

CREATE CAST (text AS sketches_span) WITH INOUT AS IMPLICIT;
COMMENT ON CAST (text AS sketches_span) IS 'the interval that it spells';

CREATE CAST (varchar AS sketches_span) WITH INOUT AS IMPLICIT;
COMMENT ON CAST (varchar AS sketches_span) IS 'the interval that it spells';

CREATE TYPE sketch_sliding_sum;

CREATE FUNCTION sketches_internal.sketches_sliding_sum_in(cstring, oid, integer)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_in(cstring, oid, integer) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_out(sketch_sliding_sum)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 200;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_out(sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_recv(internal, oid, integer)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_recv(internal, oid, integer) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_send(sketch_sliding_sum)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_send(sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE TYPE sketch_sliding_sum (
  INPUT = sketches_internal.sketches_sliding_sum_in, OUTPUT = sketches_internal.sketches_sliding_sum_out,
  RECEIVE = sketches_internal.sketches_sliding_sum_recv, SEND = sketches_internal.sketches_sliding_sum_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = main);
COMMENT ON TYPE sketch_sliding_sum IS 'mergeable counts, sums and averages over any recent span';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_from_bytea(bytea)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 3000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_from_bytea(bytea) IS 'support for sketch_sliding_sum';

CREATE CAST (bytea AS sketch_sliding_sum)
  WITH FUNCTION sketches_internal.sketches_sliding_sum_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_sliding_sum) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_sliding_sum AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_sliding_sum AS bytea) IS 'the stored bytes';

CREATE FUNCTION sliding_info(sketch sketch_sliding_sum)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 600;
COMMENT ON FUNCTION sliding_info(sketch_sliding_sum) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_sliding_sum)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 600;
COMMENT ON FUNCTION sketch_summary(sketch_sliding_sum) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_eq(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_eq(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR = (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_ne(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_ne(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR <> (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_lt(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_lt(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR < (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_le(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_le(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR <= (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_gt(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_gt(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR > (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_ge(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_ge(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR >= (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_sliding_sum, sketch_sliding_sum) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_cmp(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_cmp(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_hash(sketch_sliding_sum)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_hash(sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_hash_extended(sketch_sliding_sum, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_hash_extended(sketch_sliding_sum, bigint) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR CLASS sketch_sliding_sum_ops DEFAULT FOR TYPE sketch_sliding_sum USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_sliding_sum_cmp(sketch_sliding_sum, sketch_sliding_sum);
COMMENT ON OPERATOR CLASS sketch_sliding_sum_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_sum_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_sliding_sum_ops DEFAULT FOR TYPE sketch_sliding_sum USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_sliding_sum_hash(sketch_sliding_sum),
  FUNCTION 2 sketches_internal.sketches_sliding_sum_hash_extended(sketch_sliding_sum, bigint);
COMMENT ON OPERATOR CLASS sketch_sliding_sum_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_sum_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION sliding_merge(a sketch_sliding_sum, b sketch_sliding_sum)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_merge(sketch_sliding_sum, sketch_sliding_sum) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_sum, RIGHTARG = sketch_sliding_sum, FUNCTION = sliding_merge);
COMMENT ON OPERATOR || (sketch_sliding_sum, sketch_sliding_sum) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_refuse_text(sketch_sliding_sum, text)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_refuse_text(sketch_sliding_sum, text) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_sum, RIGHTARG = text, FUNCTION = sketches_internal.sketches_sliding_sum_refuse_text);
COMMENT ON OPERATOR || (sketch_sliding_sum, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_refuse_text(text, sketch_sliding_sum)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_refuse_text(text, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_sliding_sum, FUNCTION = sketches_internal.sketches_sliding_sum_refuse_text);
COMMENT ON OPERATOR || (text, sketch_sliding_sum) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_merge_step(sketch_sliding_sum, sketch_sliding_sum)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_merge_step(sketch_sliding_sum, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_merge_final(sketch_sliding_sum)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_merge_final(sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_frame_push(internal, sketch_sliding_sum)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 2000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_frame_push(internal, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_frame_pop(internal, sketch_sliding_sum)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_frame_pop(internal, sketch_sliding_sum) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_frame_final(internal)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_frame_final(internal) IS
  'support for sketch_sliding_sum';

CREATE AGGREGATE sliding_merge_agg(sketch sketch_sliding_sum) (
  SFUNC = sketches_internal.sketches_sliding_sum_merge_step, STYPE = sketch_sliding_sum, SSPACE = 1700,
  FINALFUNC = sketches_internal.sketches_sliding_sum_merge_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_merge_step,
  MSFUNC = sketches_internal.sketches_sliding_sum_frame_push, MINVFUNC = sketches_internal.sketches_sliding_sum_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_sliding_sum_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_merge_agg(sketch_sliding_sum) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_serialize(internal) IS 'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_combine(internal, internal) IS
  'support for sketch_sliding_sum';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_final(internal)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_final(internal) IS 'support for sketch_sliding_sum';

CREATE FUNCTION sliding_sum_new(epsilon float8 DEFAULT 0.01)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_sum_new(float8) IS 'an empty sketch';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_sum, interval, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_trim_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_sum, sketches_start, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_sum, sketches_span, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_sum, last bigint, as_of bigint)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_trim_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_sum, bigint, bigint) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_sum, last text, as_of text)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_trim_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_sum, text, text) IS
  'the sketch without the events before the span';

CREATE FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, at timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, timestamptz) IS
  'support for sliding_count_agg';

CREATE AGGREGATE sliding_count_agg(at timestamptz) (
  SFUNC = sketches_internal.sketches_sliding_count_agg_step, STYPE = internal, SSPACE = 1700,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_count_agg(timestamptz) IS 'a sliding sketch of the number of events';

CREATE FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, at timestamptz, epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, timestamptz, float8) IS
  'support for sliding_count_agg';

CREATE AGGREGATE sliding_count_agg(at timestamptz, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_count_agg_step, STYPE = internal, SSPACE = 1700,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_count_agg(timestamptz, float8) IS
  'a sliding sketch of the number of events';

CREATE FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, bigint) IS
  'support for sliding_count_agg';

CREATE AGGREGATE sliding_count_agg(at bigint) (
  SFUNC = sketches_internal.sketches_sliding_count_agg_step, STYPE = internal, SSPACE = 1700,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_count_agg(bigint) IS 'a sliding sketch of the number of events';

CREATE FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, at bigint, epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_count_agg_step(internal, bigint, float8) IS
  'support for sliding_count_agg';

CREATE AGGREGATE sliding_count_agg(at bigint, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_count_agg_step, STYPE = internal, SSPACE = 1700,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_count_agg(bigint, float8) IS
  'a sliding sketch of the number of events';

CREATE DOMAIN sketches_moment AS timestamptz;
COMMENT ON DOMAIN sketches_moment IS 'stands for timestamptz as an argument';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, value bigint, at timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, bigint, timestamptz) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value bigint, at timestamptz) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(bigint, timestamptz) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(
    internal,
    value bigint,
    at timestamptz,
    epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, bigint, timestamptz, float8) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value bigint, at timestamptz, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(bigint, timestamptz, float8) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, value bigint, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, bigint, bigint) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value bigint, at bigint) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(bigint, bigint) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, value bigint, at bigint, epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, bigint, bigint, float8) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value bigint, at bigint, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(bigint, bigint, float8) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, value sketches_whole, at sketches_moment)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, sketches_whole, sketches_moment) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value sketches_whole, at sketches_moment) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(sketches_whole, sketches_moment) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(
    internal,
    value sketches_whole,
    at sketches_moment,
    epsilon sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, sketches_whole, sketches_moment, sketches_float8) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value sketches_whole, at sketches_moment, epsilon sketches_float8) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(sketches_whole, sketches_moment, sketches_float8) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, value sketches_whole, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, sketches_whole, bigint) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value sketches_whole, at bigint) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(sketches_whole, bigint) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sketches_internal.sketches_sliding_sum_agg_step(
    internal,
    value sketches_whole,
    at bigint,
    epsilon sketches_float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_sum_agg_step(internal, sketches_whole, bigint, sketches_float8) IS
  'support for sliding_sum_agg';

CREATE AGGREGATE sliding_sum_agg(value sketches_whole, at bigint, epsilon sketches_float8) (
  SFUNC = sketches_internal.sketches_sliding_sum_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_sum_final, COMBINEFUNC = sketches_internal.sketches_sliding_sum_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_sum_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_sum_agg(sketches_whole, bigint, sketches_float8) IS
  'a sliding sketch of the number of events and the sum of their values';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, at timestamptz)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, at bigint)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, bigint) IS 'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, at text)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, text) IS 'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, value bigint, at timestamptz)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, bigint, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, value bigint, at bigint)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, bigint, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_sum, value bigint, at text)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_sum, bigint, text) IS
  'the sketch with one more event';

CREATE DOMAIN sketches_sliding_sum_alias AS sketch_sliding_sum;
COMMENT ON DOMAIN sketches_sliding_sum_alias IS 'stands for sketch_sliding_sum as an argument';

CREATE FUNCTION sliding_add(sketch sketches_sliding_sum_alias, value sketches_whole, at timestamptz)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketches_sliding_sum_alias, sketches_whole, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketches_sliding_sum_alias, value sketches_whole, at bigint)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketches_sliding_sum_alias, sketches_whole, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketches_sliding_sum_alias, value sketches_whole, at text)
  RETURNS sketch_sliding_sum
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 3000;
COMMENT ON FUNCTION sliding_add(sketches_sliding_sum_alias, sketches_whole, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_count(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_count(sketch_sliding_sum, interval, timestamptz) IS
  'the number of events in the span';

CREATE FUNCTION sliding_count(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_count(sketch_sliding_sum, sketches_start, timestamptz) IS
  'the number of events in the span';

CREATE FUNCTION sliding_count(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_count(sketch_sliding_sum, sketches_span, timestamptz) IS
  'the number of events in the span';

CREATE FUNCTION sliding_count(sketch sketch_sliding_sum, last bigint, as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_count(sketch_sliding_sum, bigint, bigint) IS
  'the number of events in the span';

CREATE FUNCTION sliding_count(sketch sketch_sliding_sum, last text, as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_count(sketch_sliding_sum, text, text) IS
  'the number of events in the span';

CREATE FUNCTION sliding_count_bounds(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_count_bounds(sketch_sliding_sum, interval, timestamptz) IS
  'bounds of the number of events in the span';

CREATE FUNCTION sliding_count_bounds(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_count_bounds(sketch_sliding_sum, sketches_start, timestamptz) IS
  'bounds of the number of events in the span';

CREATE FUNCTION sliding_count_bounds(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_count_bounds(sketch_sliding_sum, sketches_span, timestamptz) IS
  'bounds of the number of events in the span';

CREATE FUNCTION sliding_count_bounds(
    sketch sketch_sliding_sum,
    last bigint,
    as_of bigint,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_count_bounds(sketch_sliding_sum, bigint, bigint) IS
  'bounds of the number of events in the span';

CREATE FUNCTION sliding_count_bounds(
    sketch sketch_sliding_sum,
    last text,
    as_of text,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_count_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 100 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_count_bounds(sketch_sliding_sum, text, text) IS
  'bounds of the number of events in the span';

CREATE FUNCTION sliding_sum(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 200;
COMMENT ON FUNCTION sliding_sum(sketch_sliding_sum, interval, timestamptz) IS
  'the sum of the values in the span';

CREATE FUNCTION sliding_sum(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 200;
COMMENT ON FUNCTION sliding_sum(sketch_sliding_sum, sketches_start, timestamptz) IS
  'the sum of the values in the span';

CREATE FUNCTION sliding_sum(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 200;
COMMENT ON FUNCTION sliding_sum(sketch_sliding_sum, sketches_span, timestamptz) IS
  'the sum of the values in the span';

CREATE FUNCTION sliding_sum(sketch sketch_sliding_sum, last bigint, as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 200;
COMMENT ON FUNCTION sliding_sum(sketch_sliding_sum, bigint, bigint) IS
  'the sum of the values in the span';

CREATE FUNCTION sliding_sum(sketch sketch_sliding_sum, last text, as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 200;
COMMENT ON FUNCTION sliding_sum(sketch_sliding_sum, text, text) IS
  'the sum of the values in the span';

CREATE FUNCTION sliding_sum_bounds(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 200 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_sum_bounds(sketch_sliding_sum, interval, timestamptz) IS
  'bounds of the sum of the values in the span';

CREATE FUNCTION sliding_sum_bounds(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 200 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_sum_bounds(sketch_sliding_sum, sketches_start, timestamptz) IS
  'bounds of the sum of the values in the span';

CREATE FUNCTION sliding_sum_bounds(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 200 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_sum_bounds(sketch_sliding_sum, sketches_span, timestamptz) IS
  'bounds of the sum of the values in the span';

CREATE FUNCTION sliding_sum_bounds(
    sketch sketch_sliding_sum,
    last bigint,
    as_of bigint,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 200 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_sum_bounds(sketch_sliding_sum, bigint, bigint) IS
  'bounds of the sum of the values in the span';

CREATE FUNCTION sliding_sum_bounds(
    sketch sketch_sliding_sum,
    last text,
    as_of text,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_sum_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 200 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_sum_bounds(sketch_sliding_sum, text, text) IS
  'bounds of the sum of the values in the span';

CREATE FUNCTION sliding_avg(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sliding_avg(sketch_sliding_sum, interval, timestamptz) IS
  'the mean of the values in the span';

CREATE FUNCTION sliding_avg(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sliding_avg(sketch_sliding_sum, sketches_start, timestamptz) IS
  'the mean of the values in the span';

CREATE FUNCTION sliding_avg(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sliding_avg(sketch_sliding_sum, sketches_span, timestamptz) IS
  'the mean of the values in the span';

CREATE FUNCTION sliding_avg(sketch sketch_sliding_sum, last bigint, as_of bigint)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sliding_avg(sketch_sliding_sum, bigint, bigint) IS
  'the mean of the values in the span';

CREATE FUNCTION sliding_avg(sketch sketch_sliding_sum, last text, as_of text)
  RETURNS numeric
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 300;
COMMENT ON FUNCTION sliding_avg(sketch_sliding_sum, text, text) IS
  'the mean of the values in the span';

CREATE FUNCTION sliding_avg_bounds(
    sketch sketch_sliding_sum,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low numeric,
    OUT high numeric)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_avg_bounds(sketch_sliding_sum, interval, timestamptz) IS
  'bounds of the mean of the values in the span';

CREATE FUNCTION sliding_avg_bounds(
    sketch sketch_sliding_sum,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low numeric,
    OUT high numeric)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_avg_bounds(sketch_sliding_sum, sketches_start, timestamptz) IS
  'bounds of the mean of the values in the span';

CREATE FUNCTION sliding_avg_bounds(
    sketch sketch_sliding_sum,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low numeric,
    OUT high numeric)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_avg_bounds(sketch_sliding_sum, sketches_span, timestamptz) IS
  'bounds of the mean of the values in the span';

CREATE FUNCTION sliding_avg_bounds(
    sketch sketch_sliding_sum,
    last bigint,
    as_of bigint,
    OUT low numeric,
    OUT high numeric)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_avg_bounds(sketch_sliding_sum, bigint, bigint) IS
  'bounds of the mean of the values in the span';

CREATE FUNCTION sliding_avg_bounds(
    sketch sketch_sliding_sum,
    last text,
    as_of text,
    OUT low numeric,
    OUT high numeric)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_avg_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 300 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_avg_bounds(sketch_sliding_sum, text, text) IS
  'bounds of the mean of the values in the span';

-- sketch_sliding_minmax: extremes over any recent span

CREATE TYPE sketch_sliding_minmax;

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_in(cstring, oid, integer)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_in(cstring, oid, integer) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_out(sketch_sliding_minmax)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 20;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_out(sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_recv(internal, oid, integer)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_recv(internal, oid, integer) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_send(sketch_sliding_minmax)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_send(sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE TYPE sketch_sliding_minmax (
  INPUT = sketches_internal.sketches_sliding_minmax_in, OUTPUT = sketches_internal.sketches_sliding_minmax_out,
  RECEIVE = sketches_internal.sketches_sliding_minmax_recv, SEND = sketches_internal.sketches_sliding_minmax_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = main);
COMMENT ON TYPE sketch_sliding_minmax IS 'mergeable minima and maxima over any recent span';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_from_bytea(bytea)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_from_bytea(bytea) IS
  'support for sketch_sliding_minmax';

CREATE CAST (bytea AS sketch_sliding_minmax)
  WITH FUNCTION sketches_internal.sketches_sliding_minmax_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_sliding_minmax) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_sliding_minmax AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_sliding_minmax AS bytea) IS 'the stored bytes';

CREATE FUNCTION sliding_info(sketch sketch_sliding_minmax)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 300;
COMMENT ON FUNCTION sliding_info(sketch_sliding_minmax) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_sliding_minmax)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 300;
COMMENT ON FUNCTION sketch_summary(sketch_sliding_minmax) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_eq(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_eq(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR = (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_ne(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_ne(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR <> (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_lt(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_lt(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR < (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_le(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_le(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR <= (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_gt(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_gt(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR > (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_ge(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_ge(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR >= (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_cmp(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_cmp(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_hash(sketch_sliding_minmax)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_hash(sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_hash_extended(sketch_sliding_minmax, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_hash_extended(sketch_sliding_minmax, bigint) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR CLASS sketch_sliding_minmax_ops DEFAULT FOR TYPE sketch_sliding_minmax USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_sliding_minmax_cmp(sketch_sliding_minmax, sketch_sliding_minmax);
COMMENT ON OPERATOR CLASS sketch_sliding_minmax_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_minmax_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_sliding_minmax_ops DEFAULT FOR TYPE sketch_sliding_minmax USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_sliding_minmax_hash(sketch_sliding_minmax),
  FUNCTION 2 sketches_internal.sketches_sliding_minmax_hash_extended(sketch_sliding_minmax, bigint);
COMMENT ON OPERATOR CLASS sketch_sliding_minmax_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_minmax_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION sliding_merge(a sketch_sliding_minmax, b sketch_sliding_minmax)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_merge(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = sketch_sliding_minmax, FUNCTION = sliding_merge);
COMMENT ON OPERATOR || (sketch_sliding_minmax, sketch_sliding_minmax) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_refuse_text(sketch_sliding_minmax, text)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_refuse_text(sketch_sliding_minmax, text) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_minmax, RIGHTARG = text, FUNCTION = sketches_internal.sketches_sliding_minmax_refuse_text);
COMMENT ON OPERATOR || (sketch_sliding_minmax, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_refuse_text(text, sketch_sliding_minmax)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_refuse_text(text, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_sliding_minmax, FUNCTION = sketches_internal.sketches_sliding_minmax_refuse_text);
COMMENT ON OPERATOR || (text, sketch_sliding_minmax) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_merge_step(sketch_sliding_minmax, sketch_sliding_minmax)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 50;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_merge_step(sketch_sliding_minmax, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_merge_final(sketch_sliding_minmax)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_merge_final(sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_frame_push(internal, sketch_sliding_minmax)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 50;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_frame_push(internal, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_frame_pop(internal, sketch_sliding_minmax)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_frame_pop(internal, sketch_sliding_minmax) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_frame_final(internal)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_frame_final(internal) IS
  'support for sketch_sliding_minmax';

CREATE AGGREGATE sliding_merge_agg(sketch sketch_sliding_minmax) (
  SFUNC = sketches_internal.sketches_sliding_minmax_merge_step, STYPE = sketch_sliding_minmax, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_minmax_merge_final, COMBINEFUNC = sketches_internal.sketches_sliding_minmax_merge_step,
  MSFUNC = sketches_internal.sketches_sliding_minmax_frame_push, MINVFUNC = sketches_internal.sketches_sliding_minmax_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_sliding_minmax_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_merge_agg(sketch_sliding_minmax) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_serialize(internal) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_combine(internal, internal) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_final(internal)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_final(internal) IS
  'support for sketch_sliding_minmax';

CREATE FUNCTION sliding_minmax_new(epsilon float8 DEFAULT 0.01)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_minmax_new(float8) IS 'an empty sketch';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_minmax,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_minmax, interval, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_minmax,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_trim_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_minmax, sketches_start, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_minmax,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_minmax, sketches_span, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_minmax, last bigint, as_of bigint)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_trim_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_minmax, bigint, bigint) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_minmax, last text, as_of text)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_trim_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_minmax, text, text) IS
  'the sketch without the events before the span';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, value float8, at timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, float8, timestamptz) IS
  'support for sliding_minmax_agg';

CREATE AGGREGATE sliding_minmax_agg(value float8, at timestamptz) (
  SFUNC = sketches_internal.sketches_sliding_minmax_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_minmax_final, COMBINEFUNC = sketches_internal.sketches_sliding_minmax_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_minmax_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_minmax_agg(float8, timestamptz) IS
  'a sliding sketch of the least and the greatest value';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(
    internal,
    value float8,
    at timestamptz,
    epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, float8, timestamptz, float8) IS
  'support for sliding_minmax_agg';

CREATE AGGREGATE sliding_minmax_agg(value float8, at timestamptz, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_minmax_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_minmax_final, COMBINEFUNC = sketches_internal.sketches_sliding_minmax_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_minmax_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_minmax_agg(float8, timestamptz, float8) IS
  'a sliding sketch of the least and the greatest value';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, value float8, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, float8, bigint) IS
  'support for sliding_minmax_agg';

CREATE AGGREGATE sliding_minmax_agg(value float8, at bigint) (
  SFUNC = sketches_internal.sketches_sliding_minmax_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_minmax_final, COMBINEFUNC = sketches_internal.sketches_sliding_minmax_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_minmax_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_minmax_agg(float8, bigint) IS
  'a sliding sketch of the least and the greatest value';

CREATE FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, value float8, at bigint, epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_minmax_agg_step(internal, float8, bigint, float8) IS
  'support for sliding_minmax_agg';

CREATE AGGREGATE sliding_minmax_agg(value float8, at bigint, epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_minmax_agg_step, STYPE = internal, SSPACE = 3300,
  FINALFUNC = sketches_internal.sketches_sliding_minmax_final, COMBINEFUNC = sketches_internal.sketches_sliding_minmax_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_minmax_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_minmax_agg(float8, bigint, float8) IS
  'a sliding sketch of the least and the greatest value';

CREATE FUNCTION sliding_add(sketch sketch_sliding_minmax, value float8, at timestamptz)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_add(sketch_sliding_minmax, float8, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_minmax, value float8, at bigint)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_add(sketch_sliding_minmax, float8, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_minmax, value float8, at text)
  RETURNS sketch_sliding_minmax
  AS 'MODULE_PATHNAME', 'sketches_sliding_minmax_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 100;
COMMENT ON FUNCTION sliding_add(sketch_sliding_minmax, float8, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_min(
    sketch sketch_sliding_minmax,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_min(sketch_sliding_minmax, interval, timestamptz) IS
  'the least value in the span';

CREATE FUNCTION sliding_min(
    sketch sketch_sliding_minmax,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_min(sketch_sliding_minmax, sketches_start, timestamptz) IS
  'the least value in the span';

CREATE FUNCTION sliding_min(
    sketch sketch_sliding_minmax,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_min(sketch_sliding_minmax, sketches_span, timestamptz) IS
  'the least value in the span';

CREATE FUNCTION sliding_min(sketch sketch_sliding_minmax, last bigint, as_of bigint)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_min(sketch_sliding_minmax, bigint, bigint) IS
  'the least value in the span';

CREATE FUNCTION sliding_min(sketch sketch_sliding_minmax, last text, as_of text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_min(sketch_sliding_minmax, text, text) IS
  'the least value in the span';

CREATE FUNCTION sliding_min_bounds(
    sketch sketch_sliding_minmax,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_min_bounds(sketch_sliding_minmax, interval, timestamptz) IS
  'bounds of the least value in the span';

CREATE FUNCTION sliding_min_bounds(
    sketch sketch_sliding_minmax,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_min_bounds(sketch_sliding_minmax, sketches_start, timestamptz) IS
  'bounds of the least value in the span';

CREATE FUNCTION sliding_min_bounds(
    sketch sketch_sliding_minmax,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_min_bounds(sketch_sliding_minmax, sketches_span, timestamptz) IS
  'bounds of the least value in the span';

CREATE FUNCTION sliding_min_bounds(
    sketch sketch_sliding_minmax,
    last bigint,
    as_of bigint,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_min_bounds(sketch_sliding_minmax, bigint, bigint) IS
  'bounds of the least value in the span';

CREATE FUNCTION sliding_min_bounds(
    sketch sketch_sliding_minmax,
    last text,
    as_of text,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_min_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_min_bounds(sketch_sliding_minmax, text, text) IS
  'bounds of the least value in the span';

CREATE FUNCTION sliding_max(
    sketch sketch_sliding_minmax,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_max(sketch_sliding_minmax, interval, timestamptz) IS
  'the greatest value in the span';

CREATE FUNCTION sliding_max(
    sketch sketch_sliding_minmax,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_max(sketch_sliding_minmax, sketches_start, timestamptz) IS
  'the greatest value in the span';

CREATE FUNCTION sliding_max(
    sketch sketch_sliding_minmax,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_max(sketch_sliding_minmax, sketches_span, timestamptz) IS
  'the greatest value in the span';

CREATE FUNCTION sliding_max(sketch sketch_sliding_minmax, last bigint, as_of bigint)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_max(sketch_sliding_minmax, bigint, bigint) IS
  'the greatest value in the span';

CREATE FUNCTION sliding_max(sketch sketch_sliding_minmax, last text, as_of text)
  RETURNS float8
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION sliding_max(sketch_sliding_minmax, text, text) IS
  'the greatest value in the span';

CREATE FUNCTION sliding_max_bounds(
    sketch sketch_sliding_minmax,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_max_bounds(sketch_sliding_minmax, interval, timestamptz) IS
  'bounds of the greatest value in the span';

CREATE FUNCTION sliding_max_bounds(
    sketch sketch_sliding_minmax,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_max_bounds(sketch_sliding_minmax, sketches_start, timestamptz) IS
  'bounds of the greatest value in the span';

CREATE FUNCTION sliding_max_bounds(
    sketch sketch_sliding_minmax,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_max_bounds(sketch_sliding_minmax, sketches_span, timestamptz) IS
  'bounds of the greatest value in the span';

CREATE FUNCTION sliding_max_bounds(
    sketch sketch_sliding_minmax,
    last bigint,
    as_of bigint,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_max_bounds(sketch_sliding_minmax, bigint, bigint) IS
  'bounds of the greatest value in the span';

CREATE FUNCTION sliding_max_bounds(
    sketch sketch_sliding_minmax,
    last text,
    as_of text,
    OUT low float8,
    OUT high float8)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_max_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 10 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_max_bounds(sketch_sliding_minmax, text, text) IS
  'bounds of the greatest value in the span';

-- sketch_sliding_hll: distinct counts over any recent span

CREATE TYPE sketch_sliding_hll;

CREATE FUNCTION sketches_internal.sketches_sliding_hll_in(cstring, oid, integer)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 7000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_in(cstring, oid, integer) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_out(sketch_sliding_hll)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 600;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_out(sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_recv(internal, oid, integer)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 7000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_recv(internal, oid, integer) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_send(sketch_sliding_hll)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_send(sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_typmod_in(cstring[]) IS 'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_typmod_out(integer) IS 'support for sketch_sliding_hll';

CREATE TYPE sketch_sliding_hll (
  INPUT = sketches_internal.sketches_sliding_hll_in, OUTPUT = sketches_internal.sketches_sliding_hll_out,
  RECEIVE = sketches_internal.sketches_sliding_hll_recv, SEND = sketches_internal.sketches_sliding_hll_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external,
  TYPMOD_IN = sketches_internal.sketches_sliding_hll_typmod_in, TYPMOD_OUT = sketches_internal.sketches_sliding_hll_typmod_out);
COMMENT ON TYPE sketch_sliding_hll IS 'a mergeable count of distinct values over any recent span';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_from_bytea(bytea)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 7000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_from_bytea(bytea) IS 'support for sketch_sliding_hll';

CREATE CAST (bytea AS sketch_sliding_hll)
  WITH FUNCTION sketches_internal.sketches_sliding_hll_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_sliding_hll) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_sliding_hll AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_sliding_hll AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_apply_typmod(sketch_sliding_hll, integer)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_apply_typmod(sketch_sliding_hll, integer) IS
  'support for sketch_sliding_hll';

CREATE CAST (sketch_sliding_hll AS sketch_sliding_hll)
  WITH FUNCTION sketches_internal.sketches_sliding_hll_apply_typmod(sketch_sliding_hll, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_sliding_hll AS sketch_sliding_hll) IS
  'fits it to the declared size and kind';

CREATE FUNCTION sliding_info(sketch sketch_sliding_hll)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sliding_info(sketch_sliding_hll) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_sliding_hll)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 4000;
COMMENT ON FUNCTION sketch_summary(sketch_sliding_hll) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_eq(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_eq(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR = (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_ne(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_ne(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR <> (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_lt(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_lt(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR < (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_le(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_le(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR <= (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_gt(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_gt(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR > (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_ge(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_ge(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR >= (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_sliding_hll, sketch_sliding_hll) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_cmp(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_cmp(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_hash(sketch_sliding_hll)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_hash(sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_hash_extended(sketch_sliding_hll, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_hash_extended(sketch_sliding_hll, bigint) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR CLASS sketch_sliding_hll_ops DEFAULT FOR TYPE sketch_sliding_hll USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_sliding_hll_cmp(sketch_sliding_hll, sketch_sliding_hll);
COMMENT ON OPERATOR CLASS sketch_sliding_hll_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_hll_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_sliding_hll_ops DEFAULT FOR TYPE sketch_sliding_hll USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_sliding_hll_hash(sketch_sliding_hll),
  FUNCTION 2 sketches_internal.sketches_sliding_hll_hash_extended(sketch_sliding_hll, bigint);
COMMENT ON OPERATOR CLASS sketch_sliding_hll_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_hll_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION sliding_merge(a sketch_sliding_hll, b sketch_sliding_hll)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_merge(sketch_sliding_hll, sketch_sliding_hll) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_hll, RIGHTARG = sketch_sliding_hll, FUNCTION = sliding_merge);
COMMENT ON OPERATOR || (sketch_sliding_hll, sketch_sliding_hll) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_refuse_text(sketch_sliding_hll, text)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_refuse_text(sketch_sliding_hll, text) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_hll, RIGHTARG = text, FUNCTION = sketches_internal.sketches_sliding_hll_refuse_text);
COMMENT ON OPERATOR || (sketch_sliding_hll, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_refuse_text(text, sketch_sliding_hll)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_refuse_text(text, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_sliding_hll, FUNCTION = sketches_internal.sketches_sliding_hll_refuse_text);
COMMENT ON OPERATOR || (text, sketch_sliding_hll) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_merge_step(sketch_sliding_hll, sketch_sliding_hll)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_merge_step(sketch_sliding_hll, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_merge_final(sketch_sliding_hll)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_merge_final(sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_frame_push(internal, sketch_sliding_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_frame_push(internal, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_frame_pop(internal, sketch_sliding_hll)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_frame_pop(internal, sketch_sliding_hll) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_frame_final(internal)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_frame_final(internal) IS
  'support for sketch_sliding_hll';

CREATE AGGREGATE sliding_merge_agg(sketch sketch_sliding_hll) (
  SFUNC = sketches_internal.sketches_sliding_hll_merge_step, STYPE = sketch_sliding_hll, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_sliding_hll_merge_final, COMBINEFUNC = sketches_internal.sketches_sliding_hll_merge_step,
  MSFUNC = sketches_internal.sketches_sliding_hll_frame_push, MINVFUNC = sketches_internal.sketches_sliding_hll_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_sliding_hll_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_merge_agg(sketch_sliding_hll) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_serialize(internal) IS 'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_combine(internal, internal) IS
  'support for sketch_sliding_hll';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_final(internal)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_final(internal) IS 'support for sketch_sliding_hll';

CREATE FUNCTION sliding_hll_new("precision" integer DEFAULT 12)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_hll_new(integer) IS 'an empty sketch';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_hll,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_hll, interval, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_hll,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_trim_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_hll, sketches_start, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_hll,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_hll, sketches_span, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_hll, last bigint, as_of bigint)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_trim_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_hll, bigint, bigint) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_hll, last text, as_of text)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_trim_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_hll, text, text) IS
  'the sketch without the events before the span';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, value anycompatible, at timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, anycompatible, timestamptz) IS
  'support for sliding_hll_agg';

CREATE AGGREGATE sliding_hll_agg(value anycompatible, at timestamptz) (
  SFUNC = sketches_internal.sketches_sliding_hll_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_sliding_hll_final, COMBINEFUNC = sketches_internal.sketches_sliding_hll_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_hll_agg(anycompatible, timestamptz) IS
  'a sliding sketch of the distinct values';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_agg_step(
    internal,
    value anycompatible,
    at timestamptz,
    "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, anycompatible, timestamptz, integer) IS
  'support for sliding_hll_agg';

CREATE AGGREGATE sliding_hll_agg(value anycompatible, at timestamptz, "precision" integer) (
  SFUNC = sketches_internal.sketches_sliding_hll_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_sliding_hll_final, COMBINEFUNC = sketches_internal.sketches_sliding_hll_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_hll_agg(anycompatible, timestamptz, integer) IS
  'a sliding sketch of the distinct values';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, value anycompatible, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, anycompatible, bigint) IS
  'support for sliding_hll_agg';

CREATE AGGREGATE sliding_hll_agg(value anycompatible, at bigint) (
  SFUNC = sketches_internal.sketches_sliding_hll_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_sliding_hll_final, COMBINEFUNC = sketches_internal.sketches_sliding_hll_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_hll_agg(anycompatible, bigint) IS
  'a sliding sketch of the distinct values';

CREATE FUNCTION sketches_internal.sketches_sliding_hll_agg_step(
    internal,
    value anycompatible,
    at bigint,
    "precision" integer)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_hll_agg_step(internal, anycompatible, bigint, integer) IS
  'support for sliding_hll_agg';

CREATE AGGREGATE sliding_hll_agg(value anycompatible, at bigint, "precision" integer) (
  SFUNC = sketches_internal.sketches_sliding_hll_agg_step, STYPE = internal, SSPACE = 1200,
  FINALFUNC = sketches_internal.sketches_sliding_hll_final, COMBINEFUNC = sketches_internal.sketches_sliding_hll_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_hll_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_hll_agg(anycompatible, bigint, integer) IS
  'a sliding sketch of the distinct values';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value anyelement, at timestamptz)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 7000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, anyelement, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value anyelement, at bigint)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 7000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, anyelement, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value anyelement, at text)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, anyelement, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value text, at timestamptz)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, text, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value text, at bigint)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_position_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, text, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_hll, value text, at text)
  RETURNS sketch_sliding_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 7000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_hll, text, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_distinct(
    sketch sketch_sliding_hll,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_distinct(sketch_sliding_hll, interval, timestamptz) IS
  'the number of distinct values in the span';

CREATE FUNCTION sliding_distinct(
    sketch sketch_sliding_hll,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_distinct(sketch_sliding_hll, sketches_start, timestamptz) IS
  'the number of distinct values in the span';

CREATE FUNCTION sliding_distinct(
    sketch sketch_sliding_hll,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_distinct(sketch_sliding_hll, sketches_span, timestamptz) IS
  'the number of distinct values in the span';

CREATE FUNCTION sliding_distinct(sketch sketch_sliding_hll, last bigint, as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_distinct(sketch_sliding_hll, bigint, bigint) IS
  'the number of distinct values in the span';

CREATE FUNCTION sliding_distinct(sketch sketch_sliding_hll, last text, as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_distinct(sketch_sliding_hll, text, text) IS
  'the number of distinct values in the span';

CREATE FUNCTION sliding_distinct_bounds(
    sketch sketch_sliding_hll,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_distinct_bounds(sketch_sliding_hll, interval, timestamptz, float8) IS
  'bounds of the number of distinct values in the span';

CREATE FUNCTION sliding_distinct_bounds(
    sketch sketch_sliding_hll,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_distinct_bounds(sketch_sliding_hll, sketches_start, timestamptz, float8) IS
  'bounds of the number of distinct values in the span';

CREATE FUNCTION sliding_distinct_bounds(
    sketch sketch_sliding_hll,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_distinct_bounds(sketch_sliding_hll, sketches_span, timestamptz, float8) IS
  'bounds of the number of distinct values in the span';

CREATE FUNCTION sliding_distinct_bounds(
    sketch sketch_sliding_hll,
    last bigint,
    as_of bigint,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_distinct_bounds(sketch_sliding_hll, bigint, bigint, float8) IS
  'bounds of the number of distinct values in the span';

CREATE FUNCTION sliding_distinct_bounds(
    sketch sketch_sliding_hll,
    last text,
    as_of text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_distinct_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000 SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_distinct_bounds(sketch_sliding_hll, text, text, float8) IS
  'bounds of the number of distinct values in the span';

CREATE FUNCTION sliding_hll(
    sketch sketch_sliding_hll,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_hll(sketch_sliding_hll, interval, timestamptz) IS
  'what hll_agg makes of the values in the span';

CREATE FUNCTION sliding_hll(
    sketch sketch_sliding_hll,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_hll(sketch_sliding_hll, sketches_start, timestamptz) IS
  'what hll_agg makes of the values in the span';

CREATE FUNCTION sliding_hll(
    sketch sketch_sliding_hll,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_hll(sketch_sliding_hll, sketches_span, timestamptz) IS
  'what hll_agg makes of the values in the span';

CREATE FUNCTION sliding_hll(sketch sketch_sliding_hll, last bigint, as_of bigint)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_hll(sketch_sliding_hll, bigint, bigint) IS
  'what hll_agg makes of the values in the span';

CREATE FUNCTION sliding_hll(sketch sketch_sliding_hll, last text, as_of text)
  RETURNS sketch_hll
  AS 'MODULE_PATHNAME', 'sketches_sliding_hll_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 4000;
COMMENT ON FUNCTION sliding_hll(sketch_sliding_hll, text, text) IS
  'what hll_agg makes of the values in the span';

-- sketch_sliding_cms: frequencies over any recent span

CREATE TYPE sketch_sliding_cms;

CREATE FUNCTION sketches_internal.sketches_sliding_cms_in(cstring, oid, integer)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 30000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_in(cstring, oid, integer) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_out(sketch_sliding_cms)
  RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 4000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_out(sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_recv(internal, oid, integer)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 30000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_recv(internal, oid, integer) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_send(sketch_sliding_cms)
  RETURNS bytea
  AS 'byteasend' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_send(sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_typmod_in(cstring[])
  RETURNS integer
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_typmod_in(cstring[]) IS 'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_typmod_out(integer)
  RETURNS cstring
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_typmod_out(integer) IS 'support for sketch_sliding_cms';

CREATE TYPE sketch_sliding_cms (
  INPUT = sketches_internal.sketches_sliding_cms_in, OUTPUT = sketches_internal.sketches_sliding_cms_out,
  RECEIVE = sketches_internal.sketches_sliding_cms_recv, SEND = sketches_internal.sketches_sliding_cms_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, STORAGE = external,
  TYPMOD_IN = sketches_internal.sketches_sliding_cms_typmod_in, TYPMOD_OUT = sketches_internal.sketches_sliding_cms_typmod_out);
COMMENT ON TYPE sketch_sliding_cms IS 'mergeable frequencies of values over any recent span';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_from_bytea(bytea)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 30000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_from_bytea(bytea) IS 'support for sketch_sliding_cms';

CREATE CAST (bytea AS sketch_sliding_cms)
  WITH FUNCTION sketches_internal.sketches_sliding_cms_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_sliding_cms) IS 'validates and loads the stored bytes';

CREATE CAST (sketch_sliding_cms AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_sliding_cms AS bytea) IS 'the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_apply_typmod(sketch_sliding_cms, integer)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_apply_typmod' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_apply_typmod(sketch_sliding_cms, integer) IS
  'support for sketch_sliding_cms';

CREATE CAST (sketch_sliding_cms AS sketch_sliding_cms)
  WITH FUNCTION sketches_internal.sketches_sliding_cms_apply_typmod(sketch_sliding_cms, integer) AS IMPLICIT;
COMMENT ON CAST (sketch_sliding_cms AS sketch_sliding_cms) IS
  'fits it to the declared size and kind';

CREATE FUNCTION sliding_info(sketch sketch_sliding_cms)
  RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_info' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT COST 2000;
COMMENT ON FUNCTION sliding_info(sketch_sliding_cms) IS
  'format version, kind of value, parameters, form, bytes and expected error';

CREATE FUNCTION sketch_summary(sketch sketch_sliding_cms)
  RETURNS text
  AS 'MODULE_PATHNAME', 'sketches_summary' LANGUAGE C
  STABLE PARALLEL RESTRICTED STRICT COST 2000;
COMMENT ON FUNCTION sketch_summary(sketch_sliding_cms) IS 'one short line about the sketch';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_eq(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'byteaeq' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_eq(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR = (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_eq,
  COMMUTATOR = =, NEGATOR = <>, RESTRICT = eqsel, JOIN = eqjoinsel, HASHES, MERGES);
COMMENT ON OPERATOR = (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_ne(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'byteane' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_ne(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR <> (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_ne,
  COMMUTATOR = <>, NEGATOR = =, RESTRICT = neqsel, JOIN = neqjoinsel);
COMMENT ON OPERATOR <> (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_lt(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'bytealt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_lt(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR < (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_lt,
  COMMUTATOR = >, NEGATOR = >=, RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
COMMENT ON OPERATOR < (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_le(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'byteale' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_le(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR <= (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_le,
  COMMUTATOR = >=, NEGATOR = >, RESTRICT = scalarlesel, JOIN = scalarlejoinsel);
COMMENT ON OPERATOR <= (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_gt(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'byteagt' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_gt(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR > (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_gt,
  COMMUTATOR = <, NEGATOR = <=, RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
COMMENT ON OPERATOR > (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_ge(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS boolean
  AS 'byteage' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_ge(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR >= (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_ge,
  COMMUTATOR = <=, NEGATOR = <, RESTRICT = scalargesel, JOIN = scalargejoinsel);
COMMENT ON OPERATOR >= (sketch_sliding_cms, sketch_sliding_cms) IS 'compares the stored bytes';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_cmp(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS integer
  AS 'byteacmp' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_cmp(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_hash(sketch_sliding_cms)
  RETURNS integer
  AS 'hashvarlena' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_hash(sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_hash_extended(sketch_sliding_cms, bigint)
  RETURNS bigint
  AS 'hashvarlenaextended' LANGUAGE internal
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_hash_extended(sketch_sliding_cms, bigint) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR CLASS sketch_sliding_cms_ops DEFAULT FOR TYPE sketch_sliding_cms USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_internal.sketches_sliding_cms_cmp(sketch_sliding_cms, sketch_sliding_cms);
COMMENT ON OPERATOR CLASS sketch_sliding_cms_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_cms_ops USING btree IS 'orders by the stored bytes';

CREATE OPERATOR CLASS sketch_sliding_cms_ops DEFAULT FOR TYPE sketch_sliding_cms USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_internal.sketches_sliding_cms_hash(sketch_sliding_cms),
  FUNCTION 2 sketches_internal.sketches_sliding_cms_hash_extended(sketch_sliding_cms, bigint);
COMMENT ON OPERATOR CLASS sketch_sliding_cms_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_sliding_cms_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION sliding_merge(a sketch_sliding_cms, b sketch_sliding_cms)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_merge' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_merge(sketch_sliding_cms, sketch_sliding_cms) IS
  'the sketch of the rows of both';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_cms, RIGHTARG = sketch_sliding_cms, FUNCTION = sliding_merge);
COMMENT ON OPERATOR || (sketch_sliding_cms, sketch_sliding_cms) IS
  'the sketch of the rows of both';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_refuse_text(sketch_sliding_cms, text)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_refuse_text(sketch_sliding_cms, text) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR || (
  LEFTARG = sketch_sliding_cms, RIGHTARG = text, FUNCTION = sketches_internal.sketches_sliding_cms_refuse_text);
COMMENT ON OPERATOR || (sketch_sliding_cms, text) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_refuse_text(text, sketch_sliding_cms)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_refuse_text' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_refuse_text(text, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE OPERATOR || (
  LEFTARG = text, RIGHTARG = sketch_sliding_cms, FUNCTION = sketches_internal.sketches_sliding_cms_refuse_text);
COMMENT ON OPERATOR || (text, sketch_sliding_cms) IS
  'fails, where the server would join the sketch''s hex to the text';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_merge_step(sketch_sliding_cms, sketch_sliding_cms)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_merge_step(sketch_sliding_cms, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_merge_final(sketch_sliding_cms)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_merge_final(sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_frame_push(internal, sketch_sliding_cms)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 10000;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_frame_push(internal, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_frame_pop(internal, sketch_sliding_cms)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_frame_pop(internal, sketch_sliding_cms) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_frame_final(internal)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_frame_final(internal) IS
  'support for sketch_sliding_cms';

CREATE AGGREGATE sliding_merge_agg(sketch sketch_sliding_cms) (
  SFUNC = sketches_internal.sketches_sliding_cms_merge_step, STYPE = sketch_sliding_cms, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_merge_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_merge_step,
  MSFUNC = sketches_internal.sketches_sliding_cms_frame_push, MINVFUNC = sketches_internal.sketches_sliding_cms_frame_pop,
  MSTYPE = internal, MFINALFUNC = sketches_internal.sketches_sliding_cms_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_merge_agg(sketch_sliding_cms) IS 'the sketch of the rows of all';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_serialize(internal)
  RETURNS bytea
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_serialize(internal) IS 'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_combine(internal, internal)
  RETURNS internal
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_combine(internal, internal) IS
  'support for sketch_sliding_cms';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_final(internal)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_final(internal) IS 'support for sketch_sliding_cms';

CREATE FUNCTION sliding_cms_new(
    width integer DEFAULT 2048,
    depth integer DEFAULT 3,
    epsilon float8 DEFAULT 'NaN')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_new' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_cms_new(integer, integer, float8) IS 'an empty sketch';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_cms,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_cms, interval, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_cms,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_trim_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_cms, sketches_start, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(
    sketch sketch_sliding_cms,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_trim_by_time' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_cms, sketches_span, timestamptz) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_cms, last bigint, as_of bigint)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_trim_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_cms, bigint, bigint) IS
  'the sketch without the events before the span';

CREATE FUNCTION sliding_trim(sketch sketch_sliding_cms, last text, as_of text)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_trim_by_text' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_trim(sketch_sliding_cms, text, text) IS
  'the sketch without the events before the span';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, value anycompatible, at timestamptz)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, timestamptz) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at timestamptz) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, timestamptz) IS
  'a sliding sketch of how often each value occurs';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at timestamptz,
    width integer,
    depth integer,
    epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, timestamptz, integer, integer, float8) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(
    value anycompatible,
    at timestamptz,
    width integer,
    depth integer,
    epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, timestamptz, integer, integer, float8) IS
  'a sliding sketch of how often each value occurs';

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

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, value anycompatible, at bigint)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, bigint) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(value anycompatible, at bigint) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, bigint) IS
  'a sliding sketch of how often each value occurs';

CREATE FUNCTION sketches_internal.sketches_sliding_cms_agg_step(
    internal,
    value anycompatible,
    at bigint,
    width integer,
    depth integer,
    epsilon float8)
  RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_step' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_step_support;
COMMENT ON FUNCTION sketches_internal.sketches_sliding_cms_agg_step(internal, anycompatible, bigint, integer, integer, float8) IS
  'support for sliding_cms_agg';

CREATE AGGREGATE sliding_cms_agg(
    value anycompatible,
    at bigint,
    width integer,
    depth integer,
    epsilon float8) (
  SFUNC = sketches_internal.sketches_sliding_cms_agg_step, STYPE = internal, SSPACE = 11000,
  FINALFUNC = sketches_internal.sketches_sliding_cms_final, COMBINEFUNC = sketches_internal.sketches_sliding_cms_combine,
  SERIALFUNC = sketches_internal.sketches_sliding_cms_serialize, DESERIALFUNC = sketches_internal.sketches_deserialize,
  PARALLEL = SAFE);
COMMENT ON AGGREGATE sliding_cms_agg(anycompatible, bigint, integer, integer, float8) IS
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

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value anyelement, at timestamptz)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, anyelement, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value anyelement, at bigint)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_add' LANGUAGE C
  IMMUTABLE PARALLEL SAFE COST 30000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, anyelement, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value anyelement, at text)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000 SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, anyelement, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value anyelement,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, anyelement, interval, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value anyelement,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, anyelement, sketches_start, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value anyelement,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, anyelement, sketches_span, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value anyelement,
    last bigint,
    as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, anyelement, bigint, bigint) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value anyelement,
    last text,
    as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_text' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, anyelement, text, text) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value anyelement,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, anyelement, interval, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value anyelement,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_start' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, anyelement, sketches_start, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value anyelement,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, anyelement, sketches_span, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value anyelement,
    last bigint,
    as_of bigint,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_position' LANGUAGE C
  IMMUTABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, anyelement, bigint, bigint, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value anyelement,
    last text,
    as_of text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_value_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, anyelement, text, text, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value text, at timestamptz)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_time_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, text, timestamptz) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value text, at bigint)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_position_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, text, bigint) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_add(sketch sketch_sliding_cms, value text, at text)
  RETURNS sketch_sliding_cms
  AS 'MODULE_PATHNAME', 'sketches_sliding_cms_by_text_add' LANGUAGE C
  STABLE PARALLEL SAFE COST 30000;
COMMENT ON FUNCTION sliding_add(sketch_sliding_cms, text, text) IS
  'the sketch with one more event';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value text,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, text, interval, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value text,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_start' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, text, sketches_start, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value text,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, text, sketches_span, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(sketch sketch_sliding_cms, value text, last bigint, as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_position' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, text, bigint, bigint) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(sketch sketch_sliding_cms, value text, last text, as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_text' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, text, text, text) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value text,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, text, interval, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value text,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_start' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, text, sketches_start, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value text,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, text, sketches_span, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value text,
    last bigint,
    as_of bigint,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_position' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, text, bigint, bigint, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value text,
    last text,
    as_of text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, text, text, text, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value bpchar,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, bpchar, interval, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value bpchar,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_start' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, bpchar, sketches_start, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value bpchar,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00')
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_time' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, bpchar, sketches_span, timestamptz) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(
    sketch sketch_sliding_cms,
    value bpchar,
    last bigint,
    as_of bigint)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_position' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, bpchar, bigint, bigint) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency(sketch sketch_sliding_cms, value bpchar, last text, as_of text)
  RETURNS bigint
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_by_text' LANGUAGE C
  STABLE PARALLEL SAFE;
COMMENT ON FUNCTION sliding_frequency(sketch_sliding_cms, bpchar, text, text) IS
  'the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value bpchar,
    last interval,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, bpchar, interval, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value bpchar,
    after sketches_start,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_start' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, bpchar, sketches_start, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value bpchar,
    last sketches_span,
    as_of timestamptz DEFAULT '294276-01-01 00:00+00',
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_time' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, bpchar, sketches_span, timestamptz, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value bpchar,
    last bigint,
    as_of bigint,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_position' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, bpchar, bigint, bigint, float8) IS
  'bounds of the count of the value in the span';

CREATE FUNCTION sliding_frequency_bounds(
    sketch sketch_sliding_cms,
    value bpchar,
    last text,
    as_of text,
    confidence float8 DEFAULT 0.95,
    OUT low bigint,
    OUT high bigint)
  RETURNS record
  AS 'MODULE_PATHNAME', 'sketches_sliding_frequency_bounds_by_text' LANGUAGE C
  STABLE PARALLEL SAFE SUPPORT sketches_internal.sketches_record_support;
COMMENT ON FUNCTION sliding_frequency_bounds(sketch_sliding_cms, bpchar, text, text, float8) IS
  'bounds of the count of the value in the span';

-- The value at the least or greatest of another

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

-- What a rollup stores for variance and stddev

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

-- Rollups: views that are stored, and always current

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

CREATE PROCEDURE rollup_stop(view regclass, discard_sealed boolean DEFAULT false)
  AS 'MODULE_PATHNAME', 'sketches_rollup_stop' LANGUAGE C;
COMMENT ON PROCEDURE rollup_stop(regclass, boolean) IS 'makes a rollup a plain view again';

CREATE FUNCTION rollup_explain(query text)
  RETURNS TABLE (rollup regclass, used boolean, reason text)
  AS 'MODULE_PATHNAME', 'sketches_rollup_explain' LANGUAGE C
  VOLATILE PARALLEL UNSAFE STRICT ROWS 10;
COMMENT ON FUNCTION rollup_explain(text) IS
  'tells which rollup a query would use, and why the others not';

CREATE FUNCTION sketches_internal.sketches_rollup_status()
  RETURNS TABLE (rollup regclass, source regclass, groups bigint, pending bigint, stale bigint,
                 sealed_before timestamptz, bytes bigint, backlog_age interval,
                 last_compacted_at timestamptz, last_error text, older_than interval,
                 sealed_by text, history_groups bigint, history_table regclass,
                 left_by text)
  AS 'MODULE_PATHNAME' LANGUAGE C
  STABLE PARALLEL UNSAFE ROWS 10;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_status() IS 'support for rollup_status';

CREATE VIEW rollup_status AS SELECT * FROM sketches_internal.sketches_rollup_status();
COMMENT ON VIEW rollup_status IS 'each rollup that the user may read or monitor';

GRANT SELECT ON rollup_status TO PUBLIC;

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

CREATE FUNCTION sketches_rollup(query regclass)
  RETURNS boolean
  AS 'MODULE_PATHNAME' LANGUAGE C
  IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_rollup(regclass) IS 'marks a rollup in a dump of release 0.2.0';

CREATE FUNCTION sketches_rollup_track()
  RETURNS trigger
  AS 'MODULE_PATHNAME' LANGUAGE C
  VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION sketches_rollup_track() IS 'collects the changes to the source of a rollup';

CREATE FUNCTION sketches_rollup_guard()
  RETURNS trigger
  AS 'MODULE_PATHNAME' LANGUAGE C
  VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION sketches_rollup_guard() IS 'sees what is written to the history of a rollup';

CREATE FUNCTION sketches_internal.sketches_rollup_ddl()
  RETURNS event_trigger
  AS 'MODULE_PATHNAME' LANGUAGE C
  VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_ddl() IS 'keeps rollups right through DDL';

CREATE FUNCTION sketches_internal.sketches_rollup_handler()
  RETURNS fdw_handler
  AS 'MODULE_PATHNAME' LANGUAGE C
  VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION sketches_internal.sketches_rollup_handler() IS 'reads rollups';

CREATE FOREIGN DATA WRAPPER sketches_rollup HANDLER sketches_internal.sketches_rollup_handler;
COMMENT ON FOREIGN DATA WRAPPER sketches_rollup IS 'reads rollups';

CREATE SERVER sketches_rollup FOREIGN DATA WRAPPER sketches_rollup;
COMMENT ON SERVER sketches_rollup IS 'reads rollups';

GRANT USAGE ON FOREIGN SERVER sketches_rollup TO PUBLIC;

CREATE EVENT TRIGGER sketches_ddl_command_start ON ddl_command_start EXECUTE FUNCTION sketches_internal.sketches_rollup_ddl();
COMMENT ON EVENT TRIGGER sketches_ddl_command_start IS 'keeps rollups right through DDL';

ALTER EVENT TRIGGER sketches_ddl_command_start ENABLE ALWAYS;

CREATE EVENT TRIGGER sketches_ddl_command_end ON ddl_command_end EXECUTE FUNCTION sketches_internal.sketches_rollup_ddl();
COMMENT ON EVENT TRIGGER sketches_ddl_command_end IS 'keeps rollups right through DDL';

ALTER EVENT TRIGGER sketches_ddl_command_end ENABLE ALWAYS;

-- Casts, operators and rollup_status call these for any user, whatever the default privileges are.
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
