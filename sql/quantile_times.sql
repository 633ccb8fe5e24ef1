-- sketch_quantile of intervals, timestamps and dates, against exact SQL.
\i sql/support/helpers.sql
\pset format unaligned
\pset fieldsep ' | '

CREATE TEMP TABLE data AS
SELECT i, 1 + i % 3 AS w, interval '20 ms' * (u / (1 - u)) AS latency, justify_interval(interval '900 days' * (u - 0.3)) AS age,
       timestamptz '2026-03-01' + interval '1 day' * u ^ 2 AS at,
       timestamp '9999-12-31' + interval '1 us' * floor(u * 5000) AS far,
       CASE WHEN i % 100 = 0 THEN 'infinity' WHEN i % 100 = 1 THEN '-infinity'
            ELSE timestamp '4000-01-01 BC' + interval '3000000 days' * u END AS ever,
       date '0050-01-01 BC' + (u * 40000)::int AS day
FROM generate_series(1, 5000) AS i, pg_temp.uniform(i) AS u;

-- As `=` measures an interval.
CREATE FUNCTION pg_temp.seconds(x interval) RETURNS numeric LANGUAGE sql AS $$
  SELECT extract(epoch FROM x) - extract(year FROM x) * 5.25 * 86400
$$;
CREATE FUNCTION pg_temp.seconds(x anyelement) RETURNS numeric LANGUAGE sql AS $$ SELECT extract(epoch FROM x) $$;

CREATE FUNCTION pg_temp.for_each_column(query text) RETURNS TABLE (x text, outcome text) LANGUAGE sql AS $$
  SELECT x, pg_temp.outcome(format(
    '(WITH input AS (SELECT i, w, %s AS x FROM data), sketch AS (SELECT quantile_agg(x) AS s FROM input) %s)',
    x, replace(query, 'TYPE', 'NULL::' || type)))
  FROM (VALUES ('latency', 'interval'), ('age', 'interval'), ('at', 'timestamptz'), ('far', 'timestamp'),
               ('ever', 'timestamp'), ('day', 'date')) AS columns (x, type)
$$;
SELECT array_agg(i / 100.0::float8) AS qs FROM generate_series(0, 100) AS i \gset

SELECT * FROM pg_temp.for_each_column($$SELECT quantile_info(s) - '{type,accuracy,total}'::text[] FROM sketch$$);

-- The worst error, as a share of the value or of the range; that it is as stated; that the bounds hold.
SELECT * FROM pg_temp.for_each_column(format($$
  SELECT (round(max(error), 4), max(error) <= min((info ->> 'expected_error')::numeric),
          pg_temp.always(truth BETWEEN low AND high AND estimate BETWEEN low AND high AND estimate = quantile_at(s, q, TYPE)))
  FROM sketch, quantile_info(s) AS info,
       (SELECT percentile_disc(%1$L::float8[]) WITHIN GROUP (ORDER BY x) AS exact FROM input) AS by_hand,
       (SELECT pg_temp.seconds(max(x)) - pg_temp.seconds(min(x)) AS span FROM input WHERE isfinite(x)) AS finite,
       unnest(%1$L::float8[], exact, quantile_at(s, %1$L::float8[], TYPE)) AS answers (q, truth, estimate),
       quantile_bounds(s, q, TYPE),
       LATERAL (SELECT CASE WHEN estimate = truth THEN 0 ELSE abs(pg_temp.seconds(estimate) - pg_temp.seconds(truth))
                  / CASE info ->> 'error_relative_to' WHEN 'range' THEN span ELSE abs(pg_temp.seconds(truth)) END END) AS e (error)
$$, :'qs'));

-- Ranks, counts and extremes.
SELECT * FROM pg_temp.for_each_column($$
  SELECT (abs(quantile_count(s, a, b) - inside) <= 15, inside BETWEEN counted.low AND counted.high,
          abs(quantile_rank(s, b) - rank) < 0.003, rank BETWEEN ranked.low AND ranked.high,
          quantile_min(s, TYPE) = least AND quantile_max(s, TYPE) = greatest)
  FROM sketch, (SELECT percentile_disc(0.2) WITHIN GROUP (ORDER BY x) AS a, percentile_disc(0.9) WITHIN GROUP (ORDER BY x) AS b,
                       min(x) AS least, max(x) AS greatest FROM input) AS marks,
       quantile_count_bounds(s, a, b) AS counted, quantile_rank_bounds(s, b) AS ranked,
       LATERAL (SELECT count(*) FILTER (WHERE x BETWEEN a AND b) AS inside,
                       count(*) FILTER (WHERE x <= b) / count(*)::float8 AS rank FROM input) AS by_hand $$);

-- Same rows, same bytes: in another order, merged from parts of two accuracies, added, weighted, and as text.
SELECT * FROM pg_temp.for_each_column($$
  SELECT (s = (SELECT quantile_agg(x ORDER BY x DESC) FROM input),
          s = (SELECT quantile_merge_agg(part) FROM (SELECT quantile_agg(x, 0.01 / w ^ 5) AS part FROM input GROUP BY w) AS parts),
          s = (SELECT quantile_add(quantile_agg(x) FILTER (WHERE i > 1), min(x) FILTER (WHERE i = 1)) FROM input),
          (SELECT quantile_weighted_agg(x, w) FROM input) = (SELECT quantile_agg(x) FROM input, generate_series(1, w)),
          s = s::text::sketch_quantile, s = quantile_new(0.5) || s || quantile_new())
  FROM sketch $$);

-- Histograms add up, and each bin is near its true count.
SELECT * FROM pg_temp.for_each_column($$
  SELECT (count(*), sum(count), pg_temp.always(abs(count - truth) <= 25))
  FROM sketch, quantile_histogram(s, 12, TYPE),
       LATERAL (SELECT count(*) AS truth FROM input WHERE x >= low AND x < high OR x = low) AS by_hand $$);
SELECT bin.* FROM (SELECT quantile_agg(latency) AS s FROM data WHERE latency > '0') AS t, quantile_histogram(s, 5, NULL::interval) AS bin;
SELECT bin.* FROM (SELECT quantile_agg(ever) AS s FROM data) AS t, quantile_histogram(s, 2, NULL::timestamp) AS bin;
SELECT bin.* FROM (SELECT quantile_agg(date '2026-01-01' + i % 3) AS s FROM data) AS t, quantile_histogram(s, 10, NULL::date) AS bin;

-- A finer accuracy is a smaller share of the range.
SELECT accuracy, (quantile_info(quantile_agg(at, accuracy)) ->> 'expected_error')::float8 BETWEEN 1e-9 AND least(accuracy, 0.001) AS reached
FROM data, unnest(ARRAY[0.5, 0.001, 0.0004]) AS accuracy GROUP BY 1 ORDER BY 1;

-- A timeout is found as it is among numbers.
SELECT quantile_at(s, 0.9, NULL::interval) AS timeout, quantile_count(s, interval '30 s', '30 s') AS timed_out
FROM (SELECT quantile_agg(CASE WHEN i % 4 = 0 THEN '30 s' ELSE latency END) AS s FROM data) AS t;

-- The ends of each type, and lengths that a double precision rounds.
CREATE DOMAIN pg_temp.duration AS interval CHECK (VALUE <> '2 s');
SELECT * FROM pg_temp.outcomes(
  $$quantile_at(quantile_agg(x), ARRAY[0, 0.5, 1], NULL::timestamp) FROM unnest('{4714-11-24 BC,1000-01-01 00:00:00.000001,294276-12-31 23:59:59.999999}'::timestamp[]) AS x$$,
  $$quantile_at(quantile_agg(x), ARRAY[0, 0.3, 0.6, 1], NULL::date) FROM unnest('{-infinity,4714-11-24 BC,5874897-12-31,infinity}'::date[]) AS x$$,
  $$quantile_histogram(quantile_agg(x), 1, NULL::timestamptz) FROM unnest('{4714-11-24 BC,294276-12-31 23:59:59.999999}'::timestamptz[]) AS x$$,
  $$quantile_agg(interval '1 month') = quantile_agg(interval '720 hours')$$,
  $$quantile_min(quantile_agg(interval '-1 month 1 us'), NULL::interval)$$,
  $$quantile_max(quantile_agg(interval '178000000 years'), NULL::interval) - interval '178000000 years' BETWEEN '-1 s' AND '1 s'$$,
  $$quantile_bounds(quantile_agg(interval '1000 years 1 us'), 0.5, NULL::interval)$$,
  $$quantile_rank_bounds(quantile_agg(interval '1000 years 1 us'), interval '1000 years')$$,
  $$quantile_count_bounds(quantile_agg(interval '1000 years'), interval '1000 years 1 us', '2000 years')$$,
  $$quantile_count(quantile_agg(DISTINCT day)) = count(DISTINCT day) FROM data$$,
  $$quantile_at(quantile_agg('1 s'::pg_temp.duration), ARRAY[0.5], NULL::pg_temp.duration)$$,
  $$quantile_min(quantile_agg(interval '2 s'), NULL::pg_temp.duration)$$);

-- Only PostgreSQL 17 and later have infinite intervals.
SELECT pg_temp.outcome($$quantile_at(quantile_agg(x), ARRAY[0, 0.5, 1], NULL::interval) FROM unnest('{-infinity,1 s,infinity}'::interval[]) AS x$$)
       LIKE CASE WHEN current_setting('server_version_num')::int >= 170000 THEN '{-infinity,00:00:01,infinity}' ELSE '22007 %' END AS infinite_intervals;

-- A sketch knows its kind, and an empty one takes any.
SELECT expression, pg_temp.outcome(expression || $$ FROM (SELECT quantile_agg(interval '1 s') AS s, quantile_agg(1.5) AS n) AS t$$)
FROM unnest(ARRAY[
  'quantile_at(s, 0.5)', 'quantile_at(s, ARRAY[0.5])', $$quantile_at(s, '0.5')$$, 'quantile_bounds(s, 0.5)', 'quantile_min(s)',
  'quantile_max(s)', 'quantile_histogram(s)', 'quantile_avg(s)', 'quantile_sum(s)', 'quantile_at(s, 0.5, NULL::date)',
  'quantile_at(s, 0.5, NULL::point)', 'quantile_at(n, 0.5, NULL::interval)', 'quantile_rank(s, 1)', $$quantile_rank(s, '1')$$,
  'quantile_rank_bounds(n, now())', 'quantile_count(s, current_date, current_date)', 'quantile_add(s, 1)', 'quantile_add(n, now())',
  's || n', 'quantile_add(NULL, now()) || quantile_add(NULL, localtimestamp)',
  $$quantile_at(s, '0.5', NULL::interval)$$, 'quantile_at(s, NULL, NULL::interval)', 'quantile_at(n, 0.5, NULL::numeric)',
  'quantile_at(n, 0.5, NULL::int)', 'quantile_at(n, 0.5, 0.9)', 'quantile_at(NULL, 0.5, NULL::date)', 'quantile_min(quantile_new(), NULL::date)',
  'quantile_rank(quantile_new(), now())', 'quantile_count(NULL, now(), now())', 'quantile_add(s, NULL::interval) = s',
  $$quantile_add(quantile_new(), interval '1 s') = s$$]) AS expression;
SELECT quantile_at(quantile_agg(now()), 0.5);

-- Moving frames and the batch scan.
SELECT day, quantile_max(quantile_merge_agg(s) OVER (ORDER BY day ROWS 1 PRECEDING), NULL::date) AS latest
FROM (SELECT day, coalesce(quantile_agg(date '2026-01-31' - day) FILTER (WHERE day <> 2), quantile_new()) AS s
      FROM generate_series(1, 4) AS day GROUP BY day) AS days;
\i sql/support/batch_scan.sql
SELECT * FROM pg_temp.compare_each(
  'SELECT quantile_agg(latency), quantile_agg(at), quantile_agg(ever, 0.0001), quantile_agg(day) FROM data',
  'SELECT i % 7, quantile_weighted_agg(age, w), quantile_weighted_agg(far, w * 1.0, 0.1) FROM data GROUP BY 1');

-- Rollups.
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT * FROM events(1, 3000);
CALL start('times', $$SELECT site, quantile_agg(ms * interval '1 ms') AS latency, quantile_agg(at) AS seen,
  quantile_weighted_agg((at AT TIME ZONE 'UTC')::date, id) AS days, quantile_avg(quantile_agg(at AT TIME ZONE 'UTC'), NULL::timestamp) AS mean
  FROM events GROUP BY 1$$);
SELECT * FROM after_each('times', 'INSERT INTO events SELECT * FROM events(3001, 6000)', 'DELETE FROM events WHERE id % 5 = 0');
DROP SCHEMA rollups CASCADE;
