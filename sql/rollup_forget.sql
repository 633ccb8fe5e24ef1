-- rollup_forget() discards the history that matches, and nothing else.
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT * FROM events(1, 3000);
UPDATE events SET url = $$'); DROP TABLE events; --$$ WHERE id % 10 = 0;
CREATE TABLE kept (LIKE events);
CALL start_with_history('hourly', $$SELECT date_trunc('hour', at, 'UTC') AS hour, site, url AS "the page", count(*) AS hits, hll_agg(user_id) AS users
                                    FROM events GROUP BY 1, 2, 3 HAVING $$ || :'ballast');
CALL rollup_seal('hourly', '2026-03-30');
WITH gone AS (DELETE FROM events WHERE id % 4 <> 1 OR id > 2500 RETURNING *) INSERT INTO kept SELECT * FROM gone WHERE at < '2026-03-30';

SELECT * FROM after_each('hourly',
  $$CALL rollup_forget('hourly', '2026-03-27 03:00', '2026-03-27 05:30'); DELETE FROM kept WHERE at >= '2026-03-27 03:00' AND at < '2026-03-27 06:00'$$,
  $$CALL rollup_forget('hourly', before => '2026-03-27 01:00'); DELETE FROM kept WHERE at < '2026-03-27 01:00'$$,
  $$CALL rollup_forget('hourly', since => '2026-03-29 20:00'); DELETE FROM kept WHERE at >= '2026-03-29 20:00'$$,
  $$CALL rollup_forget('hourly', keys => '{"site": 2, "the page": ["/page/1", "/page/2"]}'); DELETE FROM kept WHERE site = 2 AND url ~ '[12]$'$$,
  $$CALL rollup_forget('hourly', '2026-03-29', keys => '{"site": [null, "0"]}'); DELETE FROM kept WHERE coalesce(site, 0) = 0 AND at >= '2026-03-29'$$,
  $$CALL rollup_forget('hourly', keys => '{"hour": "2026-03-28 10:00Z"}'); DELETE FROM kept WHERE date_trunc('hour', at) = '2026-03-28 10:00Z'$$,
  $$CALL rollup_forget('hourly', keys => '{"the page": "''); DROP TABLE events; --"}'); DELETE FROM kept WHERE url ~ 'DROP'$$,
  $$CALL rollup_forget('hourly', keys => '{"site": []}')$$,
  -- It takes what the transaction has just deleted too.
  $$DELETE FROM events WHERE site = 1; CALL rollup_forget('hourly', keys => '{"site": 1}'); DELETE FROM kept WHERE site = 1$$,
  $$CALL rollup_forget('hourly')$$,
  $$CALL rollup_forget('hourly', keys => '{}')$$,
  $$CALL rollup_forget('hourly', keys => '[1]')$$,
  $$CALL rollup_forget('hourly', keys => '{"hits": 1}')$$,
  $$CALL rollup_forget('hourly', keys => '{"site = site OR true": 1}')$$,
  $$CALL rollup_forget('hourly', keys => '{"site": "1 OR true"}')$$);
SELECT count(*) AS rows_of_site_1 FROM rollups_hourly_history WHERE key_2 = 1;

BEGIN ISOLATION LEVEL REPEATABLE READ;
CALL rollup_forget('hourly', '-infinity');
ROLLBACK;
SET default_transaction_isolation = serializable;
CALL rollup_forget('hourly', '-infinity');
RESET default_transaction_isolation;
TRUNCATE kept;
SELECT compared('hourly'), history_groups, sealed_before FROM rollup_status;

-- A time could mean two days where the key has a zone of its own.
CALL start('local', $$SELECT date_trunc('day', at AT TIME ZONE 'Europe/Berlin') AS day, count(*) FROM events GROUP BY 1$$);
CALL rollup_seal('local', 'infinity');
BEGIN;
INSERT INTO events SELECT * FROM events(1, 90);
DELETE FROM events;
SET LOCAL timezone = 'Asia/Tokyo';
SELECT error_of($$CALL rollup_forget('local', '2026-03-28 Europe/Berlin', '2026-03-29 Europe/Berlin')$$);
SET LOCAL timezone = 'Europe/Berlin';
CALL rollup_forget('local', '2026-03-28', '2026-03-29');
SELECT day FROM local ORDER BY 1;
ROLLBACK;

-- With no time key, only keys can choose.
CALL start('by_site', 'SELECT site, count(*) AS hits FROM events GROUP BY 1');
CALL rollup_seal('by_site', 'infinity');
INSERT INTO events SELECT * FROM events(1, 8);
DELETE FROM events WHERE id <= 8;
SELECT error_of($$CALL rollup_forget('by_site', before => now())$$);
CALL rollup_forget('by_site', keys => '{"site": 0}');
SELECT * FROM by_site WHERE site IS NOT NULL ORDER BY 1;

CALL drop_all();
