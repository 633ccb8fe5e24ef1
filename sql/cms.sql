-- sketch_cms, against exact SQL.
\i sql/support/helpers.sql

CREATE TEMP TABLE events AS
SELECT 'skewed' AS data, i, pg_temp.zipf(i, 20000) AS key FROM generate_series(1, 100000) AS i
UNION ALL SELECT 'uniform', i, (pg_temp.uniform(i) * 20000)::int FROM generate_series(1, 100000) AS i;
CREATE TEMP TABLE exact AS SELECT data, key, count(*) AS truth FROM events GROUP BY 1, 2;
CREATE TEMP TABLE sketched AS SELECT data, cms_agg(key) AS s FROM events GROUP BY 1;

SELECT data, pg_temp.always(cms_count(s, key) >= truth) AS never_under,
       avg((cms_count(s, key) - truth > exp(1) * cms_total(s) / 2048)::int) <= exp(-5) AS classic_bound_holds,
       avg((truth BETWEEN low AND high IS TRUE)::int) >= 0.95 AS own_bounds_hold,
       max(high - low) AS widest_bounds, max(round(exp(1) * cms_total(s) / 2048)) AS classic_bound
FROM sketched JOIN exact USING (data), cms_bounds(s, key) GROUP BY data ORDER BY data;

SELECT cms_info(s) - 'expected_error' AS info FROM sketched ORDER BY data;

-- Few values are exact and small.
SELECT cms_count(s, 'a') AS a, cms_count(s, 'b') AS b, cms_count(s, 'z') AS z, cms_bounds(s, 'a'),
       cms_total(s), pg_column_size(s) AS bytes
FROM (SELECT cms_agg(v) AS s FROM unnest('{a,b,a,c,NULL,a}'::text[]) AS v) AS few;

-- Weights stand for repeated rows.
SELECT data, cms_weighted_agg(key, truth) = (SELECT s FROM sketched WHERE data = exact.data) AS same
FROM exact GROUP BY data ORDER BY data;

-- Unequal sizes merge to the narrower and the shallower. A width is rounded up.
SELECT cms_agg(key, 4096, 3) FILTER (WHERE i % 2 = 0) || cms_agg(key, 500, 6) FILTER (WHERE i % 2 = 1)
         = cms_agg(key, 512, 3) AS folded
FROM events;

-- Taking out a part, from a grid and from exact counts.
SELECT cms_agg(key) - cms_agg(key) FILTER (WHERE data = 'uniform') = cms_agg(key) FILTER (WHERE data = 'skewed') AS grid,
       cms_agg(key) - cms_agg(key) FILTER (WHERE i < 9) = cms_agg(key) FILTER (WHERE i >= 9) AS few_from_grid,
       cms_agg(key) FILTER (WHERE i < 99) - cms_agg(key) FILTER (WHERE i < 9)
         = cms_agg(key) FILTER (WHERE i BETWEEN 9 AND 98) AS exact,
       cms_total(cms_agg(key) - cms_agg(key)) AS all_of_it
FROM events;
SELECT a.s - b.s FROM sketched AS a, sketched AS b WHERE a.data < b.data;

SELECT truth, cms_inner_product(s, s), truth BETWEEN low AND high AS within
FROM sketched, cms_inner_product_bounds(s, s),
     (SELECT sum(truth * truth) AS truth FROM exact WHERE data = 'skewed') AS self_join
WHERE data = 'skewed';

-- Arguments are not changed in place.
SELECT cms_total(s) AS before, cms_total(s - s) AS subtracted, cms_total(s || s) AS merged,
       cms_total(cms_add(s, 1, 5)) AS added, cms_total(s) AS after
FROM (SELECT cms_agg(key) AS s FROM events OFFSET 0) AS one;

SELECT * FROM pg_temp.outcomes(
  'cms_count(NULL, 1)', 'cms_bounds(NULL, 1)', 'cms_total(NULL)', 'cms_count(cms_agg(1), NULL)',
  'cms_bounds(cms_agg(1), NULL)', 'cms_inner_product(cms_agg(1), NULL)', 'cms_agg(1) - NULL = cms_agg(1)',
  'NULL - cms_agg(1)', 'cms_agg(1) - cms_agg(2)',
  'cms_weighted_agg(1, 0)', 'cms_weighted_agg(1, NULL)', 'cms_add(NULL, 1, 0)', 'cms_weighted_agg(1, -1)', 'cms_add(NULL, 1, -1)',
  'cms_count(cms_weighted_agg(1, 3000000000), 1) FROM generate_series(1, 2)',
  'cms_weighted_agg(1, 5000000000000000000) FROM generate_series(1, 2)',
  'cms_add(NULL, 1, 9223372036854775807) || cms_agg(2)',
  'cms_inner_product(cms_add(NULL, 1, 4000000000), cms_add(NULL, 1, 4000000000))',
  'cms_agg(1, 0, 5)', 'cms_agg(1, 2048, 33)', 'cms_agg(1, NULL, 5)', 'cms_new(16777216, 5)',
  'cms_agg(i, 64 * i, 2) FROM generate_series(1, 2) AS i',
  $$cms_info(cms_new(depth => 3)) -> 'width'$$,
  'cms_width(0.001)', 'cms_depth(0.01)', 'cms_width(0)', 'cms_depth(1)', 'cms_width(NULL)');

-- An exact sketch that holds a text as written counts only that. Otherwise it may be of char(n) or of real.
SELECT probe, cms_count(s, probe), cms_bounds(s, probe), sliding_frequency(recent, probe, 1000, 1000) AS sliding
FROM (SELECT cms_agg(v) AS s, sliding_cms_agg(v, 1) AS recent
      FROM generate_series(1, 1000) AS i, concat('ab', CASE WHEN i = 1 THEN ' ' END) AS v) AS sketches,
     unnest(ARRAY['ab', 'ab ', 'ab  ']) AS probe;
SELECT cms_count(cms_add(cms_add(NULL, 123456792, 999), 123456790), '123456790') AS id,
       cms_count(cms_add(NULL, 123456789::real, 999), '123456790') AS "real";
