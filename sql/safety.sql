-- The extension is trusted: an ordinary user can neither subvert its script nor misuse its functions.
\i sql/support/helpers.sql

-- Whatever takes or returns `internal` can't be called; the other support functions are harmless.
SELECT count(*) > 50 AS many, string_agg(call || ': ' || outcome, ', ') FILTER (WHERE outcome !~ '^(0A000|42...) |^NULL$') AS callable
FROM pg_proc, format('%s(NULL%s)', proname, repeat(', NULL', pronargs - 1)) AS call, pg_temp.outcome(call)
WHERE proname LIKE 'sketches\_%' AND 'internal'::regtype = ANY (proargtypes);
SELECT * FROM pg_temp.outcomes(
  'sketches_hll_merge_step(hll_new(), hll_new())', 'sketches_hll_merge_final(hll_new()) = hll_new()');

-- A user's own aggregate over them sees only ordinary sketches.
CREATE AGGREGATE pg_temp.own_merge(sketch_hll) (
  SFUNC = sketches_hll_merge_step, STYPE = sketch_hll, FINALFUNC = hll_count,
  MSFUNC = sketches_hll_merge_step, MINVFUNC = hll_merge, MSTYPE = sketch_hll, MFINALFUNC = hll_count);
CREATE AGGREGATE pg_temp.raw_state(sketch_hll) (SFUNC = sketches_hll_merge_step, STYPE = sketch_hll);
SELECT pg_temp.own_merge(hll_add(NULL, i)), hll_count(pg_temp.raw_state(hll_add(NULL, i))) FROM generate_series(1, 9) AS i GROUP BY i % 2 ORDER BY i % 2;
SELECT pg_temp.own_merge(hll_add(NULL, i)) OVER (ROWS 1 PRECEDING) AS never_forgets FROM generate_series(1, 4) AS i;

-- A long call stops at the timeout. Left to run, it would end with another error.
CREATE TEMP TABLE large AS SELECT array_agg('{"a": [1, 2, 3]}'::jsonb) AS items FROM generate_series(1, 300000);
SET statement_timeout = '100ms';
SELECT hll_agg((items, items, items, items, items, items, items, items, items, items, items, items,
                (repeat('[', 300) || repeat(']', 300))::jsonb))
FROM large;
RESET statement_timeout;
