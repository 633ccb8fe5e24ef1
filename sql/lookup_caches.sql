-- What a call site remembers from row to row saves work, and changes no answer.
\i sql/support/helpers.sql

CREATE FUNCTION pg_temp.blocks_read(query text) RETURNS int LANGUAGE sql AS $$
  SELECT (plan ->> 'Local Hit Blocks')::int + (plan ->> 'Local Read Blocks')::int
  FROM (SELECT pg_temp.plan_of(query, 'ANALYZE, BUFFERS, FORMAT JSON')::jsonb -> 0 -> 'Plan') AS p (plan)
$$;

-- In a join that cycles through many stored sketches, more rounds read no more of them.
CREATE TEMP TABLE stored (ids sketch_bloom, counts sketch_cms, recent sketch_sliding_cms);
ALTER TABLE stored ALTER counts SET STORAGE external, ALTER recent SET STORAGE external;
INSERT INTO stored
SELECT ids, counts, recent
FROM (SELECT bloom_agg(i) AS ids, cms_agg(i, 1024, 3) AS counts, sliding_cms_agg(i, i::bigint) AS recent
      FROM generate_series(1, 1000) AS i) AS one, generate_series(1, 700);
SELECT lookup, pg_temp.blocks_read(format(query, lookup, 12)) = pg_temp.blocks_read(format(query, lookup, 6)) AS read_no_more
FROM unnest(ARRAY['ids @> v', 'cms_count(counts, v)', 'cms_bounds(counts, v)', 'cms_total(counts)',
                  'sliding_frequency(recent, v, 100, 1000)', 'sliding_frequency_bounds(recent, v, 100, 1000)']) AS lookup,
     CAST('WITH sketches AS MATERIALIZED (SELECT * FROM stored) SELECT count(%s)
           FROM generate_series(1, %s) AS v, LATERAL (SELECT * FROM sketches WHERE v > 0 OFFSET 0) AS s' AS text) AS query;

-- More than the cache holds, in either order.
CREATE TEMP TABLE large AS
SELECT n, bloom_add(ids, -n) AS ids
FROM (SELECT bloom_agg(i, 400000, 0.01) AS ids FROM generate_series(1, 80000) AS i) AS one, generate_series(1, 150) AS n;
SELECT sum(pg_column_size(ids)) > 64 * 1024 * 1024 AS over_the_budget FROM large;
SELECT count(*), pg_temp.always(ids @> -v = (v = n)) AS each_from_its_own
FROM generate_series(1, 40) AS v, LATERAL (SELECT * FROM large WHERE v > 0 OFFSET 0) AS inner_side;
SELECT count(*), pg_temp.always(ids @> -v = (v = n)) AS each_from_its_own
FROM large, LATERAL (SELECT * FROM generate_series(1, 40) AS v WHERE n > 0 OFFSET 0) AS inner_side;

-- A subquery that runs again gives the same call site another filter of the same size.
SELECT n, (SELECT ARRAY[count(*), min(v), max(v)] FROM generate_series(1, 15000) AS v
           WHERE (SELECT bloom_agg(i + n * 3000) FROM generate_series(1, 3000) AS i) @> v) AS found
FROM generate_series(0, 4) AS n;

-- Groups with unequal parameters take turns.
SET enable_sort = off;
SELECT count(*), pg_temp.always(f = (SELECT bloom_agg(i, 1000 + g, 0.01) FROM generate_series(1, 3000) AS i WHERE i % 30 = g)) AS same
FROM (SELECT i % 30 AS g, bloom_agg(i, 1000 + i % 30, 0.01) AS f FROM generate_series(1, 3000) AS i GROUP BY 1) AS groups;
SELECT bloom_agg(i, CASE WHEN i < 9 THEN 1000 + i % 2 END, 0.01) FROM generate_series(1, 9) AS i GROUP BY i % 2;
