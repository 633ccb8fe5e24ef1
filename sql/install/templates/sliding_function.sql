--# The function NAME(LEAD, WHEN MORE), in one of its three forms: BY time, position or text.
--# WHEN_TYPES and MORE_TYPES are WHEN and MORE without defaults and OUT parameters.
CREATE FUNCTION ${NAME}(${LEAD}, ${WHEN}${MORE}) RETURNS ${RETURNS}
  AS 'MODULE_PATHNAME', 'sketches_${SYMBOL}_by_${BY}${ROLE}' LANGUAGE C ${VOLATILITY} PARALLEL SAFE;
COMMENT ON FUNCTION ${NAME}(${LEAD}, ${WHEN_TYPES}${MORE_TYPES}) IS
  '${COMMENT}';
