-- One short line about a sketch of any type.
\i sql/support/helpers.sql
\i sql/support/families.sql
\pset format unaligned
\pset fieldsep ' | '
\pset footer off
SET client_encoding = UTF8;

SELECT * FROM pg_temp.in_all_families($$SELECT regexp_replace(sketch_summary({new}), '\d+', 'N')$$);
SELECT * FROM pg_temp.in_all_families('SELECT sketch_summary(NULL::{type})');
SELECT * FROM pg_temp.for_each_family('SELECT sketch_summary({build}) FROM generate_series(1, 3::bigint) AS v');
-- The true count is 20,000, and the true sum 200,010,000.
SET sketches.enable_batch_scan = off;
SELECT * FROM pg_temp.for_each_family('SELECT sketch_summary({build}) FROM generate_series(1, 20000::bigint) AS v');

SELECT unnest(ARRAY[
  sketch_summary(topk_agg(E'two\nlines and more ' || repeat('é', 40))),
  sketch_summary(quantile_agg(i * interval '1 s')),
  sketch_summary(quantile_agg(timestamptz '2026-01-01' + i * interval '1 hour')),
  sketch_summary(quantile_agg(CASE i WHEN 1 THEN '-infinity' ELSE date '2026-01-01' + i END)),
  sketch_summary(quantile_agg(-i / 7e6)),
  sketch_summary(sliding_trim(sliding_count_agg(i), 10, 100)),
  sketch_summary(theta_agg(i, 4) & theta_agg(-i, 4)),
  sketch_summary(bloom_agg(i, 2e6, 0.01) || (SELECT bloom_agg(j, 2e6, 0.01) FROM generate_series(1, 400000) AS j))]) AS line
FROM generate_series(1, 100) AS i;

SET client_encoding = LATIN1;
SELECT sketch_summary(hll_agg(i)) FROM generate_series(1, 20000) AS i;
