-- In every family, groups that grow after hash aggregation has admitted them stay within a bound.
-- Not sanitized: it measures memory, and there every allocation takes 8 kB.
\i sql/support/helpers.sql
\i sql/support/families.sql
SET enable_sort = off;
SET max_parallel_workers_per_gather = 0;
SET jit = off;
SET sketches.enable_batch_scan = off;

-- Each group gets its first row before any gets its second.
CREATE TEMP TABLE t AS SELECT v % 500 AS g, v::bigint FROM generate_series(1, 1000000) AS v;
ANALYZE t;
-- Parameters with which these groups outgrow their memory.
UPDATE families SET build = larger FROM (VALUES
  ('hll', 'hll_agg(v, 18)'), ('cms', 'cms_agg(v, 4096, 5)'), ('growing bloom', 'bloom_agg(v)'),
  ('fixed bloom', 'bloom_agg(v, 200000, 0.01)'), ('quantile', 'quantile_agg(v, 0.00001)'),
  ('sliding sum', 'sliding_sum_agg(v * 1000003, v * 997, 0.0001)'),
  ('sliding minmax', 'sliding_minmax_agg(-v, v, 0.0001)')) AS changes (name, larger)
WHERE family = name;

CREATE FUNCTION pg_temp.memory_of(query text) RETURNS text LANGUAGE sql AS $$
  SELECT format('%s groups in %s batch, under 24 MB %s', (plan ->> 'Actual Rows')::numeric::int, plan ->> 'HashAgg Batches',
                (plan ->> 'Peak Memory Usage')::int < 24576)
  FROM (SELECT pg_temp.plan_of(query, 'ANALYZE, TIMING OFF, FORMAT JSON')::jsonb -> 0 -> 'Plan') AS p (plan)
$$;
SET work_mem = '8MB';
SET hash_mem_multiplier = 1;
SELECT * FROM pg_temp.in_all_families($$SELECT pg_temp.memory_of('CREATE TEMP TABLE built_{place} AS SELECT g, {build} AS s FROM t GROUP BY g')$$);

-- What was set aside is taken in.
CREATE INDEX ON t (g);
SELECT * FROM pg_temp.in_all_families($$
  SELECT count(*) FILTER (WHERE pg_temp.same(s, (SELECT {build} FROM t WHERE t.g = b.g))) || ' groups equal'
  FROM built_{place} AS b WHERE g % 50 = 0$$);

-- Merge aggregates, and the second stage of a plan, set stored sketches aside. Each grid takes 32 kB.
CREATE TEMP TABLE parts (part int, g int, v bigint) PARTITION BY LIST (part);
CREATE TEMP TABLE parts_0 PARTITION OF parts FOR VALUES IN (0);
CREATE TEMP TABLE parts_1 PARTITION OF parts FOR VALUES IN (1);
CREATE TEMP TABLE parts_2 PARTITION OF parts FOR VALUES IN (2);
INSERT INTO parts SELECT v / 500 % 3, g, v FROM t WHERE v <= 150000;
ANALYZE parts;
CREATE TEMP TABLE stored AS SELECT g, cms_agg(v, 512, 8) AS small FROM parts GROUP BY part, g ORDER BY part;
ANALYZE stored;
SELECT pg_temp.memory_of('CREATE TEMP TABLE merged AS SELECT g, cms_merge_agg(small) AS a, cms_merge_agg(small || NULL) AS b FROM stored GROUP BY g');
SELECT count(*) FILTER (WHERE (a, b) = (SELECT s, s FROM (SELECT cms_agg(v, 512, 8) FROM t WHERE t.g = m.g AND v <= 150000) AS whole (s))) AS equal
FROM merged AS m WHERE g % 50 = 0;
SET enable_partitionwise_aggregate = on;
\set query 'SELECT g, cms_agg(v, 512, 8) AS a, cms_agg(-v, 512, 8) AS b, cms_agg(v + 1, 512, 8) AS c FROM parts GROUP BY g'
SELECT pg_temp.plan_of(:'query') ~ '^Finalize HashAggregate' AS two_stages, pg_temp.memory_of('CREATE TEMP TABLE combined AS ' || :'query');
SELECT count(*) FILTER (WHERE combined.a = merged.a) AS equal FROM combined JOIN merged USING (g);

-- An error after the file is open, and a table that is filled and read twice.
SELECT count(s) FROM (SELECT topk_agg(v + 1 / (1000000 - v)) AS s FROM t GROUP BY g) AS groups;
SELECT n, (SELECT sum(topk_total(s)) FROM (SELECT topk_agg(v + n) AS s FROM t WHERE v <= 500000 GROUP BY g) AS groups)
FROM generate_series(1, 2) AS n;
