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

-- Groups that were admitted on a row that adds nothing, and get their first sketch later.
CREATE TEMP TABLE wide (LIKE parts) PARTITION BY LIST (part);
CREATE TEMP TABLE wide_0 PARTITION OF wide FOR VALUES IN (0);
CREATE TEMP TABLE wide_2 PARTITION OF wide FOR VALUES IN (2);
INSERT INTO wide SELECT part, v % 500, v FROM t, (VALUES (0), (2)) AS p (part) WHERE v <= 500 + part * 300000;
ANALYZE wide;
\set query 'SELECT g, cms_weighted_agg(v, 10000000000, 2048, 8) FILTER (WHERE part = 2) AS s FROM wide GROUP BY g'
SELECT pg_temp.plan_of(:'query') ~ '^Finalize HashAggregate' AS two_stages, pg_temp.memory_of('CREATE TEMP TABLE late AS ' || :'query');
SELECT count(*) FILTER (WHERE s = (SELECT cms_weighted_agg(v, 10000000000, 2048, 8) FROM t WHERE t.g = late.g AND v <= 600500)) AS equal
FROM late WHERE g % 50 = 0;
CREATE TEMP TABLE days AS SELECT day, g, CASE WHEN day > 1 THEN s END AS s FROM generate_series(1, 3) AS day, late ORDER BY day;
ANALYZE days;
SELECT pg_temp.memory_of($$CREATE TEMP TABLE late_merged AS
  SELECT g, cms_merge_agg(s) FILTER (WHERE day = 3) AS stored, cms_merge_agg(s || cms_new()) FILTER (WHERE day = 3) AS computed,
         cms_merge_agg(s) AS twice
  FROM days GROUP BY g$$);
SELECT count(*) FILTER (WHERE (stored, computed, twice) = (s, s, s || s)) AS equal FROM late_merged JOIN late USING (g);

-- An error after the file is open, and a table that is filled and read twice.
SELECT count(s) FROM (SELECT topk_agg(v + 1 / (1000000 - v)) AS s FROM t GROUP BY g) AS groups;
SELECT n, (SELECT sum(topk_total(s)) FROM (SELECT topk_agg(v + n) AS s FROM t WHERE v <= 500000 GROUP BY g) AS groups)
FROM generate_series(1, 2) AS n;
