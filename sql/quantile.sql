-- sketch_quantile, against exact SQL.
\i sql/support/helpers.sql

CREATE TEMP TABLE data AS
SELECT shape, x
FROM generate_series(1, 30000) AS i, pg_temp.uniform(i) AS u, pg_temp.uniform(-i) AS v,
     LATERAL (SELECT sqrt(-2 * ln(u)) * cos(2 * pi() * v) AS normal) AS z,
     LATERAL (VALUES ('uniform', u * 1000), ('log-normal', exp(2 * normal)), ('heavy-tailed', u ^ -2),
                     ('mixed sign', normal * 100), ('60 decades', 10 ^ (60 * u - 30)), ('subnormal', 1e-310 * u ^ 2 + 5e-324),
                     ('integers', floor(exp(8 + 2 * normal))), ('500 values', sqrt(floor(u * 500))),
                     ('a day of epoch seconds', 1700000000 + u * 86400)) AS shapes (shape, x);
SELECT array_agg(i / 1000.0::float8) AS qs FROM generate_series(0, 1000) AS i \gset
CREATE TEMP TABLE sketched AS
SELECT shape, accuracy, quantile_agg(x, accuracy) AS s, percentile_disc(:'qs'::float8[]) WITHIN GROUP (ORDER BY x) AS exact
FROM data, unnest(ARRAY[0.01, 0.001]) AS accuracy GROUP BY shape, accuracy;

SELECT shape, accuracy, round(max(abs(estimate - truth) / nullif(abs(truth), 0))::numeric, 4) AS worst_error,
       pg_temp.always(truth BETWEEN low AND high AND estimate BETWEEN low AND high) AS bounds_hold
FROM sketched, unnest(:'qs'::float8[], exact, quantile_at(s, :'qs'::float8[])) AS answers (q, truth, estimate),
     quantile_bounds(s, q)
GROUP BY shape, accuracy ORDER BY shape COLLATE "C", accuracy DESC;

SELECT max(abs(estimate - truth)) <= 64 AS day_is_resolved_to_about_a_minute
FROM sketched, unnest(exact, quantile_at(s, :'qs'::float8[])) AS answers (truth, estimate)
WHERE shape = 'a day of epoch seconds' AND accuracy = 0.01;

-- Ranks and range counts, between the 20th and the 90th percentile.
SELECT shape, truth, quantile_count(s, exact[201], exact[901]) BETWEEN truth * 0.995 AND truth * 1.005 AS close,
       truth BETWEEN counted.low AND counted.high AS count_within, rank BETWEEN ranked.low AND ranked.high AS rank_within,
       abs(quantile_rank(s, exact[901]) - rank) < 0.002 AS rank_close,
       (quantile_min(s), quantile_max(s), quantile_count(s)) = (exact[1], exact[1001], 30000::bigint) AS extremes_exact
FROM sketched, quantile_count_bounds(s, exact[201], exact[901]) AS counted, quantile_rank_bounds(s, exact[901]) AS ranked,
     LATERAL (SELECT count(*) FILTER (WHERE x BETWEEN exact[201] AND exact[901]) AS truth,
                     count(*) FILTER (WHERE x <= exact[901]) / count(*)::float8 AS rank
              FROM data WHERE shape = sketched.shape) AS by_hand
WHERE accuracy = 0.01 ORDER BY shape COLLATE "C";

-- Unequal accuracies merge to the coarser, and weights stand for repeated rows.
SELECT pg_temp.always(a.s || b.s = (SELECT quantile_weighted_agg(x, 2) FROM data WHERE shape = a.shape)) AS as_if_built_so
FROM sketched AS a JOIN sketched AS b ON a.shape = b.shape AND a.accuracy > b.accuracy;

-- Order: 14 values, special values, and a constant.
SELECT quantile_at(quantile_agg(x), :'qs'::float8[]) = percentile_disc(:'qs'::float8[]) WITHIN GROUP (ORDER BY x) AS exact
FROM unnest('{3,-1,4,1,-5,9,2,6,5,3.5,5,8e10,9e-10,7}'::float8[]) AS x;
SELECT quantile_agg(x) AS special FROM unnest('{NaN,1,-0,Infinity,0,-1,-Infinity,NULL}'::float8[]) AS x \gset
SELECT quantile_at(:'special', ARRAY[0, 0.2, 0.4, 0.5, 0.7, 0.8, 1]), quantile_min(:'special'), quantile_max(:'special'),
       quantile_count(:'special', 0, 0) AS zeros, quantile_count(:'special', '-Infinity', 'Infinity') AS not_nan,
       quantile_rank(:'special', 'NaN');
SELECT quantile_at(quantile_agg(0.1), ARRAY[0, 0.5, 1]) AS constant FROM generate_series(1, 5000);
SELECT quantile_at(s, ARRAY[0.01, 0.05]) AS small_integers_stay_exact, exact[11], exact[51]
FROM sketched WHERE shape = 'integers' AND accuracy = 0.01;

SELECT quantile_at(quantile_agg(i::int2), 0.5) AS int2, quantile_at(quantile_agg(i::int8), 0.5) AS int8,
       quantile_at(quantile_agg(i / 10.0), 0.5) AS numeric, quantile_at(quantile_agg(i::real), 0.5) AS real,
       quantile_info(quantile_agg(i))
FROM generate_series(1, 100) AS i;

-- Histograms: even bins, bins by ratio for a long tail, and special values.
SELECT * FROM quantile_histogram((SELECT s FROM sketched WHERE shape = 'mixed sign' AND accuracy = 0.01), 8);
SELECT * FROM quantile_histogram((SELECT s FROM sketched WHERE shape = 'log-normal' AND accuracy = 0.01), 8);
SELECT * FROM quantile_histogram(:'special', 2);
SELECT * FROM quantile_histogram(quantile_add(NULL, 7, 3));
SELECT pg_temp.always(total = 30000 AND bins = 20) AS all_add_up
FROM sketched, LATERAL (SELECT sum(count) AS total, count(*) AS bins FROM quantile_histogram(s, 20)) AS h;

SELECT * FROM pg_temp.outcomes(
  'quantile_at(NULL, 0.5)', 'quantile_at(quantile_new(), ARRAY[0.5])', 'quantile_bounds(NULL, 0.5)',
  'quantile_count(NULL)', 'quantile_count(NULL, 1, 2)', 'quantile_rank(quantile_new(), 1)',
  'quantile_min(quantile_new())', 'count(*) FROM quantile_histogram(NULL)',
  'quantile_count(quantile_agg(1), 2, 0)', 'quantile_count(quantile_agg(1), NULL, 2)',
  $$quantile_at(quantile_agg(1), '0.5')$$, 'quantile_at(quantile_agg(1), ARRAY[[0, NULL], [0.5, 1]])',
  'quantile_at(quantile_agg(1), 99)', $$quantile_at(NULL, 'NaN'::float8)$$, 'quantile_histogram(NULL, 0)',
  'quantile_weighted_agg(1, 0)', 'quantile_weighted_agg(1, -1)',
  'quantile_count(quantile_weighted_agg(1, 3000000000)) FROM generate_series(1, 2)',
  'quantile_weighted_agg(i, 5000000000000000000) FROM generate_series(1, 2) AS i',
  'quantile_agg(1, 0)', 'quantile_agg(1, 1)', $$quantile_agg(1, 'NaN')$$, 'quantile_agg(1, NULL)',
  'quantile_agg(1, i / 10.0) FROM generate_series(1, 2) AS i');
