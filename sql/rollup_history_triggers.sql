-- Sealed rows count once, whatever the user's own triggers and functions do in the middle of a statement.
\i sql/support/rollups.sql
CREATE TABLE events (LIKE event_columns) PARTITION BY RANGE (id);
CREATE TABLE low PARTITION OF events FOR VALUES FROM (0) TO (2000);
CREATE TABLE high PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 3000) WHERE at IS NOT NULL;
CREATE TABLE kept (LIKE events);
CREATE TABLE copy AS TABLE events;
CALL start_with_history('daily', :'daily');
CALL rollup_seal('daily', 'infinity');

CREATE FUNCTION put(event events) RETURNS int LANGUAGE sql AS 'INSERT INTO events SELECT event.* RETURNING 1';
CREATE FUNCTION run_argument() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE TG_ARGV[0] USING OLD, NEW;
  RETURN coalesce(NEW, OLD);
END $$;
CREATE VIEW inlet AS TABLE events;
CREATE TRIGGER put INSTEAD OF INSERT ON inlet FOR EACH ROW EXECUTE FUNCTION run_argument('INSERT INTO events SELECT $2.*');

-- A nested insert is heard of before the delete that it follows.
SELECT outcome FROM after_each('daily',
  'WITH gone AS (DELETE FROM events WHERE id % 2 = 0 RETURNING events) SELECT count(put(events)) FROM gone',
  'WITH gone AS (DELETE FROM events RETURNING *) INSERT INTO inlet TABLE gone',
  $$CREATE TRIGGER "Restore" AFTER DELETE ON events FOR EACH ROW EXECUTE FUNCTION run_argument('INSERT INTO events SELECT $1.*');
    DELETE FROM events WHERE id % 3 = 0; DROP TRIGGER "Restore" ON events$$);

-- An insert in an earlier statement brings back no row, even beside an open cursor.
BEGIN;
DECLARE open CURSOR FOR TABLE events;
INSERT INTO events SELECT * FROM events(5001, 5050) WHERE at IS NOT NULL;
WITH gone AS (DELETE FROM events WHERE id > 5000 RETURNING *) INSERT INTO kept TABLE gone;
COMMIT;
SELECT compared('daily');

-- Nor does an update that takes a row to another partition.
INSERT INTO events SELECT 4000, at, site, user_id, url, ms FROM events WHERE id = 1;
BEGIN;
WITH gone AS (DELETE FROM events WHERE id = 1 RETURNING *) INSERT INTO kept TABLE gone;
UPDATE events SET id = 1 WHERE id = 4000;
COMMIT;
SELECT compared('daily');

-- TRUNCATE is the whole transaction in each of these.
CREATE TRIGGER refill AFTER TRUNCATE ON events EXECUTE FUNCTION run_argument('INSERT INTO events TABLE copy');
TRUNCATE events;
DROP TRIGGER refill ON events;
SELECT compared('daily');
CREATE TRIGGER archive BEFORE TRUNCATE ON low
EXECUTE FUNCTION run_argument('WITH gone AS (DELETE FROM low RETURNING *) INSERT INTO kept TABLE gone');
TRUNCATE low;
SELECT compared('daily');

CALL drop_all();
