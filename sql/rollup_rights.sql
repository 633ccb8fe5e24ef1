-- A rollup works with its owner's rights, and gives nobody new ones.
\i sql/support/rollups.sql
CREATE ROLE regress_keeper;
CREATE ROLE regress_analyst;
CREATE ROLE regress_heir;
CREATE ROLE regress_writer;
CREATE ROLE regress_reader;
GRANT SELECT ON event_columns TO PUBLIC;
SET ROLE regress_keeper;
CREATE TABLE events (LIKE event_columns) PARTITION BY LIST (site);
CREATE TABLE rest PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 100);
GRANT INSERT ON events TO regress_writer;

SET ROLE regress_analyst;
ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO regress_writer;
-- It would fail for any other user, or with a search path that a writer has chosen.
CREATE FUNCTION checked(n bigint) RETURNS bigint LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
  IF current_user NOT IN ('regress_analyst', 'regress_heir') THEN RAISE 'runs as %', current_user; END IF;
  RETURN abs(n);
END $$;
CREATE VIEW daily AS SELECT date_trunc('day', at, 'UTC') AS day, count(*) AS hits, sum(checked(id)::float8) FROM events GROUP BY 1
HAVING max(repeat(id::text, 70000)) <> '';  -- each group spills where work_mem is small
REVOKE ALL ON daily FROM regress_writer;
GRANT SELECT (hits) ON daily TO regress_reader;
RESET ROLE;

CREATE FUNCTION as_role(role text, statement text) RETURNS text LANGUAGE plpgsql SET role = none SET search_path FROM CURRENT AS $$
DECLARE
  result text;
BEGIN
  PERFORM set_config('role', 'regress_' || role, true);
  IF statement ~ '^SELECT' THEN EXECUTE statement INTO result; ELSE EXECUTE statement; END IF;
  RETURN coalesce(result, 'done');
EXCEPTION WHEN OTHERS THEN
  RETURN 'ERROR: ' || SQLERRM;
END $$;
\set total 'SELECT sum(hits) FROM daily'

SELECT role, left(statement, 60) AS statement, as_role(role, statement) FROM (VALUES
  ('analyst', $$CALL rollup_start('daily')$$),
  ('keeper', 'GRANT SELECT (at, id) ON events TO regress_analyst, regress_heir'),
  ('analyst', $$CALL rollup_start('daily')$$),
  ('keeper', 'GRANT TRIGGER ON events, rest TO regress_analyst; ALTER TABLE events ENABLE ROW LEVEL SECURITY'),
  ('analyst', $$CALL rollup_start('daily')$$),
  ('keeper', 'ALTER TABLE events DISABLE ROW LEVEL SECURITY'),
  ('keeper', $$CALL rollup_start('daily')$$),
  ('analyst', $$CALL rollup_start('daily')$$),

  ('writer', $$CREATE FUNCTION abs(bigint) RETURNS bigint LANGUAGE sql AS 'SELECT 1 / 0::bigint';
               SET LOCAL search_path = rollups, pg_catalog; INSERT INTO events (id) VALUES (0)$$),
  ('keeper', 'DELETE FROM events WHERE id = 1'),
  ('keeper', 'CREATE TABLE ninth (LIKE events); GRANT TRIGGER ON ninth TO regress_analyst; INSERT INTO ninth (id, site) VALUES (1, 9); ALTER TABLE events ATTACH PARTITION ninth FOR VALUES IN (9)'),
  ('reader', :'total'),
  ('reader', 'SELECT count(*) FROM rollup_status'),
  ('analyst', 'SELECT count(*) FROM rollup_status'),
  ('reader', $$CALL rollup_compact('daily')$$),
  ('reader', $$CALL rollup_seal('daily', now())$$),
  ('reader', $$CALL rollup_stop('daily')$$),
  ('writer', 'SELECT count(*) FROM rollups_daily_parts'),
  ('writer', 'SELECT count(*) FROM rollups_daily_history'),
  ('writer', 'SELECT count(*) FROM rollups_daily_groups'),
  ('writer', $$SELECT count(*) FROM (SELECT 1) AS query, sketches_rollup_storage('rollups_daily', false)$$),
  ('writer', $$CALL rollup_forget('daily', '-infinity')$$),
  ('writer', $$CALL rollup_drop_history('daily')$$),
  ('writer', 'CREATE TABLE sketches_storage.mine ()'),
  ('writer', 'CREATE FUNCTION sketches_storage.mine() RETURNS int RETURN 1'),
  ('writer', 'CREATE TABLE mine (); ALTER TABLE mine SET SCHEMA sketches_storage'),
  ('writer', 'DROP TABLE rollups_daily_history'),
  ('writer', 'CREATE FOREIGN TABLE peep (hits bigint) SERVER sketches_rollup'),
  ('writer', 'SELECT count(*) FROM peep'),
  ('writer', $$CREATE TABLE forged (LIKE event_columns);
               CREATE TRIGGER forged BEFORE TRUNCATE ON forged EXECUTE FUNCTION sketches_rollup_track('rollups_daily');
               CREATE TRIGGER each_row AFTER INSERT OR UPDATE OR DELETE ON forged FOR EACH ROW EXECUTE FUNCTION sketches_rollup_track()$$),
  ('writer', 'INSERT INTO forged (id) VALUES (1)'),
  ('writer', 'DROP TABLE forged'),
  ('reader', :'total'),

  -- While the owner may not read the table, nothing of it reaches the rollup.
  ('keeper', 'ALTER TABLE events ENABLE ROW LEVEL SECURITY'),
  ('analyst', $$CALL rollup_compact('daily')$$),
  ('keeper', 'REVOKE SELECT (id) ON events FROM regress_analyst'),
  ('writer', 'INSERT INTO events (id) VALUES (0)'),
  ('reader', :'total'),
  ('analyst', $$CALL rollup_compact('daily')$$),
  ('analyst', 'SELECT sum(count_1) FROM rollups_daily_parts WHERE level < 10'),
  ('keeper', 'GRANT SELECT (id) ON events TO regress_analyst'),
  ('reader', :'total'),
  ('analyst', $$CALL rollup_seal('daily', '2026-03-28')$$),
  ('keeper', $$DELETE FROM events WHERE at < '2026-03-28'$$),
  -- The table's owner can end the rollup, and not its history.
  ('keeper', $$CALL rollup_stop('daily', true)$$),
  ('reader', :'total'),
  ('analyst', $$CALL rollup_start('daily')$$),
  ('reader', :'total')
) AS steps (role, statement);

ALTER VIEW daily OWNER TO regress_heir;
ALTER TABLE rollups_daily_history OWNER TO regress_writer;
SELECT DISTINCT relowner::regrole FROM pg_class WHERE relname ~ 'daily';
SELECT as_role('writer', 'INSERT INTO events (id) VALUES (0)'), as_role('reader', :'total');

-- A right can go with no DDL on the table. Only the deletes that history would miss then fail.
CREATE ROLE regress_group ROLE regress_analyst;
CREATE TABLE visits (at timestamptz, n int);
INSERT INTO visits VALUES ('2026-01-01', 1), ('2026-06-01', 2);
GRANT SELECT ON visits TO regress_group;
GRANT ALL ON visits TO regress_writer;
CREATE VIEW monthly AS SELECT date_trunc('month', at, 'UTC') AS month, sum(n) FROM visits GROUP BY 1;
ALTER VIEW monthly OWNER TO regress_analyst;
CALL rollup_start('monthly');
CALL rollup_seal('monthly', '2026-02-01');
REVOKE regress_group FROM regress_analyst;
SELECT statement, left(as_role('writer', statement), 40) AS outcome FROM unnest(ARRAY[
  $$INSERT INTO visits VALUES ('2026-06-02', 4), (NULL, 8)$$,
  $$INSERT INTO visits VALUES ('2026-06-03', 16), ('2026-01-03', 32)$$,
  'UPDATE visits SET n = 64 WHERE n = 2',
  'UPDATE visits SET n = 128 WHERE n = 1',
  $$UPDATE visits SET at = '2026-01-05' WHERE n = 4$$,
  'DELETE FROM visits WHERE n = 8',
  'DELETE FROM visits WHERE n = 32',
  'TRUNCATE visits',
  'SET LOCAL sketches.keep_history = off; DELETE FROM visits WHERE n = 32']) AS statement;
GRANT regress_group TO regress_analyst;
SELECT * FROM monthly ORDER BY month;
DROP TABLE visits CASCADE;
CALL rollup_drop_history('monthly');
DROP ROLE regress_group;

CALL rollup_forget('daily', since => '-infinity');
DROP OWNED BY regress_heir;
TABLE traces;
DROP SCHEMA rollups CASCADE;
DROP OWNED BY regress_analyst;
DROP OWNED BY regress_keeper, regress_writer, regress_reader;
DROP ROLE regress_keeper, regress_analyst, regress_heir, regress_writer, regress_reader;
