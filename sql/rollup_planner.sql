-- Queries on the table that a rollup answers. test/cluster/rollup_plain_queries.pl has random ones.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE TABLE events (id bigint PRIMARY KEY, at timestamptz, site int, user_id bigint, ms float8);
INSERT INTO events SELECT i, timestamptz '2026-03-20 00:00Z' + i * interval '37 s', nullif(i % 3, 2), i * i % 100003, i % 400 / 4.0
FROM generate_series(1::bigint, 40000) AS i;
CREATE INDEX ON events (at);
CREATE TABLE sites (id int PRIMARY KEY, plan text);
INSERT INTO sites VALUES (0, 'free'), (1, 'paid');
VACUUM ANALYZE events, sites;
CREATE VIEW by_5_minutes AS
SELECT date_bin('5 min', at, '2000-01-01 00:00Z'), site, count(*), avg(ms), hll_agg(user_id), quantile_agg(ms) FROM events GROUP BY 1, 2;
CALL rollup_start('by_5_minutes');

-- What the dashboard tools send, in zones with daylight saving and with half hours.
CREATE TABLE forms (tool, bucket, range) AS VALUES
  ('Grafana', 'floor(extract(epoch from at) / 300) * 300', 'at BETWEEN %s AND %s'),
  ('Metabase', 'CAST(at AS date)', 'at >= %s AND at < %s'),
  ('Metabase', $$date_trunc('week', at + interval '1 day') + interval '-1 day'$$, 'at >= %s AND at < %s'),
  ('Metabase', 'extract(hour from at)', 'at >= %s AND at < %s'),
  ('Superset', $$date_trunc('day', at)$$, $$at >= to_timestamp(to_char(%s, 'YYYY-MM-DD HH24:MI:SS.US'), 'YYYY-MM-DD HH24:MI:SS.US') AND at < %s$$),
  ('Superset', $$date_trunc('hour', at) + interval '5 minutes' * floor(extract(minute from at) / 5)$$, 'at >= %s AND at < %s'),
  ('Django', $$date_trunc('day', at AT TIME ZONE 'America/New_York')$$, 'at >= %s AND at < %s'),
  ('groupdate', $$date_trunc('day', at AT TIME ZONE 'Asia/Kathmandu')::date$$, 'at >= %s AND at < %s'),
  ('groupdate', $$date_trunc('day', at AT TIME ZONE 'Europe/Berlin') AT TIME ZONE 'Europe/Berlin'$$, 'at >= %s AND at < %s'),
  ('umami', $$to_char(date_trunc('day', at AT TIME ZONE 'Asia/Kolkata'), 'YYYY-MM-DD HH24:00:00')$$, 'at BETWEEN %s AND %s');
CREATE FUNCTION outcomes_in(zone text, bucket text, range text) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  query text := format('SELECT %s, count(*), avg(ms) FROM events WHERE %s GROUP BY 1', bucket, range);
  ends text[] := ARRAY[$e$timestamptz '2026-03-21 03:17:05.123Z'$e$, $e$timestamptz '2026-04-04 21:59:59.999Z'$e$];
BEGIN
  PERFORM set_config('timezone', zone, true), set_config('plan_cache_mode', 'force_generic_plan', true);
  RETURN NEXT outcome_of(format(query, ends[1], ends[2]));
  RETURN NEXT outcome_of(format(query, format('now() - (now() - %s)', ends[1]), 'now()'));
  EXECUTE 'PREPARE panel (timestamptz, timestamptz) AS ' || format(query, '$1', '$2');
  RETURN NEXT outcome_of(format('EXECUTE panel(%s, %s)', ends[1], ends[2]));
  DEALLOCATE panel;
END $$;
-- At this size the table is often cheaper, so costs don't count for now.
SET sketches.rollup_min_cost = 0;
SELECT tool, left(bucket, 60) AS bucket, outcome, count(*)
FROM forms, unnest('{UTC,Europe/Berlin,Asia/Kolkata,Australia/Lord_Howe}'::text[]) AS zone, outcomes_in(zone, bucket, range) AS outcome
GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;

SELECT * FROM outcomes(
  'SELECT count(id), count(site), sum(site), min(site), count(DISTINCT site) FROM events',
  'SELECT count(*), avg(ms) FROM events WHERE site = 77',
  $$SELECT count(*) FILTER (WHERE at < '2026-03-25 12:34:56'), avg(ms) FILTER (WHERE site = 1) FROM events$$,
  'SELECT plan, at::date, count(*) FROM events LEFT JOIN sites ON sites.id = site GROUP BY CUBE (1, 2)',
  'SELECT site, rank() OVER (ORDER BY count(*)) FROM events GROUP BY 1 HAVING avg(ms) > 1',
  'SELECT hll_count_distinct(user_id), hll_agg(user_id) FROM events',
  $$SELECT (SELECT count(*) FROM events WHERE at >= day AND at < day + interval '25 hours')
    FROM generate_series(timestamptz '2026-03-19 00:01', '2026-04-07', '5 days') AS day$$,
  'WITH paid AS MATERIALIZED (SELECT id FROM sites WHERE plan = ''paid'') SELECT count(*) FROM events JOIN paid ON paid.id = site',
  'SELECT count(*) FROM events WHERE site = 0 OR EXISTS (SELECT FROM sites WHERE id = site AND plan = ''paid'')',
  -- No rollup can tell these.
  'SELECT count(user_id) FROM events',
  'SELECT count(*) FROM events WHERE site = 1 OR ms > 5',
  'SELECT count(*) FROM events TABLESAMPLE SYSTEM (50) REPEATABLE (1)',
  'SELECT count(*) FROM events WHERE site < random() + 5',
  'SELECT plan, count(*) FROM sites LEFT JOIN events ON sites.id = site + 1 GROUP BY 1',
  $$SELECT count(*) FROM events WHERE at = '2026-03-20 00:00:37Z'$$,
  'SELECT extract(second FROM at) > 30, count(*) FROM events GROUP BY 1');

-- A step that would fail on a time with no row doesn't fail the query, and one that fails on a row does.
SELECT * FROM outcomes(
  $$SELECT extract(epoch FROM at)::int / 86400, count(*) FROM events GROUP BY 1$$,
  $$SELECT date_trunc('fortnight', at), count(*) FROM events WHERE site = 77 GROUP BY 1$$);
SET sketches.enable_rollups = on;
SELECT date_trunc('day', at, 'Nowhere'), count(*) FROM events GROUP BY 1;
INSERT INTO events VALUES (0, 'infinity'), (-1, NULL);
SELECT * FROM outcomes('SELECT at::date, count(*) FROM events GROUP BY 1', $$SELECT at::date, count(*) FROM events WHERE at < '2027-01-01' GROUP BY 1$$);
DELETE FROM events WHERE id = 0;
CALL rollup_compact('by_5_minutes');

-- A cursor that was opened before a write doesn't see it, and can go backwards.
BEGIN;
DECLARE before SCROLL CURSOR FOR SELECT count(*) FROM events;
INSERT INTO events VALUES (-2, '2026-03-21', 0);
FETCH before;
FETCH before;
FETCH BACKWARD before;
SELECT * FROM outcomes('SELECT count(*) FROM events');
ROLLBACK;
BEGIN ISOLATION LEVEL SERIALIZABLE;
SELECT * FROM rollup_explain('SELECT count(*) FROM events');
ROLLBACK;
BEGIN ISOLATION LEVEL SERIALIZABLE READ ONLY DEFERRABLE;
SELECT * FROM rollup_explain('SELECT count(*) FROM events');
ROLLBACK;

-- Estimates only on request, also for a plan that was cached.
PREPARE spread AS
SELECT count(DISTINCT user_id), percentile_cont(ARRAY[0.5, 0.99]) WITHIN GROUP (ORDER BY ms), percentile_disc(0.1) WITHIN GROUP (ORDER BY ms)
FROM events WHERE at > '2026-03-21 10:10:10';
EXECUTE spread;
SET sketches.approximate = on;
EXECUTE spread;
SELECT trim(line) AS line FROM plan_of('EXECUTE spread') AS line WHERE line ~ 'Estimated';
SELECT * FROM outcomes(
  $$SELECT percentile_cont(0.3) WITHIN GROUP (ORDER BY ms) FROM events WHERE at < '2026-03-20 00:12Z'$$,
  'SELECT percentile_cont(0.3) WITHIN GROUP (ORDER BY ms), count(DISTINCT user_id) FROM events WHERE site = 77',
  'SELECT percentile_disc(0.1) WITHIN GROUP (ORDER BY ms DESC) FROM events');
RESET sketches.approximate;
SELECT outcome_of('EXECUTE spread');

-- The cheapest that fits, by the zone and the range of the moment.
RESET sketches.rollup_min_cost;
CREATE VIEW daily AS SELECT date_trunc('day', at, 'Europe/Berlin'), count(*) FROM events GROUP BY 1;
CREATE VIEW paid AS SELECT count(*), max(ms) FROM events WHERE site = 1;
CALL rollup_start('daily');
CALL rollup_start('paid');
SET timezone = 'Europe/Berlin';
PREPARE days AS SELECT at::date, count(*) FROM events GROUP BY 1;
SET sketches.enable_rollups = on;
SELECT trim(line) AS line FROM plan_of('EXECUTE days') AS line WHERE line ~ 'Rollup:';
SET timezone = 'UTC';
SELECT trim(line) AS line FROM plan_of('EXECUTE days') AS line WHERE line ~ 'Rollup:';
SELECT * FROM rollup_explain('SELECT count(*) FROM events WHERE site = 1') ORDER BY 1;
SELECT * FROM rollup_explain('SELECT count(*) FROM events WHERE id = 5') WHERE rollup = 'daily'::regclass;
SELECT * FROM rollup_explain($$SELECT count(*) FROM events WHERE at < '2026-03-20 00:30Z'$$) ORDER BY 1;
SELECT * FROM rollup_explain('SELECT count(DISTINCT user_id), max(ms) FROM events') ORDER BY 1;
SELECT * FROM rollup_explain('SELECT * FROM daily') ORDER BY 1;
SELECT * FROM rollup_explain('DELETE FROM sites WHERE id < (SELECT count(*) FROM events)') WHERE used;
SELECT count(*) FROM sites;
SELECT * FROM rollup_explain('EXPLAIN TABLE events');
SELECT * FROM rollup_explain('SELECT count(*) FROM evnets');
SET sketches.enable_rollups = off;
SELECT * FROM rollup_explain('SELECT count(*) FROM events') ORDER BY 1;
DROP VIEW by_5_minutes, daily, paid;
SELECT outcome_of('EXECUTE days'), (SELECT count(*) FROM pg_statistic_ext WHERE stxrelid = 'events'::regclass) AS loaders;

-- Each view that it suggests serves the query.
SET IntervalStyle = postgres;
CREATE FUNCTION with_suggestion(query text, OUT suggestion text, OUT outcome text) LANGUAGE plpgsql AS $$
BEGIN
  SELECT reason INTO suggestion FROM rollup_explain(query) WHERE rollup IS NULL;
  IF suggestion !~ '^CREATE' THEN RETURN; END IF;
  EXECUTE suggestion;
  outcome := outcome_of(query);
  DROP VIEW events_rollup;
END $$;
SELECT (with_suggestion(query)).* FROM unnest(ARRAY[
  $$SELECT at::date, plan, count(*), max(ms) FROM events JOIN sites ON sites.id = site WHERE at > now() - interval '50 years' AND ms > 5 GROUP BY 1, 2$$,
  $$SELECT date_trunc('day', at AT TIME ZONE 'Asia/Kolkata'), avg(ms) FILTER (WHERE site = 1) FROM events GROUP BY 1$$,
  'SELECT floor(extract(epoch FROM at) / 1800), count(*) FROM events GROUP BY 1',
  'SELECT user_id % 2 AS "a b", count(DISTINCT site) FROM events WHERE site IN (0, 1) GROUP BY 1',
  $$SELECT to_char(at, 'YYYY-MM'), count(*) FROM events WHERE abs(ms) = 5 GROUP BY 1$$,
  $$SELECT max(ms) FILTER (WHERE at > now() - interval '1 day'), count(DISTINCT at::date) FROM events$$,
  $$SELECT to_char(at, 'HH24:MI:SS'), count(*) FROM events GROUP BY 1$$,
  'SELECT array_agg(ms) FROM events',
  'SELECT count(*) FROM events TABLESAMPLE SYSTEM (1)']) AS query;
CREATE VIEW by_plan AS SELECT plan, count(*) FROM sites JOIN events ON sites.id = site GROUP BY 1;
SELECT error_of($$CALL rollup_start('by_plan')$$);

DROP SCHEMA rollups CASCADE;
