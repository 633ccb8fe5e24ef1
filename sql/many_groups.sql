-- In every family, very many small groups are cheap, and hash aggregation spills them.
-- Not sanitized: it measures memory, and there every allocation takes 8 kB.
\i sql/support/helpers.sql
\i sql/support/families.sql
SET sketches.enable_batch_scan = off;  -- these are the server's own plans
SET work_mem = '4MB';
SET hash_mem_multiplier = 1;
SET enable_sort = off;
SET max_parallel_workers_per_gather = 0;
CREATE TEMP TABLE t AS SELECT v % 1000000 AS g, v::bigint FROM generate_series(1, 3000000) AS v;
CREATE TEMP TABLE fewer AS SELECT * FROM t WHERE g < 100000;

CREATE FUNCTION pg_temp.spill_of(query text) RETURNS text LANGUAGE sql AS $$
  SELECT format('%s groups, spilled %s, under 8 MB %s', (plan ->> 'Actual Rows')::numeric::int,
                (plan ->> 'HashAgg Batches')::int > 1, (plan ->> 'Peak Memory Usage')::int < 8192)
  FROM (SELECT pg_temp.plan_of(query, 'ANALYZE, TIMING OFF, FORMAT JSON')::jsonb -> 0 -> 'Plan') AS p (plan)
$$;

SELECT * FROM pg_temp.in_all_families($$SELECT pg_temp.spill_of('SELECT {build} FROM t GROUP BY g')$$);
SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.spill_of('SELECT {prefix}_merge_agg({add}) FROM fewer, (SELECT NULL::{type}) AS empty (s) GROUP BY g')$$);

SELECT * FROM pg_temp.for_each_family($$
  SELECT max(length(s::bytea)) || ' bytes at most' FROM (SELECT {build} FROM fewer GROUP BY g) AS groups (s)$$);
