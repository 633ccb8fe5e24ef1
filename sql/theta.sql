-- sketch_theta: its counts and set operations, against exact SQL.
\i sql/support/helpers.sql
CREATE FUNCTION pg_temp.of_range(first bigint, last bigint, p int DEFAULT 14) RETURNS sketch_theta LANGUAGE sql AS $$
  SELECT theta_agg(v, p) FROM generate_series(first, last) AS v
$$;

-- A set that fits is exact.
SELECT n, theta_count(s), theta_bounds(s), theta_info(s) ->> 'form' AS form, theta_info(s) -> 'hashes' AS hashes, length(s::bytea)
FROM unnest('{1, 2, 1000, 16384, 16385, 200000}'::int[]) AS n, pg_temp.of_range(1, n) AS s;
SELECT theta_info(theta_new()) \g (format=unaligned)
SELECT key, left(value, 12) AS value FROM jsonb_each_text(theta_info(pg_temp.of_range(1, 10000, 8)));

-- A funnel, exact and sampled. Sketches in a table are read in slices.
CREATE TEMP TABLE people AS
SELECT id, pg_temp.uniform(id) < 0.8 AS visited, pg_temp.uniform(-id) < 0.3 AS signed_up, id % 10 = 0 AS paid
FROM generate_series(1, 100000) AS id;
CREATE TEMP TABLE steps AS
SELECT p, theta_agg(id, p) FILTER (WHERE visited) AS visited, theta_agg(id, p) FILTER (WHERE signed_up) AS signed_up,
       theta_agg(id, p) FILTER (WHERE paid) AS paid
FROM people, unnest('{8, 14, 17}'::int[]) AS p GROUP BY p;
SELECT p, expression, truth, theta_count(s), low, high, truth BETWEEN low AND high AS holds
FROM steps, LATERAL (VALUES
  ('v || s', visited || signed_up, (SELECT count(*) FROM people WHERE visited OR signed_up)),
  ('v & s', visited & signed_up, (SELECT count(*) FROM people WHERE visited AND signed_up)),
  ('p - v', paid - visited, (SELECT count(*) FROM people WHERE paid AND NOT visited)),
  ('(v & s) - p', (visited & signed_up) - paid, (SELECT count(*) FROM people WHERE visited AND signed_up AND NOT paid))
) AS results (expression, s, truth), theta_bounds(s, 0.99) ORDER BY p, truth;
SELECT p, round(truth, 4) AS truth, round(estimate::numeric, 4) AS estimate, round(low::numeric, 4) AS low, round(high::numeric, 4) AS high
FROM steps, theta_jaccard(visited, signed_up),
     (SELECT avg((visited AND signed_up)::int) FROM people WHERE visited OR signed_up) AS exact (truth) ORDER BY p;

-- Slices give the bytes that whole sketches do, and so does a column that was set to compress.
CREATE TEMP TABLE inline (p int, visited sketch_theta);
ALTER TABLE inline ALTER visited SET STORAGE main;
INSERT INTO inline SELECT p, visited::text::sketch_theta FROM steps;
SELECT pg_temp.always((a.visited & b.paid, a.visited - b.paid, b.paid - a.visited, i.visited & b.paid) = (v & s, v - s, s - v, v & s)) AS same
FROM steps AS a JOIN inline AS i USING (p), steps AS b,
     LATERAL (SELECT a.visited::text::sketch_theta, b.paid::text::sketch_theta OFFSET 0) AS whole (v, s);
SELECT theta_merge_agg(visited ORDER BY p) = (SELECT visited FROM steps WHERE p = 8) AS coarse_first,
       theta_merge_agg(visited ORDER BY p DESC) = (SELECT visited FROM steps WHERE p = 8) AS fine_first
FROM steps;

-- Disjoint sets give 0, and bounds that say what a sample can hide.
SELECT theta_count(a & b), theta_bounds(a & b), theta_count(a - a) AS less_itself, (a & a) = a AS with_itself,
       (theta_jaccard(a, b)).estimate AS jaccard
FROM pg_temp.of_range(1, 50000) AS a, pg_temp.of_range(50001, 100000) AS b;

-- NULL is the empty set.
SELECT name, theta_count(s), theta_bounds(s), theta_info(s) -> 'precision' AS "precision", s = a AS is_a
FROM pg_temp.of_range(1, 1000, 6) AS a, LATERAL (VALUES
  ('NULL', NULL), ('a & NULL', a & NULL), ('NULL & a', NULL & a), ('a & new', a & theta_new(4)), ('a - NULL', a - NULL),
  ('a - new', a - theta_new(4)), ('NULL - a', NULL - a), ('NULL & NULL', theta_intersect(NULL, NULL)),
  ('NULL - NULL', theta_subtract(NULL, NULL))) AS results (name, s);
SELECT theta_jaccard(a, NULL) AS with_null, theta_jaccard(NULL, NULL) AS of_nulls, theta_jaccard(a, pg_temp.of_range(6, 20)) AS exact,
       theta_jaccard(NULL, pg_temp.of_range(1, 1000, 6)) AS null_with_sampled
FROM pg_temp.of_range(1, 10) AS a;
-- But the aggregate skips it.
SELECT name, theta_count(theta_intersect_agg(s)), theta_intersect_agg(s) IS NULL AS is_null
FROM pg_temp.of_range(1, 10) AS a, pg_temp.of_range(8, 20) AS b,
     LATERAL (VALUES ('NULL between', ARRAY[NULL, a, NULL, b]), ('empty between', ARRAY[a, theta_new(), b]),
                     ('one', ARRAY[a]), ('only NULL', '{NULL, NULL}')) AS lists (name, list), unnest(list) AS s
GROUP BY name ORDER BY name COLLATE "C";

-- Unequal precisions.
SELECT theta_info(fine || coarse) -> 'precision' AS "union", theta_info(fine & coarse) -> 'precision' AS intersection,
       theta_info(fine - coarse) -> 'precision' AS difference, theta_bounds(fine - coarse),
       theta_fold(fine, 5) = pg_temp.of_range(1, 1000, 5) AS folded, theta_fold(coarse, 26) = pg_temp.of_range(1, 10, 26) AS refined
FROM pg_temp.of_range(1, 1000, 12) AS fine, pg_temp.of_range(1, 10, 4) AS coarse;

-- The intersection of many: in a moving frame, and in workers.
CREATE TABLE theta_days AS
SELECT day, CASE WHEN day % 7 > 0 THEN pg_temp.of_range(day * 20, day * 20 + 2000, 8 + day % 3) END AS s
FROM generate_series(1, 40) AS day;
SELECT count(*) FILTER (WHERE moving IS NOT DISTINCT FROM plain) AS frames_equal, min(theta_count(moving)) > 1000 AS none_empty
FROM (SELECT day, theta_intersect_agg(s) OVER (ORDER BY day ROWS 5 PRECEDING) AS moving FROM theta_days) AS a,
     LATERAL (SELECT theta_intersect_agg(s) FROM theta_days WHERE day BETWEEN a.day - 5 AND a.day) AS each (plain);
SELECT theta_intersect_agg(s) AS serial FROM theta_days \gset
SELECT 1221 AS truth, theta_count(:'serial'), theta_bounds(:'serial');
SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SET parallel_leader_participation = off;
SELECT pg_temp.plan_of('SELECT theta_intersect_agg(s) FROM theta_days') ~ 'Gather.*Partial Aggregate' AS in_workers;
SELECT theta_intersect_agg(s) = :'serial' AS same FROM theta_days;
DROP TABLE theta_days;

SELECT * FROM pg_temp.outcomes(
  $$theta_count(theta_add(theta_add(theta_agg(42), '42'), 42.0))$$, $$theta_count(theta_agg((1, 'a'::text)) & theta_agg((1.0, 'a'::varchar)))$$,
  $$theta_agg(1) || theta_agg('a'::text)$$, $$theta_agg(1) & theta_agg('a'::text)$$, $$theta_agg(1) - theta_agg(true)$$,
  $$theta_jaccard(theta_agg(1), theta_agg('a'::text))$$, $$theta_agg(1, 3)$$, $$theta_new(27)$$, $$theta_agg(1, NULL)$$,
  $$theta_fold(pg_temp.of_range(1, 17, 4), 5)$$, $$theta_fold(NULL, 5)$$, $$theta_bounds(NULL, 1)$$,
  $$theta_jaccard(NULL, NULL, NULL)$$, $$hll_agg(1)::bytea::sketch_theta$$) \g (format=unaligned)
