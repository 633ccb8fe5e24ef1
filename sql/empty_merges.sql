-- In every family, an empty sketch changes nothing in a merge, whatever its parameters.
\i sql/support/helpers.sql
\i sql/support/families.sql
CREATE TEMP TABLE t AS SELECT v::bigint FROM generate_series(1, 3000) AS v;
ALTER TABLE families ADD other text;
UPDATE families SET other = call FROM (VALUES
  ('hll', 'hll_new(4)'), ('cms', 'cms_new(4, 1)'), ('growing bloom', 'bloom_new(10)'), ('fixed bloom', 'bloom_new(10)'),
  ('topk', 'topk_new(1)'), ('quantile', 'quantile_new(0.5)'), ('sliding sum', 'sliding_sum_new(0.5)'),
  ('sliding minmax', 'sliding_minmax_new(0.5)'), ('sliding hll', 'sliding_hll_new(4)'),
  ('sliding cms', 'sliding_cms_new(4, 1, 0.5)'), ('theta', 'theta_new(4)'),
  ('classic hll', 'classic_hll_new(4, 1)'), ('set', 'set_new()'),
  ('topk distinct', 'topk_distinct_new(1, 8)')) AS empties (name, call)
WHERE family = name;

SELECT * FROM pg_temp.in_all_families($$
  SELECT (s || {other}) = s AND ({other} || s) = s AND ({other} || {other} || s) = s FROM (SELECT {build} FROM t) AS built (s)$$);
SELECT * FROM pg_temp.in_all_families($$
  SELECT (SELECT {prefix}_merge_agg(part) FROM unnest(ARRAY[{other}, NULL, s, {other}]) AS part) = s
  FROM (SELECT {build} FROM t) AS built (s)$$);
-- Each frame holds the sketch once or twice, beside empty ones.
SELECT * FROM pg_temp.in_all_families($$
  SELECT count(*) FILTER (WHERE pg_temp.same(moving, CASE WHEN n % 2 = 1 AND n > 1 THEN s || s ELSE s END)) || ' frames equal'
  FROM (SELECT n, s, {prefix}_merge_agg(CASE WHEN n % 2 = 1 THEN s ELSE {other} END) OVER (ORDER BY n ROWS 2 PRECEDING) AS moving
        FROM (SELECT {build} FROM t) AS built (s), generate_series(1, 9) AS n) AS frames$$);

SELECT cms_info(cms_agg(v::text, 262144, 5) || cms_new()) -> 'width' AS width,
       cms_info(cms_agg(v, 262144, 5) - cms_new()) -> 'width' AS after_subtracting,
       hll_info(hll_agg(v, 14) || hll_new()) -> 'precision' AS "precision",
       hll_info(hll_new(14) || hll_new()) -> 'precision' AS of_two_empty
FROM t;

-- One that was trimmed empty still knows which time it has lost.
SELECT sliding_info(sliding_count_agg(v) || sliding_trim(sliding_add(NULL::sketch_sliding_sum, 1), 5, 100)) -> 'trimmed_through' AS trimmed_through
FROM t;

-- An HLL that is still exact can take any precision.
CREATE TEMP TABLE fine (s sketch_hll(14));
INSERT INTO fine VALUES (NULL);
UPDATE fine SET s = hll_add(s, 1);
INSERT INTO fine SELECT hll_agg(v) FROM t WHERE v <= 512;
SELECT hll_count(s), s = (SELECT hll_agg(v, 14) FROM t WHERE v <= hll_count(s)) AS as_if_built_so FROM fine ORDER BY 1;
INSERT INTO fine SELECT hll_agg(v) FROM t WHERE v <= 513;
