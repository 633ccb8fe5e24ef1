--# SYMBOL_agg(VALUE at [, PARAMETERS]), for both clocks.
@include templates/aggregate.sql | NAME=${SYMBOL}_agg | STEP=${SYMBOL}_by_time | ARGS=${VALUE} at timestamptz
@include templates/aggregate.sql | NAME=${SYMBOL}_agg | STEP=${SYMBOL}_by_time | ARGS=${VALUE} at timestamptz, ${PARAMETERS}
@include templates/aggregate.sql | NAME=${SYMBOL}_agg | STEP=${SYMBOL}_by_position | ARGS=${VALUE} at bigint
@include templates/aggregate.sql | NAME=${SYMBOL}_agg | STEP=${SYMBOL}_by_position | ARGS=${VALUE} at bigint, ${PARAMETERS}
