-- The size of the sliding-window types, from three events to an endless stream.
\i sql/support/helpers.sql
\set start 'timestamptz ''2024-01-01'''

SELECT length(sliding_count_agg(at)::bytea) AS count, length(sliding_sum_agg(i, at)::bytea) AS sum,
       length(sliding_minmax_agg(i, at)::bytea) AS minmax, length(sliding_hll_agg(i, at)::bytea) AS hll,
       length(sliding_cms_agg(i, at)::bytea) AS cms
FROM (SELECT i, :start + i * interval '1 minute' AS at FROM generate_series(1, 3) i) three;

-- More groups of three events than work_mem holds.
SET work_mem = '4MB';
SELECT count(*) AS groups, sum(sliding_sum(s, 3, g * 3 + 2)) AS sum, sum(sliding_max(m, 3, g * 3 + 2)) AS max,
       sum(sliding_distinct(h, 3, g * 3 + 2)) AS distinct, sum(sliding_frequency(f, 1, 3, g * 3 + 2)) AS frequency
FROM (SELECT i / 3 AS g, sliding_sum_agg(i % 3, i) AS s, sliding_minmax_agg(i % 3, i) AS m,
             sliding_hll_agg(i % 3, i) AS h, sliding_cms_agg(i % 3, i) AS f
      FROM generate_series(0, 299999) i GROUP BY 1) groups;
RESET work_mem;

-- A million events with one timestamp.
SELECT sliding_count_bounds(c, '1 us', :start) AS covered, sliding_count_bounds(c, '0', :start) AS missed,
       sliding_sum(s, '1 us', :start) AS sum, sliding_max(m, '1 us', :start) AS max,
       sliding_hll(h, '1 us', :start) = pages AS hll, length(c::bytea) AS bytes
FROM (SELECT sliding_count_agg(:start) AS c, sliding_sum_agg(i, :start) AS s, sliding_minmax_agg(i, :start) AS m,
             sliding_hll_agg(i, :start) AS h, hll_agg(i) AS pages
      FROM (SELECT generate_series(1, 1000000) AS i) rows) built;

-- A million distinct, rising values over a month: in order, and as 64 overlapping shards.
CREATE TEMP VIEW month AS
SELECT i, :start + (i * 2592000::bigint + i::bigint * i % 999983) * interval '1 us' AS at
FROM (SELECT generate_series(1, 1000000) AS i) rows;
SELECT length(sliding_count_agg(at)::bytea) < 7000 AS count, length(sliding_minmax_agg(i, at)::bytea) < 13000 AS minmax,
       length(sliding_hll_agg(i, at)::bytea) < 230000 AS hll, length(sliding_cms_agg(i, at)::bytea) < 512000 AS cms
FROM month;
SELECT length(sliding_merge_agg(c)::bytea) < 11000 AS count, length(sliding_merge_agg(f)::bytea) < 512000 AS cms
FROM (SELECT sliding_count_agg(at) AS c, sliding_cms_agg(i, at) AS f FROM month GROUP BY i % 64) shards;

-- The ones among the last 20,000 bits of a stream, trimmed after each 5,000.
CREATE TEMP VIEW bits AS
SELECT i, i::bigint * i % 1009 % 3 = 0 AS bit FROM (SELECT generate_series(1, 500000) AS i) rows;
CREATE TEMP TABLE batches AS
SELECT (i + 4999) / 5000 * 5000 AS position, sliding_count_agg(i) FILTER (WHERE bit) AS s,
       count(*) FILTER (WHERE bit) AS ones
FROM bits GROUP BY 1;
WITH RECURSIVE stream (position, s) AS (
  SELECT 0, sliding_sum_new()
  UNION ALL
  SELECT b.position, sliding_trim(stream.s || b.s, 20000, b.position)
  FROM stream JOIN batches b ON b.position = stream.position + 5000)
SELECT count(*) AS steps, pg_temp.always(abs(sliding_count(s, 20000, position) - truth) <= 0.01 * truth) AS within_epsilon,
       max(length(s::bytea)) <= 1.05 * min(length(s::bytea)) AS flat
FROM stream, LATERAL (SELECT sum(ones) AS truth FROM batches b
                      WHERE b.position > stream.position - 20000 AND b.position <= stream.position) exact
WHERE position >= 20000;
