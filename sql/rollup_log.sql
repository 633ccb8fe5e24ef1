-- Writers append a few rows to the log as they are, and aggregate many.
\i sql/support/rollups.sql
CREATE DOMAIN site AS int;
CREATE TABLE events (id bigint, at timestamptz, site site, user_id bigint, url text, ms float8);
INSERT INTO events SELECT * FROM events(1, 2000);
CALL start('daily', :'daily');

CREATE FUNCTION written_by(statement text, OUT to_log bigint, OUT to_parts bigint, OUT outcome text) LANGUAGE plpgsql AS $$
BEGIN
  to_log := pg_stat_get_xact_tuples_inserted('rollups_daily_log'::regclass);
  to_parts := pg_stat_get_xact_tuples_inserted('rollups_daily_parts'::regclass);
  EXECUTE statement;
  to_log := pg_stat_get_xact_tuples_inserted('rollups_daily_log'::regclass) - to_log;
  to_parts := pg_stat_get_xact_tuples_inserted('rollups_daily_parts'::regclass) - to_parts;
  outcome := compared('daily');
END $$;
SELECT statement, w.* FROM unnest(ARRAY[
  'INSERT INTO events SELECT * FROM events(2001, 2001)',
  'INSERT INTO events SELECT * FROM events(2002, 2257)',
  'INSERT INTO events SELECT * FROM events(2258, 2514)',
  'UPDATE events SET ms = 1 WHERE id <= 3',
  'UPDATE events SET id = -id',
  'DELETE FROM events WHERE id = -5',
  -- A large statement is written in batches.
  'INSERT INTO events SELECT * FROM events(3001, 73000)',
  -- Once all groups are stale, more parts would be of no use.
  'TRUNCATE events; INSERT INTO events SELECT * FROM events(1, 40000)']) AS statement, written_by(statement) AS w;

-- Nobody can read the rows there, and no statistics keep their values.
BEGIN;
INSERT INTO events SELECT * FROM events(1, 100);
SELECT error_of('TABLE rollups_daily_log');
ANALYZE rollups_daily_log;
SELECT count(*) FROM pg_stats WHERE tablename = 'rollups_daily_log';
SELECT * FROM after_each('daily', 'DELETE FROM events WHERE site IS NULL; ALTER DOMAIN site SET NOT NULL');
ROLLBACK;

-- Both versions of a row may not fit into one page.
CREATE TABLE searches AS SELECT string_agg('word' || i, ' & ')::tsquery AS search FROM generate_series(1, 140) AS i;
CALL start('by_size', 'SELECT numnode(search), count(*) FROM searches GROUP BY 1');
SELECT * FROM after_each('by_size', $$UPDATE searches SET search = search && 'more'$$);

-- All rollups of a table share two triggers, which go with the last of them.
CALL start('total', 'SELECT count(*) FROM events');
CREATE VIEW triggers AS SELECT string_agg(tgname, ' ' ORDER BY tgname) FROM pg_trigger WHERE tgrelid = 'events'::regclass;
TABLE triggers;
SELECT * FROM after_each('total', 'DROP VIEW daily', 'INSERT INTO events DEFAULT VALUES',
  'CREATE TRIGGER twice AFTER INSERT OR UPDATE OR DELETE ON events FOR EACH ROW EXECUTE FUNCTION sketches_rollup_track()',
  'CREATE OR REPLACE TRIGGER _rollup_rows AFTER INSERT OR UPDATE OR DELETE ON events FOR EACH ROW WHEN (false) EXECUTE FUNCTION sketches_rollup_track()');
TABLE triggers;

-- An insert in an EXCEPTION block leaves no memory behind.
DO $$
BEGIN
  FOR i IN 1 .. 5000 LOOP
    BEGIN
      INSERT INTO events DEFAULT VALUES;
    EXCEPTION WHEN unique_violation THEN
    END;
  END LOOP;
  CREATE TABLE kept AS SELECT count(*) AS contexts FROM pg_backend_memory_contexts WHERE name = 'CurTransactionContext';
END $$;
SELECT contexts < 10 AS are_few, compared('total') FROM kept;

CALL rollup_stop('total');
TABLE triggers;
DROP SCHEMA rollups CASCADE;
