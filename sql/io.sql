-- In every family, stored bytes come back whole, and damaged ones are refused on the way in.
\i sql/support/helpers.sql
\i sql/support/families.sql
CREATE TEMP TABLE t AS SELECT v::bigint FROM generate_series(1, 3000) AS v;

SET bytea_output = escape;
SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.always(s::text ~ '^\\x[0-9a-f]+$' AND s::text::{type} = s AND s::bytea::{type} = s
                  AND (' ' || overlay(upper(s::text) PLACING 'x' FROM 2) || E'\r\n')::{type} = s
                  AND ({prefix}_info(s) ->> 'bytes')::int = length(s::bytea) AND {prefix}_info(s) ->> 'type' = '{type}')
  FROM (SELECT {build} FROM t GROUP BY v > 3 UNION ALL SELECT {new}) AS sketches (s)$$);
RESET bytea_output;

-- Equality, order and hashing.
SELECT * FROM pg_temp.in_all_families($$
  SELECT (count(*), count(DISTINCT s), count(DISTINCT hash_array(ARRAY[s])), count(*) FILTER (WHERE s <> {new}))
  FROM (SELECT {build} FROM t, generate_series(1, 2) AS copy WHERE v <= 9 GROUP BY copy, v % 3) AS sketches (s)$$);

-- Every truncation and every changed byte, of a small sketch and of the start and end of a large one.
SELECT * FROM pg_temp.in_all_families($$
  SELECT string_agg(DISTINCT left(pg_temp.outcome(format(way, damaged) || ' IS NULL'), 5), ', ')
  FROM (SELECT {build}::bytea FROM t GROUP BY v > 3) AS sketches (sound),
       LATERAL (SELECT generate_series(0, least(length(sound), 90) - 1) UNION SELECT length(sound) - 1) AS places (place),
       LATERAL (VALUES (substr(sound, 1, place)), (sound || '\x00'::bytea),
                       (CASE place WHEN 1 THEN '' ELSE set_byte(sound, place, get_byte(sound, place) # 4) END)) AS damages (damaged),
       (VALUES ('%L::{type}'), ('%L::bytea::{type}')) AS ways (way)$$);

SELECT * FROM pg_temp.outcomes(
  $$''::sketch_hll$$, $$'a'::sketch_hll$$, $$'hello'::sketch_hll$$, $$'\xzz'::sketch_hll$$,
  $$cms_agg(1)::bytea::sketch_hll$$, $$hll_agg(1)::text::sketch_bloom$$,
  $$set_byte(hll_agg(1)::bytea, 9, 7)::sketch_hll$$, $$set_byte(hll_agg(1)::bytea, 1, 2)::sketch_hll$$);

-- Binary COPY, by way of a file in the results folder.
CREATE TEMP TABLE raw (sketch bytea);
CREATE TEMP TABLE loaded (sketch sketch_quantile);
INSERT INTO raw SELECT quantile_agg(v) FROM t;
\copy raw TO 'results/sketch.copy' (FORMAT binary)
\copy loaded FROM 'results/sketch.copy' (FORMAT binary)
SELECT quantile_count(sketch) FROM loaded;
UPDATE raw SET sketch = substr(sketch, 1, 100);
\copy raw TO 'results/sketch.copy' (FORMAT binary)
\copy loaded FROM 'results/sketch.copy' (FORMAT binary)
SELECT pg_temp.always(typreceive::text = replace(type, 'sketch_', 'sketches_internal.sketches_') || '_recv') AS each_has_its_own_receiver
FROM families JOIN pg_type ON oid = type::regtype;
