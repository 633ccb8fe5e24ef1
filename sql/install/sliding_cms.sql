
-- sketch_sliding_cms: frequencies over any recent span

--# Uncompressed, so that a lookup can read slices.
@include templates/sliding_type.sql | TYPE_OPTIONS=STORAGE = external
  | COMMENT=mergeable frequencies of values over any recent span

@include templates/sliding_aggregate.sql | SYMBOL=sliding_cms | VALUE=value anycompatible,
  | COMMENT=a sliding sketch of how often each value occurs
@include templates/sliding_add.sql | SYMBOL=sliding_cms | LEAD=${LEAD}, value anyelement
@include templates/sliding_add.sql | SYMBOL=sliding_cms | LEAD=${LEAD}, value text | VOLATILITY=STABLE

@include templates/sliding_estimate.sql | NAME=sliding_frequency | RETURNS=bigint
  | LEAD=${LEAD}, value anyelement
  | MORE=, confidence float8 DEFAULT 0.95 | MORE_TYPES=, float8 | WHAT=the count of the value
@include templates/sliding_estimate.sql | NAME=sliding_frequency | RETURNS=bigint
  | LEAD=${LEAD}, value text | VOLATILITY=STABLE
  | MORE=, confidence float8 DEFAULT 0.95 | MORE_TYPES=, float8 | WHAT=the count of the value
