-- sketch_classic_hll. test/cluster/postgresql_hll.pl sets it beside postgresql-hll itself.
\i sql/support/helpers.sql
CREATE TEMP TABLE written (value text, count int, modifiers int[], hex text, place serial);
\copy written (value, count, modifiers, hex) FROM 'test/golden/postgresql-hll/values.tsv'

-- An import is the sketch of the same rows. An export is the same bytes, unless those list hashes.
SELECT value, count, modifiers, ('{empty,explicit,sparse,full}'::text[])[get_byte(theirs, 0) % 16] AS form,
       classic_hll_count(s),
       pg_temp.outcome(format('coalesce(classic_hll_agg(%s, %s, %s), classic_hll_new(%2$s, %3$s)) = %L FROM generate_series(1, %s) AS i',
                              value, modifiers[1], modifiers[2], s, count)) AS as_built,
       classic_hll_export(s, modifiers[3], modifiers[4]) = theirs AS exported_alike
FROM written, decode(hex, 'hex') AS theirs, classic_hll_import(theirs) AS s ORDER BY place;

-- Against exact counts, on both sides of 2.5 values a register.
SELECT n, classic_hll_count(s), low, high, n BETWEEN low AND high AS holds,
       classic_hll_info(s) ->> 'form' AS form, length(s::bytea) AS bytes
FROM unnest('{1, 2, 10, 100, 500, 1000, 5120, 6000, 100000}'::int[]) AS n,
     LATERAL (SELECT classic_hll_agg(i % n) FROM generate_series(1, 2 * n) AS i) AS built (s), classic_hll_bounds(s, 0.999);
SELECT round(avg(classic_hll_count(s)) / 320 - 1, 3) AS bias
FROM (SELECT classic_hll_agg(i, 7) FROM generate_series(0, 319999) AS i GROUP BY i / 320) AS sets (s);
SELECT classic_hll_info(s) - 'expected_error' AS info, round((classic_hll_info(s) -> 'expected_error')::numeric, 3) AS expected_error
FROM (SELECT classic_hll_agg(i, 12, 6) FROM generate_series(1, 100000) AS i) AS built (s);

-- The hash follows the type, and a hash that is given is taken as it is.
CREATE DOMAIN pg_temp.id AS bigint;
SELECT classic_hll_count(classic_hll_agg(i) || classic_hll_agg(i::bigint)) AS two_widths,
       classic_hll_agg(i::pg_temp.id) = classic_hll_agg(i::bigint) AS domain,
       classic_hll_agg(i::varchar) = classic_hll_agg(i::text) AS "varchar",
       classic_hll_agg(classic_hll_hash(i)) = classic_hll_agg(i) AS hashed_first,
       classic_hll_agg(classic_hll_hash(i)::bigint::classic_hll_hashval) = classic_hll_agg(i) AS hashed_elsewhere,
       classic_hll_agg(classic_hll_hash(i, 7)) = classic_hll_agg(i) AS other_seed
FROM generate_series(1, 10) AS i;
CREATE TEMP TABLE long AS SELECT repeat('é', 5000) AS packed, string_agg(md5(i::text), '') AS toasted FROM generate_series(1, 500) AS i;
SELECT classic_hll_add(NULL, packed) = classic_hll_add(NULL, packed || '') AS packed,
       classic_hll_add(NULL, toasted) = classic_hll_add(NULL, toasted || '') AS toasted,
       classic_hll_add(NULL, 'a') = classic_hll_add(NULL, 'a'::text) AS untyped,
       classic_hll_add(NULL, sketch_text('a')) = classic_hll_add(NULL, 'a'::text) AS wrapped
FROM long;

-- Unequal sizes and widths merge to the least of each.
SELECT (classic_hll_agg(i, 14, 3) FILTER (WHERE i <= 600) || classic_hll_agg(i, 9, 6) FILTER (WHERE i > 400)) = classic_hll_agg(i, 9, 3) AS merged,
       classic_hll_agg(i, 14, 6)::sketch_classic_hll(10) = classic_hll_agg(i, 10) AS cast
FROM generate_series(1, 1000) AS i;

-- Narrow registers fill up.
SELECT classic_hll_agg(i, 4, 2) AS full FROM generate_series(1, 1000) AS i \gset
SELECT classic_hll_bounds(s), classic_hll_info(s), sketch_summary(s) FROM CAST(:'full' AS sketch_classic_hll) AS s \g (format=unaligned)
SELECT classic_hll_count(:'full');

SELECT * FROM pg_temp.outcomes(
  'classic_hll_count(NULL)', 'classic_hll_bounds(NULL)', 'classic_hll_import(NULL)', 'classic_hll_export(NULL)',
  'classic_hll_export(classic_hll_new())', 'classic_hll_export(classic_hll_new(17, 8), 1024, 0)',
  'classic_hll_export(NULL, 3)', 'classic_hll_export(NULL, NULL)', 'classic_hll_export(NULL, 0, 2)',
  $$classic_hll_count(classic_hll_agg(''))$$,
  'classic_hll_agg(1, 18)', 'classic_hll_agg(1, 11, 9)', 'classic_hll_agg(1, 11, NULL)',
  'classic_hll_agg(i, 10 + i) FROM generate_series(1, 2) AS i', 'classic_hll_agg(i, 10, i) FROM generate_series(1, 2) AS i',
  '(-5)::classic_hll_hashval', 'classic_hll_hash(1) + 1', 'hll_agg(classic_hll_hash(1))', 'hll_agg(now()::sketches_start)',
  'classic_hll_agg((1, 2))', 'classic_hll_agg(ARRAY[(1, 2)])', $$classic_hll_agg('08002b0102030405'::macaddr8)$$,
  'classic_hll_agg(classic_hll_new())', 'classic_hll_add(NULL, hll_new())',
  'classic_hll_import(classic_hll_new()::bytea)', $$classic_hll_import('\x108b7f')$$, $$classic_hll_import('\x148b7f00')$$,
  'classic_hll_new(4)::sketch_classic_hll(14, 6) = classic_hll_new(14, 6)', 'classic_hll_add(NULL, 1)::sketch_classic_hll(14)',
  'classic_hll_agg(1, 11, 4)::sketch_classic_hll(11)', 'NULL::sketch_classic_hll(11, bigint)', 'NULL::sketch_classic_hll(11, 5, -1, 1)',
  $$format_type('sketch_classic_hll'::regtype, sketches_internal.sketches_classic_hll_typmod_in('{14}'))$$) \g (format=unaligned)
