-- sketch_hll, against exact SQL.
\i sql/support/helpers.sql

CREATE TEMP TABLE sizes AS
SELECT n, (SELECT hll_agg(i) FROM generate_series(1, n) AS i) AS s
FROM unnest(ARRAY[1, 50, 100, 512, 513, 5000, 200000]) AS n;

SELECT n, hll_count(s), hll_bounds(s), n BETWEEN low AND high AS within, hll_info(s) ->> 'form' AS form,
       pg_column_size(s) AS bytes, hll_count_registers(hll_registers(s)) AS textbook
FROM sizes, hll_bounds(s) ORDER BY n;

SELECT hll_info(s) - 'expected_error' AS info, round((hll_info(s) ->> 'expected_error')::numeric, 4) AS error,
       hll_bounds(s, 0.5) AS half, hll_bounds(s, 0.999) AS nearly_sure
FROM sizes WHERE n = 200000;

-- From 0.1 to 6 times the register count, 64 data sets each.
SELECT n, abs(avg(error)) < 3 * stddev(error) / sqrt(64) + 1e-9 AS unbiased,
       sqrt(avg(error ^ 2)) <= 0.011 AS within_documented_error
FROM (SELECT n, hll_count_distinct(data_set * 1000000 + i)::float8 / n - 1 AS error
      FROM unnest(ARRAY[410, 2048, 4096, 10240, 24576]) AS n, generate_series(1, 64) AS data_set,
           generate_series(1, n) AS i
      GROUP BY n, data_set) AS runs
GROUP BY n ORDER BY n;

SELECT hll_count_distinct(i % 77) = count(DISTINCT i % 77) AS exact_for_few,
       hll_count_distinct(i, 8) = hll_count(hll_agg(i, 8)) AS one_call,
       hll_count_distinct(i) FILTER (WHERE false) AS no_rows, hll_count_distinct(NULL::int) AS only_nulls
FROM generate_series(1, 10000) AS i;

-- Folding and merging give the sketch that the coarser precision would have built.
SELECT n, hll_fold(hll_agg(i, 18), 9) = hll_agg(i, 9) AS folded,
       hll_agg(i, 14) FILTER (WHERE i % 2 = 0) || hll_agg(i, 4) FILTER (WHERE i % 2 = 1) = hll_agg(i, 4) AS merged
FROM unnest(ARRAY[3, 60, 70, 40000]) AS n, generate_series(1, n) AS i GROUP BY n ORDER BY n;

-- A declared precision folds a finer sketch and refuses a coarser one, on every way in.
CREATE TEMP TABLE declared (s sketch_hll(10));
SELECT format_type(atttypid, atttypmod) FROM pg_attribute WHERE attrelid = 'declared'::regclass AND attnum = 1;
INSERT INTO declared SELECT s FROM sizes WHERE n = 5000;
INSERT INTO declared SELECT s::bytea FROM sizes WHERE n = 5000;
INSERT INTO declared SELECT s::text::sketch_hll FROM sizes WHERE n = 5000;
SELECT count(*), pg_temp.always(s = (SELECT hll_agg(i, 10) FROM generate_series(1, 5000) AS i)) AS folded FROM declared;
INSERT INTO declared SELECT hll_agg(1, 9);
SELECT sketches_internal.sketches_hll_in(hll_agg(1)::text::cstring, 0, 10) = hll_agg(1, 10) AS as_copy_reads_it;
SELECT * FROM pg_temp.outcomes(
  'NULL::sketch_hll(3)', 'NULL::sketch_hll(10, 1)', 'sketches_internal.sketches_hll_apply_typmod(hll_new(), 1)');

-- Overlaps: a is 1..a_last, b is b_first..b_last.
SELECT a_last, b_first, b_last, both_, hll_intersection(a, b), a_last - both_ AS only_a, hll_difference(a, b)
FROM (VALUES (100, 61, 200), (100, 101, 200), (20000, 10001, 30000), (20000, 20001, 40000),
             (20000, 1, 20000), (100, 1, 20000)) AS shapes (a_last, b_first, b_last),
     LATERAL (SELECT hll_agg(i) FILTER (WHERE i <= a_last) AS a, hll_agg(i) FILTER (WHERE i >= b_first) AS b,
                     count(*) FILTER (WHERE i BETWEEN b_first AND a_last) AS both_
              FROM generate_series(1, b_last) AS i) AS sets;
SELECT hll_intersection(s, NULL), hll_intersection(hll_new(), s), hll_difference(NULL, s),
       (hll_difference(s, NULL)).estimate = hll_count(s) AS nothing_taken
FROM sizes WHERE n = 5000;

-- The textbook estimator: linear counting, then the harmonic mean.
SELECT hll_count_registers(array_fill(0, ARRAY[12])::int2[] || '{1,1,2,3}') AS linear, round(16 * ln(16 / 12.0)) AS by_hand,
       hll_count_registers(array_fill(10::int2, ARRAY[16])) AS harmonic, round(0.673 * 16 * 1024) AS by_hand;

SELECT * FROM pg_temp.outcomes(
  'hll_count(NULL)', 'hll_bounds(NULL)', 'hll_fold(NULL, 4)', 'hll_count(hll_new())',
  'hll_count_registers(hll_registers(NULL))', $$hll_info(hll_new("precision" => 18)) -> 'precision'$$,
  'hll_agg(1, 29)', 'hll_agg(1, -1)', 'hll_agg(1, NULL)', 'hll_agg(NULL::int, 3)', 'hll_new(NULL)',
  'hll_agg(i, 10 + i) FROM generate_series(1, 2) AS i', 'hll_fold(hll_new(10), 11)',
  'hll_bounds(NULL, 1)', 'hll_bounds(NULL, 95)', $$hll_bounds(NULL, 'NaN')$$, 'hll_bounds(NULL, NULL)',
  $$hll_count_registers('{1,2,3}')$$, 'hll_count_registers(array_fill(-1::int2, ARRAY[16]))',
  'hll_count_registers(array_fill(NULL::int2, ARRAY[16]))');

-- Parameters may differ between groups.
SELECT p, hll_info(hll_agg(i, p)) -> 'precision' AS stored
FROM generate_series(1, 100) AS i, generate_series(4, 6) AS p GROUP BY p ORDER BY p;
