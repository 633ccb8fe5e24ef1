-- History is the rows that were removed while they were sealed.
\i sql/support/rollups.sql
CREATE TABLE events (LIKE event_columns, note text) PARTITION BY RANGE (at);
CREATE TABLE day_27 PARTITION OF events FOR VALUES FROM ('2026-03-27') TO ('2026-03-28') PARTITION BY HASH (id);
CREATE TABLE day_27_0 PARTITION OF day_27 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE day_27_1 PARTITION OF day_27 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
CREATE TABLE day_28 PARTITION OF events FOR VALUES FROM ('2026-03-28') TO ('2026-03-29');
CREATE TABLE day_29 PARTITION OF events FOR VALUES FROM ('2026-03-29') TO ('2026-03-30');
CREATE TABLE day_30 PARTITION OF events FOR VALUES FROM ('2026-03-30') TO ('2026-03-31');
CREATE TABLE undated PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 2000);
CREATE TABLE kept (LIKE events);

-- The first has its groups within partitions, and the second across them. The third has no time.
\set columns 'site, count(*) AS hits, sum(ms), hll_agg(user_id) AS users'
\set daily 'SELECT date_trunc(''day'', at, ''UTC'') AS day, ' :columns ' FROM events GROUP BY 1, 2 HAVING ' :ballast
\set local 'SELECT date_trunc(''hour'', at, ''Asia/Kolkata'') AS hour, site, count(*) AS hits, sum(user_id) FROM events GROUP BY 1, 2'
CALL start_with_history('daily', :'daily');
CALL start_with_history('local', :'local');
CALL start_with_history('total', 'SELECT count(*) AS hits, max(id) FROM events WHERE ms > 2');
CALL rollup_seal('daily', '2026-03-28 00:00:01Z');
CALL rollup_seal('local', '2026-03-29', by => 'at');
CALL rollup_seal('total', '2026-03-29');
CALL rollup_seal('total', '2026-03-29', by => 'at');
SELECT rollup, sealed_before, sealed_by, history_groups FROM rollup_status ORDER BY rollup::text;

-- Each statement is a transaction, and :check compares all three after it.
\set check 'SELECT compared(''daily''), compared(''local''), compared(''total'');'
\set sealed 'at < ''2026-03-29'''
\pset tuples_only on
WITH gone AS (DELETE FROM events WHERE id % 5 = 0 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE :sealed; :check
INSERT INTO events SELECT * FROM events(2001, 2300); :check
WITH gone AS (DELETE FROM events WHERE id = 2001 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE :sealed; :check

-- Rows that are in the table count as they are now.
UPDATE events SET user_id = 0, site = NULL WHERE at < '2026-03-28' AND id % 3 = 0; :check
UPDATE events SET at = at + interval '1 day' WHERE at::date = '2026-03-28' AND id % 2 = 0; :check
UPDATE events SET at = at - interval '2 days' WHERE at::date = '2026-03-30' AND id < 999; :check
BEGIN;
SET LOCAL sketches.keep_history = off;
DELETE FROM events WHERE user_id < 50; :check
COMMIT; :check

-- The transaction sees its own history, and takes it back with the rows.
BEGIN;
WITH gone AS (DELETE FROM events WHERE id % 7 = 0 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE :sealed; :check
SAVEPOINT more;
INSERT INTO kept SELECT * FROM events WHERE :sealed;
TRUNCATE events; :check
ROLLBACK TO more; :check
ROLLBACK; :check

-- Whole tables go.
INSERT INTO kept TABLE day_27_0;
TRUNCATE day_27_0; :check
INSERT INTO kept TABLE day_27;
DROP TABLE day_27_1, day_27; :check
INSERT INTO kept TABLE day_28;
ALTER TABLE events DETACH PARTITION day_28; :check
DELETE FROM day_28 WHERE id < 100; :check
SELECT count(*) AS triggers_left FROM pg_trigger WHERE tgrelid = 'day_28'::regclass;

-- A partition that comes back counts again, until its history is forgotten.
ALTER TABLE events ATTACH PARTITION day_28 FOR VALUES FROM ('2026-03-28') TO ('2026-03-29'); :check
BEGIN;
CALL rollup_forget('daily', '2026-03-28', '2026-03-29');
DELETE FROM kept WHERE at >= '2026-03-28';
SELECT compared('daily');
ROLLBACK;

-- Unsealed rows go only if the user has said so.
\set VERBOSITY terse
DROP TABLE day_29;
DROP TABLE day_28, undated;
ALTER TABLE events DETACH PARTITION day_29;
BEGIN;
CREATE SCHEMA attic;
ALTER TABLE day_29 SET SCHEMA attic;
DROP SCHEMA attic CASCADE;
ROLLBACK; :check
BEGIN;
SET LOCAL sketches.keep_history = off;
DROP TABLE day_29, undated;
COMMIT; :check
ALTER TABLE events DETACH PARTITION day_30 CONCURRENTLY;
INSERT INTO kept TABLE day_28;
ALTER TABLE events DETACH PARTITION day_28 CONCURRENTLY; :check
CALL rollup_seal('daily', '-infinity');
CALL rollup_seal('local', '-infinity');
CALL rollup_seal('total', '-infinity');
DROP TABLE day_30; :check

-- The bound has moved back, and left the history as it was.
CREATE TABLE rest PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 500);
DELETE FROM events WHERE id < 200; :check
CALL rollup_seal('daily', 'infinity');
CALL rollup_seal('local', 'infinity');
CALL rollup_seal('total', 'infinity');
INSERT INTO kept SELECT * FROM events WHERE at IS NOT NULL;
TRUNCATE events; :check
\pset tuples_only off

-- The column that it is sealed by must stay, and is followed.
ALTER TABLE events ADD seen date DEFAULT '2026-01-01';
CALL rollup_seal('total', '2026-01-02', by => 'seen');
ALTER TABLE events RENAME seen TO noted;
SELECT error_of(statement) FROM unnest(ARRAY[
  'ALTER TABLE events DROP noted', 'ALTER TABLE events ALTER noted TYPE text', 'ALTER TABLE events ALTER noted TYPE timestamp',
  $$CALL rollup_seal('daily', '2062-01-01')$$, $$CALL rollup_seal('daily', older_than => '-1 day')$$,
  $$CALL rollup_seal('daily', older_than => '100000000 years')$$, $$CALL rollup_seal('daily')$$,
  $$CALL rollup_seal('daily', now(), '1 day')$$, $$CALL rollup_seal('daily', now(), by => 'site')$$,
  $$CALL rollup_stop('daily')$$]) AS statement;
SELECT sealed_before, sealed_by FROM rollup_status WHERE rollup = 'total'::regclass;

-- A careless DELETE on the storage leaves the seal, and emptying every table forgets all.
DELETE FROM rollups_daily_history WHERE key_2 IS NULL;
DELETE FROM kept WHERE site IS NULL;
SELECT compared('daily'), sealed_before FROM rollup_status WHERE rollup = 'daily'::regclass;
INSERT INTO events SELECT * FROM events(1, 100);
TRUNCATE events, kept, rollups_daily_history, rollups_local_history, rollups_total_history; :check
SELECT count(sealed_before) FROM rollup_status;
DROP TABLE events CASCADE;
TABLE traces;

-- `before` is compared as by `<`, in the session's time zone.
CREATE TABLE times AS SELECT day::date, day::timestamp AS local FROM generate_series(date '2026-01-01', '2026-01-05', '1 day') AS day;
CALL start('by_date', 'SELECT day, count(*) FROM times GROUP BY 1');
CALL start('by_both', 'SELECT day + 100 AS later, local AS hour, count(*) FROM times GROUP BY 1, 2');
SET TimeZone = 'America/New_York';
CALL rollup_seal('by_date', date '2026-01-03');
CALL rollup_seal('by_both', '2026-01-03 00:01', by => 'hour');
SET TimeZone = 'Asia/Tokyo';
TRUNCATE times;
SELECT (SELECT max(day) FROM by_date), (SELECT max(hour) FROM by_both);
SELECT rollup, sealed_before, sealed_by FROM rollup_status ORDER BY rollup::text;

-- A bound that moves with the clock is in the key's own zone. A key may be any function.
CREATE FUNCTION day_of(at timestamptz) RETURNS date LANGUAGE plpgsql IMMUTABLE AS $$BEGIN RETURN at AT TIME ZONE 'UTC'; END$$;
CREATE TABLE recent (at timestamptz);
CALL start('by_hour', $$SELECT date_trunc('hour', at AT TIME ZONE 'Pacific/Kiritimati') AS hour, count(*) FROM recent GROUP BY 1$$);
CALL start('by_function', 'SELECT day_of(at), count(*) FROM recent GROUP BY 1');
SET TimeZone = 'Pacific/Honolulu';
CALL rollup_seal('by_hour', older_than => '48 hours');
CALL rollup_seal('by_function', 'infinity');
BEGIN ISOLATION LEVEL SERIALIZABLE;
INSERT INTO recent SELECT now() - hours * interval '1 hour' - interval '1 microsecond' FROM generate_series(0, 99) AS hours;
DELETE FROM recent;
SELECT (SELECT sum(count) FROM by_hour) BETWEEN 52 AND 53 AS has_the_old_ones, (SELECT sum(count) FROM by_function),
       older_than, sealed_before = now() - older_than AS moves FROM rollup_status WHERE rollup = 'by_hour'::regclass;
COMMIT;

CALL drop_all();
