-- A query that merges a rollup's rows over time reads coarser tiers where it can, with the same answer.
\i sql/support/rollups.sql
-- Every 25 minutes from 2023 to February 2024, by turns on two sites, and a few with no ordinary time.
CREATE TABLE events AS
SELECT i AS id, timestamptz '2023-01-01 00:00Z' + i * interval '25 min' AS at, i % 2 AS site, i * 7919 % 1009 AS user_id,
       '/page/' || i % 7 AS url, (1 + i % 400) / 4.0::float8 AS ms
FROM generate_series(0, 24479) AS i;
INSERT INTO events VALUES (-1, NULL, 0, 1, '/', 1), (-2, 'infinity', 0, 1, '/', 1), (-3, '-infinity', NULL, 1, '/', 1);
CREATE INDEX ON events (at);
CREATE TABLE sites AS SELECT site, 'site ' || site AS name FROM generate_series(0, 2) AS site;
CALL start('hourly', $$
  SELECT date_trunc('hour', at, 'UTC') AS hour, site, count(*) AS hits, sum(ms) AS ms, avg(ms), max(url) AS last,
         hll_agg(user_id) AS users, topk_agg(url) AS pages
  FROM events GROUP BY 1, 2$$);
CALL rollup_compact('hourly');

\set range 'hour >= ''2023-01-17 05:00Z'' AND hour < ''2023-12-17 19:00Z'''
\set all 'sum(hits), sum(ms), max(last), hll_merge_agg(users), topk_merge_agg(pages)'
SELECT * FROM each_read('hourly',
  'SELECT ' || :'all' || ' FROM $',
  'SELECT ' || :'all' || ' FROM $ WHERE ' || :'range',
  'SELECT sum(hits) FROM $ WHERE site = 1 AND ' || :'range',
  $$SELECT sum(hits) FROM $ WHERE hour BETWEEN '2023-03-01' AND '2023-05-31 23:59:59.999'$$,
  $$SELECT sum(hits) FROM $ WHERE hour >= date '2023-03-01' AND timestamp '2023-06-01' > hour$$,
  $$SELECT sum(hits) FROM $ WHERE hour > now() - (now() - '2024-01-01') AND hour < now()$$,
  $$SELECT sum(hits) FROM $ WHERE hour < '2023-02-01' OR hour >= '2024-02-01'$$,
  $$SELECT sum(hits) FILTER (WHERE hour < '2023-07-01'), sum(hits) FILTER (WHERE site = 0) FROM $ WHERE hour < '2024-01-01'$$,
  $$SELECT date_trunc('month', hour), site, sum(hits) FROM $ GROUP BY ROLLUP (1, 2)$$,
  $$SELECT to_char(date_trunc('quarter', hour), 'YYYY Q'), sum(ms) / sum(hits) FROM $ GROUP BY 1 HAVING sum(hits) > 9$$,
  $$SELECT date_trunc('week', hour), sum(hits) FROM $ GROUP BY 1$$,
  $$SELECT sum(hits) FROM $ WHERE hour::date = '2023-05-05'$$,
  'SELECT name, sum(hits), count(DISTINCT site) FROM $ JOIN sites USING (site) GROUP BY 1',
  'SELECT name, hll_merge_agg(users) FROM sites LEFT JOIN $ USING (site) GROUP BY 1',
  $$SELECT (SELECT sum(hits) FROM $ WHERE hour >= month AND hour < month + interval '1 month')
    FROM generate_series(timestamptz '2023-01-01', '2023-03-01', '1 month') AS month$$);

-- These need each group in a row of its own, or see the hour itself.
SELECT * FROM each_read('hourly',
  'SELECT count(*), sum(hits) FROM $',
  'SELECT max(hits) FROM $',
  'SELECT sum(hits + 1) FROM $',
  'SELECT sum(DISTINCT hits) FROM $',
  'SELECT sum(avg) > 0 FROM $',
  'SELECT sum(site), sum(hits) FROM $',
  'SELECT sum(hits) FROM $ WHERE hits > 1',
  'SELECT sum(hits) FROM $ WHERE random() < 2',
  'SELECT sum(hits), sum(sites.site) FROM $ JOIN sites USING (site)',
  'SELECT sum(hits), max(x) FROM $, LATERAL generate_series(hits, hits) AS x',
  'SELECT max(hour), sum(hits) FROM $',
  'SELECT extract(hour FROM hour), sum(hits) FROM $ GROUP BY 1',
  $$SELECT sum(hits) FROM $ WHERE hour <> '2023-05-01'$$,
  $$SELECT sum(hits) FROM $ WHERE hour = '2023-05-01'$$,
  $$SELECT date_trunc('month', hour + interval '1 month'), sum(hits) FROM $ GROUP BY 1$$);

-- A subquery, or a branch that is not taken, is not evaluated ahead of the rows.
CREATE SEQUENCE calls;
SELECT * FROM each_read('hourly',
  $$SELECT sum(hits) FROM $ WHERE hour > ALL (SELECT at FROM events WHERE id = 9)$$,
  $$SELECT (SELECT sum(hits) FROM $ WHERE since = '' OR hour >= since::timestamptz) FROM unnest('{"",2024-01-01}'::text[]) AS since$$,
  $$SELECT (SELECT sum(hits) FROM $ WHERE CASE unit WHEN 'all' THEN true ELSE date_trunc(unit, hour) = '2023-02-01' END)
    FROM unnest('{all,month}'::text[]) AS unit$$,
  $$SELECT sum(hits) FILTER (WHERE hour >= now() - (now() - '2024-01-01')) FROM $ $$,
  'SELECT (SELECT name FROM sites WHERE site = r.site), sum(hits) FROM $ AS r GROUP BY site');
SELECT sum(hits) > 0 AS has_hits, currval('calls') = (SELECT count(*) FROM hourly) AS once_for_each_group
FROM hourly WHERE (SELECT nextval('calls') > 0 AND site IS DISTINCT FROM 9);

-- A tier has one of the keys that are equal, so it serves no query that can tell them apart.
CREATE TABLE prices AS
SELECT timestamptz '2023-01-01 00:00Z' + i * interval '1 h' AS at, ('{1.0,1.00}'::numeric[])[1 + i % 2] AS price,
       ('{1 mon,30 days}'::interval[])[1 + i % 2] AS term
FROM generate_series(0, 47) AS i;
CALL start('priced', $$SELECT date_trunc('hour', at, 'UTC') AS hour, price, term, count(*) AS n FROM prices GROUP BY 1, 2, 3$$);
CALL rollup_compact('priced');
SELECT * FROM each_read('priced',
  'SELECT scale(price), sum(n) FROM $ GROUP BY 1',
  $$SELECT sum(n) FROM $ WHERE date '2023-01-01' + term = '2023-02-01'$$,
  $$SELECT sum(n) FROM $ WHERE price = 1 AND term <> '1 day' AND term IS NOT NULL GROUP BY price$$);
DROP TABLE prices CASCADE;

-- In another zone, only the periods that lie within one of its buckets serve.
CREATE FUNCTION in_zone(zone text, name text, query text, OUT is_right boolean, OUT rows_used text) LANGUAGE plpgsql SET TimeZone = 'UTC' AS $$
BEGIN
  PERFORM set_config('TimeZone', zone, true);
  SELECT r.is_right, r.rows_used INTO is_right, rows_used FROM each_read(name, query) AS r;
END $$;
SELECT zone, r.* FROM unnest(ARRAY['Europe/Berlin', 'Asia/Kolkata', 'America/Havana', 'Atlantic/Reykjavik']) AS zone,
     in_zone(zone, 'hourly', $$SELECT date_trunc('month', hour), sum(hits) FROM $ GROUP BY 1$$) AS r;

-- Pending parts go on top, and a stale group takes its periods down to its own tier.
CREATE FUNCTION after_change(change text) RETURNS TABLE (state text, is_right boolean, rows_used text) LANGUAGE plpgsql AS $$
DECLARE
  query text := $q$SELECT site, sum(hits), sum(ms), max(last), hll_merge_agg(users), topk_merge_agg(pages) FROM $ WHERE hour < '2024-01-01' GROUP BY 1$q$;
BEGIN
  EXECUTE change;
  RETURN QUERY SELECT 'pending', r.is_right, r.rows_used FROM each_read('hourly', query) AS r;
  CALL rollup_compact('hourly');
  RETURN QUERY SELECT 'compacted', r.is_right, r.rows_used FROM each_read('hourly', query) AS r;
END $$;
SELECT left(change, 50) AS change, r.* FROM unnest(ARRAY[
  $$INSERT INTO events VALUES (-4, '2023-06-15 12:10Z', 1, 5000, '/late', 9), (-5, '2023-06-15 12:20Z', 7, 5001, '/late', 9)$$,
  'DELETE FROM events WHERE id IN (-5, 9000)',
  'UPDATE events SET site = 1 - site, user_id = -1 WHERE id = 100',
  $$DELETE FROM events WHERE at >= '2023-08-01' AND at < '2023-09-01'$$,
  $$INSERT INTO events SELECT -i, timestamptz '2022-05-01' + i * interval '1 hour', 0, i, '/old', 1 FROM generate_series(10, 300) AS i$$,
  $$CALL rollup_seal('hourly', '2023-04-10 12:00Z')$$,
  $$INSERT INTO events VALUES (-6, '2023-02-02 02:10Z', 1, 5002, '/sealed', 9)$$,
  $$CALL rollup_compact('hourly', recompute => true)$$,
  'DROP INDEX rollups_hourly_parts_level_key_1_idx, rollups_hourly_parts_level_hash_idx; DELETE FROM events WHERE id = 20000',
  $$CALL rollup_start('hourly')$$]) AS change, after_change(change) AS r;
BEGIN;
DELETE FROM events WHERE id = 18000;
SELECT * FROM each_read('hourly', $$SELECT sum(hits) FROM $ WHERE site = 1 AND hour < '2024-01-01'$$);
ROLLBACK;

-- History has tiers of its own.
CREATE TABLE kept (LIKE events);
DO $$ BEGIN
  EXECUTE 'CREATE OR REPLACE VIEW hourly_oracle AS ' || replace(pg_get_viewdef('hourly_oracle'), 'FROM events', 'FROM (TABLE events UNION ALL TABLE kept) AS events');
END $$;
SELECT left(change, 50) AS change, r.* FROM unnest(ARRAY[
  $$WITH gone AS (DELETE FROM events WHERE at < '2023-04-10 12:00Z' RETURNING *) INSERT INTO kept TABLE gone$$,
  $$INSERT INTO events VALUES (-8, '2023-02-02 02:10Z', 1, 5003, '/late', 9)$$,
  'WITH gone AS (DELETE FROM events WHERE id = -8 RETURNING *) INSERT INTO kept TABLE gone'
]) AS change, after_change(change) AS r;
-- Until their commit, those were in the journal.
SELECT left(change, 50) AS change, r.* FROM unnest(ARRAY[
  $$CALL rollup_forget('hourly', '2023-03-05', '2023-03-07'); DELETE FROM kept WHERE at >= '2023-03-05' AND at < '2023-03-07'$$
]) AS change, after_change(change) AS r;

-- A column that history lacks is NULL in its groups, even with late rows. Only whole groups can tell.
CREATE OR REPLACE VIEW hourly AS
SELECT date_trunc('hour', at, 'UTC') AS hour, site, count(*) AS hits, sum(ms) AS ms, avg(ms), max(url) AS last,
       hll_agg(user_id) AS users, topk_agg(url) AS pages, sum(user_id) AS new
FROM events GROUP BY 1, 2;
INSERT INTO events VALUES (-7, '2023-02-02 02:10Z', 1, 1000000, '/sealed', 9);
CALL rollup_compact('hourly');
SELECT sum(new) = (SELECT sum(user_id) FROM events WHERE at >= '2023-04-10 12:00Z' OR at IS NULL) AS is_right,
       rows_used('SELECT sum(new) FROM hourly') AS for_new, rows_used('SELECT sum(hits) FROM hourly') AS for_old,
       rows_used($$SELECT sum(new) FROM hourly WHERE hour >= '2023-05-01'$$) AS for_new_since FROM hourly;
CALL rollup_stop('hourly', true);

-- Each kind of time key, around clocks that skip or repeat midnight, or a whole day.
CREATE TABLE times AS
SELECT at, step FROM unnest(ARRAY['2018-02-18', '2018-11-04', '2020-11-01', '2010-11-07', '2011-12-30', '2024-10-06']::timestamptz[]) AS change,
     generate_series(-300, 300) AS step, CAST(change + step * interval '17 min' AS timestamptz) AS at;
CREATE FUNCTION tried(key text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  CALL start('r', format('SELECT %s AS key, count(*), sum(step) FROM times GROUP BY 1', key));
  CALL rollup_compact('r');
  SELECT concat(bool_and(r.is_right IS TRUE), ' ', string_agg(DISTINCT tier[1], ' ')) INTO result
  FROM unnest(ARRAY['UTC', 'America/Sao_Paulo', 'America/Havana', 'America/St_Johns', 'Pacific/Apia', 'Australia/Lord_Howe']) AS zone,
       unnest(ARRAY['SELECT key::date, sum(sum) FROM $ GROUP BY 1', $q$SELECT date_trunc('month', key), sum(count) FROM $ GROUP BY 1$q$,
                    $q$SELECT sum(sum) FROM $ WHERE key < timestamptz '2018-11-04 00:30' AND key >= date '2010-11-07'$q$]) AS query,
       in_zone(zone, 'r', query) AS r LEFT JOIN regexp_matches(r.rows_used, '(Hour|Day|Month|Year) Rows', 'g') AS tier ON true;
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN result;
END $$;
SELECT key, tried(key) FROM unnest(ARRAY[
  'at', $$date_bin('15 min', at, '2000-01-01 00:00Z')$$, $$date_trunc('hour', at, 'America/Havana')$$, $$date_trunc('minute', at, 'America/St_Johns')$$,
  $$date_trunc('hour', at, 'Pacific/Apia')$$, $$date_trunc('day', at, 'America/Sao_Paulo')$$, $$at AT TIME ZONE 'America/Sao_Paulo'$$,
  $$(at AT TIME ZONE 'Australia/Lord_Howe')::date$$, $$date_trunc('year', at, 'UTC')$$]) AS key;

-- A period is covered only once it is over, and only if that leaves a third of the rows or fewer.
CREATE TABLE sparse AS
SELECT date '2023-01-01' + i % 59 AS day, CASE WHEN i % 59 < 31 THEN i ELSE 0 END AS key, 1e300::float8 AS x FROM generate_series(0, 589) AS i
UNION ALL SELECT date '2999-01-01' + i, 0, 1 FROM generate_series(0, 30) AS i;
CALL start('by_key', 'SELECT day, key, count(*), sum(x) FROM sparse GROUP BY 1, 2 HAVING key >= 0');
CALL rollup_compact('by_key');
SELECT * FROM each_read('by_key', 'SELECT sum(count) FROM $');
-- Tiers whose rows overflow are dropped, and the groups go on.
BEGIN;
INSERT INTO sparse VALUES ('2023-02-01', 0, 1e308), ('2023-02-02', 0, 1e308);
CALL rollup_compact('by_key');
SELECT *, (SELECT pending FROM rollup_status WHERE rollup = 'by_key'::regclass) FROM each_read('by_key', 'SELECT sum(count) FROM $');
COMMIT;

DROP SCHEMA rollups CASCADE;
