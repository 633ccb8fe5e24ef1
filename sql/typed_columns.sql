-- A column can declare the size of its sketches and their kind of value.
\i sql/support/helpers.sql
\pset format unaligned
\pset fieldsep ' | '
\pset footer off

-- How each is read and printed. What is printed reads back as the same.
CREATE FUNCTION pg_temp.declared(type text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  printed text;
BEGIN
  EXECUTE format('CREATE TEMP TABLE one (s %s)', type);
  SELECT format_type(atttypid, atttypmod) INTO printed FROM pg_attribute WHERE attrelid = 'one'::regclass AND attnum = 1;
  EXECUTE format('ALTER TABLE one ADD again %s', printed);
  IF (SELECT count(DISTINCT atttypmod) FROM pg_attribute WHERE attrelid = 'one'::regclass AND attnum > 0) > 1 THEN
    printed := printed || ' READS BACK OTHERWISE';
  END IF;
  DROP TABLE one;
  RETURN printed;
EXCEPTION WHEN OTHERS THEN
  RETURN SQLSTATE || ' ' || SQLERRM;
END $$;
CREATE TYPE pg_temp.mood AS ENUM ('fine');
SELECT type, pg_temp.declared(type) FROM unnest(ARRAY[
  'sketch_hll(12)', 'sketch_hll(12, uuid)', 'sketch_hll(bigint)', 'sketch_hll(14, text)[]', $$sketch_hll('pg_temp.mood')$$,
  $$sketch_hll('int[]')$$, 'sketch_hll(record)', 'sketch_hll(pg_class)', 'sketch_theta(26, inet)', 'sketch_topk(10000, jsonb)',
  'sketch_cms(1000, 3)', 'sketch_cms(1, 1, date)', 'sketch_cms(16777216, 4, timestamptz)', 'sketch_quantile(0.005)',
  'sketch_quantile(1e-5, interval)', 'sketch_quantile(0.5, timestamp)', 'sketch_bloom(bytea)', 'sketch_sliding_hll(boolean)', 'sketch_sliding_cms(time)',
  'sketch_hll(3)', 'sketch_hll(12.5)', 'sketch_hll(12, 13)', 'sketch_hll(uuid, 12)', 'sketch_hll(uuid, text)', 'sketch_hll(12, uid)', 'sketch_hll(json)',
  $$sketch_hll('record[]')$$, 'sketch_cms(2048)', 'sketch_cms(16777216, 32)', 'sketch_topk(0)', 'sketch_quantile(0.012345678)', 'sketch_quantile(uuid)', 'sketch_bloom(1000)',
  'sketch_sliding_sum(1)']) AS type;

-- A finer sketch is folded, and an exact one takes any size, as if it had been built so. A coarser one is refused.
SELECT type, pg_temp.outcome(format('%s::%s = %s FROM generate_series(1, 20000) AS i', finer, type, own)) AS folds,
       pg_temp.outcome(format('%s::%s = %s FROM generate_series(1, 3) AS i', coarser, type, own)) AS exact_fits,
       pg_temp.outcome(format('%s::%s FROM generate_series(1, 20000) AS i', coarser, type)) AS coarser
FROM (VALUES ('sketch_hll(10)', 'hll_agg(i, 12)', 'hll_agg(i, 10)', 'hll_agg(i, 8)'),
             ('sketch_theta(10, number)', 'theta_agg(i, 12)', 'theta_agg(i, 10)', 'theta_agg(i, 8)'),
             ('sketch_cms(256, 3)', 'cms_agg(i, 512, 4)', 'cms_agg(i, 256, 3)', 'cms_agg(i, 512, 2)'),
             ('sketch_topk(20)', 'topk_agg(i % 300, 50)', 'topk_agg(i % 300, 20)', 'topk_agg(i % 300, 5)'),
             ('sketch_quantile(0.001)', 'quantile_agg(i, 0.0001)', 'quantile_agg(i, 0.001)', 'quantile_agg(i, 0.1)'),
             ('sketch_quantile(0.0002, date)', $$quantile_agg(date '2000-01-01' + i, 0.0001)$$, $$quantile_agg(date '2000-01-01' + i, 0.0002)$$,
              $$quantile_agg(date '2000-01-01' + i, 0.01)$$)) AS sizes (type, finer, own, coarser);

CREATE TEMP TABLE daily (users sketch_hll(14, uuid), pages sketch_topk(500, text), ids sketch_bloom(bigint), took sketch_quantile(interval),
                         pairs sketch_cms(record), tags sketch_theta('text[]'));
CREATE FUNCTION pg_temp.written(statement text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE statement;
  RETURN 'written';
EXCEPTION WHEN OTHERS THEN
  RETURN SQLSTATE || ' ' || SQLERRM;
END $$;
\set id '''a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'''
INSERT INTO daily DEFAULT VALUES;
SELECT change, pg_temp.written('UPDATE daily SET ' || change) FROM unnest(ARRAY[
  -- A parameter that a driver sent as text.
  format('users = hll_add(users, %L::text)', :id), format('users = hll_add(users, %L::uuid)', :id), 'users = hll_add(NULL, 1)::bytea',
  $$pages = topk_add(pages, '/')$$, 'pages = topk_add(NULL, 1)', $$ids = bloom_add(ids, '1')$$,
  -- An empty sketch takes the column's kind, and then reads text as that.
  'ids = bloom_new()', $$ids = bloom_add(ids, '1')$$,
  'took = quantile_new()', 'took = quantile_add(took, 1)', $$took = quantile_add(took, interval '1 s')$$,
  'pairs = cms_add(pairs, 1)', $$pairs = cms_add(pairs, (1, 'a'::text))$$,
  'tags = theta_add(tags, ARRAY[1])', $$tags = theta_add(tags, 'a'::text)$$, $$tags = theta_add(tags, ARRAY['a'])$$]) AS change;
SELECT hll_info(users) -> 'precision' AS precision, topk_info(pages) -> 'k' AS k, ids @> 1 AS found, quantile_count(took) FROM daily;

-- COPY and ALTER TABLE check too. An import gets its kind, and a difference is as coarse as its sample.
\set VERBOSITY sqlstate
COPY daily (users) FROM stdin;
\\x010101010c000003000001042e79db02b80ac3b3
\.
\set VERBOSITY default
SELECT * FROM pg_temp.outcomes(
  $$theta_info(theta_import(theta_export(theta_add(NULL, 1)))::sketch_theta(bigint)) ->> 'kind'$$,
  '(theta_agg(i) - theta_agg(-i, 4))::sketch_theta(14) FROM generate_series(1, 1000) AS i',
  'sketches_internal.sketches_cms_apply_typmod(cms_new(), 16777215)', 'sketches_internal.sketches_hll_apply_typmod(hll_new(), 2147483647)');
SELECT pg_temp.written('ALTER TABLE daily ALTER pages TYPE sketch_topk(10, uuid)') AS to_other_kind,
       pg_temp.written('ALTER TABLE daily ALTER pages TYPE sketch_topk(10)') AS to_other_size;
