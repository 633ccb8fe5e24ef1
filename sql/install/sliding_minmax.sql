
-- sketch_sliding_minmax: extremes over any recent span

@include templates/sliding_type.sql | TYPE_OPTIONS=STORAGE = main
  | COMMENT=mergeable minima and maxima over any recent span

@include templates/sliding_aggregate.sql | SYMBOL=sliding_minmax | VALUE=value float8,
  | COMMENT=a sliding sketch of the least and the greatest value
@include templates/sliding_add.sql | SYMBOL=sliding_minmax | LEAD=${LEAD}, value float8

@include templates/sliding_estimate.sql | NAME=sliding_min | RETURNS=float8 | WHAT=the least value
@include templates/sliding_estimate.sql | NAME=sliding_max | RETURNS=float8 | WHAT=the greatest value
