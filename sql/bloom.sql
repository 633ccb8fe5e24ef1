-- sketch_bloom, against exact SQL.
\i sql/support/helpers.sql

CREATE TEMP TABLE filters AS
SELECT rate, bloom_agg(i, 50000, rate) AS f
FROM unnest(ARRAY[0.1, 0.01, 0.001]) AS rate, generate_series(1, 50000) AS i GROUP BY rate
UNION ALL SELECT NULL, bloom_agg(i) FROM generate_series(1, 50000) AS i;

SELECT rate, (SELECT pg_temp.always(f @> i) FROM generate_series(1, 50000) AS i) AS no_false_negative,
       (SELECT round(avg((f @> -i)::int), 5) FROM generate_series(1, 300000) AS i) AS measured,
       round(bloom_false_positive_rate(f)::numeric, 5) AS as_filled,
       round(pg_column_size(f) * 8 / 50000.0, 2) AS bits_a_key, bloom_count(f), bloom_bounds(f)
FROM filters ORDER BY rate DESC;

SELECT bloom_info(f) - 'expected_error' AS info FROM filters WHERE rate = 0.01 OR rate IS NULL ORDER BY rate;

SELECT pg_column_size(bloom_agg(i)) AS growing, pg_column_size(bloom_agg(i, 1, 0.5)) AS tiny,
       pg_column_size(bloom_agg(i, 1e8, 1e-6)) AS huge, bloom_count(bloom_agg(i, 1e8, 1e-6))
FROM generate_series(1, 3) AS i;

-- A growing filter merges into a fixed-size one, and fits into one, as if built so.
SELECT n, bloom_agg(i) FILTER (WHERE i % 2 = 0) || bloom_agg(i, 9000, 0.01) FILTER (WHERE i % 2 = 1)
            = bloom_agg(i, 9000, 0.01) AS merged,
       bloom_fit(bloom_agg(i), 0.001) = bloom_agg(i, n, 0.001) AS fitted
FROM unnest(ARRAY[5, 2000, 9000]) AS n, generate_series(1, n) AS i GROUP BY n ORDER BY n;
SELECT bloom_fit(f, 1e-9) FROM filters WHERE rate IS NULL;
SELECT f || bloom_add(bloom_new(1e6, 1e-7), 1) FROM filters WHERE rate IS NULL;
SELECT bloom_fit(f, 0.1) FROM filters WHERE rate = 0.01;
SELECT bloom_merge_agg(f ORDER BY rate) FROM filters;

-- An intersection keeps every common value, and changes neither argument.
SELECT bloom_count(a) AS before, bloom_count(a & b) BETWEEN 4900 AND 7000 AS common, bloom_count(a) AS after,
       (SELECT pg_temp.always((a & b) @> i) FROM generate_series(5001, 10000, 50) AS i) AS keeps_common,
       bloom_count(growing_a & growing_b) AS growing, bloom_count(growing_a & b) BETWEEN 4900 AND 5200 AS mixed
FROM (SELECT bloom_agg(i, 10000, 0.01) AS a, bloom_agg(i + 5000, 10000, 0.01) AS b,
             bloom_agg(i) AS growing_a, bloom_agg(i + 5000) AS growing_b
      FROM generate_series(1, 10000) AS i OFFSET 0) AS sets;

-- One warning a statement, however many results are overfilled and however they were made.
SELECT count(DISTINCT a), count(DISTINCT b)
FROM (SELECT bloom_agg(i, 100, 0.01) AS a, bloom_agg(-i, 100, 0.01) AS b
      FROM generate_series(1, 900) AS i GROUP BY i % 3 ORDER BY i % 3) AS groups;
SELECT bloom_agg(i, 1000, 0.01) || bloom_agg(-i, 1000, 0.01) IS NOT NULL AS merged FROM generate_series(1, 900) AS i;
SELECT bloom_count(f), bloom_bounds(f), bloom_false_positive_rate(f)
FROM (SELECT bloom_agg(i, 10, 0.01) AS f FROM generate_series(1, 10000) AS i) AS saturated;

SELECT * FROM pg_temp.outcomes(
  'bloom_contains(NULL, 1)', 'bloom_contains(bloom_new(), 1)', 'bloom_contains(bloom_agg(1), NULL)',
  'bloom_count(NULL)', 'bloom_bounds(NULL)', 'bloom_false_positive_rate(NULL)', 'bloom_agg(1) & NULL',
  'bloom_fit(NULL, 0.1)', 'bloom_count(bloom_fit(bloom_new(), 0.1))',
  $$bloom_info(bloom_new(capacity => 1e3)) -> 'rate'$$,
  'bloom_agg(1, 100, 0)', 'bloom_agg(1, 100, 1)', $$bloom_agg(1, 100, 'NaN')$$, 'bloom_agg(1, 0.01, 1000)',
  'bloom_agg(1, NULL, 0.01)', 'bloom_agg(1, 1e9, 0.001)', 'bloom_fit(bloom_new(), 2)',
  'bloom_agg(i, 100 * i, 0.01) FROM generate_series(1, 2) AS i', 'bloom_new(10) & bloom_new(20)');

-- A merge of one filter decodes nothing, and still warns.
CREATE TEMP TABLE overfilled AS SELECT bloom_agg(i, 10000, 0.01) AS s FROM generate_series(1, 50000) AS i;
SELECT bloom_merge_agg(s) = (TABLE overfilled) AS unchanged FROM overfilled;
