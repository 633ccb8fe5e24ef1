-- Ways in which a history could be lost, split or counted twice.
\i sql/support/rollups.sql
CREATE DOMAIN zero AS int;
CREATE TYPE pair AS (a int, b int);
CREATE TABLE events AS SELECT *, 0::zero AS spare, 0 AS narrow FROM events(1, 3000);
CREATE TABLE kept (LIKE events);
CREATE TABLE moving AS SELECT * FROM events WHERE at < '2026-03-28';
CALL start_with_history('daily', :'daily');
CALL rollup_seal('daily', '2026-03-29');

-- A move is refused if the table's columns change in the middle, so that its rows can't be recognized.
CREATE FUNCTION tried(statements text) RETURNS text LANGUAGE plpgsql SET client_min_messages = error AS $$
DECLARE
  result text;
BEGIN
  result := coalesce(error_of(statements), is_right('daily', 'SELECT day, site, hits FROM $')::text);
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN left(result, 90);
END $$;
SELECT right(change, 30) AS change, tried(format($$DELETE FROM events WHERE at < '2026-03-28'; %s;
  INSERT INTO events (id, at, site, user_id, url, ms, narrow) SELECT id, at, site, user_id, url, ms, narrow FROM moving$$, change))
FROM unnest(ARRAY[
  'ALTER TABLE events ALTER spare SET DEFAULT 0, ALTER narrow TYPE bigint',
  'ALTER TABLE events ALTER spare SET DEFAULT 0, ALTER narrow TYPE numeric',
  'ALTER TABLE events ALTER spare SET DEFAULT 0, ADD extra int DEFAULT 1',
  'ALTER TABLE events ALTER spare SET DEFAULT 0, ADD extra int',
  'ALTER TABLE events DROP spare',
  'DROP DOMAIN zero CASCADE',
  'ALTER TABLE events DROP spare; SET LOCAL sketches.keep_history = off',
  'ALTER TABLE events ALTER spare SET DEFAULT 0; ALTER TYPE pair ADD ATTRIBUTE c int',
  'ALTER TABLE events ADD nested pair[]; ALTER TYPE pair ADD ATTRIBUTE c int',
  'ALTER TABLE events ADD nested kept; ALTER TABLE kept ADD extra int',
  format($$DROP VIEW daily; ALTER TABLE events DROP spare; CREATE VIEW daily AS %s; CALL rollup_start('daily')$$, :'daily')]) AS change;
SELECT tried(format($$DELETE FROM events WHERE at < '2026-03-28'; DROP VIEW daily; INSERT INTO events TABLE moving;
  ALTER TABLE events DROP spare; CREATE VIEW daily AS %s; CALL rollup_start('daily')$$, :'daily'));
-- A migration that only updates rows moves none.
SELECT tried(format($$INSERT INTO kept TABLE moving; DELETE FROM events WHERE at < '2026-03-28'; DROP VIEW daily;
  ALTER TABLE events DROP spare; UPDATE events SET narrow = 1; CREATE VIEW daily AS %s; CALL rollup_start('daily')$$, :'daily'));
-- Unsealed rows can't be in the history.
SELECT tried($$INSERT INTO kept TABLE moving; DELETE FROM events WHERE at < '2026-03-28'; ALTER TABLE events DROP spare;
               INSERT INTO events (at) VALUES ('2026-03-30')$$);

-- The history is found whatever the quoting of names.
INSERT INTO kept TABLE moving;
DELETE FROM events WHERE at < '2026-03-28';
SELECT tried(format($$DROP VIEW daily; SET LOCAL quote_all_identifiers = on; CREATE VIEW daily AS %s; CALL rollup_start('daily')$$, :'daily'));

-- Dropping the objects of the view's owner would take the history.
CREATE ROLE regress_leaver;
GRANT SELECT, TRIGGER ON events TO regress_leaver;
ALTER VIEW daily OWNER TO regress_leaver;
SELECT tried(before || 'DROP OWNED BY regress_leaver') FROM unnest(ARRAY['', 'DROP VIEW daily;',
  $$CALL rollup_forget('daily', since => '-infinity'); DELETE FROM events;$$,
  'DROP TRIGGER zz_rollup_daily_truncate ON events;', 'DROP VIEW daily; ALTER TABLE events RENAME TO renamed;']) AS before;
REASSIGN OWNED BY regress_leaver TO CURRENT_USER;
DROP OWNED BY regress_leaver;
DROP ROLE regress_leaver;
SELECT compared('daily');

-- Many keys are forgotten at once, in any order.
CALL rollup_forget('daily', keys => '{"site": [9, 2, null, -1, 0, 9]}');
DELETE FROM kept WHERE site IS DISTINCT FROM 1;
SELECT is_right('daily', 'SELECT day, site, hits FROM $');

-- A field that is added to a key's type changes its hash.
CREATE TYPE plan AS (tier int, region text);
CREATE DOMAIN cents AS bigint NOT NULL;
CREATE TABLE sales AS SELECT date '2026-01-01' + i % 2 AS day, '(1,eu)'::plan AS plan, i::cents AS price FROM generate_series(1, 8) AS i;
CREATE VIEW by_plan AS SELECT day, plan, count(*), max_by(price, price) AS dearest FROM sales GROUP BY 1, 2;
CALL rollup_start('by_plan');
CALL rollup_seal('by_plan', 'infinity');
DELETE FROM sales WHERE price > 6;
CALL rollup_compact('by_plan');
ALTER TYPE plan ADD ATTRIBUTE seats int;
SELECT * FROM by_plan ORDER BY 1;
CALL rollup_compact('by_plan');
SELECT * FROM by_plan ORDER BY 1;

-- A cascade that drops a field joins the groups that only it told apart.
CREATE TYPE color AS ENUM ('red', 'green');
CREATE TYPE variant AS (model int, color color);
CREATE TABLE stock AS SELECT (1, color)::variant AS variant FROM unnest(enum_range(NULL::color)) AS color;
CALL start('by_variant', 'SELECT variant, count(*) FROM stock GROUP BY 1');
DROP TYPE color CASCADE;
SELECT compared('by_variant');

-- The storage has NULLs, so a domain there would fail this, and a restore.
ALTER DOMAIN cents DROP NOT NULL;
ALTER DOMAIN cents SET NOT NULL;
SELECT pg_typeof(dearest), max_by(dearest, dearest) FROM by_plan GROUP BY 1;

-- An age is ambiguous where the time key can be later than its rows.
CREATE TABLE times (at timestamptz, local timestamp, day date);
CREATE FUNCTION sealing_error(key text, "by" text DEFAULT NULL) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  CALL start('r', format('SELECT %s AS period, count(*) FROM times GROUP BY 1', key));
  result := error_of(format($call$CALL rollup_seal('r', older_than => '90 days', by => %L)$call$, "by"));
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN result;
END $$;
SET timezone = 'America/New_York';
SELECT key, sealing_error(key) FROM unnest(ARRAY[
  'at', 'day', 'local::date', $$date_trunc('week', local)$$, $$date_trunc('day', at, 'Asia/Tokyo')$$, $$(at AT TIME ZONE 'Asia/Tokyo')::date$$,
  $$date_trunc('hour', at AT TIME ZONE 'Europe/Berlin')$$, $$(local AT TIME ZONE 'UTC' AT TIME ZONE 'Asia/Tokyo')::date$$,
  $$date_bin('15 min', at, '2000-01-01Z')$$, $$date_trunc('month', day::timestamp)$$,
  $$(date_trunc('month', local) + interval '1 month -1 day')::date$$, $$(local + interval '6 hours')::date$$,
  'day + (7 - extract(isodow FROM day)::int)', $$(date_trunc('month', local) + interval '1 month') AT TIME ZONE 'UTC'$$]) AS key;
SELECT sealing_error($$(local + interval '6 hours')::date$$, 'local');
SET timezone = 'UTC';
-- A seal that passes to such a key goes by its column.
CREATE VIEW periods AS SELECT day, count(*) FROM times GROUP BY 1;
CALL rollup_start('periods');
CALL rollup_seal('periods', older_than => '90 days');
CREATE OR REPLACE VIEW periods AS SELECT day + 30 AS day, count(*) FROM times GROUP BY 1;
INSERT INTO times (day) VALUES (current_date - 92);
DELETE FROM times;
SELECT count FROM periods;

-- Each change of a partition loads the rollup anew, which must not take memory for every partition.
CREATE TABLE parted (day date) PARTITION BY RANGE (day);
CREATE VIEW by_day AS SELECT day, count(*) FROM parted GROUP BY 1;
CALL rollup_start('by_day');
CALL rollup_seal('by_day', 'infinity');
BEGIN;
DO $$ BEGIN FOR i IN 1 .. 200 LOOP
  EXECUTE format('CREATE TABLE day_%s PARTITION OF parted FOR VALUES FROM (%L) TO (%L)', i, date '2026-01-01' + i, date '2026-01-02' + i);
END LOOP; END $$;
SELECT max(total_bytes) <= 2 * min(total_bytes) AS is_flat FROM (
  SELECT total_bytes FROM pg_backend_memory_contexts WHERE name = 'rollup' LIMIT 150) AS latest;
ROLLBACK;

CALL drop_all();
