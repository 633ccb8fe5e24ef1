-- A read computes only the stale groups that it asks for, and locks only their partitions.
\i sql/support/rollups.sql
CREATE TABLE events (LIKE event_columns) PARTITION BY LIST (site);
CREATE TABLE site_0 PARTITION OF events FOR VALUES IN (0);
CREATE TABLE site_1 PARTITION OF events FOR VALUES IN (1);
CREATE TABLE rest PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 2000);
CALL start('by_page', 'SELECT site, url, count(*) AS hits, sum(ms) FROM events GROUP BY 1, 2 HAVING sum(ms) > 0 AND ' || :'ballast');

CREATE FUNCTION rows_read() RETURNS numeric LANGUAGE sql AS $$
  SELECT sum(pg_stat_get_xact_tuples_returned(relid)) FROM pg_partition_tree('events')
$$;
CREATE FUNCTION tried(condition text, OUT is_right boolean, OUT rows_read numeric) LANGUAGE plpgsql AS $$
DECLARE
  query text := 'SELECT ARRAY(SELECT r::text FROM %s AS r WHERE ' || condition || ' ORDER BY 1)';
  got text[];
  expected text[];
BEGIN
  rows_read := rows_read();
  EXECUTE format(query, 'by_page') INTO got;
  rows_read := rows_read() - rows_read;
  EXECUTE format(query, 'by_page_oracle') INTO expected;
  is_right := got = expected AND got <> '{}';
END $$;

BEGIN;
DELETE FROM events WHERE site = 1 AND id < 100 AND url <> '/page/3';
SELECT condition, is_right, rows_read > 0 AS reads_table FROM unnest(ARRAY[
  'site = 0', 'site IS NULL', 'site IN (0, 2)', 'site > 1 OR site < 1', $$url = '/page/3'$$, $$site = 1 AND url = '/page/3'$$,
  'site = 1', 'site <> 0', $$site = 1 OR url = '/page/3'$$, 'site = 0 OR hits > 0',
  -- The first could fail on a key.
  'site + 0 = 0', 'site = (SELECT 0)']) AS condition, tried(condition);

PREPARE hits_of(int) AS SELECT sum(hits) = (SELECT count(*) FROM events WHERE site = $1) AS is_right FROM by_page WHERE site = $1;
SET LOCAL plan_cache_mode = force_generic_plan;
EXECUTE hits_of(0);
EXECUTE hits_of(1);
ROLLBACK;

-- Groups whose hashes are the same are stale together.
CREATE TABLE twins AS SELECT (i % 3::bigint << 32) + i % 3 AS key, i FROM generate_series(1, 30) AS i;
CALL start('by_twin', 'SELECT key, sum(1::float8) AS count FROM twins GROUP BY 1');
BEGIN;
DELETE FROM twins WHERE i = 3;
SELECT (SELECT count FROM by_twin WHERE key = 0) AS marked, (SELECT count FROM by_twin WHERE key = 4294967297) AS twin;
ROLLBACK;

CREATE TABLE tables AS SELECT relid FROM pg_partition_tree('events');
CREATE FUNCTION locked_by(query text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE query;
  RETURN (SELECT string_agg(DISTINCT relid::text, ' ') FROM tables JOIN pg_locks ON relation = relid WHERE pid = pg_backend_pid());
END $$;
SELECT locked_by('SELECT FROM by_page WHERE site = 1');
SELECT locked_by($$SELECT FROM by_page WHERE site IN (0, 2) AND url = '/page/3'$$);
SELECT locked_by($$SELECT FROM by_page WHERE url = '/page/3'$$);

DROP SCHEMA rollups CASCADE;
