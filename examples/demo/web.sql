\echo '== A month of generated web events'
\echo

SELECT setseed(0.42) \gset
CREATE TABLE events AS
SELECT timestamptz '2026-04-01' + i * interval '0.864 s' AS at,
       (400000 * random() ^ 2)::bigint + i / 10 AS user_id,
       '/page/' || floor(50000 ^ random()) AS url,
       floor(20 * exp(random() + random() + random()) / sqrt(random() + 0.001)) AS latency_ms,
       (100000 * random() ^ 4)::bigint AS bytes
FROM generate_series(0, 2999999) AS i;
CREATE INDEX ON events (at);
VACUUM ANALYZE events;
SET client_min_messages = warning;

\set dashboard 'SELECT date_trunc(''week'', at)::date AS week, count(*), sum(bytes) FROM events WHERE at > ''2026-04-02 17:23'' GROUP BY 1 ORDER BY 1'
SET timezone = 'America/New_York';
\echo 'The query of a dashboard, one rollup, and the same query again:'
\echo
\set ECHO queries
\timing on
:dashboard;
CREATE VIEW hourly AS
SELECT date_trunc('hour', at, 'UTC') AS hour, count(*) AS hits, sum(bytes) AS bytes, hll_agg(user_id) AS users,
       topk_agg(url) AS pages, quantile_agg(latency_ms) AS latency
FROM events GROUP BY 1;
CALL rollup_start('hourly');
:dashboard;
\timing off
\set ECHO none
RESET timezone;

CREATE VIEW last_day AS
SELECT sum(hits) AS hits, hll_count(hll_merge_agg(users)) AS users, (topk_items(topk_merge_agg(pages), 1)).value AS top_page,
       quantile_at(quantile_merge_agg(latency), 0.99) AS p99
FROM hourly WHERE hour >= '2026-04-30 00:00Z';

\echo
\echo 'Its last day follows the table through an insert and a delete:'
\echo
\set ECHO queries
\timing on
TABLE last_day;
INSERT INTO events SELECT '2026-04-30 12:00Z', -i, '/launch', 5000, 0 FROM generate_series(1, 50000) AS i;
TABLE last_day;
DELETE FROM events WHERE url = '/launch';
TABLE last_day;
\timing off
\set ECHO none

\echo
\echo 'Every type, by day in a plain table:'
\echo
\set ECHO queries
\timing on
CREATE TABLE daily AS
SELECT at::date AS day,
       hll_agg(user_id) AS users,
       cms_agg(url) AS hits,
       bloom_agg(user_id) AS seen,
       topk_agg(url) AS pages,
       quantile_agg(latency_ms) AS latency,
       sliding_sum_agg(bytes, at) AS recent_bytes,
       sliding_minmax_agg(latency_ms, at) AS recent_latency,
       sliding_hll_agg(user_id, at) AS recent_users,
       sliding_cms_agg(url, at) AS recent_hits
FROM events GROUP BY 1;
\timing off
\set ECHO none

CREATE VIEW month AS
SELECT hll_merge_agg(users) AS users,
       cms_merge_agg(hits) AS hits,
       bloom_merge_agg(seen) AS seen,
       topk_merge_agg(pages) AS pages,
       quantile_merge_agg(latency) AS latency,
       sliding_merge_agg(recent_bytes) AS recent_bytes,
       sliding_merge_agg(recent_latency) AS recent_latency,
       sliding_merge_agg(recent_users) AS recent_users,
       sliding_merge_agg(recent_hits) AS recent_hits
FROM daily;

CALL compare('distinct users', 'daily', 'users',
    $$SELECT hll_count(users), hll_bounds(users) FROM month$$,
    $$SELECT count(DISTINCT user_id) FROM events$$);

CALL compare('users in both half-months', 'daily', 'users',
    $$SELECT estimate, (low, high) FROM hll_intersection(
        (SELECT hll_merge_agg(users) FROM daily WHERE day < '2026-04-16'),
        (SELECT hll_merge_agg(users) FROM daily WHERE day >= '2026-04-16'))$$,
    $$SELECT count(*) FROM (SELECT FROM events GROUP BY user_id
                            HAVING min(at) < '2026-04-16' AND max(at) >= '2026-04-16') AS u$$);

CALL compare('hits on /page/7', 'daily', 'hits',
    $$SELECT cms_count(hits, '/page/7'), cms_bounds(hits, '/page/7') FROM month$$,
    $$SELECT count(*) FROM events WHERE url = '/page/7'$$);

CALL compare('was user 123456 here?', 'daily', 'seen',
    $$SELECT bool_or(bloom_contains(seen, 123456)) FROM daily$$,
    $$SELECT bool_or(user_id = 123456) FROM events$$);

CALL compare('was user 987654 here?', 'daily', 'seen',
    $$SELECT bool_or(bloom_contains(seen, 987654)) FROM daily$$,
    $$SELECT bool_or(user_id = 987654) FROM events$$);

CALL compare('top page', 'daily', 'pages',
    $$SELECT value || ' ' || count, (low, high) FROM month, topk_items(pages, 1)$$,
    $$SELECT url || ' ' || count(*) FROM events GROUP BY url ORDER BY count(*) DESC LIMIT 1$$);

CALL compare('p99 latency', 'daily', 'latency',
    $$SELECT quantile_at(latency, 0.99), quantile_bounds(latency, 0.99) FROM month$$,
    $$SELECT percentile_disc(0.99) WITHIN GROUP (ORDER BY latency_ms) FROM events$$);

CALL compare('last 36 h: bytes sent', 'daily', 'recent_bytes',
    $$SELECT sliding_sum(recent_bytes, interval '36 hours', '2026-05-01'),
             sliding_sum_bounds(recent_bytes, interval '36 hours', '2026-05-01') FROM month$$,
    $$SELECT sum(bytes) FROM events WHERE at > '2026-04-29 12:00'$$);

CALL compare('last 36 h: worst latency', 'daily', 'recent_latency',
    $$SELECT sliding_max(recent_latency, interval '36 hours', '2026-05-01') FROM month$$,
    $$SELECT max(latency_ms) FROM events WHERE at > '2026-04-29 12:00'$$);

CALL compare('last 36 h: distinct users', 'daily', 'recent_users',
    $$SELECT hll_count(s), hll_bounds(s)
      FROM month, sliding_hll(recent_users, interval '36 hours', '2026-05-01') AS s$$,
    $$SELECT count(DISTINCT user_id) FROM events WHERE at > '2026-04-29 12:00'$$);

CALL compare('last 36 h: hits on /page/1', 'daily', 'recent_hits',
    $$SELECT sliding_frequency(recent_hits, '/page/1', interval '36 hours', '2026-05-01'),
             sliding_frequency_bounds(recent_hits, '/page/1', interval '36 hours', '2026-05-01')
      FROM month$$,
    $$SELECT count(*) FROM events WHERE url = '/page/1' AND at > '2026-04-29 12:00'$$);

SELECT count(*) AS rows, pg_table_size('events') AS bytes FROM events \gset
\echo
\echo 'Answers from the 30 merged days, beside those from the' :rows 'rows of' :bytes 'bytes:'
\echo
TABLE answers;
TRUNCATE answers;

\echo 'Latency over the month, in ms:'
\echo
SELECT h.* FROM month, quantile_histogram(latency, 8) AS h;
