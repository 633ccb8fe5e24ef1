--# A support function that is bytea's own, BUILTIN. Equal sketches have equal bytes.
CREATE FUNCTION sketches_${F}_${ROLE}(${ARGS}) RETURNS ${RETURNS}
  AS '${BUILTIN}' LANGUAGE internal IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION sketches_${F}_${ROLE}(${ARGS}) IS 'support for sketch_${F}';
