--# The aggregate NAME(ARGS), which builds a sketch_F. STEP is its C symbol, less "sketches_" and
--# "_step", and FINAL its final function, less "sketches_F_".
--#
--# SSPACE is the state of a group of about 50 values. The size matters to the planner only when the
--# groups are many, and so small; the executor measures the true size as it goes.
CREATE FUNCTION sketches_${NAME}_step(internal, ${ARGS}) RETURNS internal
  AS 'MODULE_PATHNAME', 'sketches_${STEP}_step' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION sketches_${NAME}_step(internal, ${ARGS}) IS 'support for ${NAME}';
CREATE AGGREGATE ${NAME}(${ARGS}) (
  SFUNC = sketches_${NAME}_step, STYPE = internal, SSPACE = ${SSPACE},
  FINALFUNC = sketches_${F}_${FINAL}, COMBINEFUNC = sketches_${F}_combine,
  SERIALFUNC = sketches_${F}_serialize, DESERIALFUNC = sketches_deserialize, PARALLEL = SAFE);
COMMENT ON AGGREGATE ${NAME}(${ARGS}) IS '${COMMENT}';
