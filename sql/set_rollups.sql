-- sketch_set in rollups: through writes, in tiers and in history.
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT * FROM events(1, 1000);
CALL start('daily', $$
  SELECT date_trunc('day', at, 'UTC') AS day, set_agg(user_id) AS users, set_agg(url) AS pages,
         set_count(set_agg(user_id) FILTER (WHERE site = 0) - set_agg(user_id) FILTER (WHERE site = 1)) AS only_on_first
  FROM events GROUP BY 1 HAVING $$ || :'ballast');
SELECT * FROM after_each('daily',
  'INSERT INTO events SELECT * FROM events(1001, 1003)',
  'INSERT INTO events SELECT * FROM events(1004, 3000)',
  'UPDATE events SET user_id = -id WHERE id % 30 = 0',
  'DELETE FROM events WHERE id % 50 = 0');
CALL rollup_stop('daily');
DROP TABLE events CASCADE;

-- Every 25 minutes of 2023.
CREATE TABLE events AS
SELECT i AS id, timestamptz '2023-01-01 00:00Z' + i * interval '25 min' AS at, i % 2 AS site, i::bigint * i % 30011 AS user_id,
       '/page/' || i % 700 AS url, 1::float8 AS ms
FROM generate_series(0, 21023) AS i;
CREATE TABLE kept (LIKE events);
CALL start_with_history('hourly', $$
  SELECT date_trunc('hour', at, 'UTC') AS hour, site, set_agg(user_id) AS users, set_agg(md5(url)::uuid) AS pages
  FROM events GROUP BY 1, 2$$);
CALL rollup_compact('hourly');
\set range 'hour >= ''2023-01-17 05:00Z'' AND hour < ''2023-12-17 19:00Z'''
\set read 'SELECT site, set_merge_agg(users), set_merge_agg(pages) FROM $ WHERE ' :range ' GROUP BY site'
SELECT is_right, rows_used FROM each_read('hourly', :'read');
SELECT set_count(set_merge_agg(users)),
       (SELECT count(DISTINCT user_id) FROM (SELECT at AS hour, user_id FROM events) AS rows WHERE :range)
FROM hourly WHERE :range;

CALL rollup_seal('hourly', '2023-04-01 00:00Z');
SELECT * FROM after_each('hourly',
  $$WITH gone AS (DELETE FROM events WHERE at < '2023-04-01' AND id % 3 > 0 RETURNING *) INSERT INTO kept TABLE gone$$,
  $$DELETE FROM events WHERE at >= '2023-11-01' AND id % 3 = 0$$);
SELECT is_right FROM each_read('hourly', :'read');

CALL drop_all();
