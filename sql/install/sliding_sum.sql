
-- sketch_sliding_sum: counts, sums and averages over any recent span

@include templates/sliding_type.sql | TYPE_OPTIONS=STORAGE = main
  | COMMENT=mergeable counts, sums and averages over any recent span

@include templates/sliding_aggregate.sql | SYMBOL=sliding_count | VALUE=
  | COMMENT=a sliding sketch of the number of events
@include templates/sliding_aggregate.sql | SYMBOL=sliding_sum | VALUE=value bigint, | SSPACE=3300
  | COMMENT=a sliding sketch of the number of events and the sum of their values
@include templates/sliding_add.sql | SYMBOL=sliding_count
@include templates/sliding_add.sql | SYMBOL=sliding_sum | LEAD=${LEAD}, value bigint

@include templates/sliding_estimate.sql | NAME=sliding_count | RETURNS=bigint | WHAT=the number of events
@include templates/sliding_estimate.sql | NAME=sliding_sum | RETURNS=bigint | WHAT=the sum of the values
@include templates/sliding_estimate.sql | NAME=sliding_avg | RETURNS=numeric | WHAT=the mean of the values
