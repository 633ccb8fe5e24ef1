-- History outlives its view, and is taken up by the next.
\i sql/support/rollups.sql
CREATE TABLE events (id int, at timestamptz, site int, user_id int, url varchar(20), ms real);
INSERT INTO events SELECT * FROM events(1, 2000);
CREATE TABLE kept (LIKE event_columns);
\set day 'SELECT date_trunc(''day'', at, ''UTC'') AS day, '
\set columns 'count(*) AS hits, sum(user_id), avg(user_id % 7), max(url), sum(ms) AS ms, hll_agg(user_id) AS users, quantile_agg(ms) AS latency'
\set query :day 'site, ' :columns ' FROM events WHERE id > 5 GROUP BY 1, 2 HAVING ' :ballast
CALL start('daily', :'query');
DROP VIEW daily_oracle;
CALL rollup_seal('daily', '2026-03-29');
WITH gone AS (DELETE FROM events WHERE id % 3 > 0 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE at < '2026-03-29';
CREATE VIEW status AS SELECT rollup, left_by, history_table, history_groups, sealed_before FROM rollup_status ORDER BY history_table::text;
-- Whether the view is the query over the rows and those that it has kept.
CREATE FUNCTION checked(name text, query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  EXECUTE format('CREATE VIEW %I AS %s', name || '_oracle',
                 replace(query, 'FROM events', 'FROM (SELECT id, at, site, user_id, url, ms FROM events UNION ALL TABLE kept) AS events'));
  result := compared(name);
  EXECUTE format('DROP VIEW %I', name || '_oracle');
  RETURN result;
END $$;
SET client_min_messages = notice;

-- The usual migration to wider types. It also takes what the transaction has just deleted.
BEGIN;
WITH gone AS (DELETE FROM events WHERE id = 30 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE at < '2026-03-29';
DROP VIEW daily;
TABLE status;
ALTER TABLE events ALTER id TYPE bigint, ALTER site TYPE bigint, ALTER user_id TYPE bigint, ALTER url TYPE text, ALTER ms TYPE float8;
ALTER TABLE kept ALTER site TYPE bigint;
CREATE VIEW daily AS :query;
CALL rollup_start('daily');
COMMIT;
SELECT checked('daily', :'query');
TABLE status;
\set VERBOSITY terse

-- Tools save a view's text, and make it again from that.
SELECT pg_get_viewdef('daily') AS saved \gset
DROP VIEW daily;
CREATE VIEW daily AS :saved
SELECT error_of('TABLE daily');
CALL rollup_start('daily');
SELECT checked('daily', :'query');

-- dbt's swap of views, twice, with rollup_start() in a hook before and after the old one goes.
BEGIN;
CREATE VIEW daily__dbt_tmp AS :query;
ALTER TABLE daily RENAME TO daily__dbt_backup;
ALTER TABLE daily__dbt_tmp RENAME TO daily;
CALL rollup_start('daily');
COMMIT;
WITH gone AS (DELETE FROM events WHERE id < 100 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE at < '2026-03-29';
DROP VIEW IF EXISTS daily__dbt_backup CASCADE;
SELECT checked('daily', :'query');
CREATE VIEW daily__dbt_tmp AS :query;
ALTER TABLE daily RENAME TO daily__dbt_backup;
ALTER TABLE daily__dbt_tmp RENAME TO daily;
DROP VIEW IF EXISTS daily__dbt_backup CASCADE;
CALL rollup_start('daily');
SELECT checked('daily', :'query');
TABLE status;

-- A new parent table. The view moves to it first.
BEGIN;
ALTER TABLE events RENAME TO events_old;
CREATE TABLE events (LIKE events_old) PARTITION BY RANGE (at);
CREATE OR REPLACE VIEW daily AS :query;
ALTER TABLE events ATTACH PARTITION events_old DEFAULT;
COMMIT;
SELECT checked('daily', :'query');

-- Another name and the same query takes a copy, unless it is told not to.
CREATE VIEW copied AS :query;
CALL rollup_start('copied');
CREATE VIEW fresh AS :query;
CALL rollup_start('fresh', history_of => '');
SELECT checked('copied', :'query'), checked('daily', :'query');
SELECT (SELECT sum(hits) FROM fresh) = count(*) AS has_no_history FROM events WHERE id > 5;
DROP VIEW copied, fresh;

-- A copy with as many rows is not the same, even in the same group.
BEGIN;
CREATE VIEW copied AS :query;
CALL rollup_start('copied');
INSERT INTO events VALUES (7, '2026-03-01', 0, 1, '/', 1), (8, '2026-03-01', 0, 2, '/', 1);
DELETE FROM events WHERE at = '2026-03-01' AND id = 7;
CALL rollup_forget('copied', before => '2026-03-02');
CALL rollup_seal('daily', '-infinity');
DELETE FROM events WHERE at = '2026-03-01';
DROP VIEW daily;
ROLLBACK;

-- What it can't take up is refused.
CREATE FUNCTION replaced(original text, replacement text, query text) RETURNS text LANGUAGE plpgsql SET client_min_messages = error AS $$
DECLARE
  detail text;
BEGIN
  DROP VIEW daily;
  EXECUTE 'CREATE VIEW daily AS ' || replace(query, original, replacement);
  CALL rollup_start('daily');
  RAISE 'accepted';
EXCEPTION WHEN OTHERS THEN
  GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL;
  RETURN coalesce(nullif(detail, ''), SQLERRM);
END $$;
CREATE TABLE others (LIKE events);
SELECT replacement, replaced(original, replacement, :'query') FROM (VALUES
  ('UTC', 'Asia/Tokyo'), ('id > 5', 'id > 6'), ('max(url)', 'min(url) AS max'), ('hll_agg(user_id)', 'hll_agg(user_id::text)'),
  ('site, ', 'site::smallint, '), ('HAVING', 'HAVING min(id) > 0 AND'), ('HAVING', 'HAVING count(*) > 9 AND'), ('FROM events', 'FROM others'),
  ($$date_trunc('day', at, 'UTC') AS day$$, 'url AS page'), ($$'day', at, 'UTC') AS day$$, $$'month', at, 'UTC') AS month$$)) AS v (original, replacement);
SELECT error_of('CREATE OR REPLACE VIEW daily AS ' || replace(:'query', 'UTC', 'Asia/Tokyo'));

-- Another table gets the history only if it may be a new parent.
SELECT error_of('CREATE OR REPLACE VIEW daily AS ' || replace(:'query', 'FROM events', 'FROM others'));

-- An aggregate more is NULL where there is older history. Then a key more, and one less.
\set more :day 'site, ' :columns ', min(id) AS first FROM events WHERE id > 5 GROUP BY 1, 2'
CREATE OR REPLACE VIEW daily AS :more;
INSERT INTO events VALUES (6, '2026-03-26', 0, 1, '/', 1);
DELETE FROM events WHERE at < '2026-03-28';
SELECT day::date, hits, first FROM daily WHERE site = 0 ORDER BY 1;
CREATE TABLE before AS SELECT day, sum(hits) AS hits, hll_merge_agg(users) AS users FROM daily GROUP BY 1;
DROP VIEW daily;
CREATE VIEW by_page AS :day url, min(id) AS first, max(ms) AS slowest, hll_agg(user_id) AS users, count(*) AS hits FROM events WHERE id > 5 GROUP BY 1, 2;
CALL rollup_start('by_page', history_of => 'daily');
SELECT day::date, url, hits, first, slowest FROM by_page WHERE url IS NULL OR url = '/page/1' ORDER BY 1, 2;
CALL rollup_compact('by_page');
SELECT count(*) AS differing FROM ((SELECT day, sum(hits), hll_merge_agg(users) FROM by_page GROUP BY 1) EXCEPT TABLE before) AS d;

-- A cascade leaves it behind too, and only a call of its own drops it.
ALTER TABLE events DROP user_id CASCADE;
TABLE status;
CALL rollup_drop_history('nothing');
CALL rollup_drop_history('rollups.by_page');
TABLE traces;

-- A seal with no history yet goes on as well.
CREATE VIEW counts AS :day count(*) FROM events GROUP BY 1;
CALL rollup_start('counts');
CALL rollup_seal('counts', older_than => '3 days');
CALL rollup_drop_history('counts');
DROP VIEW counts;
CREATE VIEW counts AS SELECT (at AT TIME ZONE 'UTC')::date AS day, count(*) FROM events GROUP BY 1;
CALL rollup_start('counts');
SELECT older_than, sealed_by FROM rollup_status;
-- So does a stop.
CALL rollup_stop('counts');
CALL rollup_start('counts');
SELECT older_than, sealed_by FROM rollup_status;
CALL rollup_stop('counts', discard_sealed => true);
TABLE traces;

-- The same query over a column of another type.
CREATE FUNCTION migrated(old_type text, new_type text, value text, tail text) RETURNS text LANGUAGE plpgsql SET client_min_messages = error AS $$
DECLARE
  query text := 'SELECT at, ' || tail;
  detail text;
BEGIN
  EXECUTE format($sql$CREATE TABLE typed AS SELECT date '2026-01-01' AS at, (%s)::%s AS x, i AS y FROM generate_series(1, 20) AS i$sql$, value, old_type);
  CREATE TABLE ever AS TABLE typed;
  EXECUTE 'CREATE VIEW retyped AS ' || query;
  CALL rollup_start('retyped');
  CALL rollup_seal('retyped', 'infinity');
  DELETE FROM typed WHERE y < 15;
  DROP VIEW retyped;
  EXECUTE format('ALTER TABLE typed ALTER x TYPE %1$s USING x::text::%1$s; ALTER TABLE ever ALTER x TYPE %1$s USING x::text::%1$s', new_type);
  EXECUTE format('CREATE VIEW retyped AS %s; CREATE VIEW retyped_oracle AS %s', query, replace(query, 'FROM typed', 'FROM ever'));
  CALL rollup_start('retyped');
  RAISE '%', compared('retyped');
EXCEPTION WHEN OTHERS THEN
  GET STACKED DIAGNOSTICS detail = PG_EXCEPTION_DETAIL;
  RETURN coalesce(nullif(detail, ''), SQLERRM);
END $$;
CREATE TYPE state AS ENUM ('0', '1', '2');
CREATE TYPE more_states AS ENUM ('0', 'new', '1', '2');
CREATE TYPE other_order AS ENUM ('2', '1', '0');
SELECT old_type, new_type, migrated(old_type, new_type, '(i % 3)::text', tail) FROM (VALUES
  ('varchar(9)', 'text', $$coalesce(x, 'none') AS z, count(*) FILTER (WHERE x IN ('1', '2')) FROM typed WHERE x <> ALL ('{7, 8}') GROUP BY 1, 2$$),
  ('int', 'bigint', $$sum(CASE WHEN y > 3 THEN x END), sum(x / 2) AS halves FROM typed WHERE x = '1' OR x = ANY ('{2}') GROUP BY 1$$),
  ('int', 'numeric', $$quantile_agg(x), sum(x * y + 1), max(abs(x)) FROM typed WHERE x > 0.5 AND x IN (1, 2) GROUP BY 1$$),
  ('int', 'numeric', $$sum(x / 2) FROM typed GROUP BY 1$$),
  ('numeric', 'real', $$sum(x) FROM typed GROUP BY 1$$),
  ('numeric', 'real', $$count(DISTINCT x) FROM typed GROUP BY 1$$),
  ('real', 'numeric', $$hll_agg(x) FROM typed GROUP BY 1$$),
  ('numeric(6,2)', 'numeric(6,1)', $$count(DISTINCT x) FROM typed GROUP BY 1$$),
  ('numeric(6,2)', 'numeric(9,3)', $$count(DISTINCT x) FROM typed GROUP BY 1$$),
  ('int', 'numeric', $$count(DISTINCT x), topk_distinct_agg(y, x) FROM typed GROUP BY 1$$),
  ('state', 'more_states', $$x, max(x), hll_agg(x) FROM typed WHERE x <> '1' GROUP BY 1, 2$$),
  ('state', 'other_order', $$x, count(*) FROM typed GROUP BY 1, 2$$),
  ('state', 'other_order', $$max(x) FROM typed GROUP BY 1$$)) AS v (old_type, new_type, tail);
SELECT migrated('bit(1)', 'bit(2)', '(i % 2)::text', 'bit_or(x) FROM typed GROUP BY 1');
SELECT migrated('text', 'text COLLATE "C"', 'i::text', 'min(x) FROM typed GROUP BY 1');

-- An enum can go only once the history has its successor.
CREATE TABLE orders AS SELECT date '2026-01-01' AS placed, now() AS paid, state FROM unnest(enum_range(NULL::state)) AS state;
\set by_state 'CREATE VIEW by_state AS SELECT state, count(*) FROM orders GROUP BY 1;'
:by_state
CALL rollup_start('by_state');
CALL rollup_seal('by_state', '2026-02-01', by => 'placed');
DELETE FROM orders;
DROP TYPE state CASCADE;
DROP VIEW by_state;
ALTER TYPE state RENAME TO old_state;
CREATE TYPE state AS ENUM ('0', '1');
ALTER TABLE orders ALTER state TYPE state USING state::text::state;
SELECT error_of('DROP TYPE old_state CASCADE');
:by_state
\set VERBOSITY default
CALL rollup_start('by_state');
ALTER TYPE state ADD VALUE '2';

-- The column of its seal must be there too.
ALTER TABLE orders RENAME placed TO ordered;
CALL rollup_start('by_state');
\set VERBOSITY terse
ALTER TABLE orders RENAME ordered TO placed;
CALL rollup_start('by_state');
DROP TYPE old_state;
SELECT * FROM by_state ORDER BY 1;

-- That column is remembered even while nothing is sealed.
CALL rollup_forget('by_state', '-infinity');
CALL rollup_seal('by_state', '-infinity', by => 'paid');
DROP VIEW by_state;
:by_state
CALL rollup_start('by_state');
SELECT sealed_by FROM rollup_status;

-- One role's history doesn't pass to another's view, even if a superuser starts that.
CREATE ROLE regress_successor;
GRANT ALL ON orders TO regress_successor;
CALL rollup_seal('by_state', 'infinity');
INSERT INTO orders VALUES ('2026-01-01', '2026-01-01', '1');
DELETE FROM orders;
SELECT pg_get_viewdef('by_state') AS saved \gset
DROP VIEW by_state;
SET ROLE regress_successor;
:by_state
SELECT error_of($$CALL rollup_start('by_state')$$);
RESET ROLE;
CALL rollup_start('by_state');
CREATE OR REPLACE VIEW by_state AS :saved
CALL rollup_start('by_state');
ALTER TABLE rollups_by_state_history OWNER TO regress_successor;
SET ROLE regress_successor;
CALL rollup_start('by_state');
TABLE by_state;
RESET ROLE;
CALL rollup_stop('by_state', true);
DROP OWNED BY regress_successor;
DROP ROLE regress_successor;

SET client_min_messages = warning;
DROP SCHEMA rollups CASCADE;
