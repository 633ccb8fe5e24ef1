-- In every family, the same rows give the same sketch by any order, plan and merge tree.
\i sql/support/helpers.sql
\i sql/support/families.sql
SET sketches.enable_batch_scan = off;  -- these are the server's own plans

-- Group g has about 3^g rows. One partition stays empty.
CREATE TABLE rows_of_groups (g int, i int, v bigint) PARTITION BY RANGE (i);
CREATE TABLE rows_low PARTITION OF rows_of_groups FOR VALUES FROM (0) TO (50);
CREATE TABLE rows_high PARTITION OF rows_of_groups FOR VALUES FROM (50) TO (100000);
CREATE TABLE rows_none PARTITION OF rows_of_groups DEFAULT;
INSERT INTO rows_of_groups
SELECT g, i, pg_temp.zipf(g * 100000 + i, 10000000) FROM generate_series(0, 9) AS g, generate_series(1, (3 ^ g)::int) AS i;
ANALYZE rows_of_groups;

-- The filter empties some groups.
CREATE FUNCTION pg_temp.by_group(f families) RETURNS text LANGUAGE sql AS $$
  SELECT format('SELECT g, %1$s AS s, %1$s FILTER (WHERE i > 100) AS late FROM rows_of_groups GROUP BY g', f.build)
$$;
CREATE PROCEDURE pg_temp.store_as(prefix text) LANGUAGE plpgsql AS $$
DECLARE
  f families;
BEGIN
  FOR f IN TABLE families LOOP
    EXECUTE format('CREATE TEMP TABLE %s_%s AS %s', prefix, f.place, pg_temp.by_group(f));
  END LOOP;
END $$;
CREATE FUNCTION pg_temp.equals_serial(prefix text) RETURNS TABLE (outcome text, families text) LANGUAGE sql AS $$
  SELECT * FROM pg_temp.in_all_families(format($q$
    SELECT count(*) FILTER (WHERE pg_temp.same(a.s, b.s) AND pg_temp.same(a.late, b.late)) || ' groups equal'
    FROM serial_{place} AS a JOIN %s_{place} AS b USING (g)$q$, prefix))
$$;

SET max_parallel_workers_per_gather = 0;
CALL pg_temp.store_as('serial');

-- same(), on which all that follows rests, tells the groups apart, and a sketch from NULL.
SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.always(pg_temp.same(a.s, b.s) = (a.g = b.g) AND NOT pg_temp.same(a.s, NULL))
  FROM serial_{place} AS a, serial_{place} AS b$$);

SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.always(pg_temp.same(s, (SELECT {build} FROM (SELECT v FROM rows_of_groups WHERE g = a.g ORDER BY md5(i::text)) AS shuffled)))
  FROM serial_{place} AS a$$);
SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.always(pg_temp.same(s, (SELECT {prefix}_merge_agg(part)
                                   FROM (SELECT {build} FROM rows_of_groups WHERE g = a.g GROUP BY i % 37) AS parts (part))))
  FROM serial_{place} AS a$$);

SET enable_partitionwise_aggregate = on;
SELECT pg_temp.always(pg_temp.plan_of(pg_temp.by_group(f)) ~ 'Partial \w*Aggregate') AS partial_by_partition FROM families AS f;
CALL pg_temp.store_as('partitionwise');
SELECT * FROM pg_temp.equals_serial('partitionwise');
RESET enable_partitionwise_aggregate;

SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SET parallel_leader_participation = off;
SELECT pg_temp.always(pg_temp.plan_of(pg_temp.by_group(f)) ~ 'Gather.*Partial \w*Aggregate') AS partial_in_workers FROM families AS f;
CALL pg_temp.store_as('parallel');
SELECT * FROM pg_temp.equals_serial('parallel');

-- Merge aggregates run in workers too.
DO $$
DECLARE
  f families;
  query text;
BEGIN
  FOR f IN TABLE families LOOP
    EXECUTE format('CREATE TABLE parts AS SELECT g, %1$s AS s, %1$s FILTER (WHERE i > 100) AS late
                    FROM rows_of_groups GROUP BY g, i %% 50, i > 100', f.build);
    ANALYZE parts;
    query := format('SELECT g, %1$s_merge_agg(s) AS s, %1$s_merge_agg(late) AS late FROM parts GROUP BY g', f.prefix);
    ASSERT pg_temp.plan_of(query) ~ 'Gather.*Partial \w*Aggregate', f.family;
    EXECUTE format('CREATE TEMP TABLE parallel_merge_%s AS %s', f.place, query);
    DROP TABLE parts;
  END LOOP;
END $$;
SELECT * FROM pg_temp.equals_serial('parallel_merge');

-- Parameters that differ only between partial states have still changed within the group.
SET max_parallel_workers_per_gather = 0;
SET enable_partitionwise_aggregate = on;
SELECT hll_agg(v, CASE WHEN i < 50 THEN 10 ELSE 11 END) FROM rows_of_groups;
RESET enable_partitionwise_aggregate;

SET jit = on;
SET jit_above_cost = 0;
SET jit_inline_above_cost = 0;
SET jit_optimize_above_cost = 0;
SELECT pg_temp.always(pg_temp.plan_of(pg_temp.by_group(f), 'COSTS') ~ 'JIT:' OR NOT pg_jit_available()) AS compiled FROM families AS f;
CALL pg_temp.store_as('jit');
SET jit = off;
SELECT * FROM pg_temp.equals_serial('jit');

DROP TABLE rows_of_groups;
