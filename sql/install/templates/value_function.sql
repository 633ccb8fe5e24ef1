--# The function NAME(sketch_F, value MORE), for a value of any type. MORE_TYPES is MORE without its
--# names, defaults and OUT parameters.
--#
--# The second form takes untyped literals and parameters too. It reads the text as the sketch's kind
--# of value, and so, for dates and times, by the session's settings.
CREATE FUNCTION ${NAME}(sketch sketch_${F}, value anyelement${MORE}) RETURNS ${RETURNS}
  AS 'MODULE_PATHNAME', 'sketches_${SYMBOL}' LANGUAGE C IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION ${NAME}(sketch_${F}, anyelement${MORE_TYPES}) IS '${COMMENT}';
CREATE FUNCTION ${NAME}(sketch sketch_${F}, value text${MORE}) RETURNS ${RETURNS}
  AS 'MODULE_PATHNAME', 'sketches_${SYMBOL}' LANGUAGE C STABLE PARALLEL SAFE;
COMMENT ON FUNCTION ${NAME}(sketch_${F}, text${MORE_TYPES}) IS
  '${COMMENT}; the text is read as the sketch''s kind of value';
