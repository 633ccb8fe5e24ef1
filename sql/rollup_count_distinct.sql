-- count(DISTINCT) in a rollup's view, and on its table.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE TABLE events AS SELECT * FROM events(1, 2000);
CALL start('daily', $$
  SELECT date_trunc('day', at, 'UTC') AS day, site, count(DISTINCT user_id) AS users, set_agg(user_id) AS ids,
         count(DISTINCT url) FILTER (WHERE ms > 90) AS slow_pages, count(DISTINCT (url, nullif(user_id % 9, 0))) AS pairs
  FROM events GROUP BY 1, 2 HAVING count(DISTINCT ms) > 3 AND $$ || :'ballast');
SELECT * FROM after_each('daily',
  'INSERT INTO events SELECT * FROM events(2001, 2003)',
  'INSERT INTO events SELECT * FROM events(2004, 6000)',
  'UPDATE events SET user_id = NULL WHERE id % 30 = 0',
  'DELETE FROM events WHERE id % 50 = 1');

SET sketches.rollup_min_cost = 0;
INSERT INTO events SELECT * FROM events(6001, 6010);
SELECT * FROM outcomes(
  'SELECT count(DISTINCT user_id) FROM events',
  'SELECT count(DISTINCT user_id) FROM events WHERE site = 77',
  $$SELECT site, count(DISTINCT user_id), count(*) FROM events WHERE at > '2026-03-27 17:23Z' GROUP BY ROLLUP (1)$$,
  'SELECT count(DISTINCT user_id) FILTER (WHERE site = 1), count(DISTINCT user_id) FILTER (WHERE site = 77), count(DISTINCT user_id) FROM events',
  'SELECT at::date, count(DISTINCT url) FILTER (WHERE ms > 90), count(DISTINCT (url, nullif(user_id % 9, 0))) FROM events GROUP BY 1',
  'SELECT count(DISTINCT user_id), set_count(set_agg(user_id)) FROM events, generate_series(1, 3)',
  'SELECT one, (SELECT count(DISTINCT user_id) FROM events WHERE site = one) FROM generate_series(0, 3) AS one',
  'SELECT count(DISTINCT url) FROM events',
  'SELECT sum(DISTINCT user_id) FROM events');
SELECT reason FROM rollup_explain('SELECT site, count(DISTINCT url), count(DISTINCT site) FROM events GROUP BY 1') ORDER BY rollup;
DROP TABLE events CASCADE;

-- Values are told apart just as the table's query does it.
CREATE FUNCTION counted(type text, literals text[]) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  outcome text;
BEGIN
  EXECUTE format('CREATE TABLE samples (part int, x %s)', type);
  EXECUTE format('INSERT INTO samples SELECT i, x::%s FROM unnest($1 || NULL::text) WITH ORDINALITY AS all_of (x, i)', type) USING literals;
  outcome := error_of($q$CALL start('parts', 'SELECT part, count(DISTINCT x) FROM samples GROUP BY 1')$q$);
  outcome := coalesce(outcome, outcome_of('SELECT count(DISTINCT x) FROM samples') || ', ' || (SELECT count(DISTINCT x) FROM samples));
  DROP TABLE samples CASCADE;
  RETURN outcome;
END $$;
CREATE DOMAIN code AS varchar(8);
CREATE TYPE mood AS ENUM ('sad', 'glad');
SELECT type, counted(type, literals::text[]) FROM (VALUES
  ('numeric', '{1, 1.0, 1.00, 0.1, 0.10, 1e40, NaN, nan, Infinity, 0.10000000000000000001, 9223372036854775808}'),
  ('float8', '{0, -0, NaN, -NaN, 1e300, 0.1, 0.10000000000000002, 9007199254740992, 9007199254740994, 1e19}'),
  ('real', '{0, -0, 0.1, 16777216, 16777217}'),
  ('char(4)', '{a, "a ", " a", A, ""}'),
  ('code', '{a, "a ", 12345678, 1234567, ""}'),
  ('bytea', '{"", a, 12345678, 1234567812345678, "\\000"}'),
  ('uuid', '{00000000000000000000000000000000, 00000000000000000000000000000001, ffffffffffffffffffffffffffffffff}'),
  ('interval', '{"1 mon", "30 days", "720 h", "1 day -24 h", 0}'),
  ('timetz', '{12:00+01, 11:00+00, 11:00Z}'),
  ('time', '{00:00, 24:00}'),
  ('timestamptz', '{"2026-01-01 12:00+01", "2026-01-01 11:00Z", infinity}'),
  ('inet', '{10.0.0.1, 10.0.0.1/32, 10.0.0.1/8, ::ffff:10.0.0.1}'),
  ('numeric[]', '{"{1,2}", "{1.0,2}", "[0:1]={1,2}", "{{1,2}}", "{1,NULL}", "{}"}'),
  ('mood', '{sad}'),
  ('jsonb', '{1}')) AS cases (type, literals);

-- Sets that outgrow memory are counted in partitions, whether the groups are hashed or sorted.
CREATE TABLE wide AS
SELECT i % 40 AS part, md5((i % 1400001)::text)::uuid AS id, i % 1400001 * 1000003::bigint AS number, repeat('x', 60) || i % 450007 AS name
FROM generate_series(1, 1500000) AS i;
CREATE VIEW wide_parts AS SELECT part, count(DISTINCT id) AS ids, count(DISTINCT number) AS numbers, count(DISTINCT name) AS names FROM wide GROUP BY 1;
CALL rollup_start('wide_parts');
SET sketches.enable_rollups = on;
SET work_mem = '64kB';
SELECT count(DISTINCT id) AS ids, count(DISTINCT number) AS numbers, count(DISTINCT name) AS names FROM wide;
SELECT (plan_of ~ 'Rollup:') AS is_from_rollup FROM plan_of('SELECT count(DISTINCT id) FROM wide') ORDER BY 1 DESC LIMIT 1;
SET enable_sort = off;
SELECT * FROM outcomes('SELECT part % 7, count(DISTINCT id) FROM wide GROUP BY 1', 'SELECT part = 5, count(DISTINCT name) FROM wide GROUP BY ROLLUP (1)');
-- This shows that they do.
SET temp_file_limit = 0;
SELECT error_of('SELECT count(DISTINCT id) FROM wide') ~ 'temp_file_limit' AS takes_a_file;
RESET temp_file_limit;
DROP SCHEMA rollups CASCADE;
