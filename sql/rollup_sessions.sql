-- No setting of a writer or a reader changes what a rollup stores or returns.
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT *, at AT TIME ZONE 'UTC' AS local, 'IST' AS zone FROM events(1, 3000);

-- What an abbreviation means depends on the session.
CREATE FUNCTION outcome_of(query text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  CALL start('r', query);
  DROP VIEW r, r_oracle;
  RETURN 'accepted';
EXCEPTION WHEN feature_not_supported THEN
  RETURN regexp_replace(SQLERRM, '".*?" cannot be a rollup: what ".*"', 'X');
END $$;
SELECT outcome_of(format('SELECT count(*) FROM events GROUP BY (at AT TIME ZONE %L)::date', zone)), string_agg(zone, ' ' ORDER BY place)
FROM unnest('{IST, ist, EST, CET, CEST, MSK, -03, +0545, UTC, utc, Z, GMT, Zulu, Asia/Kolkata, Japan, NZ, EST5EDT, UTC+3, +05:30, -3}'::text[])
     WITH ORDINALITY AS zones (zone, place)
GROUP BY 1 ORDER BY 1;
CREATE FUNCTION indian_day(at timestamptz, zone text DEFAULT 'IST') RETURNS date LANGUAGE sql IMMUTABLE RETURN at AT TIME ZONE zone;
SELECT query, outcome_of(query) FROM unnest(ARRAY[
  $$SELECT count(*) FROM events GROUP BY date_trunc('day', at, 'IST')$$,
  $$SELECT max(local AT TIME ZONE 'IST'::varchar) FROM events$$,
  $$SELECT count(*) FROM events WHERE at > timestamp '2026-01-01' AT TIME ZONE 'IST'$$,
  $$SELECT count(*) FROM events GROUP BY at AT TIME ZONE ('I' || 'ST')$$,
  'SELECT count(*) FROM events GROUP BY indian_day(at)',
  $$SELECT max(at) AT TIME ZONE 'IST' FROM events$$,
  $$SELECT count(*) FROM events GROUP BY at AT TIME ZONE INTERVAL '+05:30'$$]) AS query;
SELECT current_setting('server_version_num')::int < 160000
       OR outcome_of($$SELECT max(date_add(at, '1 month', 'IST')) FROM events$$) <> 'accepted' AS is_refused;
SELECT error_of($$CALL start('r', 'SELECT count(*) FROM events GROUP BY at AT TIME ZONE ''IST''')$$);

-- In a column, it has its default meaning for every writer, reader and compaction.
CALL start('by_zone', 'SELECT id % 1000 AS key, (at AT TIME ZONE zone)::date, count(*) FROM events GROUP BY 1, 2');
BEGIN;
SET LOCAL TimeZone = 'Asia/Kolkata';
SET LOCAL timezone_abbreviations = 'India';
INSERT INTO events SELECT *, NULL, 'IST' FROM events(3001, 6000);
DELETE FROM events WHERE id <= 1000;
CREATE TABLE as_read AS TABLE by_zone;
CALL rollup_compact('by_zone');
COMMIT;
SELECT rows_of('as_read') = rows_of('by_zone_oracle') AS was_read_alike, compared('by_zone');
DROP VIEW by_zone;
CALL start('inlined', 'SELECT indian_day(at, zone), count(*) FROM events GROUP BY 1');
SET timezone_abbreviations = 'India';
INSERT INTO events SELECT *, NULL, 'IST' FROM events(6001, 6100);
RESET timezone_abbreviations;
SELECT compared('inlined');
DROP VIEW inlined;

-- A stale group calls a function that cannot run in the reader's parallel plan.
CREATE FUNCTION try_int(t text) RETURNS int IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
BEGIN
  RETURN t::int;
EXCEPTION WHEN invalid_text_representation THEN
  PERFORM set_config('rollups.has_failed', 'on', true);
  RETURN NULL;
END $$;
CALL start('by_site', $$SELECT site, sum(try_int(CASE WHEN id % 2 = 0 THEN id::text ELSE url END)::float8) FROM events GROUP BY 1$$);
ALTER FUNCTION try_int PARALLEL UNSAFE;
CALL start('harmless', 'SELECT site, sum(id) FROM events GROUP BY 1');
CALL rollup_compact('by_site');
CREATE FUNCTION workers_for(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  plan text;
BEGIN
  EXECUTE 'EXPLAIN (ANALYZE, FORMAT JSON) ' || query INTO plan;
  RETURN CASE WHEN plan ~ '"Workers Launched": [1-9]' THEN 'some' WHEN plan ~ '"Workers Planned"' THEN 'planned, none launched' END;
END $$;
BEGIN;
SET LOCAL parallel_setup_cost = 0;
SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
DELETE FROM events WHERE id IN (1001, 1002);
\set counts '(SELECT site, count(*) FROM events GROUP BY 1) AS counts USING (site)'
SELECT site, r.sum, o.sum AS exact FROM by_site AS r JOIN :counts JOIN (SELECT site, sum(id) FROM events WHERE id % 2 = 0 GROUP BY 1) AS o USING (site)
ORDER BY site;
SELECT name, workers_for(format('SELECT * FROM %I JOIN %s', name, :'counts')) FROM unnest('{by_site, harmless}'::text[]) AS name;
COMMIT;

DROP SCHEMA rollups CASCADE;
