-- Which queries a rollup can have.
\i sql/support/rollups.sql
CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE TYPE pair AS (a int, b text);
CREATE DOMAIN moment AS timestamptz CHECK (VALUE > '2000-01-01');
CREATE VIEW wide AS
SELECT *, (ARRAY['sad', 'fine']::mood[])[1 + id % 2] AS mood, (site, url)::pair AS pair, at::moment AS moment, url::varchar(20) AS path,
       (ms / 8)::numeric(9, 3) AS price, ms::real AS single, ms * interval '1 s' AS took, (id % 5)::smallint AS small, site::money AS money,
       (at AT TIME ZONE 'UTC')::date AS day, hll_add(NULL, user_id) AS sketch
FROM events(1, 3000);
CREATE TABLE events AS SELECT * FROM wide WHERE id <= 1000;

-- Starts it, and compares: at once, after inserts, after deletes and updates, and as a dump has it.
CREATE FUNCTION tried(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  CALL start('r', query);
  result := compared('r');
  INSERT INTO events SELECT * FROM wide WHERE id BETWEEN 1001 AND 1003;
  INSERT INTO events SELECT * FROM wide WHERE id > 1003;
  result := result || ', ' || compared('r');
  DELETE FROM events WHERE id IN (5, 7, 97, 194);
  UPDATE events SET site = 9, ms = 0, user_id = -1 WHERE id = 50;
  result := result || ', ' || compared('r');
  EXECUTE 'CREATE OR REPLACE VIEW r AS ' || pg_get_viewdef('r');
  EXECUTE 'CREATE OR REPLACE VIEW r_oracle AS ' || pg_get_viewdef('r_oracle');
  result := result || ', ' || compared('r');
  CALL rollup_stop('r');
  IF pg_get_viewdef('r') <> pg_get_viewdef('r_oracle') THEN RAISE 'another query'; END IF;
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN result;
END $$;

SELECT tried(query), left(query, 70) AS query FROM unnest(ARRAY[
  :'daily',
  'SELECT count(*) FROM events',
  'SELECT count(*), sum(id), hll_count_distinct(user_id), hll_agg(url) FROM events WHERE id > 2000',
  'SELECT site FROM events GROUP BY site',
  'SELECT count(at) FROM events GROUP BY site, url',
  'SELECT site, sum(small) a, sum(site) b, sum(id) c, sum(price) d, sum(single) e, sum(ms) f, sum(took) g, sum(money) h FROM events GROUP BY 1',
  'SELECT site, avg(small) a, avg(site) b, avg(id) c, avg(price) d, avg(single) e, avg(ms) f, avg(took) g FROM events GROUP BY 1',
  'SELECT day, min(at) a, max(url) b, max(path) c, min(mood) d, max(ARRAY[id]) e, min(moment) f, max(url COLLATE "C") g FROM events GROUP BY 1',
  'SELECT day, bool_and(ms > 1), bool_or(ms > 99), every(site = 1) FROM events GROUP BY 1',
  'SELECT day, count(*) FILTER (WHERE site = 9), avg(ms) FILTER (WHERE false), cms_agg(url) FILTER (WHERE ms > 50) FROM events GROUP BY 1',
  'SELECT site, url, count(*) FROM events WHERE ms > 0 GROUP BY 1, 2 HAVING sum(ms) > 5000 AND site < 2',
  $$SELECT site + 1 AS next, round(100.0 * count(at) / count(*), 1)::numeric(4, 1) AS share, 7 AS seven, coalesce(max(at), 'epoch') FROM events GROUP BY site, day$$,
  $$SELECT day, hll_count_distinct(user_id, 6), cms_count(cms_agg(url), '/page/1'), quantile_at(quantile_agg(ms), 0.5) FROM events GROUP BY 1$$,
  'SELECT day, hll_merge_agg(sketch), bloom_agg(id) a, bloom_agg(id, 5000, 0.01) b, cms_weighted_agg(url, id), quantile_weighted_agg(ms, id) FROM events GROUP BY 1',
  $$SELECT site, sliding_hll_agg(user_id, at), sliding_count(sliding_count_agg(at), '1 year', '2026-04-01') a, sliding_max(sliding_minmax_agg(ms, id), 9999, 3000) b,
           sliding_frequency(sliding_cms_agg(url, id), '/page/1', 9999, 3000) c FROM events GROUP BY 1$$,
  'SELECT mood, pair, path, ARRAY[site], price > 5 AS dear, count(*) FROM events GROUP BY 1, 2, 3, 4, 5',
  'SELECT moment, price, hll_agg((site, url)) FROM events WHERE id % 100 IN (5, 50, 97) GROUP BY 1, 2',
  'SELECT site, site AS again, moment, moment::timestamptz AS base, count(*) FROM events WHERE id % 100 IN (5, 50, 97) GROUP BY 1, 2, 3, 4',
  -- Keys whose hashes collide, and types with no hash.
  'SELECT (id % 3 << 32) + id % 3 AS key, count(*) FROM events GROUP BY 1',
  'SELECT money, (id % 3)::int::bit(2), url::tsvector, count(*) FROM events GROUP BY 1, 2, 3',
  $$SELECT 'all'::text AS kind, upper(url) COLLATE "C" AS url, count(*) FROM ONLY events AS e GROUP BY 1, 2$$
]) AS query;

-- All else is refused by name.
CREATE TABLE keyed (id int PRIMARY KEY, name text);
CREATE UNLOGGED TABLE unlogged (id int);
CREATE TABLE parent (id int);
CREATE TABLE child () INHERITS (parent);
CREATE FOREIGN DATA WRAPPER nowhere;
CREATE SERVER nowhere FOREIGN DATA WRAPPER nowhere;
CREATE FOREIGN TABLE remote (id int) SERVER nowhere;
CREATE TABLE parted (id int) PARTITION BY LIST (id);
CREATE TABLE near PARTITION OF parted FOR VALUES IN (1);
CREATE FOREIGN TABLE far PARTITION OF parted DEFAULT SERVER nowhere;
CREATE TEMP TABLE fleeting (id int);
CREATE FUNCTION age_of(at timestamptz, as_of timestamptz DEFAULT now()) RETURNS interval LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RETURN as_of - at; END';
SELECT query, replace(error_of(format($$CALL start('r', %L)$$, query)), 'ERROR: view "r" cannot be a rollup', '') AS refusal FROM unnest(ARRAY[
  'SELECT at::date, count(*) FROM events GROUP BY 1',
  $$SELECT date_trunc('day', at), count(*) FROM events GROUP BY 1$$,
  $$SELECT date_trunc('month', day), count(*) FROM events GROUP BY 1$$,
  $$SELECT count(*) FROM events WHERE at > now() - interval '1 day'$$,
  'SELECT count(*) FILTER (WHERE day = CURRENT_DATE) FROM events',
  'SELECT sum(random()) FROM events',
  'SELECT max(at) FROM events HAVING max(at) < now()',
  'SELECT max(age_of(at)) FROM events',
  'SELECT hll_agg(at::text) FROM events',
  'SELECT hll_agg(ms::text) FROM events',
  'SELECT hll_agg(point(ms, 0)::text) FROM events',
  'SELECT sum(DISTINCT ms) FROM events',
  'SELECT hll_agg(url ORDER BY id) FROM events',
  'SELECT corr(ms, id) FROM events',
  'SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY ms) FROM events',
  'SELECT hll_agg(events) FROM events',
  'SELECT tableoid AS part, count(*) FROM events GROUP BY 1',
  'SELECT id, name, count(*) FROM keyed GROUP BY id',
  'SELECT count(*) FROM events GROUP BY ROW(site, url), id',
  'SELECT id FROM events',
  'SELECT count(*)',
  'SELECT count(*) FROM events JOIN keyed USING (id)',
  'SELECT count(*) FROM events, keyed',
  'SELECT count(*) FROM (TABLE events) AS e',
  'SELECT count(*) FROM events WHERE id IN (SELECT id FROM keyed)',
  'WITH e AS (TABLE events) SELECT count(*) FROM e',
  'SELECT count(*) FROM events UNION SELECT 1',
  'SELECT count(*) FROM generate_series(1, 3)',
  'SELECT count(*) FROM events TABLESAMPLE SYSTEM (1)',
  'SELECT site, rank() OVER (ORDER BY count(*)) FROM events GROUP BY 1',
  'SELECT topk_items(topk_agg(url))::text FROM events',
  'SELECT site, count(*) FROM events GROUP BY ROLLUP (1)',
  'SELECT grouping(site), count(*) FROM events GROUP BY site',
  'SELECT DISTINCT count(*) FROM events GROUP BY site',
  'SELECT site, count(*) FROM events GROUP BY 1 ORDER BY 1',
  'SELECT site, count(*) FROM events GROUP BY 1 LIMIT 1',
  'SELECT count(*) FROM wide',
  'SELECT count(*) FROM pg_class',
  'SELECT count(*) FROM fleeting',
  'SELECT count(*) FROM unlogged',
  'SELECT count(*) FROM parent',
  'SELECT count(*) FROM child',
  'SELECT count(*) FROM remote',
  'SELECT count(*) FROM parted',
  'SELECT count(*) FROM ONLY parted',
  'SELECT count(*) FROM near'
]) AS query;

CREATE VIEW plain AS SELECT count(*) FROM events;
SELECT statement, error_of(statement) FROM unnest(ARRAY[
  $$CALL rollup_start('events')$$, 'CALL rollup_start(NULL)', 'CALL rollup_start(1)',
  $$CALL rollup_compact('plain')$$, $$CALL rollup_seal('plain', now())$$, $$CALL rollup_stop('plain')$$,
  $$CALL rollup_start('plain'); CALL rollup_start('plain')$$,
  $$CALL rollup_seal('plain', now())$$, $$CALL rollup_stop('plain')$$]) AS statement;
TABLE traces;

-- A start that fails leaves nothing. Where the rollup is there first, the row to blame can go.
CREATE TABLE texts AS SELECT unnest('{1,x}'::text[]) AS text;
CREATE VIEW numbers AS SELECT text::int AS n, count(*) FROM texts GROUP BY 1;
CALL rollup_start('numbers');
TABLE traces;
BEGIN ISOLATION LEVEL REPEATABLE READ;
CALL rollup_start('numbers');
SELECT error_of('TABLE numbers'), error_of($$INSERT INTO texts VALUES ('y')$$);
DELETE FROM texts WHERE text <> '1';
TABLE numbers;
ROLLBACK;

-- A group whose parts cannot be merged holds up no other.
CREATE TABLE floats (key int, x float8);
CALL start('sums', 'SELECT key, sum(x) FROM floats GROUP BY 1');
BEGIN;
INSERT INTO floats SELECT i, CASE i WHEN 7 THEN 1e308 ELSE 1 END FROM generate_series(1, 20) AS i;
INSERT INTO floats TABLE floats;
CALL rollup_compact('sums');
SELECT pending, (SELECT sum FROM sums WHERE key = 8) FROM rollup_status;
DELETE FROM floats WHERE key = 7;
SELECT compared('sums');
ROLLBACK;

DROP FOREIGN DATA WRAPPER nowhere CASCADE;
DROP SCHEMA rollups CASCADE;
