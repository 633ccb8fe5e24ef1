-- Variance, bits, and first and last values in rollups: on the view, in tiers, in history, and for queries on the table.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE TABLE events (LIKE event_columns);
INSERT INTO events SELECT * FROM events(1, 20000);
CREATE INDEX ON events (at);
CREATE TABLE kept (LIKE events);
ANALYZE events;

-- Each form on each exact type has every digit of the server's.
SELECT string_agg(format('%s(%s) AS %I', form, value, form || ' ' || value), ', ') AS exact_spreads
FROM unnest('{variance,var_samp,var_pop,stddev,stddev_samp,stddev_pop}'::text[]) AS form,
     unnest(ARRAY['(user_id * 32)::int2', '(user_id * 2000000)::int4', 'id * 400000000000000', 'ms::numeric', '(ms / 1e6)::numeric(20, 9)']) AS value \gset
CALL start('exact', 'SELECT id % 1500 AS g, ' || :'exact_spreads' || ' FROM events GROUP BY 1');
SELECT * FROM after_each('exact',
  'INSERT INTO events SELECT * FROM events(20001, 20100)',
  'DELETE FROM events WHERE id > 20000',
  'UPDATE events SET user_id = -user_id WHERE id % 1500 < 5');
DROP VIEW exact, exact_oracle;

CREATE TABLE numbers (g int, x numeric);
INSERT INTO numbers VALUES (1, NULL), (2, 5), (3, 1.5), (3, 1.50), (4, 'NaN'), (4, 1), (5, 'Infinity'), (5, 1), (6, '-Infinity'), (7, 1), (7, 2), (7, 1e-30), (8, 1e100), (8, 1e100 + 2);
CALL start('edges', 'SELECT g, stddev(x), var_pop(x), stddev(x::float8) AS of_floats, var_pop(x::float4) AS of_reals FROM numbers WHERE x <= 1e30 OR g <> 8 GROUP BY 1');
CALL start('huge', 'SELECT g, stddev(x), var_pop(x) FROM numbers GROUP BY 1');
SELECT g, stddev, var_pop, of_floats, round(of_reals::numeric, 9) AS of_reals FROM edges ORDER BY g;
SELECT * FROM after_each('huge', 'DELETE FROM numbers WHERE x = 1e-30', 'DELETE FROM numbers WHERE x = ''NaN''');
DROP VIEW edges, edges_oracle, huge, huge_oracle;
-- Some of these roots are just under halfway between two results, and would be rounded up twice.
TRUNCATE numbers;
INSERT INTO numbers SELECT g, x FROM generate_series(1, 8000) AS g, unnest(ARRAY[0, g * 1009 + 7, g % 13]) AS x;
CALL start('roots', 'SELECT g, stddev(x), stddev_pop(x) FROM numbers GROUP BY 1');
SELECT compared('roots');
SELECT count(*) FILTER (WHERE round(sqrt(v), scale(v)) <> s) > 0 AS has_such_roots
FROM (SELECT variance(x) AS v, stddev(x) AS s FROM numbers GROUP BY g) AS groups;
DROP VIEW roots, roots_oracle;

SET client_min_messages = error;
-- The floats are far from 0, where a sum of squares would lose all of their spread.
CALL start_with_history('hourly', $$
  SELECT date_trunc('hour', at, 'UTC') AS hour, site, stddev(user_id) AS spread, round(stddev(ms + 1e9)::numeric, 3) AS float_spread,
         bit_and(user_id + 1024), bit_or(user_id::int::bit(10)), every(ms > 0.25), min_by(url, ms) AS fastest, min(ms) AS least_ms,
         max_by(nullif(user_id, 1), at) AS last_user, max(at) AS last_at
  FROM events GROUP BY 1, 2 $$);
SELECT compared('hourly');
SET sketches.rollup_min_cost = 0;
SELECT * FROM outcomes(
  $$SELECT at::date, variance(user_id), stddev_pop(user_id), round(var_pop(ms + 1e9)::numeric, 3) FROM events WHERE at > '2026-03-27 05:17Z' GROUP BY 1$$,
  'SELECT site, bit_and(user_id + 1024), bit_or(user_id::int::bit(10)), every(ms > 0.25), bit_or(site) FROM events GROUP BY 1',
  $$SELECT site, min_by(url, ms), max_by(nullif(user_id, 1), at) FILTER (WHERE site > 0) FROM events WHERE at < '2026-03-30 05:17Z' GROUP BY 1$$,
  'SELECT max_by(site, -site), stddev(user_id), min_by(url, ms) FROM events WHERE site = 77',
  'SELECT max_by(url, ms) FROM events',
  'SELECT min_by(url, at) FROM events');

-- A query of the view merges a first or last value by the extreme that is stored beside it.
SELECT * FROM each_read('hourly',
  'SELECT site, max_by(last_user, last_at), min_by(fastest, least_ms), bit_and(bit_and) FROM $ GROUP BY 1',
  'SELECT site, max_by(last_user, hour) FROM $ GROUP BY 1',
  'SELECT site, min_by(last_user, last_at) FROM $ GROUP BY 1',
  'SELECT site, min_by(fastest, last_at) FROM $ GROUP BY 1');

-- Only the loss of the row that has the extreme sends its group to the table.
CREATE FUNCTION read_after(statement text) RETURNS TABLE (is_right boolean, rows_used text, then_compared text) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE statement;
  RETURN QUERY SELECT r.is_right, r.rows_used, compared('hourly') FROM each_read('hourly', 'SELECT hour, site, spread, last_user FROM $') AS r;
END $$;
SELECT (array_agg(id ORDER BY at))[1] AS first, (array_agg(id ORDER BY at))[2] AS second, max(at) AS last_at
FROM events WHERE date_trunc('hour', at) = '2026-03-28 10:00Z' AND site = 1 \gset
SELECT * FROM read_after('DELETE FROM events WHERE id = ' || :first);
SELECT * FROM read_after('UPDATE events SET user_id = 9999 WHERE id = ' || :second);
SELECT * FROM read_after(format('UPDATE events SET user_id = 1 WHERE at = %L AND site = 1', :'last_at'));
SELECT * FROM read_after(format('UPDATE events SET at = at + ''1 s'' WHERE at = %L AND site = 1', :'last_at'));
SELECT * FROM read_after(format('DELETE FROM events WHERE at = %L::timestamptz + ''1 s'' AND site = 1', :'last_at'));

CALL rollup_seal('hourly', '2026-03-29 00:00Z');
SELECT * FROM after_each('hourly',
  $$WITH gone AS (DELETE FROM events WHERE at < '2026-03-29 00:00Z' AND id % 3 > 0 RETURNING *) INSERT INTO kept TABLE gone$$,
  'INSERT INTO events SELECT * FROM events(30001, 31000)');

-- The history follows a column to a wider type.
CREATE TABLE narrow (day date, n int);
INSERT INTO narrow SELECT date '2026-01-01', i * i FROM generate_series(1, 9) AS i;
\set spread_of_narrow 'CREATE VIEW widened AS SELECT day, stddev(n), max_by(n, -n) FROM narrow GROUP BY 1'
:spread_of_narrow;
CALL rollup_start('widened');
CALL rollup_seal('widened', 'infinity');
TABLE widened;
DELETE FROM narrow WHERE n < 30;
DROP VIEW widened;
ALTER TABLE narrow ALTER n TYPE bigint;
:spread_of_narrow;
CALL rollup_start('widened');
TABLE widened;

CREATE TYPE place AS (at timestamptz, id bigint);
CALL start('by_row', 'SELECT site, max_by(url, (at, id)::place) FROM events GROUP BY 1');
SELECT * FROM after_each('by_row', 'DELETE FROM events WHERE id = 30001');

-- A refusal names what serves.
SELECT error_of(format('CALL start(''refused'', %L)', query)) FROM unnest(ARRAY[
  'SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY ms) FROM events',
  'SELECT mode() WITHIN GROUP (ORDER BY url) FROM events',
  'SELECT corr(ms, id) FROM events',
  'SELECT min_by(id, url::json) FROM events',
  'SELECT max_by(url, (at, id)) FROM events',
  'SELECT to_char(at, ''YYYY-MM''), count(*) FROM events GROUP BY 1',
  'SELECT at::text, count(*) FROM events GROUP BY 1',
  'SELECT concat(site, at), count(*) FROM events GROUP BY 1']) AS query;

-- Values that are larger than the least work_mem.
CALL start('large', 'SELECT site, at IS NULL, md5(max_by(repeat(url, 10000), id) FILTER (WHERE user_id % 50 = 0)) FROM events GROUP BY 1, 2');
SELECT * FROM after_each('large', 'INSERT INTO events SELECT * FROM events(40001, 40200)');
CALL drop_all();
