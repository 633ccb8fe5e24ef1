--# The type sketch_F and all that every family has; its public functions start with PREFIX.
--# The shell type must exist. TYPE_OPTIONS holds at least STORAGE.
@include templates/support.sql | ROLE=in | ARGS=cstring, oid, integer | RETURNS=sketch_${F} | STRICT=STRICT
@include templates/support.sql | ROLE=recv | ARGS=internal, oid, integer | RETURNS=sketch_${F} | STRICT=STRICT
@include templates/as_bytea.sql | ROLE=send | BUILTIN=byteasend | ARGS=sketch_${F} | RETURNS=bytea
CREATE FUNCTION sketches_${F}_out(sketch_${F}) RETURNS cstring
  AS 'MODULE_PATHNAME', 'sketches_out' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_${F}_out(sketch_${F}) IS 'support for sketch_${F}';

CREATE TYPE sketch_${F} (
  INPUT = sketches_${F}_in, OUTPUT = sketches_${F}_out,
  RECEIVE = sketches_${F}_recv, SEND = sketches_${F}_send,
  INTERNALLENGTH = VARIABLE, ALIGNMENT = int4, ${TYPE_OPTIONS});
COMMENT ON TYPE sketch_${F} IS '${COMMENT}';

@include templates/support.sql | ROLE=from_bytea | ARGS=bytea | RETURNS=sketch_${F} | STRICT=STRICT
CREATE CAST (bytea AS sketch_${F}) WITH FUNCTION sketches_${F}_from_bytea(bytea) AS ASSIGNMENT;
COMMENT ON CAST (bytea AS sketch_${F}) IS 'validates and loads the stored bytes';
CREATE CAST (sketch_${F} AS bytea) WITHOUT FUNCTION AS ASSIGNMENT;
COMMENT ON CAST (sketch_${F} AS bytea) IS 'the stored bytes';

CREATE FUNCTION ${PREFIX}_info(sketch sketch_${F}) RETURNS jsonb
  AS 'MODULE_PATHNAME', 'sketches_${F}_info' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION ${PREFIX}_info(sketch_${F}) IS
  'format version, kind of value, parameters, form, bytes and expected error';

@include templates/comparison.sql | OP== | ROLE=eq | COMMUTATOR== | NEGATOR=<> | ESTIMATOR=eq | JOINS=, HASHES, MERGES
@include templates/comparison.sql | OP=<> | ROLE=ne | COMMUTATOR=<> | NEGATOR== | ESTIMATOR=neq | JOINS=
@include templates/comparison.sql | OP=< | ROLE=lt | COMMUTATOR=> | NEGATOR=>= | ESTIMATOR=scalarlt | JOINS=
@include templates/comparison.sql | OP=<= | ROLE=le | COMMUTATOR=>= | NEGATOR=> | ESTIMATOR=scalarle | JOINS=
@include templates/comparison.sql | OP=> | ROLE=gt | COMMUTATOR=< | NEGATOR=<= | ESTIMATOR=scalargt | JOINS=
@include templates/comparison.sql | OP=>= | ROLE=ge | COMMUTATOR=<= | NEGATOR=< | ESTIMATOR=scalarge | JOINS=
@include templates/as_bytea.sql | ROLE=cmp | BUILTIN=byteacmp | ARGS=sketch_${F}, sketch_${F} | RETURNS=integer
@include templates/as_bytea.sql | ROLE=hash | BUILTIN=hashvarlena | ARGS=sketch_${F} | RETURNS=integer
@include templates/as_bytea.sql | ROLE=hash_extended | BUILTIN=hashvarlenaextended | ARGS=sketch_${F}, bigint | RETURNS=bigint

CREATE OPERATOR CLASS sketch_${F}_ops DEFAULT FOR TYPE sketch_${F} USING btree AS
  OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
  FUNCTION 1 sketches_${F}_cmp(sketch_${F}, sketch_${F});
COMMENT ON OPERATOR CLASS sketch_${F}_ops USING btree IS 'orders by the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_${F}_ops USING btree IS 'orders by the stored bytes';
CREATE OPERATOR CLASS sketch_${F}_ops DEFAULT FOR TYPE sketch_${F} USING hash AS
  OPERATOR 1 =,
  FUNCTION 1 sketches_${F}_hash(sketch_${F}),
  FUNCTION 2 sketches_${F}_hash_extended(sketch_${F}, bigint);
COMMENT ON OPERATOR CLASS sketch_${F}_ops USING hash IS 'hashes the stored bytes';
COMMENT ON OPERATOR FAMILY sketch_${F}_ops USING hash IS 'hashes the stored bytes';

CREATE FUNCTION ${PREFIX}_merge(a sketch_${F}, b sketch_${F}) RETURNS sketch_${F}
  AS 'MODULE_PATHNAME', 'sketches_${F}_merge' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION ${PREFIX}_merge(sketch_${F}, sketch_${F}) IS 'the sketch of the rows of both';
CREATE OPERATOR || (LEFTARG = sketch_${F}, RIGHTARG = sketch_${F}, FUNCTION = ${PREFIX}_merge);
COMMENT ON OPERATOR || (sketch_${F}, sketch_${F}) IS 'the sketch of the rows of both';

@include templates/support.sql | ROLE=merge_step | ARGS=sketch_${F}, sketch_${F} | RETURNS=sketch_${F} | STRICT=
@include templates/support.sql | ROLE=merge_final | ARGS=sketch_${F} | RETURNS=sketch_${F} | STRICT=STRICT
@include templates/support.sql | ROLE=frame_push | ARGS=internal, sketch_${F} | RETURNS=internal | STRICT=
@include templates/support.sql | ROLE=frame_pop | ARGS=internal, sketch_${F} | RETURNS=internal | STRICT=
@include templates/support.sql | ROLE=frame_final | ARGS=internal | RETURNS=sketch_${F} | STRICT=STRICT
CREATE AGGREGATE ${PREFIX}_merge_agg(sketch sketch_${F}) (
  SFUNC = sketches_${F}_merge_step, STYPE = sketch_${F}, SSPACE = ${SSPACE},
  FINALFUNC = sketches_${F}_merge_final, COMBINEFUNC = sketches_${F}_merge_step,
  MSFUNC = sketches_${F}_frame_push, MINVFUNC = sketches_${F}_frame_pop, MSTYPE = internal,
  MFINALFUNC = sketches_${F}_frame_final, PARALLEL = SAFE);
COMMENT ON AGGREGATE ${PREFIX}_merge_agg(sketch_${F}) IS 'the sketch of the rows of all';

@include templates/support.sql | ROLE=serialize | ARGS=internal | RETURNS=bytea | STRICT=STRICT
@include templates/support.sql | ROLE=combine | ARGS=internal, internal | RETURNS=internal | STRICT=
@include templates/support.sql | ROLE=final | ARGS=internal | RETURNS=sketch_${F} | STRICT=STRICT
