-- quantile_avg and quantile_sum, against exact SQL.
\i sql/support/helpers.sql
\pset format unaligned
\pset fieldsep ' | '

CREATE TEMP TABLE data AS
SELECT shape, x, row_number() OVER (PARTITION BY shape ORDER BY x) AS rank
FROM generate_series(1, 5000) AS i, pg_temp.uniform(i) AS u,
     LATERAL (VALUES ('uniform', u * 1000), ('heavy-tailed', u ^ -2), ('mixed sign', tan(3 * u - 1.4)), ('integers', floor(exp(12 * u))),
                     ('500 integers', floor(u * 500)), ('tenths', floor(u * 9) / 10), ('capped', least(u * 3000, 1000))) AS shapes (shape, x);
CREATE TEMP TABLE sketched AS SELECT shape, quantile_agg(x) AS s, sum(x) AS total FROM data GROUP BY shape;

SELECT shape, round(abs(quantile_sum(s) / total - 1)::numeric, 4) AS error, round(((high - low) / total)::numeric, 4) AS width,
       total BETWEEN low AND high AND quantile_sum(s) BETWEEN low AND high AS bounds_hold, low = high AS exact,
       quantile_avg(s) = quantile_sum(s) / 5000 AND quantile_avg_bounds(s) = quantile_avg_bounds(s, 0, 1) AS agrees
FROM sketched, quantile_sum_bounds(s) ORDER BY shape COLLATE "C";

SELECT shape, pg_temp.always(abs(estimate - truth) <= 0.01 * size) AS within_accuracy,
       pg_temp.always(truth BETWEEN low AND high AND estimate BETWEEN low AND high) AS bounds_hold
FROM sketched, (VALUES (0::float8, 1::float8), (0.05, 0.95), (0, 0.5), (0.99, 1), (0.3333, 0.3337)) AS trims (from_q, to_q),
     quantile_avg(s, from_q, to_q) AS estimate, quantile_avg_bounds(s, from_q, to_q),
     LATERAL (SELECT avg(x::text::numeric)::float8 AS truth, avg(abs(x)) AS size FROM data
              WHERE shape = sketched.shape AND rank > floor(from_q * 5000) AND rank <= ceil(to_q * 5000)) AS by_hand
GROUP BY shape ORDER BY shape COLLATE "C";

-- Times.
WITH input AS (SELECT x * interval '1 ms' AS length, timestamptz '2026-01-01' + x * interval '1 min' AS at, x FROM data WHERE shape = 'uniform'),
     t AS (SELECT quantile_agg(length) AS lengths, quantile_agg(at) AS ats, sum(length) AS total, avg(length) AS mean,
                  timestamptz '2026-01-01' + avg(at - timestamptz '2026-01-01') AS middle FROM input)
SELECT total, quantile_sum(lengths, NULL::interval), total BETWEEN a.low AND a.high AS holds,
       mean, quantile_avg(lengths, NULL::interval), mean BETWEEN b.low AND b.high AS holds,
       middle, quantile_avg(ats, NULL::timestamptz), middle BETWEEN c.low AND c.high AS holds
FROM t, quantile_sum_bounds(lengths, NULL::interval) AS a, quantile_avg_bounds(lengths, NULL::interval) AS b,
     quantile_avg_bounds(ats, NULL::timestamptz) AS c \gx

CREATE FUNCTION pg_temp.of(numbers float8[]) RETURNS sketch_quantile LANGUAGE sql AS 'SELECT quantile_agg(x) FROM unnest(numbers) AS x';
CREATE FUNCTION pg_temp.of_days(days date[]) RETURNS sketch_quantile LANGUAGE sql AS 'SELECT quantile_agg(x) FROM unnest(days) AS x';
SELECT * FROM pg_temp.outcomes(
  $$quantile_avg(pg_temp.of('{1,2,3,4,5,6,7,8,9,1000}'), 0.1, 0.9)$$, $$quantile_avg_bounds(pg_temp.of('{0,0,1}'))$$,
  $$quantile_avg_bounds(pg_temp.of('{0.1,0.1,0.1}'))$$, 'quantile_sum_bounds(quantile_weighted_agg(7, 3000000000))',
  $$quantile_avg(pg_temp.of('{1.5e308,1.7e308}'))$$, $$quantile_sum(pg_temp.of('{1.5e308,1.7e308}'))$$,
  $$quantile_sum_bounds(pg_temp.of('{1,Infinity}'))$$, $$quantile_avg(pg_temp.of('{-Infinity,1}'))$$,
  $$quantile_avg(pg_temp.of('{-Infinity,Infinity}'))$$, $$quantile_sum(pg_temp.of('{-Infinity,NaN}'))$$,
  $$quantile_avg(pg_temp.of('{-Infinity,1,2,NaN}'), 0.25, 0.75)$$,
  $$quantile_avg(pg_temp.of_days('{1999-01-01,1999-01-01,1999-01-03}'), NULL::date)$$,
  $$quantile_avg_bounds(pg_temp.of_days('{1999-01-01,1999-01-01,1999-01-03}'), NULL::date)$$,
  $$quantile_avg(pg_temp.of_days('{1999-01-01,infinity}'), NULL::date)$$,
  $$quantile_avg(pg_temp.of_days('{-infinity,infinity}'), NULL::date)$$,
  $$quantile_avg(pg_temp.of_days('{-infinity,1999-01-01,infinity}'), 0.4, 0.6, NULL::date)$$,
  $$quantile_sum(pg_temp.of_days('{1999-01-01}'), NULL::date)$$,
  $$quantile_sum(quantile_weighted_agg(interval '1000 years', 1000000), NULL::interval)$$,
  'quantile_avg(NULL)', 'quantile_sum(quantile_new())', 'quantile_avg_bounds(NULL, 0, 1, NULL::interval)', 'quantile_avg(quantile_agg(1), NULL, 1)',
  'quantile_avg(quantile_agg(1), 0.1)', 'quantile_avg(quantile_agg(1), 0.5, 0.5)', 'quantile_avg(NULL, -1, 1)', 'quantile_avg(NULL, 5, 95)');

-- A decimal fraction takes the rows that it names.
SELECT quantile_avg(s, 0.45, 0.55) AS a, quantile_avg(s, 0.29, 0.71) AS b, quantile_avg(s, 0, 0.07) AS c
FROM (SELECT quantile_agg(i) FROM generate_series(1, 100) AS i) AS built (s);

-- In a type with fewer numbers, an estimate is rounded to the nearest, and its bounds outwards.
SELECT quantile_avg(s, NULL::int) AS mean, quantile_avg_bounds(s, NULL::int) AS of_mean,
       low::float8 AS sum_low, high::float8 AS sum_high
FROM (SELECT quantile_agg(i) FROM unnest('{16777216, 1}'::int[]) AS i) AS built (s), quantile_sum_bounds(s, NULL::real);
