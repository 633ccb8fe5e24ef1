-- DDL keeps a rollup right, removes it whole, or is refused.
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT * FROM events(1, 500);
CREATE VIEW daily WITH (security_barrier) AS :daily;
CREATE VIEW daily_oracle AS :daily;
CREATE VIEW dependent AS SELECT sum(hits) FROM daily;
COMMENT ON VIEW daily IS 'kept';
ALTER VIEW daily RENAME latency TO "late ncy";
PREPARE total AS TABLE dependent;
EXECUTE total;
CALL rollup_start('daily');
SELECT reloptions, obj_description(oid) FROM pg_class WHERE oid = 'daily'::regclass;
SELECT relname, relkind FROM pg_class WHERE relname ~ 'daily' AND relkind <> 'i' ORDER BY 1;

CREATE SCHEMA elsewhere;
SET search_path = rollups, elsewhere, public, sketches_storage;
CREATE FUNCTION nothing() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TABLE parted (LIKE events) PARTITION BY LIST (site);
CREATE TABLE parent ();
-- Each is followed by an insert and a delete.
CREATE SEQUENCE ids START 1000;
CREATE FUNCTION after_ddl(VARIADIC statements text[]) RETURNS TABLE (statement text, outcome text) LANGUAGE plpgsql AS $$
BEGIN
  FOREACH statement IN ARRAY statements LOOP
    outcome := error_of(statement);
    EXECUTE format($q$INSERT INTO %1$s SELECT * FROM events(%2$s, %2$s); DELETE FROM %1$s WHERE id = %2$s - 999$q$,
                   (SELECT source FROM rollup_status WHERE rollup = 'daily'::regclass), nextval('ids'));
    outcome := concat_ws('; ', outcome, compared('daily'));
    RETURN NEXT;
  END LOOP;
END $$;
SELECT * FROM after_ddl(
  'ALTER TABLE events RENAME user_id TO "who; ""is"" it"',
  'ALTER TABLE events RENAME TO "odd name"',
  'ALTER TABLE "odd name" SET SCHEMA elsewhere',
  'ALTER TABLE "odd name" RENAME TO events',
  'ALTER VIEW daily RENAME TO other; ALTER VIEW other RENAME hits TO views; ALTER VIEW other SET SCHEMA elsewhere; ALTER VIEW other RENAME TO daily',
  'ALTER TABLE rollups_daily_history RENAME TO history',
  'ALTER MATERIALIZED VIEW rollups_daily_parts RENAME hash TO h',
  'ALTER TRIGGER _rollup_rows ON events RENAME TO renamed',
  'ALTER TABLE events ADD extra int DEFAULT random()',
  'ALTER TABLE events ALTER id TYPE numeric',
  'ALTER TABLE events DROP extra',
  'CREATE INDEX ON events (at); CLUSTER events USING events_at_idx',
  'CREATE INDEX ON rollups_daily_parts ((key_2 + 1))',
  'ALTER TABLE events DISABLE TRIGGER renamed',
  'REFRESH MATERIALIZED VIEW rollups_daily_parts WITH NO DATA',
  'INSERT INTO events DEFAULT VALUES; REFRESH MATERIALIZED VIEW rollups_daily_log',
  'CREATE INDEX ON rollups_daily_log (change)',
  'ALTER TABLE rollups_daily_history SET SCHEMA rollups',
  'CREATE OR REPLACE TRIGGER renamed AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION nothing()',
  'DROP TRIGGER renamed ON events; TABLE daily',
  $$DROP TRIGGER renamed ON events; DELETE FROM events WHERE id = 300; CALL rollup_start('daily')$$,
  $$DROP TRIGGER zz_rollup_daily_truncate ON events; DELETE FROM events WHERE id = 301; CALL rollup_start('daily')$$,
  'ALTER TABLE events SET UNLOGGED',
  'ALTER TABLE rollups_daily_history SET UNLOGGED',
  'ALTER TABLE rollups_daily_history DROP written_at',
  'ALTER TABLE rollups_daily_history ADD more int',
  'CREATE TABLE child () INHERITS (parent, events)',
  'CREATE TABLE child (LIKE events); ALTER TABLE child INHERIT events',
  'ALTER TABLE events INHERIT parent',
  'CREATE TABLE whole (LIKE events) PARTITION BY LIST (site); ALTER TABLE whole ATTACH PARTITION events DEFAULT',
  'ALTER TABLE events ALTER ms TYPE real',
  $q$DO $$ BEGIN EXECUTE 'CREATE VIEW twin AS ' || pg_get_viewdef('daily'); END $$$q$,
  'ALTER EXTENSION sketches SET SCHEMA elsewhere',
  'ALTER EXTENSION sketches SET SCHEMA public');
SELECT pg_get_viewdef('twin') !~ 'sketches_rollup' AS twin_is_plain;
EXECUTE total;
CALL rollup_stop('daily');
SELECT array_agg(attname ORDER BY attnum) FROM pg_attribute WHERE attrelid = 'daily'::regclass;
EXECUTE total;
TABLE traces;

-- With no history, it can have any new query.
CALL start('we"ird; name', 'SELECT site AS "a ""b""", count(*) FROM events GROUP BY 1');
CREATE OR REPLACE VIEW "we""ird; name" AS SELECT site % 2 AS "a ""b""", count(*), max(url) FROM parted GROUP BY 1;
CREATE OR REPLACE VIEW "we""ird; name_oracle" AS SELECT site % 2 AS "a ""b""", count(*), max(url) FROM parted GROUP BY 1;
CREATE FOREIGN DATA WRAPPER nowhere;
CREATE SERVER nowhere FOREIGN DATA WRAPPER nowhere;
SELECT * FROM after_each('we"ird; name',
  'CREATE FOREIGN TABLE far PARTITION OF parted DEFAULT SERVER nowhere',
  'CREATE UNLOGGED TABLE quick PARTITION OF parted DEFAULT',
  'CREATE TABLE near PARTITION OF parted DEFAULT; INSERT INTO near TABLE events');
DROP FOREIGN DATA WRAPPER nowhere CASCADE;
SELECT count(*) AS on_old_source FROM pg_trigger WHERE tgrelid = 'events'::regclass;
DROP TABLE near, parted CASCADE;
TABLE traces;

-- What its query means can change under it.
CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE TYPE pair AS (a int, b int);
CREATE FUNCTION bucket(n int) RETURNS int LANGUAGE sql IMMUTABLE RETURN n % 2;
CREATE FUNCTION outer_bucket(n int) RETURNS int LANGUAGE sql IMMUTABLE RETURN bucket(n);
CREATE TABLE moods AS SELECT n, 'sad'::mood AS mood, (n, n)::pair AS pair FROM generate_series(1, 10) AS n;
CALL start('by_bucket', 'SELECT outer_bucket(n), hll_agg(mood) AS moods, hll_agg(pair) AS pairs FROM moods GROUP BY 1');
SELECT * FROM after_each('by_bucket',
  $$CREATE OR REPLACE FUNCTION bucket(n int) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT n % 3'$$,
  $$CREATE OR REPLACE FUNCTION outer_bucket(n int) RETURNS int LANGUAGE plpgsql AS 'BEGIN RETURN 1; END'$$,
  $$ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'$$,
  'ALTER TYPE pair DROP ATTRIBUTE b');
DROP FUNCTION bucket CASCADE;
-- Only their text tells what these call.
CREATE FUNCTION "In most"(n int) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT n % 2';
CREATE FUNCTION middle(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE SET search_path = rollups AS 'BEGIN RETURN "In most" (n); END';
CREATE FUNCTION outermost(n int) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT Rollups.MIDDLE(n)';
CALL start('by_quoted', 'SELECT outermost(n), count(*) FROM moods GROUP BY 1');
SELECT * FROM after_each('by_quoted',
  $$CREATE OR REPLACE FUNCTION "In most"(n int) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT n % 3'$$,
  $$DROP FUNCTION middle; CREATE FUNCTION middle(n bigint) RETURNS int LANGUAGE sql IMMUTABLE AS 'SELECT n % 4'$$);
BEGIN;
CREATE FUNCTION public.middle(n int) RETURNS int LANGUAGE sql AS 'SELECT 0';
CREATE FUNCTION n() RETURNS int LANGUAGE sql AS 'SELECT 0';
SELECT stale AS stale_after_other_functions FROM rollup_status WHERE rollup = 'by_quoted'::regclass;
ROLLBACK;
DROP FUNCTION outermost CASCADE;
CALL start('by_label', $$
  SELECT mood::text AS label, classic_hll_agg(mood::text) AS moods FROM moods WHERE mood::varchar <> 'low' GROUP BY 1$$);
SELECT * FROM after_each('by_label',
  $$INSERT INTO moods VALUES (11, 'fine')$$,
  $$ALTER TYPE mood RENAME VALUE 'fine' TO 'good'$$,
  $$ALTER TYPE mood RENAME VALUE 'good' TO 'low'$$);
DROP VIEW by_label;
INSERT INTO moods TABLE moods;
CALL start('by_pair', 'SELECT pair, count(*) FROM moods GROUP BY 1');
SELECT * FROM after_each('by_pair',
  'ALTER TYPE pair ADD ATTRIBUTE z int; DELETE FROM moods WHERE ctid = (SELECT min(ctid) FROM moods)',
  'CREATE OR REPLACE RULE "_RETURN" AS ON SELECT TO by_pair DO INSTEAD SELECT pair, count(n) FROM moods GROUP BY 1; DELETE FROM moods WHERE n = 2');
DROP TABLE moods CASCADE;

-- A generated column gets another expression. It is virtual from PostgreSQL 18 on.
SELECT current_setting('server_version_num')::int AS version \gset
SELECT CASE WHEN :version < 180000 THEN 'STORED' ELSE 'VIRTUAL' END AS kept \gset
CREATE TABLE made (a int, s text, g int GENERATED ALWAYS AS (a * 2) :kept);
CALL start('by_g', 'SELECT g, count(*) FROM made GROUP BY 1');
SELECT :version < 170000 OR outcome ~ '^\d+ equal' AS is_right FROM after_each('by_g',
  $$INSERT INTO made VALUES (1, 'hello'), (2, 'you'); DELETE FROM made WHERE a = 2$$,
  'ALTER TABLE made ALTER g SET EXPRESSION AS (length(s))',
  $$INSERT INTO made VALUES (1, 'hello'), (2, 'you'); DELETE FROM made WHERE a = 2$$);
DROP TABLE made CASCADE;
TABLE traces;

-- With no history, every way to drop it leaves nothing.
CREATE FUNCTION traces_after(statement text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  CREATE TABLE t (a int, b int);
  CREATE SCHEMA own;
  CREATE VIEW own.v AS SELECT a, count(*) FROM t GROUP BY 1;
  CALL rollup_start('own.v');
  result := left(error_of(statement), 30);
  result := coalesce(result, rows_of('traces')::text);
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN result;
END $$;
SELECT statement, traces_after(statement)
FROM unnest(ARRAY['SELECT', 'DROP VIEW own.v', 'DROP SCHEMA own CASCADE', 'DROP TABLE t CASCADE', 'ALTER TABLE t DROP a CASCADE',
                  'DROP MATERIALIZED VIEW own_v_parts CASCADE', 'DROP FOREIGN TABLE own_v_groups',
                  'DROP TABLE own_v_history',
                  $$DROP TRIGGER zz_rollup_v_truncate ON t; DROP TRIGGER _rollup_rows ON t; DROP TRIGGER _rollup_flush ON t; DROP VIEW own.v;
                    CALL rollup_drop_history('own_v_history')$$]) AS statement;

DROP SCHEMA elsewhere, rollups CASCADE;
