--# The function NAME(LEAD, span MORE), for each way to give a span. Subtracting an interval depends
--# on the time zone. The text form is there for two untyped literals, which would fit both others.
@include templates/sliding_function.sql | BY=time | ROLE= | VOLATILITY=STABLE
  | WHEN=last interval, as_of timestamptz DEFAULT pg_catalog.now() | WHEN_TYPES=interval, timestamptz
@include templates/sliding_function.sql | BY=position | ROLE=
  | WHEN=last bigint, as_of bigint | WHEN_TYPES=bigint, bigint
@include templates/sliding_function.sql | BY=text | ROLE= | VOLATILITY=STABLE
  | WHEN=last text, as_of text | WHEN_TYPES=text, text
