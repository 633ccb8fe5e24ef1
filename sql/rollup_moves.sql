-- A transaction that removes sealed rows and then inserts the same rows has moved them.
\i sql/support/rollups.sql
CREATE TABLE events (LIKE event_columns, note text) PARTITION BY RANGE (at);
CREATE TABLE rest PARTITION OF events DEFAULT;
-- Its columns are in another order.
CREATE TABLE day_27 (note text, ms float8, url text, user_id bigint, site int, at timestamptz, id bigint);
-- Some values are stored out of line, and go with their table.
INSERT INTO events SELECT id, at, site, user_id, url || CASE WHEN id % 500 = 0 THEN (SELECT string_agg(md5(i::text), '') FROM generate_series(1, 200) AS i) ELSE '' END, ms
FROM events(1, 3000);
CREATE TABLE kept (LIKE events);
CALL start_with_history('daily', $$SELECT date_trunc('day', at, 'UTC') AS day, site, count(*) AS hits, hll_agg(url) AS pages, max(url)
                                   FROM events GROUP BY 1, 2 HAVING $$ || :'ballast');
CALL rollup_seal('daily', 'infinity');
\set check 'SELECT compared(''daily''), history_groups FROM rollup_status;'
\pset tuples_only on

-- In one statement, and by way of another table as pg_partman does.
WITH gone AS (DELETE FROM events WHERE id < 1000 RETURNING *) INSERT INTO events TABLE gone; :check
BEGIN;
CREATE TEMP TABLE moving (LIKE events) ON COMMIT DROP;
WITH gone AS (DELETE FROM rest WHERE at < '2026-03-28' RETURNING *) INSERT INTO moving TABLE gone;
ALTER TABLE events ATTACH PARTITION day_27 FOR VALUES FROM ('2026-03-27') TO ('2026-03-28');
INSERT INTO events TABLE moving; :check
COMMIT; :check

-- Into a table that is then attached.
BEGIN;
CREATE TABLE day_28 (LIKE events);
WITH gone AS (DELETE FROM rest WHERE at < '2026-03-29' RETURNING *) INSERT INTO day_28 TABLE gone;
ALTER TABLE events ATTACH PARTITION day_28 FOR VALUES FROM ('2026-03-28') TO ('2026-03-29');
COMMIT; :check

-- Out of a default partition that is detached meanwhile.
DELETE FROM events WHERE at IS NULL;
BEGIN;
ALTER TABLE events DETACH PARTITION rest;
CREATE TABLE day_29 PARTITION OF events FOR VALUES FROM ('2026-03-29') TO ('2026-03-30');
WITH gone AS (DELETE FROM rest WHERE at < '2026-03-30' RETURNING *) INSERT INTO events TABLE gone;
ALTER TABLE events ATTACH PARTITION rest DEFAULT; :check
COMMIT; :check

-- A row at a time, each in a subtransaction.
DO $$
DECLARE
  one events;
BEGIN
  CREATE TEMP TABLE moving ON COMMIT DROP AS TABLE events;
  DELETE FROM events;
  FOR one IN TABLE moving LOOP
    BEGIN
      INSERT INTO events VALUES (one.*);
    EXCEPTION WHEN OTHERS THEN RAISE;
    END;
  END LOOP;
END $$; :check

-- What doesn't come back stays in history. That also holds after TRUNCATE.
BEGIN;
CREATE TEMP TABLE moving ON COMMIT DROP AS TABLE events;
DELETE FROM events WHERE id % 2 = 0;
TRUNCATE events;
INSERT INTO events SELECT * FROM moving WHERE site IS DISTINCT FROM 1;
INSERT INTO kept SELECT * FROM moving WHERE site = 1; :check
COMMIT; :check

-- A row that differs in any column is another, and each insertion brings back one row.
BEGIN;
INSERT INTO events SELECT * FROM events WHERE id = 2;
CREATE TEMP TABLE moving ON COMMIT DROP AS SELECT DISTINCT * FROM events WHERE id IN (2, 4);
DELETE FROM events WHERE id IN (2, 4);
INSERT INTO kept TABLE moving;
UPDATE moving SET note = 'unread by the rollup' WHERE id = 4;
INSERT INTO events TABLE moving; :check
COMMIT; :check

-- An insertion that comes first, is rolled back, or is in another transaction brings nothing back.
BEGIN;
INSERT INTO events SELECT * FROM events(5000, 5009);
WITH gone AS (DELETE FROM events WHERE id >= 5000 RETURNING *) INSERT INTO kept TABLE gone;
SAVEPOINT again;
INSERT INTO events SELECT * FROM events(5000, 5009);
ROLLBACK TO again; :check
COMMIT; :check
INSERT INTO events SELECT * FROM events(5000, 5009); :check

-- A cursor sees the history of its own snapshot.
BEGIN;
WITH gone AS (DELETE FROM events WHERE id >= 5000 RETURNING *) INSERT INTO kept TABLE gone;
DECLARE early CURSOR FOR SELECT (SELECT sum(hits) FROM daily) = (SELECT sum(hits) FROM daily_oracle);
INSERT INTO events SELECT * FROM events(5000, 5004);
WITH gone AS (DELETE FROM events WHERE id = 6 RETURNING *) INSERT INTO kept TABLE gone;
FETCH early;
ROLLBACK;

-- What else the transaction does in between makes no difference.
ALTER TABLE events DETACH PARTITION rest;
DROP TABLE rest;
CALL rollup_forget('daily', '-infinity');
TRUNCATE kept;
CREATE INDEX by_id ON day_28 (id);
\set detach 'ALTER TABLE events DETACH PARTITION day_28;'
\set attach 'ALTER TABLE events ATTACH PARTITION day_28 FOR VALUES FROM (''2026-03-28'') TO (''2026-03-29'');'
\set remove 'CREATE TEMP TABLE moving ON COMMIT DROP AS TABLE events; DELETE FROM events;'
BEGIN; :detach CLUSTER day_28 USING by_id; :attach COMMIT; :check
BEGIN; :detach SET LOCAL sketches.keep_history = off; :attach COMMIT; :check
BEGIN; :detach ALTER TABLE events RENAME note TO remark; ALTER TABLE day_28 RENAME note TO remark; :attach COMMIT; :check
BEGIN; :remove ALTER TABLE events RENAME remark TO note; INSERT INTO events TABLE moving; COMMIT; :check
BEGIN; :remove
CREATE VIEW unrelated AS SELECT count(*) FROM kept;
CALL rollup_start('unrelated');
DROP VIEW unrelated;
INSERT INTO events TABLE moving;
COMMIT; :check

-- A partition is split.
BEGIN; :detach
CREATE TABLE morning (LIKE events);
INSERT INTO morning SELECT * FROM day_28 WHERE at < '2026-03-28 12:00';
CREATE TEMP TABLE moving ON COMMIT DROP AS SELECT * FROM day_28 WHERE at >= '2026-03-28 12:00';
TRUNCATE day_28;
ALTER TABLE events ATTACH PARTITION day_28 FOR VALUES FROM ('2026-03-28 12:00') TO ('2026-03-29');
INSERT INTO events TABLE moving;
ALTER TABLE events ATTACH PARTITION morning FOR VALUES FROM ('2026-03-28') TO ('2026-03-28 12:00'); :check
ROLLBACK;

-- Forgetting takes only its groups, and only of the rows that have left by then.
BEGIN; :remove
CALL rollup_forget('daily', keys => '{"site": 0}', before => '2026-03-28');
SAVEPOINT undone;
CALL rollup_forget('daily', '-infinity');
ROLLBACK TO undone;
INSERT INTO events SELECT * FROM moving WHERE id % 3 = 0;
INSERT INTO kept SELECT * FROM moving WHERE id % 3 > 0 AND (site = 0 AND at < '2026-03-28') IS NOT TRUE;
WITH gone AS (DELETE FROM events WHERE id % 9 = 0 RETURNING *) INSERT INTO kept TABLE gone; :check
COMMIT; :check
CALL rollup_forget('daily', '-infinity');
TRUNCATE kept;

-- The rows of a detached table stay in history, whatever becomes of the seal or the table.
BEGIN; INSERT INTO kept TABLE day_28; :detach
CALL rollup_seal('daily', '2026-03-27');
INSERT INTO events VALUES (9000, '2026-03-27'); :check
ROLLBACK;
BEGIN; INSERT INTO kept TABLE day_28; :detach
ALTER TABLE day_28 DROP site;
INSERT INTO events VALUES (9000, '2026-03-27'); :check
ROLLBACK;

-- Rows that were dropped with their table are not known again, so ATTACH warns.
BEGIN;
CREATE TABLE copied AS TABLE day_28;
DROP TABLE day_28;
ALTER TABLE copied RENAME TO day_28; :attach
ROLLBACK;

-- A new view needs the history as it stands, and its rows can't come back then. Others can come.
SELECT pg_get_viewdef('daily') AS saved \gset
\set VERBOSITY terse
BEGIN; :remove
SAVEPOINT replacing;
CREATE OR REPLACE VIEW daily AS :saved
INSERT INTO events VALUES (9000, '2026-03-27');
INSERT INTO events TABLE moving;
ROLLBACK TO replacing;
INSERT INTO events TABLE moving; :check
ROLLBACK;
BEGIN; :detach
CREATE OR REPLACE VIEW daily AS :saved :attach
ROLLBACK;
BEGIN; :remove
DROP VIEW daily;
INSERT INTO events TABLE moving;
CREATE VIEW daily AS :saved
CALL rollup_start('daily');
ROLLBACK;

CALL drop_all();
