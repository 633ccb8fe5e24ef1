--# A support function sketches_F_ROLE(ARGS). STRICT is that word or nothing.
CREATE FUNCTION sketches_${F}_${ROLE}(${ARGS}) RETURNS ${RETURNS}
  AS 'MODULE_PATHNAME' LANGUAGE C IMMUTABLE PARALLEL SAFE ${STRICT};
COMMENT ON FUNCTION sketches_${F}_${ROLE}(${ARGS}) IS 'support for sketch_${F}';
