-- sketch_topk_distinct against count(DISTINCT). test/core/topk_distinct_bounds_test.cpp measures the rate of its bounds.
\i sql/support/helpers.sql
\i sql/support/batch_scan.sql
\i sql/support/rollups.sql

-- A small sketch is exact. A row with a NULL is skipped, and equal counts come in the order of their bytes.
CREATE TABLE small AS
SELECT topk_distinct_agg(page, visitor, 2) AS s
FROM (VALUES ('/b', 1), ('/b', 1.0), ('/a', 1), ('/c', 1), ('/c', 2), ('/c', NULL), (NULL, 3), ('/d', NULL)) AS visits (page, visitor);
SELECT item.* FROM small, topk_distinct_items(s) AS item;
SELECT item.* FROM small, topk_distinct_values(s, NULL::varchar, 9, 0.999) AS item;
SELECT page, topk_distinct_count(s, page), topk_distinct_bounds(s, page) FROM small, unnest(ARRAY['/c', '/d', NULL]) AS page;
SELECT topk_distinct_info(s), sketch_summary(s) FROM small;

-- Any two types. Text is read as the item's kind or the value's, whichever it stands for.
CREATE TABLE typed AS SELECT topk_distinct_agg(date '2025-01-01' + i % 2, md5(i::text)::uuid) AS s FROM generate_series(1, 5) AS i;
SELECT * FROM pg_temp.outcomes(
  $$topk_distinct_info(s) ->> 'kind' FROM typed$$,
  $$max(value + count::int) FROM typed, topk_distinct_values(s, NULL::date)$$,
  $$topk_distinct_count(s, '2025-01-02') FROM typed$$,
  $$topk_distinct_count(topk_distinct_add(s, '2025-01-02', md5('1')), '2025-01-02') FROM typed$$,
  $$topk_distinct_count(topk_distinct_add(s, date '2025-01-02', md5('9')::varchar), '2025-01-02') FROM typed$$,
  $$topk_distinct_count(topk_distinct_add(s, '2025-01-02'::varchar, md5('9')::uuid), '2025-01-02') FROM typed$$,
  $$topk_distinct_add(s, NULL, NULL) = s FROM typed$$,
  $$topk_distinct_items(topk_distinct_agg((i / 2, 'x'::text), ARRAY[i]), 1) FROM generate_series(1, 3) AS i$$,
  $$topk_distinct_agg(i::int2, -i::int8) = topk_distinct_agg(i::numeric, -i::float8) FROM generate_series(-9, 9) AS i$$,
  $$topk_distinct_agg(u, u) = topk_distinct_merge_agg(topk_distinct_add(NULL, u, u)) FROM generate_series(1, 9) AS i, CAST(md5(i::text) AS uuid) AS u$$,
  $$topk_distinct_count(NULL, 1)$$,
  $$topk_distinct_bounds(NULL, 1)$$,
  $$count(*) FROM topk_distinct_values(NULL, NULL::int)$$);

SELECT * FROM pg_temp.outcomes(
  $$topk_distinct_add(s, 1, md5('1')::uuid) FROM typed$$,
  $$s || topk_distinct_add(NULL, date '2025-01-01', 1) FROM typed$$,
  $$topk_distinct_count(s, 1) FROM typed$$,
  $$topk_distinct_values(s, NULL::uuid) FROM typed$$,
  $$topk_distinct_items(s, -1) FROM typed$$,
  $$topk_distinct_items(s, 1, 1) FROM typed$$,
  $$topk_distinct_bounds(s, '2025-01-01', NULL) FROM typed$$,
  $$topk_distinct_agg(1, 1, 1001)$$,
  $$topk_distinct_agg(1, 1, 10, 7)$$,
  $$topk_distinct_agg(1, 1, 10, 8 + i) FROM generate_series(1, 2) AS i$$,
  $$topk_distinct_agg(1, '1'::json)$$,
  $$topk_distinct_agg(repeat('x', 32769), 1)$$,
  $$topk_distinct_agg(a, b) FROM (SELECT 'a' COLLATE "C", 'b' COLLATE "POSIX") AS pair (a, b)$$,
  'topk_distinct_agg(1, ' || repeat('ROW(', 16) || '1' || repeat(')', 16) || ')',
  'length(topk_distinct_agg(1, ' || repeat('ROW(', 15) || '1' || repeat(')', 15) || ')::text::sketch_topk_distinct::bytea)');

-- A column can declare both sizes and both kinds.
SELECT type, pg_temp.outcome(format('format_type(atttypid, atttypmod) FROM pg_attribute WHERE attrelid = %L::regclass AND attnum = 1', name)) AS printed
FROM unnest(ARRAY['(5)', '(1000, 14)', '(text)', '(1000, 14, varchar, uuid)', $$(record, 'jsonb[]')$$]) WITH ORDINALITY AS types (type, place),
     format('declared_%s', place) AS name, error_of(format('CREATE TABLE %s (s sketch_topk_distinct%s)', name, type)) AS error
WHERE error IS NULL;
SELECT * FROM pg_temp.outcomes(
  'NULL::sketch_topk_distinct(text, uuid, date)',
  'NULL::sketch_topk_distinct(text, 5)',
  's::sketch_topk_distinct(date) = s AND s::sketch_topk_distinct(date, uuid) = s FROM typed',
  's::sketch_topk_distinct(uuid) FROM typed',
  's::sketch_topk_distinct(date, text) FROM typed',
  $$topk_distinct_add(topk_distinct_new()::sketch_topk_distinct(bigint, date), '7', '2025-01-01') = topk_distinct_agg(7, date '2025-01-01')$$,
  'topk_distinct_agg(i % 3, i, 30, 12)::sketch_topk_distinct(5, 9) = topk_distinct_agg(i % 3, i, 5, 9) FROM generate_series(1, 9000) AS i',
  'topk_distinct_agg(i % 3, i, 5, 9)::sketch_topk_distinct(30, 12) = topk_distinct_agg(i % 3, i, 30, 12) FROM generate_series(1, 90) AS i',
  'topk_distinct_agg(i % 3, i, 5, 9)::sketch_topk_distinct(30, 12) FROM generate_series(1, 9000) AS i',
  'topk_distinct_agg(i, i)::sketch_topk_distinct(30) FROM generate_series(1, 9000) AS i');

-- Forty days. Site 1 has Zipf pages. Site 2 has flat ones. On site 3, page 0 gains a visitor each day,
-- among 1,000 pages that have the same two each day. Site 4 is small.
CREATE TABLE events (LIKE event_columns);
INSERT INTO events (id, at, site, user_id, url)
SELECT row_number() OVER (), timestamptz '2026-03-01 00:00Z' + hour * interval '1 h', site, visitor, '/page/' || page FROM (
  SELECT i % 960, 1, (pg_temp.uniform(-i) * 30000)::int, pg_temp.zipf(i, 100000) FROM generate_series(1, 150000) AS i
  UNION ALL SELECT i / 125, 2, i, i % 400 FROM generate_series(0, 119999) AS i
  UNION ALL SELECT day * 24, 3, visitor, page FROM generate_series(0, 39) AS day, generate_series(1, 1000) AS page, generate_series(1, 2) AS visitor
  UNION ALL SELECT day * 24, 3, day, 0 FROM generate_series(0, 39) AS day
  UNION ALL SELECT i, 4, i % 101, i % 7 FROM generate_series(0, 959) AS i) AS visits (hour, site, visitor, page);
ANALYZE events;
CREATE TABLE kept (LIKE events);

-- For each site's sketch from the query: how many of all pages are out of bounds, and how many of the Zipf top ten are right within 5%.
CREATE FUNCTION checked(query text, rows text DEFAULT 'events')
RETURNS TABLE (site int, form text, out_of_bounds bigint, right_of_ten bigint) LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY EXECUTE format($f$
    WITH sketches (site, s) AS MATERIALIZED (%s),
         exact AS MATERIALIZED (
           SELECT site, url, count(DISTINCT user_id) AS truth, rank() OVER (PARTITION BY site ORDER BY count(DISTINCT user_id) DESC)
           FROM %s GROUP BY 1, 2)
    SELECT site, topk_distinct_info(s) ->> 'form',
           (SELECT count(*) FROM exact, topk_distinct_bounds(s, url) WHERE site = sketches.site AND (truth BETWEEN low AND high) IS NOT TRUE),
           (SELECT count(*) FROM topk_distinct_items(s, 10) JOIN exact ON url = value
            WHERE site = sketches.site AND rank <= 10 AND abs(count - truth) <= truth * 0.05 HAVING sketches.site = 1) FROM sketches ORDER BY 1$f$, query, rows);
END $$;

\set by_site 'SELECT site, topk_distinct_agg(url, user_id) FROM events GROUP BY 1'
\set by_hour 'SELECT site, at, topk_distinct_agg(url, user_id) AS pages FROM events GROUP BY 1, 2'
SELECT * FROM checked(:'by_site');
SELECT * FROM checked('SELECT site, topk_distinct_merge_agg(pages) FROM (' || :'by_hour' || ') AS hours GROUP BY 1');

-- The same past work_mem, with and without the batch scan, and in parallel.
SET work_mem = '64kB';
SET enable_sort = off;
SELECT pg_temp.reads(:'by_hour'), pg_temp.overflow_of(:'by_hour') <> '{}' AS overflows;
SELECT sum(out_of_bounds) FROM checked(:'by_site');
SELECT * FROM pg_temp.compare_each(
  'SELECT at, topk_distinct_agg(url, user_id) FROM events WHERE site <> 3 GROUP BY 1',
  'SELECT id % 500, topk_distinct_agg(user_id % 50, url, 5) FROM events GROUP BY 1',
  'SELECT site, topk_distinct_agg(at::date, url, 5, 8), topk_distinct_agg(site::numeric, at, 5, 8) FROM events GROUP BY 1');
SET sketches.enable_batch_scan = off;
SELECT sum(out_of_bounds) FROM checked(:'by_site');
RESET sketches.enable_batch_scan;
RESET enable_sort;
RESET work_mem;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET max_parallel_workers_per_gather = 2;
SELECT pg_temp.plan_of(:'by_site') ~ 'Gather' AS is_parallel;
CREATE TABLE in_parallel AS :by_site;
SET max_parallel_workers_per_gather = 0;
SELECT sum(out_of_bounds) FROM checked('TABLE in_parallel');

-- A rollup reads its tiers, and answers a query on the table too.
CREATE INDEX ON events (at);
CALL start_with_history('hourly', $$
  SELECT date_trunc('hour', at, 'UTC') AS hour, site, topk_distinct_agg(url, user_id) AS pages FROM events WHERE site <> 3 GROUP BY 1, 2$$);
CREATE VIEW crowded AS SELECT date_trunc('hour', at, 'UTC') AS hour, site, topk_distinct_agg(url, user_id) AS pages FROM events GROUP BY 1, 2;
CALL rollup_start('crowded');
CALL rollup_compact('crowded');
SELECT compared('hourly');
\set merged 'SELECT site, topk_distinct_merge_agg(pages) FROM crowded GROUP BY 1'
SELECT rows_used(:'merged');
SELECT * FROM checked(:'merged');
SET sketches.enable_rollups = on;
SELECT pg_temp.plan_of(:'by_site') ~ 'Rollup: ' AS from_a_rollup;
CREATE TABLE from_rollup AS :by_site;
SET sketches.enable_rollups = off;
SELECT sum(out_of_bounds) FROM checked('TABLE from_rollup');

SELECT * FROM after_each('hourly',
  $$INSERT INTO events SELECT -id, at, site, -user_id, url FROM events WHERE id % 500 = 0$$,
  $$UPDATE events SET url = '/page/2' WHERE url = '/page/1' AND at < '2026-03-03'$$,
  $$DELETE FROM events WHERE user_id % 2 = 0 AND at::date = '2026-03-20'$$);
SELECT sum(out_of_bounds) FROM checked(:'merged');

-- A visitor who is both in history and in the table counts once.
CALL rollup_seal('hourly', '2026-03-15');
CALL rollup_seal('crowded', '2026-03-15');
WITH gone AS (DELETE FROM events WHERE at < '2026-03-15' AND (at < '2026-03-08' OR id % 2 = 0) RETURNING *) INSERT INTO kept TABLE gone;
INSERT INTO events SELECT -id, at, site, user_id, url FROM kept WHERE id % 100 = 0;
SELECT compared('hourly');
CALL rollup_compact('crowded');
SELECT * FROM checked(:'merged', '(TABLE events UNION ALL TABLE kept) AS events');

CALL drop_all();
