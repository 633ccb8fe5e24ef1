-- The counts of intersections and of what is made from them, and merges that would overfill.
\i sql/support/helpers.sql

CREATE TEMP TABLE sides AS
SELECT bloom_agg(i, 100000, 0.01) AS a, bloom_agg(-i, 100000, 0.01) AS apart,
       bloom_agg(i + 60000, 100000, 0.01) AS b, bloom_agg(i + 80000, 100000, 0.01) AS c,
       bloom_agg(i) AS growing, bloom_agg(-i) AS growing_apart, bloom_agg(-i) FILTER (WHERE i <= 5000) AS few
FROM generate_series(1, 100000) AS i;

SELECT name, truth, bloom_count(f), low, high, truth BETWEEN low AND high AS holds,
       bloom_info(f) -> 'version' AS version, f::text::sketch_bloom = f AS reloads
FROM sides, LATERAL (VALUES
  ('a & apart', 0, a & apart), ('growing & apart', 0, growing & apart),
  ('growing & growing_apart', 0, growing & growing_apart), ('a & a', 100000, a & a),
  ('a & b', 40000, a & b), ('growing & b', 40000, growing & b),
  ('a & b & c', 20000, a & b & c), ('a & b & apart', 0, a & b & apart),
  ('one added', 1, bloom_add(a & apart, 7)), ('(a & b) || few', 45000, (a & b) || few),
  ('(a & b) || a', 100000, (a & b) || a), ('(a & b) || (b & c)', 100000, (a & b) || (b & c))
) AS results (name, truth, f), bloom_bounds(f, 0.99);

-- Aggregates and moving frames carry the bounds too.
SELECT place, truth, truth BETWEEN (bounds).low AND (bounds).high AS holds
FROM (SELECT place, truth, bloom_bounds(bloom_merge_agg(f) OVER (ORDER BY place ROWS 2 PRECEDING), 0.99) AS bounds
      FROM sides, LATERAL (VALUES (1, 0, a & apart), (2, 5000, few), (3, 45000, a & b), (4, 45000, b & apart),
                                  (5, 40000, a & apart)) AS parts (place, truth, f)) AS frames;

SELECT * FROM pg_temp.outcomes(
  'growing || (SELECT bloom_agg(i, 1000, 0.01) FROM generate_series(1, 10) AS i) FROM sides',
  'bloom_agg(1, 1000, 0.01) || (SELECT growing FROM sides)',
  'bloom_agg(1, 4.4e8, 0.01)', 'bloom_count(bloom_agg(1, 4.2e8, 0.01))') \g (format=unaligned)
