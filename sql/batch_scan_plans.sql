-- When the planner takes the batch scan, and that it then changes no answer.
\i sql/support/helpers.sql
\i sql/support/batch_scan.sql
\pset format unaligned
\pset fieldsep ' | '
CREATE TABLE events AS
SELECT timestamptz '2026-01-01' + i * interval '2 min' AS at, i % 5 AS site, i::bigint AS v, '/page/' || pg_temp.zipf(i, 1000) AS url,
       pg_temp.uniform(i) * 100 AS ms
FROM generate_series(1, 20000) AS i;
CREATE TABLE sites AS SELECT i AS id, 'site ' || i AS name FROM generate_series(0, 4) AS i;
ALTER TABLE sites ADD PRIMARY KEY (id);
VACUUM ANALYZE events, sites;

EXPLAIN (COSTS OFF)
SELECT date_trunc('day', at, 'Europe/Berlin'), count(*), hll_agg(v), topk_agg(url) FROM events WHERE site < 4 GROUP BY 1 ORDER BY 1;
SELECT regexp_replace(pg_temp.plan_of('SELECT hll_agg(v) FROM events WHERE site < 4', 'ANALYZE, COSTS OFF, TIMING OFF, SUMMARY OFF, BUFFERS OFF'),
                      '\.00| +Peak[^\n]*\n', '', 'g') AS plan;
-- Groups are counted from the time's range, less what the conditions leave out, and from the parts of each key.
SELECT (pg_temp.plan_of(query, 'FORMAT JSON')::jsonb -> 0 -> 'Plan' ->> 'Plan Rows')::int AS expected, (pg_temp.compare(query)).*, rest
FROM unnest(ARRAY[
  $$GROUP BY date_trunc('day', at)$$, $$WHERE at >= '2026-01-27' GROUP BY date_trunc('hour', at), site$$,
  $$GROUP BY date_trunc('day', at AT TIME ZONE 'Asia/Tokyo') AT TIME ZONE 'Asia/Tokyo'$$, $$GROUP BY at::date, date_trunc('hour', at)$$,
  'GROUP BY extract(hour FROM at)::int', $$GROUP BY CASE WHEN ms < 50 THEN 'fast' ELSE 'slow' END$$]) AS rest,
     concat('SELECT hll_agg(v) FROM events ', rest) AS query;

SELECT pg_temp.overflows_least_memory($$SELECT hll_agg(v) FROM events GROUP BY date_trunc('day', at)$$, '{flushed}') AS by_day,
       pg_temp.overflows_least_memory($$SELECT hll_agg(v) FROM events GROUP BY v % 1000$$, '{flushed, spilled}') AS interleaved;

-- With no statistics, a modulus still tells that the groups are too many.
SELECT pg_temp.reads('SELECT hll_agg(i) FROM generate_series(1, 30000) AS i GROUP BY i % ' || modulus), modulus FROM unnest('{10, 20000}'::int[]) AS modulus;

-- Every building aggregate is found in the table of families. A flush could change the bytes of some.
SET work_mem = '256MB';
SELECT count(*) AS aggregates, count(*) FILTER (WHERE reads = 'pages' AND outcome = '5 rows equal') AS equal_by_pages
FROM pg_aggregate JOIN pg_proc ON pg_proc.oid = aggfnoid,
     LATERAL (SELECT string_agg(CASE WHEN name IN ('precision', 'log2m', 'regwidth', 'width', 'k') THEN '8' WHEN name = 'depth' THEN '2' WHEN name = 'capacity' THEN '1e5'
                                     WHEN name IN ('rate', 'accuracy', 'epsilon') THEN '0.1' WHEN type IN ('timestamptz'::regtype, 'sketches_moment'::regtype) THEN 'at'
                                     WHEN type::regtype::text ~ '^sketches_(whole|weight|float8)' THEN 'v * 1.0' WHEN type = 'sketches_interval'::regtype THEN 'age(at, ''2026-01-01'')'
                                     WHEN type::regtype::text ~ '^sketches_' THEN replace(type::regtype::text, 'sketches_', 'at::')
                                     ELSE 'v' END, ', ' ORDER BY place)
              FROM unnest(proargnames, proargtypes::oid[]) WITH ORDINALITY AS argument (name, type, place)) AS call (arguments),
     pg_temp.compare(format('SELECT site, %s(%s) FROM events GROUP BY site', proname, arguments))
WHERE aggdeserialfn = 'sketches_internal.sketches_deserialize'::regproc;
RESET work_mem;

SELECT * FROM pg_temp.compare_each(
  'SELECT hll_agg(v), count(*), count(url), sum(site), sum(v), sum(ms), avg(site), avg(v), avg(ms), min(url), max(at) FROM events',
  'SELECT hll_agg(v), count(*), sum(v), avg(ms) FROM events WHERE v < 0',
  'SELECT site, hll_agg(v) FROM events WHERE v < 0 GROUP BY site',
  'SELECT site, hll_agg(v) FROM events WHERE site = 3 GROUP BY site',
  'SELECT site, hll_agg(v) FROM events WHERE site = 9 GROUP BY site',
  'SELECT site FROM events GROUP BY site HAVING hll_count(hll_agg(v) FILTER (WHERE site > 1)) > 0',
  'SELECT at::date + 1, hll_count_distinct(v) + count(*), rank() OVER (ORDER BY at::date) FROM events GROUP BY at::date',
  'SELECT v % 7, extract(dow FROM at), hll_agg((site, url)), quantile_agg(site) FROM events GROUP BY 1, 2',
  'SELECT site, hll_agg(v, site + 4) FROM events GROUP BY site',
  'SELECT hll_agg(v, site + 4) FROM events',
  'SELECT hll_agg(point(v, v)) FROM events',
  'SELECT hll_agg(point(v, v)) FROM events WHERE v < 0',
  'SELECT hll_agg(1), hll_agg(NULL::int) FROM events',
  'SELECT hll_agg(v) FROM (SELECT v FROM events UNION ALL SELECT -site FROM events) AS both_parts');

-- Over anything but a plain scan of a heap, the node takes rows.
CREATE ACCESS METHOD other_heap TYPE TABLE HANDLER heap_tableam_handler;
CREATE TABLE other USING other_heap AS TABLE events;
CREATE INDEX ON events (v);
ANALYZE other;
SELECT * FROM pg_temp.compare_each(
  'SELECT site, hll_agg(url) FROM other GROUP BY site',
  'SELECT site, topk_agg(url) FROM events WHERE v < 900 GROUP BY site',
  'SELECT name, hll_agg(url) FROM events JOIN sites ON id = site GROUP BY id',
  'SELECT one, hll_agg(url), hll_agg(one) FROM events LEFT JOIN (SELECT id, 1 AS one FROM sites WHERE id < 2) AS s ON id = site GROUP BY one',
  'SELECT hll_agg(ctid::text), hll_agg(events) FROM events',
  'SELECT hll_agg(v) FROM events WHERE random() < 2',
  'SELECT hll_agg(v) FROM events WHERE site NOT IN (SELECT id FROM sites WHERE id > 2)',
  'SELECT hll_agg(v) FROM events TABLESAMPLE BERNOULLI (50) REPEATABLE (1)',
  'SELECT hll_agg(i) FROM generate_series(1, 1000) AS i');

CREATE FUNCTION pg_temp.report() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  line text;
BEGIN
  FOR line IN EXPLAIN (COSTS OFF) SELECT hll_agg(v) FROM added LOOP RAISE NOTICE '%', line; END LOOP;
  RAISE NOTICE 'distinct: %', (SELECT hll_count(hll_agg(v)) FROM added);
  RETURN NULL;
END $$;
CREATE TRIGGER report AFTER INSERT ON other REFERENCING NEW TABLE AS added EXECUTE FUNCTION pg_temp.report();
INSERT INTO other SELECT * FROM events WHERE v <= 400;

-- What the node can't do exactly stays the server's.
SELECT * FROM pg_temp.compare_each(
  'SELECT site, count(*) FROM events GROUP BY site',
  'SELECT hll_agg(DISTINCT site) FROM events',
  'SELECT topk_agg(site ORDER BY v) FROM events',
  'SELECT hll_agg(v), corr(site, v) FROM events',
  'SELECT site, hll_agg(v) FROM events GROUP BY ROLLUP (site)',
  'SELECT grouping(site), hll_agg(v) FROM events GROUP BY site',
  'SELECT unnest(ARRAY[site, 7]), hll_agg(v) FROM events GROUP BY 1',
  'SELECT hll_agg(v + 0 * random()) FROM events',
  'SELECT hll_agg((SELECT name FROM sites WHERE id = site)) FROM events',
  'SELECT hll_agg(v) FROM events GROUP BY site::bit(3)');
BEGIN;
RESET sketches.batch_scan_min_rows;
SELECT pg_temp.reads('SELECT hll_agg(id) FROM sites') AS few_rows, pg_temp.reads('SELECT hll_agg(v) FROM events WHERE ms < 0.1') AS few_of_many;
SET LOCAL sketches.enable_batch_scan = off;
SELECT pg_temp.plan_of('SELECT hll_agg(v) FROM events') ~ 'SketchAgg' AS when_off;
ROLLBACK;

-- An error that only a filtered-out row would raise is not raised.
SELECT * FROM pg_temp.compare_each(
  'SELECT hll_agg(100 / site) FROM events WHERE site > 0',
  'SELECT hll_agg(100 / site) FILTER (WHERE site > 0), count(*) FROM events',
  'SELECT hll_agg(v) FROM events WHERE site > 0 AND 100 / site > 30',
  'SELECT hll_agg(CASE WHEN site > 0 THEN 100 / site END) FROM events',
  'SELECT 100 / site, cms_weighted_agg(v, site - 1) FROM events WHERE site > 0 GROUP BY 1',
  $$SELECT hll_agg(v + current_setting('no.such')::int) FROM events WHERE site < 0$$,
  $$SELECT hll_agg(date_trunc('no unit', at)) FILTER (WHERE site < 0) FROM events$$,
  $$SELECT hll_agg(v) FROM events GROUP BY coalesce(at, current_setting('no.such')::timestamptz)::date$$,
  'SELECT hll_agg(100 / site) FROM events');

-- Rescans with new parameters, prepared statements and cursors.
SELECT * FROM pg_temp.compare_each(
  'SELECT id, (SELECT hll_agg(v + id) FROM events WHERE site = id) FROM sites',
  'SELECT id, s FROM sites, LATERAL (SELECT hll_agg(v + id) AS s FROM events GROUP BY site ORDER BY site LIMIT 2) AS two',
  $$SELECT zone, days.* FROM unnest('{UTC,Asia/Kolkata,America/Lima}'::text[]) AS zone,
    LATERAL (SELECT date_trunc('day', at, zone), hll_agg(v) FROM events GROUP BY 1) AS days$$,
  'SELECT id, s FROM sites, LATERAL (SELECT hll_agg(v + id) AS s FROM events GROUP BY v % 1000 ORDER BY v % 1000 LIMIT 2) AS two',
  'SELECT hll_agg(v) FROM events WHERE site < (SELECT max(id) FROM sites)');
SET plan_cache_mode = force_generic_plan;
PREPARE by_unit (text, int) AS
SELECT count(*) AS groups, sum(n) FROM (SELECT quantile_count(quantile_agg(ms)) AS n FROM events WHERE site < $2 GROUP BY date_trunc($1, at)) AS groups;
SELECT pg_temp.reads($$EXECUTE by_unit ('day', 1)$$);
EXECUTE by_unit ('day', 1);
EXECUTE by_unit ('week', 5);
EXECUTE by_unit (NULL, 2);
EXECUTE by_unit ('day', NULL);
RESET plan_cache_mode;
BEGIN;
DECLARE groups SCROLL CURSOR FOR SELECT site, quantile_count(quantile_agg(ms)) FROM events GROUP BY site ORDER BY site;
DELETE FROM events WHERE site = 1;
FETCH 2 FROM groups;
FETCH LAST FROM groups;
FETCH FIRST FROM groups;
ROLLBACK;

-- Statements that write. None sees its own rows.
CREATE MATERIALIZED VIEW stored AS SELECT site, hll_agg(v) AS s FROM events GROUP BY site;
SELECT pg_temp.reads('CREATE TABLE copy AS SELECT site, hll_agg(v) FROM events GROUP BY site') AS create_table_as,
       pg_temp.reads('INSERT INTO events (site, v) SELECT site, hll_count_distinct(v) FROM events GROUP BY site') AS insert_select;
WITH gone AS (DELETE FROM events WHERE site = 0)
INSERT INTO events (site, v) SELECT site + 5, quantile_count(quantile_agg(v)) FROM events GROUP BY site;
REFRESH MATERIALIZED VIEW stored;
SELECT site, CASE WHEN site >= 5 THEN s = hll_add(NULL, 4000) END AS saw_4000 FROM stored ORDER BY site;

-- Partitions are pruned when planned and when run, and may differ in how they are read.
CREATE TABLE parted (LIKE events) PARTITION BY LIST (site);
CREATE TABLE parted_1 PARTITION OF parted FOR VALUES IN (1);
CREATE TABLE parted_2 PARTITION OF parted FOR VALUES IN (2, 3) PARTITION BY HASH (v);
CREATE TABLE parted_2a PARTITION OF parted_2 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE parted_2b PARTITION OF parted_2 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
CREATE TABLE parted_rest PARTITION OF parted DEFAULT USING other_heap;
INSERT INTO parted TABLE events;
ANALYZE parted;
SELECT * FROM pg_temp.compare_each(
  'SELECT at::date, hll_agg(v), count(*) FROM parted GROUP BY 1',
  'SELECT v % 999, hll_agg(url), count(*) FROM parted GROUP BY 1',
  'SELECT at::date, hll_agg(v), count(*) FROM parted WHERE site IN (1, 2) GROUP BY 1',
  'SELECT id, (SELECT hll_agg(url) FROM parted WHERE site = id) FROM sites');
BEGIN;
RESET sketches.batch_scan_min_rows;
SELECT pg_temp.reads('SELECT hll_agg(v) FROM parted WHERE site = 2 AND ms < 1') AS few_of_many;
ROLLBACK;
SELECT count(*) AS never_read FROM regexp_matches(pg_temp.plan_of(
  'SELECT at::date, hll_agg(v) FROM parted WHERE site = (SELECT 1) GROUP BY 1', 'ANALYZE'), 'never executed', 'g');

-- In parallel.
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
EXPLAIN (COSTS OFF) SELECT at::date, hll_agg(v) FROM events GROUP BY 1;
SELECT query, pg_temp.plan_of(query) ~ 'Gather' AS parallel, (pg_temp.compare(query)).*
FROM unnest(ARRAY['SELECT hll_agg(v), count(*), avg(v) FROM events', 'SELECT at::date, hll_agg(v), count(*), avg(v) FROM parted GROUP BY 1']) AS query;

DROP MATERIALIZED VIEW stored;
DROP TABLE events, sites, other, parted;
DROP ACCESS METHOD other_heap;
