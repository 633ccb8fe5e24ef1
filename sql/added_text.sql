-- A value that F_add took as text is found by its typed twin, in the spellings that clients print.
\i sql/support/helpers.sql

SELECT * FROM pg_temp.outcomes(
  $$bloom_add(bloom_agg('x'::char(4)), 'ab  ') @> 'ab'::char(4)$$,
  $$bloom_add(bloom_agg((1, 'x'::char(4))), '(1,"ab  ")') @> (1, 'ab'::char(4))$$,
  $$bloom_add(bloom_agg(ARRAY['x'::char(2)]), '{"a ",bc}') @> '{a,bc}'::char(2)[]$$,
  $$cms_count(cms_add(cms_agg('ab'::char(4)), 'ab  '), 'ab'::char(4))$$,
  $$bloom_add(bloom_agg(1::float8), '0.10000000000000001') @> 0.1::float8$$,
  $$bloom_add(bloom_agg(1::real), '3.1415927') @> 3.14159265::real$$,
  $$bloom_add(bloom_agg(1::real), '3.14159274') @> 3.14159265::real$$,
  $$bloom_agg('NaN'::real) @> 'NaN'::float8$$);

-- The text goes in as written, since the sketch could as well be one of text or of numerics.
SELECT hll_add(hll_agg('x'::text), 'ab  ') = (SELECT hll_agg(v) FROM unnest('{x,"ab  "}'::text[]) AS v) AS text,
       hll_add(hll_agg(1), '19.9') = (SELECT hll_agg(v) FROM unnest('{1,19.9}'::numeric[]) AS v) AS numeric;

-- Padding doesn't multiply the readings of a wide row.
SELECT pg_temp.outcome(format('bloom_agg(%1$s) @> %1$s', 'ROW(1' || repeat($$, 'a'::char(2)$$, 20) || ')')) AS wide;
