-- The calls of the sliding-window types: what they accept, answer and refuse.
\pset null NULL
SET TimeZone = 'UTC';
SET DateStyle = 'ISO, YMD';
SET IntervalStyle = 'postgres';

CREATE TEMP TABLE events (n integer, at timestamptz, page text, value integer);
INSERT INTO events VALUES
  (1, '2024-03-01 10:00', '/a', 5), (2, '2024-03-01 11:00', '/b', 0),
  (3, '2024-03-01 11:30', '/a', 7), (4, '2024-03-01 12:00', '/a', 3),
  (5, '2024-03-01 12:00', NULL, NULL), (NULL, NULL, '/c', 100);
CREATE TEMP TABLE by_time AS
SELECT sliding_count_agg(at) AS c, sliding_sum_agg(value, at) AS s, sliding_minmax_agg(value, at) AS m,
       sliding_hll_agg(page, at) AS h, sliding_cms_agg(page, at) AS f FROM events;
CREATE TEMP TABLE by_position AS
SELECT sliding_count_agg(n) AS c, sliding_sum_agg(value, n) AS s, sliding_minmax_agg(value, n) AS m,
       sliding_hll_agg(page, n) AS h, sliding_cms_agg(page, n) AS f FROM events;

-- A span leaves out its start. A zero is an event, and a NULL is none.
SELECT last, sliding_count(c, last, t) AS events, sliding_count(s, last, t) AS "values",
       sliding_sum(s, last, t) AS sum, round(sliding_avg(s, last, t), 2) AS avg,
       sliding_min(m, last, t) AS min, sliding_max(m, last, t) AS max,
       sliding_distinct(h, last, t) AS pages, sliding_frequency(f, '/a', last, t) AS a
FROM by_time, CAST('2024-03-01 12:00' AS timestamptz) t,
     unnest('{0, 1 hour, 01:00:00.000001, 1 day}'::interval[]) last;
SELECT last, sliding_count_bounds(c, last, 5) AS events, sliding_sum_bounds(s, last, 5) AS sum,
       sliding_avg_bounds(s, last, 5) AS avg, sliding_min_bounds(m, last, 5) AS min,
       sliding_max_bounds(m, last, 5) AS max, sliding_distinct_bounds(h, last, 5) AS pages,
       sliding_frequency_bounds(f, '/a', last, 5) AS a
FROM by_position, unnest('{1, 3, 100}'::integer[]) last;

-- A count sketch is a sum sketch of ones.
SELECT sliding_sum(c, 5, 5), sliding_avg(c, 5, 5), sliding_sum(c || s, 5, 5), sliding_count(s || c, 5, 5),
       sliding_sum(sliding_add(c, 10, 6), 6, 6), sliding_sum(sliding_add(s, 6), 6, 6),
       c = (SELECT sliding_sum_agg(1, n) FROM events) AS same
FROM by_position;

SELECT sliding_info(c) FROM by_time UNION ALL SELECT sliding_info(sliding_trim(s, 2, 5)) FROM by_position
UNION ALL SELECT sliding_info(m) FROM by_time UNION ALL SELECT sliding_info(h) - 'expected_error' FROM by_time
UNION ALL SELECT sliding_info(f) FROM by_time
UNION ALL SELECT sliding_info(sliding_cms_new(width => 100, epsilon => 0.05));
SELECT sliding_info(sliding_trim(c, '0.25 s', t)) ->> 'trimmed_through' AS trimmed_through
FROM by_time, unnest('{2024-03-01 12:00, 1960-01-01}'::timestamptz[]) t;

-- NULL and an empty sketch hold nothing, by either clock.
SELECT sliding_count(s, '1 hour'), sliding_sum(s, 1, 1), sliding_count_bounds(s, 1, 1), sliding_avg(s, 1, 1),
       sliding_avg_bounds(s, 1, 1), sliding_max(m, 1, 1), sliding_min_bounds(m, '1 hour'),
       sliding_distinct(h, 1, 1), sliding_hll(h, 1, 1), sliding_frequency(f, 'x', '1 hour'),
       sliding_trim(s, 1, 1) IS NOT DISTINCT FROM s AS trim_keeps
FROM (VALUES (NULL, NULL, NULL, NULL),
             (sliding_sum_new(), sliding_minmax_new(), sliding_hll_new(), sliding_cms_new())) v (s, m, h, f);
SELECT sliding_count_agg(n), sliding_count(sliding_count_agg(n), 10, max(n)) FROM events WHERE false;
SELECT sliding_add(s, NULL, 1) = s AS no_value, sliding_add(s, 1, NULL) = s AS no_time,
       sliding_add(h, NULL, 1) = h AS no_page, sliding_frequency(f, NULL, 5, 5),
       s || NULL::sketch_sliding_sum = s AS merged,
       sliding_add(NULL::sketch_sliding_cms, 7, 1) = sliding_add(sliding_cms_new(), 7, 1) AS started
FROM by_position;

-- One-row sketches merge to what the aggregates build.
SELECT sliding_merge_agg(sliding_add(sliding_sum_new(), at)) = sliding_count_agg(at) AS c,
       sliding_merge_agg(sliding_add(sliding_sum_new(), value, at)) = sliding_sum_agg(value, at) AS s,
       sliding_merge_agg(sliding_add(sliding_minmax_new(), value, at)) = sliding_minmax_agg(value, at) AS m,
       sliding_merge_agg(sliding_add(sliding_hll_new(), page, at)) = sliding_hll_agg(page, at) AS h,
       sliding_merge_agg(sliding_add(sliding_cms_new(), page, at)) = sliding_cms_agg(page, at) AS f
FROM events;

-- No argument needs a cast.
SELECT sliding_sum_agg(n::int2, n::int2) = sliding_sum_agg(n::int8, n::int8) AS sum,
       sliding_minmax_agg(n::int2, n) = sliding_minmax_agg(n::numeric, n) AS minmax,
       sliding_minmax_agg(n::real, n) = sliding_minmax_agg(n::int8, n) AS minmax,
       sliding_hll_agg(n::int2, n) = sliding_hll_agg(n::numeric, n) AS hll,
       sliding_cms_agg(n::int2, n) = sliding_cms_agg(n::float8, n) AS cms,
       sliding_count_agg(at::timestamp) = sliding_count_agg(at) AS timestamp,
       sliding_count_agg(at::date) = sliding_count_agg(date_trunc('day', at)) AS date
FROM events;
SELECT sliding_count(c, '1 hour', '2024-03-01 12:00') AS untyped,
       sliding_count(c, '1 hour', timestamp '2024-03-01 12:00') AS timestamp,
       sliding_count(c, interval '1 day', date '2024-03-02') AS date,
       sliding_count(c, as_of => '2024-03-01 12:00', last => '1 hour') AS named,
       sliding_frequency(f, '/a', '1 hour', '2024-03-01 12:00') AS frequency,
       sliding_count(sliding_add(c, '2024-03-01 11:59'), '1 hour', '2024-03-01 12:00') AS added,
       sliding_distinct(sliding_add(h, '/z', '2024-03-01 11:59'), '1 hour', '2024-03-01 12:00') AS pages
FROM by_time;
PREPARE untyped AS SELECT sliding_sum(sliding_add(s, $1, $2), $3, $4) FROM by_position;
EXECUTE untyped('20', ' +6 ', '3', '6');
SELECT sliding_frequency(f, '2', 5, 5), sliding_frequency(f, 2.0, 5, 5)
FROM (SELECT sliding_cms_agg(n, n) AS f FROM events) numbers;

-- Only calls that no setting can change are immutable.
SELECT count(*) > 50 AS many,
       count(*) FILTER (WHERE (provolatile = 'i') = (proargtypes::oid[] && '{interval, sketches_span, text, varchar, bpchar}'::regtype[]::oid[])) AS mislabelled
FROM pg_proc WHERE proname LIKE 'sliding\_%' AND prokind = 'f';

-- Extremes are ordered as min() and max() order them.
SELECT n, sliding_min(m, n, 5), sliding_max(m, n, 5)
FROM (SELECT sliding_minmax_agg(x, at) AS m
      FROM unnest('{-Infinity, -2.5, Infinity, -0, NaN}'::float8[]) WITH ORDINALITY v (x, at)) built,
     generate_series(1, 5) n;
SELECT sliding_min(sliding_minmax_agg(x, at), 1, 3), sliding_max(sliding_minmax_agg(x, at), 3, 3)
FROM unnest('{Infinity, -7, -0.25}'::float8[]) WITH ORDINALITY v (x, at);

-- A stream that stopped yesterday counts 0, and a row from the far future destroys nothing.
SELECT sliding_count(c, '1 hour') AS last_hour, sliding_count(c, '1 week') AS last_week,
       sliding_count(sliding_add(c, '2999-01-01'), '1 hour') AS with_future_hour,
       sliding_count(sliding_trim(sliding_add(c, '2999-01-01'), '1 week'), '1 week') AS with_future_week
FROM (SELECT sliding_count_agg(now() - interval '1 day' - i * interval '1 second') AS c
      FROM generate_series(1, 50000) i) stopped;

-- Months and days are those of the session's calendar. The clocks went forward on 10 March.
SET TimeZone = 'America/New_York';
WITH hours AS (SELECT generate_series('2024-02-01'::timestamptz, '2024-03-10 12:00', '1 hour') AS at)
SELECT last, sliding_count(sliding_count_agg(at, 0.0001), last, '2024-03-10 12:00'),
       count(*) FILTER (WHERE at > '2024-03-10 12:00'::timestamptz - last) AS exact
FROM hours, unnest('{1 day, 24 hours, 1 month, 30 days, 1 month -28 days}'::interval[])
  WITH ORDINALITY spans (last, n)
GROUP BY n, last ORDER BY n;
SET TimeZone = 'UTC';

-- Unequal parameters merge to the coarser.
SELECT sliding_info(sliding_sum_agg(n, n, 0.1) || sliding_count_agg(n, 0.02)) -> 'epsilon' AS sum,
       sliding_info(sliding_minmax_agg(n, n) || sliding_minmax_agg(n, n, 0.2)) -> 'epsilon' AS minmax,
       sliding_hll_agg(n, n, 14) || sliding_hll_agg(n, n, 6) = sliding_hll_agg(n, n, 6) AS hll,
       sliding_info(sliding_cms_agg(n, n, 64, 2, 0.3) || sliding_cms_agg(n, n, 16, 4, 0.1))
         @> '{"width": 16, "depth": 2, "epsilon": 0.3}' AS cms
FROM generate_series(1, 1000) n;

-- Totals past 32 bits.
SELECT sliding_sum(sliding_sum_agg(3000000000, n), 2, 2) FROM generate_series(1, 2) n;

CREATE FUNCTION pg_temp.refusal(query text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE 'SELECT ' || query;
  RETURN 'accepted: ' || query;
EXCEPTION WHEN OTHERS THEN
  RETURN SQLSTATE || ' ' || SQLERRM;
END $$;
\pset format unaligned
SELECT pg_temp.refusal(query) FROM unnest(ARRAY[
  'sliding_sum_agg(-1, 1)',
  'sliding_sum_agg(5e18::bigint, n) FROM events',
  $$sliding_count_agg('infinity'::timestamptz)$$,
  $$sliding_add(sliding_hll_new(), 1, '-infinity')$$,
  $$sliding_count(c, '1 hour', 'infinity') FROM by_time$$,
  $$sliding_count(c, '-1 hour') FROM by_time$$,
  $$sliding_count(c, '200000 years') FROM by_time$$,
  'sliding_max(m, -1, 5) FROM by_position',
  'sliding_count(c, 9223372036854775807, -2) FROM by_position',
  'sliding_trim(c, NULL) FROM by_time',
  'sliding_count(c, 1, NULL) FROM by_position',
  't.c || p.c FROM by_time t, by_position p',
  'p.m || t.m FROM by_time t, by_position p',
  't.h || p.h FROM by_time t, by_position p',
  't.f || p.f FROM by_time t, by_position p',
  'sliding_add(c, now()) FROM by_position',
  'sliding_count(c, 10, 10) FROM by_time',
  $$sliding_trim(h, '1 hour') FROM by_position$$,
  $$sliding_frequency(f, '/a', 10, 10) FROM by_time$$,
  'sliding_count(sliding_trim(c, 2, 5), 3, 5) FROM by_position',
  'sliding_min(m || sliding_trim(m, 2, 5), 4, 5) FROM by_position',
  'sliding_hll(sliding_trim(h, 2, 5) || h, 5, 5) FROM by_position',
  $$sliding_frequency(f || sliding_trim(f, '1 hour'), '/a', '2 hours') FROM by_time$$,
  'sliding_frequency(f, 1, 5, 5) FROM by_position',
  'h || sliding_add(sliding_hll_new(), 1, 1) FROM by_position',
  'sliding_count_agg(1, 0)',
  $$sliding_minmax_new('NaN')$$,
  'sliding_sum_agg(1, 1, NULL)',
  'sliding_count_agg(n, n / 100.0) FROM events WHERE n > 0',
  'sliding_hll_new(29)',
  'sliding_cms_new(width => 0)',
  'sliding_cms_new(1000000, 2)',
  'sliding_distinct_bounds(h, 5, 5, 1) FROM by_position',
  'c::bytea::sketch_sliding_minmax FROM by_time'
]) query;
