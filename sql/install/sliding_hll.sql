
-- sketch_sliding_hll: distinct counts over any recent span

--# The bytes don't compress.
@include templates/sliding_type.sql | TYPE_OPTIONS=STORAGE = external
  | COMMENT=a mergeable count of distinct values over any recent span

@include templates/sliding_aggregate.sql | SYMBOL=sliding_hll | VALUE=value anycompatible,
  | COMMENT=a sliding sketch of the distinct values
@include templates/sliding_add.sql | SYMBOL=sliding_hll | LEAD=${LEAD}, value anyelement
@include templates/sliding_add.sql | SYMBOL=sliding_hll | LEAD=${LEAD}, value text | VOLATILITY=STABLE

@include templates/sliding_estimate.sql | NAME=sliding_distinct | RETURNS=bigint
  | MORE=, confidence float8 DEFAULT 0.95 | MORE_TYPES=, float8 | WHAT=the number of distinct values
@include templates/sliding_span.sql | NAME=sliding_hll | SYMBOL=sliding_hll | RETURNS=sketch_hll
  | COMMENT=what hll_agg makes of the values in the span
