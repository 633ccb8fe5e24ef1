--# sliding_add(LEAD, at), for each way to give `at`. The text form is there for an untyped literal.
@include templates/sliding_function.sql | NAME=sliding_add | ROLE=_add | RETURNS=sketch_${F} | COMMENT=the sketch with one more event
  | BY=time | WHEN=at timestamptz | WHEN_TYPES=timestamptz
@include templates/sliding_function.sql | NAME=sliding_add | ROLE=_add | RETURNS=sketch_${F} | COMMENT=the sketch with one more event
  | BY=position | WHEN=at bigint | WHEN_TYPES=bigint
@include templates/sliding_function.sql | NAME=sliding_add | ROLE=_add | RETURNS=sketch_${F} | COMMENT=the sketch with one more event
  | BY=text | WHEN=at text | WHEN_TYPES=text | VOLATILITY=STABLE
