-- A stale group is read from a range of its time column. The range must hold all of its rows.
\i sql/support/rollups.sql
-- Around changes of the clocks: by an hour, at midnight, by half an hour, and by a day either way.
CREATE TABLE events AS
SELECT at, at AT TIME ZONE 'UTC' AS local, (at AT TIME ZONE 'UTC')::date AS day, step
FROM unnest(ARRAY['2026-03-29', '2026-10-25', '2018-02-18', '2018-11-04', '2020-11-01', '2025-04-06', '2024-10-06', '2011-12-30',
                  '1867-10-19', '2024-01-01', '0001-01-01']::timestamptz[]) AS change,
     generate_series(-100, 100) AS step, CAST(change + step * interval '29 min' AS timestamptz) AS at;
CREATE INDEX ON events (at);
CREATE INDEX ON events (local);
CREATE INDEX ON events (day);

-- Marks the groups of a few rows at a time, since the range of a marked neighbour would hide a fault.
-- HAVING only makes some groups large enough to spill.
CREATE FUNCTION tried(key text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  outcomes text[];
  deleted int;
  scans bigint;
BEGIN
  CALL start('r', format('SELECT %s AS key, count(*), sum(step::float8) FROM events GROUP BY 1 '
                         'HAVING max(repeat(step::text, 70000)) FILTER (WHERE step = 3) IS DISTINCT FROM ''''', key));
  FOREACH deleted IN ARRAY ARRAY[-70, -25, -4, 0, 2, 6, 10, 25, 48] LOOP
    DELETE FROM events WHERE step = deleted;
    outcomes := outcomes || regexp_replace(compared('r'), '^\d+ ', '');
  END LOOP;
  DELETE FROM events WHERE step = 90;
  SET LOCAL enable_seqscan = off;
  scans := pg_stat_get_xact_tuples_returned('events'::regclass) + pg_stat_get_xact_tuples_fetched('events'::regclass);
  PERFORM sum FROM r;
  scans := pg_stat_get_xact_tuples_returned('events'::regclass) + pg_stat_get_xact_tuples_fetched('events'::regclass) - scans;
  outcomes := outcomes || CASE WHEN scans < (SELECT count(*) FROM events) THEN 'reads a part' ELSE 'reads all' END;
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN array_to_string(ARRAY(SELECT DISTINCT unnest(outcomes) ORDER BY 1), ', ');
END $$;

SELECT key, array_agg(DISTINCT tried(format(key, zone)))
FROM unnest(ARRAY[$$date_trunc('hour', at, %L)$$, $$date_trunc('day', at, %L)$$, $$date_trunc('month', at, %L)$$,
                  '(at AT TIME ZONE %L)::date', $$date_trunc('day', at AT TIME ZONE %1$L) AT TIME ZONE %1$L$$]) AS key,
     unnest(ARRAY['Europe/Berlin', 'America/Sao_Paulo', 'America/Havana', 'Australia/Lord_Howe', 'Pacific/Apia', 'America/Juneau',
                  'Asia/Kolkata']) AS zone
GROUP BY 1 ORDER BY 1;

SELECT key, tried(key)
FROM unnest(ARRAY['at', 'day', 'local::date', $$date_trunc('week', local)$$, $$date_trunc('year', day::timestamp)$$,
                  $$date_trunc('century', local)$$, $$date_bin('7 hours', at, '2020-01-01 00:10Z')$$,
                  $$date_trunc('day', at AT TIME ZONE interval '-3:30')$$, $$date_trunc('day', local + interval '5 hours')$$]) AS key;

DROP SCHEMA rollups CASCADE;
