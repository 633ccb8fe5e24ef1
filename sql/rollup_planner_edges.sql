-- Queries on the table where a rollup could most easily go wrong.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE TABLE events (at timestamptz, site int, bytes int, price numeric, country char(2));
INSERT INTO events SELECT timestamptz '2026-03-01Z' + i * interval '20 s', i % 3, i % 100, i % 3 * 1.5, i % 3 FROM generate_series(1, 150000) AS i;
CREATE INDEX ON events (at);
CREATE TABLE sites AS SELECT i AS id, 'site ' || i AS name FROM generate_series(0, 2) AS i;
ANALYZE events, sites;
CREATE VIEW hourly AS SELECT date_trunc('hour', at, 'UTC'), site, price, country, count(*), sum(bytes), max(bytes) FROM events GROUP BY 1, 2, 3, 4;
CALL rollup_start('hourly');
SET sketches.rollup_min_cost = 0;

SET timezone = 'America/New_York';
SELECT * FROM outcomes(
  'SELECT site + 1 AS x, site + 1 AS y, count(*) FROM events GROUP BY GROUPING SETS ((1), (2))',
  'SELECT price, lower(country), count(*) FROM events GROUP BY 1, 2',
  'SELECT price::text, count(*) FROM events GROUP BY 1',
  $$SELECT count(*) FROM events WHERE at + interval '1 day 5 hours' >= '2026-03-08 08:30'$$,
  $$SELECT to_char(at, 'FMMonth YYYY'), to_char(at, 'Day'), to_char(at AT TIME ZONE 'Asia/Tokyo', 'HH12 am'), count(*) FROM events GROUP BY 1, 2, 3$$,
  $$SELECT to_char(at, 'HH24:MI'), count(*) FROM events GROUP BY 1$$,
  $$SELECT to_char(at, 'YYYY-MM OF'), count(*) FROM events GROUP BY 1$$);
SET timezone = 'UTC';

-- The first site has a range that the rollup serves, and the others one that it doesn't.
SELECT * FROM outcomes(
  $$SELECT s.id, x.* FROM sites AS s, LATERAL (
      WITH own AS MATERIALIZED (SELECT id FROM sites WHERE id = s.id)
      SELECT max(own.id), count(*) FROM events JOIN own ON own.id = site
      WHERE at BETWEEN '2026-03-02 00:10Z' AND timestamptz '2026-03-02 00:20Z' + (s.id = 0)::int * interval '9 days') AS x$$,
  $$WITH s AS (TABLE sites), n AS MATERIALIZED (SELECT count(*) FROM s) TABLE n UNION ALL SELECT count(*) FROM events JOIN s ON id = site$$);

-- An outer row's range is weighed by its own length, and a narrow range of a key uses that key's index.
CREATE TABLE visits AS SELECT at, site * 1000 + bytes AS page FROM events;
ANALYZE visits;
CREATE VIEW daily AS SELECT date_trunc('day', at, 'UTC') AS day, page, count(*) FROM visits GROUP BY 1, 2;
CALL rollup_start('daily');
SELECT rows_used('SELECT sum(count) FROM daily WHERE page > 2097');
DROP TABLE visits CASCADE;
RESET sketches.rollup_min_cost;
SELECT outcome_of(format($$SELECT (SELECT count(*) FROM events WHERE at > %L::timestamptz - id * interval '1 min') FROM sites$$, since))
FROM unnest('{2026-03-02 00:30Z, 2026-04-04 15:30Z}'::text[]) AS since;
SET sketches.rollup_min_cost = 0;

-- The table's plan never comes to the values that fail.
CREATE TABLE rules (kind, value) AS VALUES ('since', '2026-03-05'), ('site', '1');
PREPARE guarded (text) AS SELECT count(*) FROM events WHERE $1 <> '' AND at > $1::timestamptz;
SET plan_cache_mode = force_generic_plan;
SELECT * FROM outcomes(
  $$SELECT kind, (SELECT count(*) FROM events WHERE kind = 'since' AND at > value::timestamptz) FROM rules$$,
  $$SELECT kind, (SELECT count(*) FROM events WHERE kind = 'site' AND site = value::int) FROM rules$$,
  $$EXECUTE guarded('')$$,
  $$EXECUTE guarded('2026-03-05')$$);
RESET plan_cache_mode;

-- These times were taken for seconds, and were milliseconds.
BEGIN;
INSERT INTO events SELECT to_timestamp(1772323200000 + i * 3600), 1, 1 FROM generate_series(0, 23) AS i;
SELECT * FROM outcomes('SELECT count(*) FROM events WHERE extract(hour FROM at) = 5', $$SELECT count(*) FROM events WHERE at < '2027-01-01'$$);
ROLLBACK;

CREATE TABLE orders (id int PRIMARY KEY, at timestamptz);
INSERT INTO orders SELECT i, timestamptz '2026-03-01Z' + i * interval '7 min' FROM generate_series(1, 3) AS i;
CREATE VIEW by_order AS SELECT date_trunc('hour', at, 'UTC'), id, count(*) FROM orders GROUP BY 1, 2;
CALL rollup_start('by_order');
SELECT * FROM outcomes('SELECT id, at, count(*) FROM orders GROUP BY id');

-- A cursor holds its tables from the start.
SET sketches.enable_rollups = on;
BEGIN;
DECLARE totals CURSOR FOR SELECT name, count(*) FROM events JOIN sites ON id = site GROUP BY 1 ORDER BY 1;
SELECT error_of(statement) FROM unnest(ARRAY['TRUNCATE sites', 'TRUNCATE events']) AS statement;
FETCH ALL totals;
COMMIT;

-- A statement that has written is in parallel mode.
BEGIN;
SET LOCAL parallel_setup_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
INSERT INTO events VALUES ('2026-03-05', 1, 1);
DELETE FROM events WHERE at = '2026-03-01 00:33Z';
CREATE TABLE copied AS SELECT max(bytes), count(*) FROM events WHERE at > '2026-03-01 00:10Z';
CREATE TABLE from_view AS SELECT max(max) FROM hourly UNION ALL SELECT count(*) FROM events WHERE bytes = 5;
SELECT *, ARRAY(SELECT * FROM from_view ORDER BY 1) FROM copied;
ROLLBACK;

-- Without a limit, this would plan 3^14 queries.
CREATE VIEW by_site AS SELECT site, count(*) FROM events GROUP BY 1;
CALL rollup_start('by_site');
CREATE FUNCTION nested(depth int) RETURNS text LANGUAGE sql AS $$
  SELECT CASE WHEN depth = 0 THEN 'SELECT id AS site FROM sites'
              ELSE 'SELECT site FROM events JOIN (' || nested(depth - 1) || ') AS inner_sites USING (site) GROUP BY 1 HAVING count(*) > 0' END
$$;
SELECT * FROM rollup_explain(nested(14)) WHERE used AND rollup = 'by_site'::regclass;
DROP VIEW by_site;

-- A rollup that is far behind leaves the query to the table.
RESET sketches.rollup_min_cost;
SET max_parallel_workers_per_gather = 0;
CREATE FUNCTION way_of(query text) RETURNS SETOF text LANGUAGE sql AS $$
  SELECT trim(line) FROM plan_of(query) AS line WHERE line ~ 'Rollup:|Passed Over'
$$;
BEGIN;
DELETE FROM events WHERE bytes = 99 AND at < '2026-03-01 05:00Z';
SELECT way_of('SELECT max(bytes) FROM events');
DELETE FROM events WHERE bytes = 99;
SELECT way_of('SELECT max(bytes) FROM events');
ROLLBACK;
BEGIN;
DO $$ BEGIN FOR i IN 1..300 LOOP INSERT INTO events SELECT '2026-05-01', 1, 1 FROM generate_series(1, 50); END LOOP; END $$;
SELECT way_of($$SELECT sum(bytes) FROM events WHERE at >= '2026-03-02' AND at < '2026-03-05'$$);
ROLLBACK;

-- So does one whose buckets the groups cut too often.
SELECT way_of('SELECT floor(extract(epoch FROM at) / 5400), count(*) FROM events GROUP BY 1');

-- What the table might return decides how the result is joined, and whether a plan becomes generic.
SELECT count(*) FILTER (WHERE line ~ 'Nested Loop') AS loops, count(*) FILTER (WHERE line ~ 'Passed Over') AS passed_over FROM plan_of($$
  WITH a AS (SELECT date_trunc('minute', at), count(*) FROM events WHERE at BETWEEN '2026-03-10' AND '2026-03-13' GROUP BY 1),
       b AS (SELECT date_trunc('minute', at), count(*) FROM events WHERE at BETWEEN '2026-03-11' AND '2026-03-14' GROUP BY 1)
  SELECT * FROM a LEFT JOIN b USING (date_trunc)$$) AS line;

SELECT substring(reason FROM '^CREATE VIEW \S+') FROM rollup_explain(
  'SELECT min(bytes + 1) FROM events UNION ALL SELECT min(bytes + 2) FROM events UNION ALL SELECT min(bytes + 1) FROM events') WHERE rollup IS NULL;
DROP SCHEMA rollups CASCADE;
