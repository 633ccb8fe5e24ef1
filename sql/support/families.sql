\set ECHO none
-- Every family, for the tests of the rules that all obey.
--
-- `build` aggregates a bigint column v, and `add` adds v to a sketch s. `coarse` is `build` with
-- coarser parameters. `answer` is what must be equal for two sketches s of the same rows: the bytes,
-- or where those may vary, the answers that are exact.
CREATE TEMP TABLE families (
  place serial, family text, type text, prefix text, build text, coarse text, new text, add text, answer text);
INSERT INTO families (family, type, prefix, build, coarse, new, add, answer) VALUES
  ('hll', 'sketch_hll', 'hll', 'hll_agg(v)', 'hll_agg(v, 7)', 'hll_new()', 'hll_add(s, v)', 's'),
  ('cms', 'sketch_cms', 'cms', 'cms_agg(v)', 'cms_agg(v, 64, 2)', 'cms_new()', 'cms_add(s, v)', 's'),
  ('growing bloom', 'sketch_bloom', 'bloom', 'bloom_agg(v)', 'bloom_agg(v, 30000, 0.01)', 'bloom_new()',
   'bloom_add(s, v)', 's'),
  ('fixed bloom', 'sketch_bloom', 'bloom', 'bloom_agg(v, 20000, 0.01)', 'bloom_agg(v)', 'bloom_new(20000)',
   'bloom_add(s, v)', 's'),
  ('topk', 'sketch_topk', 'topk', 'topk_agg(v)', 'topk_agg(v, 5)', 'topk_new()', 'topk_add(s, v)',
   $$(topk_total(s), topk_info(s) -> 'k', CASE WHEN topk_info(s) ->> 'form' = 'exact' THEN s END)$$),
  ('topk distinct', 'sketch_topk_distinct', 'topk_distinct', 'topk_distinct_agg(v % 100, v)', 'topk_distinct_agg(v % 100, v, 5, 8)',
   'topk_distinct_new()', 'topk_distinct_add(s, v % 100, v)', 's'),
  ('quantile', 'sketch_quantile', 'quantile', 'quantile_agg(v)', 'quantile_agg(v, 0.1)', 'quantile_new()',
   'quantile_add(s, v)', 's'),
  ('theta', 'sketch_theta', 'theta', 'theta_agg(v)', 'theta_agg(v, 7)', 'theta_new()', 'theta_add(s, v)', 's'),
  ('classic hll', 'sketch_classic_hll', 'classic_hll', 'classic_hll_agg(v)', 'classic_hll_agg(v, 7)', 'classic_hll_new()',
   'classic_hll_add(s, v)', 's'),
  ('set', 'sketch_set', 'set', 'set_agg(v)', 'set_agg(v)', 'set_new()', 'set_add(s, v)', 's'),
  ('sliding sum', 'sketch_sliding_sum', 'sliding', 'sliding_sum_agg(v, v)', 'sliding_sum_agg(v, v, 0.1)',
   'sliding_sum_new()', 'sliding_add(s, v, v)',
   $$(sliding_count_bounds(s, 1000000001, 1000000000), sliding_sum_bounds(s, 1000000001, 1000000000), sliding_info(s) -> 'epsilon')$$),
  ('sliding minmax', 'sketch_sliding_minmax', 'sliding', 'sliding_minmax_agg(v, v)', 'sliding_minmax_agg(v, v, 0.1)',
   'sliding_minmax_new()', 'sliding_add(s, v, v)',
   $$(sliding_min(s, 1000000001, 1000000000), sliding_max(s, 1000000001, 1000000000), sliding_info(s) -> 'epsilon')$$),
  ('sliding hll', 'sketch_sliding_hll', 'sliding', 'sliding_hll_agg(v, v % 1000)', 'sliding_hll_agg(v, v % 1000, 7)',
   'sliding_hll_new()', 'sliding_add(s, v, v % 1000)', 's'),
  ('sliding cms', 'sketch_sliding_cms', 'sliding', 'sliding_cms_agg(v, v)', 'sliding_cms_agg(v, v, 64, 2, 0.3)',
   'sliding_cms_new()', 'sliding_add(s, v, v)',
   -- Merged into a grid of one counter, it counts all its rows. Five values make that grid.
   $$(sliding_frequency(s, 1, 1000000001, 1000000000), sliding_frequency(s, 1000, 1000000001, 1000000000), sliding_info(s) - 'bytes',
      sliding_frequency(s || (SELECT sliding_cms_agg(i, i, 1, 1, 0.2) FROM generate_series(1, 5) AS i), 1, 1000000001, 1000000000))$$);

-- Runs a query for each family, with its columns put in for {build} and the like, and returns the
-- one value or the error. same(a, b) compares two sketches by `answer`.
CREATE FUNCTION pg_temp.for_each_family(query text) RETURNS TABLE (family text, outcome text)
LANGUAGE plpgsql AS $$
DECLARE
  one families;
  field record;
  filled text;
BEGIN
  FOR one IN SELECT * FROM families ORDER BY place LOOP
    filled := query;
    FOR field IN SELECT * FROM jsonb_each_text(to_jsonb(one)) LOOP
      filled := replace(filled, '{' || field.key || '}', field.value);
    END LOOP;
    family := one.family;
    outcome := pg_temp.outcome('(' || filled || ')');
    RETURN NEXT;
  END LOOP;
END $$;

DO $$
DECLARE
  one families;
BEGIN
  FOR one IN SELECT DISTINCT ON (type) * FROM families LOOP
    EXECUTE format($f$
      CREATE FUNCTION pg_temp.same(a %1$s, b %1$s) RETURNS boolean LANGUAGE sql AS $b$
        SELECT (a IS NULL) = (b IS NULL)
           AND (SELECT (%2$s)::text FROM (SELECT a) AS t (s)) IS NOT DISTINCT FROM (SELECT (%2$s)::text FROM (SELECT b) AS t (s))
      $b$ $f$, one.type, one.answer);
  END LOOP;
END $$;

-- One row when all families agree, which keeps the expected output short.
CREATE FUNCTION pg_temp.in_all_families(query text) RETURNS TABLE (outcome text, families text)
LANGUAGE sql AS $$
  SELECT outcome, CASE WHEN count(*) = (SELECT count(*) FROM families) THEN 'all' ELSE string_agg(family, ', ') END
  FROM pg_temp.for_each_family(query) GROUP BY outcome ORDER BY outcome COLLATE "C"
$$;
\set ECHO all
