-- The sliding Count-Min without an epsilon, against exact SQL and beside the defaults of 0.2.0.
-- Not sanitized: it would take minutes, nearly all in the core, which has sanitized tests of its own.
\i sql/support/helpers.sql

-- Thirty days, whose traffic rises and falls. Each column of values makes a stream of its own.
CREATE TEMP TABLE events AS
SELECT i, timestamptz '2024-05-01' + (i + 1500 * sin(i / 1600.0)) * interval '8.6 s' AS at, v.*
FROM generate_series(1, 300000) AS i, pg_temp.uniform(-i) AS u, LATERAL (VALUES
  ('zipf', pg_temp.zipf(i, 80000)),
  ('flat', CASE WHEN u < 0.011 THEN 1 WHEN u < 0.045 THEN 2 WHEN u < 0.145 THEN 3 ELSE i + 10 END),
  ('heavy on some days', CASE WHEN i / 10000 % 6 = 3 AND u < 0.2 THEN 1 ELSE i + 10 END)) AS v (stream, value);

CREATE TEMP TABLE exact AS
SELECT * FROM (
  SELECT stream, after, value, count(*) AS truth, sum(count(*)) OVER (PARTITION BY stream, after) AS events
  FROM (SELECT DISTINCT at AS after FROM events
        WHERE 300000 - i IN (SELECT round(299999 / 1.7 ^ step) FROM generate_series(0, 14) AS step)) AS spans
  JOIN events ON at > after GROUP BY 1, 2, 3) AS counts
WHERE truth >= 0.01 * events;

CREATE TEMP TABLE days AS
SELECT stream, at::date AS day, sliding_cms_agg(value, at) AS s, sliding_cms_agg(value, at, 512, 3, 0.2) AS old
FROM events GROUP BY 1, 2;
CREATE TEMP TABLE built AS SELECT 'days' AS way, stream, sliding_merge_agg(s) AS s FROM days GROUP BY stream;
INSERT INTO built SELECT 'shuffled rows', stream, sliding_cms_agg(value, at ORDER BY hashint4(i)) FROM events GROUP BY stream;
INSERT INTO built
WITH shards AS (SELECT stream, at::date - date '2024-05-01' AS day, sliding_cms_agg(value, at) AS s FROM events GROUP BY 1, 2, i % 3),
     whole_days AS (SELECT stream, day, sliding_merge_agg(s) AS s FROM shards GROUP BY 1, 2),
     weekdays AS (SELECT stream, sliding_merge_agg(s) AS s FROM whole_days GROUP BY stream, day % 7)
SELECT 'shards, days, weekdays', stream, sliding_merge_agg(s) FROM weekdays GROUP BY stream;
INSERT INTO built SELECT 'days of 0.2.0', stream, sliding_merge_agg(old) FROM days GROUP BY stream;

SELECT way, stream, count(*) AS answers, pg_temp.always(answer >= truth) AS never_under,
       pg_temp.always(answer - truth <= greatest(0.03 * truth, 0.001 * events, 1)) AS close,
       pg_temp.always(truth BETWEEN low AND high) AS in_bounds
FROM built JOIN exact USING (stream), sliding_frequency(s, value, after) AS answer, sliding_frequency_bounds(s, value, after)
GROUP BY 1, 2 ORDER BY 1, 2;

SELECT stream, sum(length(s::bytea)) <= 1.5 * sum(length(old::bytea)) AS small_days,
       length(sliding_merge_agg(s)::bytea) <= 1.5 * length(sliding_merge_agg(old)::bytea) AS small_month
FROM days GROUP BY 1 ORDER BY 1;

-- A merge with the days of an earlier release has their parameters and their error.
CREATE TEMP TABLE mixed AS
SELECT stream, sliding_merge_agg(CASE WHEN day < '2024-05-16' THEN old ELSE s END)::text::sketch_sliding_cms AS s FROM days GROUP BY 1;
SELECT DISTINCT sliding_info(s) - '{bytes, collision_error, expected_error}'::text[] AS info FROM mixed;
SELECT pg_temp.always(sliding_frequency(s, value, after) BETWEEN truth AND 1.2 * (truth + events * exp(1) / 512)) AS as_before
FROM mixed JOIN exact USING (stream);

-- Only an epsilon makes every counter equally precise, and keeps to the first format.
SELECT call, info ->> 'version' AS version, info ->> 'width' AS width, info ->> 'epsilon' AS epsilon, info ->> 'span_epsilon' AS span_epsilon
FROM unnest(ARRAY['sliding_cms_new()', 'sliding_cms_agg(1, 1)', 'sliding_cms_new(64)', 'sliding_cms_agg(1, 1, 64, 3)',
                  'sliding_cms_agg(1, now(), 64, 3)', 'sliding_cms_new(epsilon => 0.01)', 'sliding_cms_agg(1, 1, 2048, 3, 0.01)']) AS call,
     CAST(pg_temp.outcome(format('sliding_info(%s)', call)) AS jsonb) AS info;
SELECT * FROM pg_temp.outcomes('sliding_cms_new(epsilon => 0)', 'sliding_cms_new(epsilon => NULL)', 'sliding_cms_new(NULL)',
                               $$sliding_cms_agg(1, 1, 64, 3, 'NaN')$$, 'sliding_cms_agg(1, 1, 64, 0)');

-- A typed column takes both formats, and merges them.
CREATE TEMP TABLE typed (s sketch_sliding_cms(bigint));
INSERT INTO typed SELECT sliding_cms_agg(7, 1) UNION ALL SELECT sliding_cms_agg(7, 2, 512, 3, 0.2) UNION ALL SELECT sliding_cms_new();
SELECT sliding_frequency(sliding_merge_agg(s), 7, 2, 2) FROM typed;
