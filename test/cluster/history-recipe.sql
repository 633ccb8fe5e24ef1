-- What the newest release ran to make history-of-VERSION.sql, which is the output of
--
--   pg_dump --no-owner | grep -v '^--\|^$\|^.*restrict '
--
-- The first day's rows are all gone. Some are gone of the second, and none of the third. The fourth has late
-- rows, and has lost some of both kinds. The fifth is not sealed. "ever" has all rows that there ever were.
CREATE EXTENSION sketches;
CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE TABLE readings (id int, at timestamptz, mood mood, n int, price numeric, x float8, word text) PARTITION BY RANGE (at);
CREATE TABLE early PARTITION OF readings FOR VALUES FROM (MINVALUE) TO ('2026-01-02 00:00Z');
CREATE TABLE later PARTITION OF readings DEFAULT;
CREATE TABLE ever (LIKE readings);
-- The floats add up exactly. The second mood's groups are so large that their sketches are no longer exact.
INSERT INTO ever
SELECT i, timestamptz '2026-01-01 00:00Z' + i % 5 * interval '24 hours' + i * interval '1 min', CASE WHEN i % 8 = 0 THEN mood 'sad' ELSE 'fine' END,
       nullif(i * i % 211, 1), i % 90 * 0.25, i * 13 % 400 / 4.0, 'w' || i % 17
FROM generate_series(1, 1000) AS i;
INSERT INTO readings SELECT * FROM ever WHERE id % 5 <> 3 OR id < 700;

CREATE VIEW plain AS
SELECT (at AT TIME ZONE 'UTC')::date AS day, mood, count(*) AS rows, count(n) AS ns, sum(n) AS int_sum, sum(n::bigint) AS bigint_sum,
       sum(price) AS price, sum(x) AS x, sum(x::real) AS real_x, sum(n * money '0.25') AS money, sum(n * interval '1 s') AS span,
       avg(n) AS mean_n, avg(x) AS mean_x, avg(price) AS mean_price, sum(n) FILTER (WHERE id = 6) AS one, min(word), max(at),
       bool_and(n > 3), bool_or(n > 200)
FROM readings GROUP BY 1, 2;
-- It has no count(*) to tell how many rows are left.
CREATE VIEW sketched AS
SELECT date_trunc('day', at, 'UTC') AS day, mood, hll_agg(n, 6) AS hll, hll_count_distinct(word), classic_hll_agg(n, 6) AS classic,
       theta_agg(n, 4) AS theta, bloom_agg(n, 100, 0.1) AS bloom, cms_agg(n, 16, 2) AS cms, cms_weighted_agg(word, n, 16, 2) AS weighted_cms,
       topk_agg(word) AS top, topk_weighted_agg(word, n) AS weighted_top, quantile_agg(x, 0.1) AS quantile,
       quantile_weighted_agg(x, n, 0.1) AS weighted_quantile, sliding_hll_agg(n, at, 4) AS sliding_hll,
       sliding_max(sliding_minmax_agg(x, at), timestamptz '2025-01-01 00:00Z') AS sliding_max,
       hll_merge_agg(hll_add(hll_new(6), n)) AS merged_hll, theta_intersect_agg(theta_add(theta_add(NULL, 0), n)) AS common,
       cms_merge_agg(cms_add(cms_new(16, 2), n)) AS merged_cms
FROM readings GROUP BY 1, 2;
-- No sketch of only the rows that are gone can be had from these.
CREATE VIEW sliding AS
SELECT date_trunc('day', at, 'UTC') AS day, count(*) AS rows, sliding_count(sliding_count_agg(at), timestamptz '2025-01-01 00:00Z') AS count,
       sliding_sum(sliding_sum_agg(n, at), timestamptz '2025-01-01 00:00Z') AS sum,
       sliding_frequency(sliding_cms_agg(word, at), text 'w1', timestamptz '2025-01-01 00:00Z') AS frequency
FROM readings WHERE mood = 'sad' GROUP BY 1;
CREATE VIEW widened AS SELECT date_trunc('day', at, 'UTC') AS day, sum(n) FROM readings GROUP BY 1;
-- The aggregates that came with 0.3.0.
CREATE VIEW added AS
SELECT date_trunc('day', at, 'UTC') AS day, mood, count(DISTINCT n) AS ns, set_agg(word) AS words, topk_distinct_agg(word, n) AS top,
       stddev(n), var_pop(price), round(variance(x)::numeric, 6) AS variance, bit_and(n), bit_or(n), every(n > 3),
       min_by(word, at), max_by(price, n)
FROM readings GROUP BY 1, 2;

SELECT format('CREATE VIEW %I AS %s', name || '_oracle', replace(pg_get_viewdef(name), 'FROM readings', 'FROM ever AS readings')),
       format('CALL rollup_start(%L)', name), format($$CALL rollup_seal(%L, '2026-01-05 00:00Z')$$, name)
FROM unnest('{plain, sketched, sliding, widened, added}'::text[]) AS name \gexec

INSERT INTO readings SELECT * FROM ever WHERE id % 5 = 3 AND id >= 700;
DROP TABLE early;
DELETE FROM readings WHERE id % 5 IN (1, 3) AND id % 3 = 0;
CREATE OR REPLACE VIEW widened AS SELECT date_trunc('day', at, 'UTC') AS day, sum(n), max(id) FROM readings GROUP BY 1;
