-- The sliding-window types against exact SQL, however the rows arrive.
-- Not sanitized: it would take minutes, nearly all in the core, which has sanitized tests of its own.
\i sql/support/helpers.sql

-- A year of events, in bursts with long gaps between them. `draw` stands in for random().
CREATE TABLE sliding_events AS
SELECT n, timestamptz '2023-01-01' + sum(wait) OVER (ORDER BY n) * interval '1 ms' AS at, draw,
       CASE WHEN draw % 10 = 0 THEN 0 ELSE draw % 1000 * 10 ^ (draw % 7) END::bigint AS value,
       n - 30000 + draw % 50 AS level, floor(20000 ^ (draw % 9973 / 9973.0))::integer AS page
FROM generate_series(1, 100000) n,
     LATERAL (SELECT ('x' || left(md5(n::text), 7))::bit(28)::integer AS draw) d,
     LATERAL (SELECT CASE WHEN draw % 101 = 0 THEN draw % 80000000 ELSE draw % 30 END AS wait) w;
SELECT count(DISTINCT at::date) AS days FROM sliding_events;
SELECT max(at) AS as_of FROM sliding_events \gset

CREATE TEMP TABLE exact AS
SELECT last, truth.*
FROM (SELECT :'as_of' - at + interval '1 us' AS last FROM sliding_events
      WHERE 100001 - n IN (SELECT round(10 ^ (i / 8.0)) FROM generate_series(0, 40) i)) spans,
     LATERAL (SELECT count(*), sum(value), avg(value), min(level), max(-level), hll_agg(page) AS pages,
                     count(*) FILTER (WHERE page = 1) AS top, count(*) FILTER (WHERE page = 500) AS rare
              FROM sliding_events WHERE at > :'as_of'::timestamptz - last) truth;
SELECT count(*) AS spans, min(count) AS fewest, max(count) AS most FROM exact;

\set build 'sliding_count_agg(at) AS c, sliding_sum_agg(value, at) AS s, sliding_minmax_agg(level, at) AS lo, sliding_minmax_agg(-level, at) AS hi, sliding_hll_agg(page, at) AS h, sliding_cms_agg(page, at) AS f'
\set merge 'sliding_merge_agg(c) AS c, sliding_merge_agg(s) AS s, sliding_merge_agg(lo) AS lo, sliding_merge_agg(hi) AS hi, sliding_merge_agg(h) AS h, sliding_merge_agg(f) AS f'
SET max_parallel_workers_per_gather = 0;
CREATE TEMP TABLE built AS SELECT 'ordered' AS way, :build FROM (TABLE sliding_events ORDER BY n) e;
INSERT INTO built SELECT 'reversed', :build FROM (TABLE sliding_events ORDER BY n DESC) e;
INSERT INTO built SELECT 'shuffled', :build FROM (TABLE sliding_events ORDER BY draw, n) e;
INSERT INTO built SELECT 'days', :merge FROM (SELECT :build FROM sliding_events GROUP BY at::date) p;
INSERT INTO built SELECT '64 shards', :merge FROM (SELECT :build FROM sliding_events GROUP BY draw % 64) p;
INSERT INTO built SELECT 'single rows', :merge FROM (SELECT :build FROM sliding_events GROUP BY draw, n) p;

SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
CREATE FUNCTION pg_temp.is_parallel(query text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  plan jsonb;
BEGIN
  EXECUTE 'EXPLAIN (FORMAT JSON) ' || query INTO plan;
  RETURN plan @? '$.** ? (@."Parallel Aware" == true)';
END $$;
SELECT pg_temp.is_parallel('SELECT ' || :'build' || ' FROM sliding_events');
CREATE TEMP TABLE in_parallel AS SELECT 'parallel' AS way, :build FROM sliding_events;
INSERT INTO built TABLE in_parallel;
SET max_parallel_workers_per_gather = 0;

CREATE FUNCTION pg_temp.holds(truth numeric, estimate numeric, bounds record) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
  RETURN (abs(estimate - truth) <= 0.01 * abs(truth)
          AND truth BETWEEN (to_jsonb(bounds) -> 'low')::numeric AND (to_jsonb(bounds) -> 'high')::numeric)
         IS TRUE;
END $$;
SELECT way,
       pg_temp.always(pg_temp.holds(count, sliding_count(c, last, t), sliding_count_bounds(c, last, t))) AS count,
       pg_temp.always(pg_temp.holds(sum, sliding_sum(s, last, t), sliding_sum_bounds(s, last, t))) AS sum,
       pg_temp.always(pg_temp.holds(avg, sliding_avg(s, last, t), sliding_avg_bounds(s, last, t))) AS avg,
       pg_temp.always(pg_temp.holds(min, sliding_min(lo, last, t)::numeric, sliding_min_bounds(lo, last, t))) AS min,
       pg_temp.always(pg_temp.holds(max, sliding_max(hi, last, t)::numeric, sliding_max_bounds(hi, last, t))) AS max,
       pg_temp.always(sliding_hll(h, last, t) = pages AND sliding_distinct(h, last, t) = hll_count(pages)
             AND sliding_distinct_bounds(h, last, t) = hll_bounds(pages)) AS hll,
       pg_temp.always(top BETWEEN top_bounds.low AND top_bounds.high AND rare BETWEEN rare_bounds.low AND rare_bounds.high
             AND sliding_frequency(f, 1, last, t) BETWEEN top AND top + greatest(1, 0.03 * top, 0.001 * count)) AS cms
FROM built, exact, CAST(:'as_of' AS timestamptz) t,
     sliding_frequency_bounds(f, 1, last, t) top_bounds, sliding_frequency_bounds(f, 500, last, t) rare_bounds
GROUP BY way ORDER BY way;
SELECT count(DISTINCT h) AS hll_forms,
       max(length(c::bytea)) <= 1.7 * min(length(c::bytea)) AS overlap_costs_little
FROM built;

-- Window frames, in which the final function runs on a state that goes on growing.
CREATE TEMP TABLE weeks AS SELECT n / 2000 AS week, :build FROM sliding_events WHERE n <= 24000 GROUP BY 1;
SELECT pg_temp.always(pg_temp.holds(sum, sliding_sum(s, '2 years', t), sliding_sum_bounds(s, '2 years', t))) AS sum,
       pg_temp.always(pg_temp.holds(min, sliding_min(lo, '2 years', t)::numeric, sliding_min_bounds(lo, '2 years', t))) AS min,
       pg_temp.always(h = pages) AS hll, pg_temp.always(sliding_frequency(f, 1, '2 years', t) BETWEEN top AND 1.03 * top) AS cms
FROM (SELECT week, sliding_merge_agg(s) OVER w AS s, sliding_merge_agg(lo) OVER w AS lo,
             sliding_merge_agg(h) OVER w AS h, sliding_merge_agg(f) OVER w AS f
      FROM weeks WINDOW w AS (ORDER BY week ROWS 3 PRECEDING)) frames, CAST(:'as_of' AS timestamptz) t,
     LATERAL (SELECT sum(value), min(level), sliding_hll_agg(page, at) AS pages,
                     count(*) FILTER (WHERE page = 1) AS top
              FROM sliding_events WHERE n <= 24000 AND n / 2000 BETWEEN week - 3 AND week) truth;
CREATE TEMP TABLE first_events AS SELECT * FROM sliding_events WHERE n <= 700 ORDER BY n;
SELECT pg_temp.always(running = (SELECT ROW(sliding_count_agg(at), sliding_sum_agg(value, at), sliding_minmax_agg(level, at),
                                   sliding_hll_agg(page, at, 6), sliding_cms_agg(page, at, 16, 2, 0.2))
                        FROM first_events WHERE n <= w.n)) AS state_is_unchanged
FROM (SELECT n, ROW(sliding_count_agg(at) OVER w, sliding_sum_agg(value, at) OVER w, sliding_minmax_agg(level, at) OVER w,
                    sliding_hll_agg(page, at, 6) OVER w, sliding_cms_agg(page, at, 16, 2, 0.2) OVER w) AS running
      FROM first_events WINDOW w AS (ORDER BY n)) w;

-- 10,000 single upserts in a chain, in and out of order.
CREATE TEMP TABLE chained (way text PRIMARY KEY, s sketch_sliding_sum, m sketch_sliding_minmax,
                           h sketch_sliding_hll, f sketch_sliding_cms);
DO $$
DECLARE
  e record;
BEGIN
  FOR e IN SELECT * FROM sliding_events, unnest('{ordered, shuffled}'::text[]) way WHERE n > 90000
           ORDER BY way, CASE way WHEN 'ordered' THEN n ELSE draw END, n LOOP
    INSERT INTO chained AS t
    SELECT e.way, sliding_sum_agg(e.value, e.at), sliding_minmax_agg(e.level, e.at),
           sliding_hll_agg(e.page, e.at, 5), sliding_cms_agg(e.page, e.at, 4, 1, 0.2)
    ON CONFLICT (way) DO UPDATE
    SET s = t.s || excluded.s, m = t.m || excluded.m, h = t.h || excluded.h, f = t.f || excluded.f;
    COMMIT;
  END LOOP;
END $$;
SELECT way,
       pg_temp.always(pg_temp.holds(count, sliding_count(s, last, t), sliding_count_bounds(s, last, t))) AS count,
       pg_temp.always(pg_temp.holds(sum, sliding_sum(s, last, t), sliding_sum_bounds(s, last, t))) AS sum,
       pg_temp.always(pg_temp.holds(min, sliding_min(m, last, t)::numeric, sliding_min_bounds(m, last, t))) AS min,
       pg_temp.always(sliding_hll(h, last, t) = hll_fold(pages, 5)) AS hll,
       pg_temp.always(top BETWEEN bounds.low AND bounds.high) AS cms,
       pg_temp.always(length(s::bytea) <= 1.4 * (SELECT length(sliding_sum_agg(value, at ORDER BY n)::bytea)
                                        FROM sliding_events WHERE n > 90000)) AS small
FROM chained, exact, CAST(:'as_of' AS timestamptz) t, sliding_frequency_bounds(f, 1, last, t) bounds
WHERE count <= 10000 GROUP BY way ORDER BY way;

DROP TABLE sliding_events;
