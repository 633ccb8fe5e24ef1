-- Lookups in sketches that are stored out of line read little, and answer as those in memory do.
\i sql/support/helpers.sql

CREATE TEMP TABLE large AS
SELECT bloom_agg(i, 3e6, 0.01) AS fixed, bloom_agg(i) AS growing, cms_agg(i, 262144, 5) AS counts,
       cms_agg(i % 50000, 1048576, 5) AS exact_counts
FROM generate_series(1, 800000) AS i;

CREATE FUNCTION pg_temp.blocks_read(query text) RETURNS int LANGUAGE sql AS $$
  SELECT (plan ->> 'Local Hit Blocks')::int + (plan ->> 'Local Read Blocks')::int
  FROM (SELECT pg_temp.plan_of(query, 'ANALYZE, BUFFERS, FORMAT JSON')::jsonb -> 0 -> 'Plan') AS p (plan)
$$;

SELECT sketch, pg_temp.blocks_read(format('SELECT %s(%s, 7) FROM large', lookup, sketch)) < whole / 2 AS one_reads_slices,
       pg_temp.blocks_read(format('SELECT count(%s(%s, i)) FROM large, generate_series(1, 20000) AS i', lookup, sketch))
         < whole * 20 AS many_read_it_once
FROM (VALUES ('bloom_contains', 'fixed'), ('bloom_contains', 'growing'), ('cms_count', 'counts')) AS v (lookup, sketch),
     pg_temp.blocks_read(format('SELECT md5(%s::bytea) FROM large', sketch)) AS whole;

-- Each subquery is a new call site, which starts with slices.
SELECT i, pg_temp.outcome(format('(fixed @> %1$s, growing @> %1$s, cms_count(counts, %1$s), cms_count(exact_counts, %1$s)) FROM large', i)) AS by_slices,
       (SELECT (fixed || fixed @> i, growing || growing @> i, cms_count(counts || cms_new(262144), i),
                cms_count(exact_counts || cms_new(1048576), i)) FROM large)::text AS in_memory
FROM unnest(ARRAY[0, 1, 49999, 800000, 800001]) AS i;

-- A join cycles through many sketches: out of line, compressed in line, and compressed out of line.
CREATE TEMP TABLE shards (shard int, external sketch_cms, compressed sketch_cms);
ALTER TABLE shards ALTER compressed SET STORAGE extended;
INSERT INTO shards
SELECT shard, s, s FROM generate_series(1, 40) AS shard,
  LATERAL (SELECT cms_weighted_agg(i, CASE i WHEN 1 THEN shard * 1000000::bigint ELSE 1 END, 256 << shard % 4, 5) AS s
           FROM generate_series(1, 700) AS i) AS one;
SELECT count(*) AS lookups,
       pg_temp.always(cms_count(external, key) / 1000000 = shard AND cms_count(compressed, key) / 1000000 = shard) AS each_from_its_own
FROM (SELECT i / i AS key FROM generate_series(1, 50) AS i OFFSET 0) AS probes,
     LATERAL (SELECT * FROM shards WHERE key = 1 OFFSET 0) AS inner_side;

-- A call site in a function sees a sketch change under it.
CREATE FUNCTION pg_temp.count_after_each_update() RETURNS SETOF bigint LANGUAGE plpgsql AS $$
BEGIN
  FOR step IN 1..3 LOOP
    UPDATE shards SET external = cms_add(external, 1, 1000000) WHERE shard = 1;
    RETURN NEXT (SELECT cms_count(external, 1) / 1000000 FROM shards WHERE shard = 1);
  END LOOP;
END $$;
SELECT pg_temp.count_after_each_update();
