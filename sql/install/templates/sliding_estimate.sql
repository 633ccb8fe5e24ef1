--# NAME(LEAD, span), an estimate of WHAT, and NAME_bounds, which takes MORE as well.
@include templates/sliding_span.sql | SYMBOL=${NAME} | MORE= | MORE_TYPES= | COMMENT=${WHAT} in the span
@include templates/sliding_span.sql | NAME=${NAME}_bounds | SYMBOL=${NAME}_bounds | RETURNS=record
  | MORE=${MORE}, OUT low ${RETURNS}, OUT high ${RETURNS} | COMMENT=bounds of ${WHAT} in the span
