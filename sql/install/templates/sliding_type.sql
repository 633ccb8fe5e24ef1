--# The type sketch_F with what all four sliding types have. DEFAULTS is PARAMETERS with them.
CREATE TYPE sketch_${F};
@include templates/type.sql

CREATE FUNCTION ${F}_new(${DEFAULTS}) RETURNS sketch_${F}
  AS 'MODULE_PATHNAME', 'sketches_${F}_new' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION ${F}_new(${PARAMETERS}) IS 'an empty sketch';

@include templates/sliding_span.sql | NAME=sliding_trim | SYMBOL=${F}_trim | RETURNS=sketch_${F}
  | COMMENT=the sketch without the events before the span
