-- A condition on any key, a join to a few keys, and the ends of time are served by the rollup's own indexes.
\i sql/support/rollups.sql
CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
CREATE TABLE events AS
SELECT date '2026-01-01' + i % 20 AS day, i % 499 AS tenant, ('/page/' || i % 997)::varchar AS url, i % 101 / 2.0 AS price,
       md5((i % 211)::text)::uuid AS device, (enum_range(NULL::mood))[1 + i % 3] AS mood, i
FROM generate_series(1, 10000) AS i;
INSERT INTO events VALUES (NULL, NULL, (SELECT string_agg(md5(i::text), '') FROM generate_series(1, 500) AS i), NULL, NULL, NULL, 0);
CREATE VIEW r AS SELECT day, tenant, url, price, device, mood, count(*), hll_agg(i) FROM events GROUP BY 1, 2, 3, 4, 5, 6;
CREATE VIEW r_oracle AS SELECT day, tenant, url, price, device, mood, count(*), hll_agg(i) FROM events GROUP BY 1, 2, 3, 4, 5, 6;
CALL rollup_start('r');
CREATE TABLE wanted AS SELECT i AS tenant, '/page/' || i AS url FROM generate_series(1, 3) AS i;
ANALYZE wanted;
EXPLAIN (COSTS OFF) SELECT day, count FROM r WHERE tenant = 7;

CREATE TABLE queries AS SELECT ARRAY[
  'SELECT * FROM $ WHERE tenant = 7',
  'SELECT * FROM $ WHERE 7::bigint = tenant',
  'SELECT * FROM $ WHERE tenant IN (7, 8, 7, NULL)',
  'SELECT * FROM $ WHERE tenant > 495 AND tenant <= 497',
  'SELECT * FROM $ WHERE tenant = (SELECT NULL::int)',
  $$SELECT * FROM $ WHERE tenant = 7 AND day BETWEEN '2026-01-05' AND '2026-01-09'$$,
  $$SELECT * FROM $ WHERE url = '/page/7'$$,
  $$SELECT * FROM $ WHERE url = ANY (ARRAY['/page/7', '/page/8']) AND mood = 'sad'$$,
  'SELECT * FROM $ WHERE url = (SELECT url FROM events WHERE i = 0)',
  'SELECT * FROM $ WHERE price = 3.500',
  $$SELECT * FROM $ WHERE device = md5('7')::uuid$$,
  $$SELECT * FROM $ WHERE day = '2026-01-05'$$,
  $$SELECT * FROM $ WHERE day IN ('2026-01-05', '2026-01-06')$$,
  $$SELECT * FROM $ WHERE day > timestamptz '2026-01-19 12:00Z'$$,
  'SELECT * FROM $ JOIN wanted USING (tenant)',
  'SELECT * FROM wanted LEFT JOIN $ USING (url)',
  'SELECT (SELECT count(*) FROM $ AS r WHERE r.tenant = wanted.tenant) FROM wanted',
  'SELECT min(day), max(day) FROM $',
  'SELECT max(day) FROM $ WHERE tenant = 7',
  $$SELECT max(day) FROM $ WHERE day < '2026-01-10' AND day <> '2026-01-09'$$,
  -- No index serves these.
  'SELECT * FROM $ WHERE tenant IS NULL',
  $$SELECT * FROM $ WHERE url < '/page/10'$$,
  'SELECT max(day) FROM $ WHERE count > 0'] AS all_of_them;
SELECT r.* FROM queries, each_read('r', VARIADIC all_of_them) AS r;

-- The same with pending parts and stale groups, among them the first and last days, and once some are sealed.
CREATE VIEW wrong AS SELECT string_agg(query, '; ') FROM queries, unnest(all_of_them) AS query WHERE is_right('r', query) IS NOT TRUE;
BEGIN;
INSERT INTO events SELECT * FROM events WHERE tenant IN (1, 7) AND i < 3000;
DELETE FROM events WHERE day IN ('2026-01-01', '2026-01-20') OR tenant = 8;
TABLE wrong;
CALL rollup_seal('r', '2026-01-07');
INSERT INTO events SELECT * FROM events WHERE tenant IN (2, 7);
TABLE wrong;
ROLLBACK;

-- As an instant, a local time that the clocks skip is later than the times that follow it.
CREATE TABLE visits AS
SELECT date '2026-01-01' + i AS day, local
FROM generate_series(1, 300) AS i, unnest('{2026-03-29 01:00,2026-03-29 02:30,2026-03-29 03:00,2026-03-29 03:30}'::timestamp[]) AS local;
CALL start('by_local', 'SELECT day, local, count(*) FROM visits GROUP BY 1, 2');
BEGIN;
SET LOCAL TimeZone = 'Europe/Berlin';
SELECT count(*) FROM by_local WHERE local = timestamptz '2026-03-29 03:30';
ROLLBACK;

-- Where tiers and groups take turns, a range or a long list of keys is not looked up for each stretch.
-- Each of the two reads of the range looks once at how wide it is.
CREATE TABLE shifts AS
SELECT timestamptz '2023-01-01 00:00Z' + d * interval '1 day' + h * interval '1 h' AS at, desk
FROM generate_series(0, 199) AS d, generate_series(0, d % 2 * 4) AS h, generate_series(1, 3) AS desk;
CALL start('by_desk', $$SELECT date_trunc('hour', at, 'UTC') AS hour, desk, count(*) FROM shifts GROUP BY 1, 2$$);
CALL rollup_compact('by_desk');
CREATE VIEW desk_lookups AS SELECT pg_stat_get_xact_numscans(indexrelid) AS scans FROM pg_index
WHERE indrelid = 'rollups_by_desk_parts'::regclass AND pg_get_indexdef(indexrelid, 1, false) = 'key_2';
BEGIN;
SELECT scans AS before FROM desk_lookups \gset
SELECT * FROM each_read('by_desk', 'SELECT hour::date, sum(count) FROM $ WHERE desk > 1 GROUP BY 1',
  'SELECT hour::date, sum(count) FROM $ WHERE desk = ANY (ARRAY(SELECT generate_series(2, 999))) GROUP BY 1');
SELECT scans - :before AS scans FROM desk_lookups;
ROLLBACK;

-- It refuses writes, and can be joined to a table whose rows are locked.
SELECT left(error_of('DELETE FROM r'), 45), left(error_of($$INSERT INTO r (tenant) VALUES (1)$$), 45);
SELECT count(*) FROM (SELECT r.hll_agg FROM wanted JOIN r USING (tenant) FOR UPDATE OF wanted) AS locked;

DROP SCHEMA rollups CASCADE;
