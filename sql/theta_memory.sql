-- Intersections that grow after hash aggregation has admitted their groups stay within a bound.
-- Not sanitized: it measures memory, and there every allocation takes 8 kB.
\i sql/support/helpers.sql
SET enable_sort = off;
SET work_mem = '8MB';
SET hash_mem_multiplier = 1;

-- Each group gets its first sketch before any gets its second. All results take 48 MB in memory.
CREATE TEMP TABLE days AS
WITH built AS MATERIALIZED (
  SELECT day, theta_agg(day * 500 + v) AS s FROM generate_series(0, 2) AS day, generate_series(1, 16000) AS v GROUP BY day)
SELECT g, s FROM built, LATERAL (SELECT generate_series(1, 400) + 0 * day) AS groups (g);
ANALYZE days;
SELECT plan ->> 'HashAgg Batches' AS batches, (plan ->> 'Peak Memory Usage')::int < 24576 AS under_24_mb
FROM pg_temp.plan_of('CREATE TEMP TABLE loyal AS SELECT g, theta_intersect_agg(s) AS s FROM days GROUP BY g',
                     'ANALYZE, TIMING OFF, FORMAT JSON') AS text,
     LATERAL (SELECT text::jsonb -> 0 -> 'Plan') AS top (plan);
SELECT theta_count(s), count(*) AS groups FROM loyal GROUP BY 1;
