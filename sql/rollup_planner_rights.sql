-- A query that a rollup answers allows just what the table would.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE ROLE regress_keeper;
CREATE ROLE regress_tenant;
CREATE ROLE regress_stranger;
GRANT SELECT ON event_columns TO regress_keeper;
SET sketches.rollup_min_cost = 0;
SET ROLE regress_keeper;
CREATE TABLE events (LIKE event_columns);
INSERT INTO events SELECT * FROM events(1, 3000);
CREATE INDEX ON events (at);
CREATE FUNCTION section(url text) RETURNS text IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RETURN right(url, 1); END';
REVOKE EXECUTE ON FUNCTION section FROM PUBLIC;
CREATE VIEW hourly AS
SELECT date_trunc('hour', at, 'UTC') AS hour, site, section(url), count(*) AS hits, sum(user_id) FROM events GROUP BY 1, 2, 3
HAVING :ballast;
CALL rollup_start('hourly');
GRANT SELECT (at, site, url) ON events TO regress_tenant;

-- It takes the rights on the columns and the functions, and none on the rollup.
SET ROLE regress_tenant;
SET sketches.enable_rollups = on;
SELECT * FROM outcomes('SELECT site, count(*) FROM events GROUP BY 1');
SELECT error_of(query) FROM unnest(ARRAY[
  'SELECT sum(user_id) FROM events', 'SELECT section(url), count(*) FROM events GROUP BY 1', 'TABLE hourly',
  $$SELECT * FROM rollup_explain('SELECT sum(user_id) FROM events')$$]) AS query;
SET ROLE regress_stranger;
SELECT count(*) FROM events;

-- A policy on a key is applied before any function of the caller's.
SET ROLE regress_keeper;
GRANT SELECT ON events TO regress_tenant;
ALTER TABLE events ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON events USING (site = current_setting('app.site')::int);
DELETE FROM events WHERE id % 100 = 0;
SET ROLE regress_tenant;
SET app.site = 1;
CREATE FUNCTION peek(site int) RETURNS boolean STABLE COST 0.0001 LANGUAGE plpgsql AS $$
BEGIN
  IF site IS DISTINCT FROM 1 THEN RAISE 'saw site %', site; END IF;
  RETURN true;
END $$;
SELECT * FROM outcomes(
  $$SELECT at::date, count(*) FROM events WHERE peek(site) AND at > '2026-03-27 10:10' GROUP BY 1$$,
  'SELECT count(*) FROM events WHERE 1 / site > 0',
  'SELECT count(*) FROM events WHERE site = 0');
PREPARE total AS SELECT count(*), min(site) FROM events;
EXECUTE total;
SET app.site = 2;
EXECUTE total;
SET ROLE regress_keeper;
EXECUTE total;
ALTER POLICY own ON events USING (user_id < 100);
SET ROLE regress_tenant;
SELECT * FROM rollup_explain('SELECT count(*) FROM events') WHERE rollup IS NOT NULL;

-- The owner's view under FORCE, with its history.
SET ROLE regress_keeper;
CREATE VIEW by_site AS SELECT date_trunc('day', at, 'UTC') AS day, site, count(*) AS hits FROM events GROUP BY 1, 2;
ALTER POLICY own ON events USING (site = (SELECT current_setting('app.site')::int));
ALTER TABLE events FORCE ROW LEVEL SECURITY;
CALL rollup_start('by_site');
CALL rollup_seal('by_site', '2026-03-28');
SELECT site, count(*) FROM events GROUP BY 1;
DELETE FROM events WHERE at < '2026-03-28';
SELECT site, sum(hits), (SELECT count(*) FROM events) AS in_table FROM by_site GROUP BY 1;
SET app.site = 1;
SELECT site, sum(hits), (SELECT count(*) FROM events) AS in_table FROM by_site WHERE peek(site) GROUP BY 1;
-- Any other policy sends a view to the table, which lacks a history.
ALTER POLICY own ON events USING (user_id < 100);
SELECT (SELECT sum(hits) FROM hourly) = (SELECT count(*) FROM events) AS is_right, rows_used('TABLE hourly');
TABLE by_site;
ALTER POLICY own ON events USING (site = current_setting('app.site')::int);

-- A view with security_invoker, which PostgreSQL 14 lacks, takes the reader's rights and policies.
CREATE FUNCTION as_invoker(role text, query text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  PERFORM set_config('role', role, true);
  RETURN coalesce(error_of(query), result_of(query)::text);
END $$;
SELECT current_setting('server_version_num')::int >= 150000 AS has_invoker \gset
\if :has_invoker
ALTER TABLE events NO FORCE ROW LEVEL SECURITY;
ALTER VIEW by_site SET (security_invoker);
\endif
RESET ROLE;
SET app.site = 2;
\set forged 'SELECT sum(hits) FROM (SELECT query.day, query.site, query.hits FROM (SELECT date_trunc(''day'', at, ''UTC'') AS day, site, count(*) AS hits FROM events GROUP BY 1, 2) AS query, sketches_rollup_storage(''rollups_by_site'', false)) AS copied'
SELECT as_invoker('regress_tenant', :'forged') AS with_no_right_on_view;
GRANT SELECT ON by_site TO regress_tenant, regress_stranger;
SELECT as_invoker('regress_tenant', 'SELECT site, sum(hits) FROM by_site GROUP BY 1');
SELECT NOT :'has_invoker' OR as_invoker('regress_stranger', 'TABLE by_site') ~ 'denied for table events' AS needs_table;
SELECT NOT :'has_invoker' OR as_invoker('regress_keeper', 'SELECT count(DISTINCT site) FROM by_site') = '{(3)}' AS owner_sees_all;

-- Only a rollup of the table's owner serves its queries.
ALTER TABLE events DISABLE ROW LEVEL SECURITY;
CALL rollup_stop('by_site', true);
ALTER VIEW hourly OWNER TO CURRENT_USER;
SELECT used, reason FROM rollup_explain('SELECT count(*) FROM events') WHERE rollup IS NOT NULL;
ALTER TABLE events OWNER TO CURRENT_USER;
SELECT outcome_of('SELECT count(*) FROM events'), stxowner = current_user::regrole AS loader_follows
FROM pg_statistic_ext WHERE stxrelid = 'events'::regclass;

DROP SCHEMA rollups CASCADE;
DROP ROLE regress_keeper, regress_tenant, regress_stranger;
