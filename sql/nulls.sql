-- In every family, NULL is the empty sketch.
\i sql/support/helpers.sql
\i sql/support/families.sql
CREATE TEMP TABLE t AS SELECT v::bigint FROM generate_series(1, 20) AS v;

-- An aggregate that saw no value is NULL, and NULL values are skipped.
SELECT * FROM pg_temp.in_all_families($$SELECT {build} FILTER (WHERE false) FROM t$$);
SELECT * FROM pg_temp.in_all_families($$SELECT {build} FROM (VALUES (NULL::bigint), (NULL)) AS t (v)$$);
SELECT * FROM pg_temp.in_all_families($$SELECT {prefix}_merge_agg(NULL::{type}) FROM t$$);
SELECT * FROM pg_temp.in_all_families($$
  SELECT (SELECT {build} FROM (SELECT NULL UNION ALL TABLE t UNION ALL SELECT NULL) AS t (v)) = (SELECT {build} FROM t)$$);

-- Merging with NULL or with a new sketch keeps the data.
SELECT * FROM pg_temp.in_all_families($$
  SELECT (s || NULL = s, NULL || s = s, {prefix}_merge(s, nothing) = s, s || {new} = s, {new} || s = s, nothing || nothing,
          (SELECT {prefix}_merge_agg(one) FROM unnest(ARRAY[NULL, s, NULL]) AS one) = s)
  FROM (SELECT {build}, {build} FILTER (WHERE false) FROM t) AS built (s, nothing)$$);

-- Adding to NULL starts a sketch with the default parameters, which for Bloom is a growing filter.
SELECT * FROM pg_temp.in_all_families($$
  SELECT (SELECT {add} FROM (SELECT NULL::{type}) AS t (s)) = {build} FROM t WHERE v = 7 GROUP BY v$$);

-- Adding NULL changes nothing.
SELECT * FROM pg_temp.in_all_families($$
  SELECT pg_temp.always({add} IS NOT DISTINCT FROM s)
  FROM (SELECT {build} FROM t UNION ALL SELECT NULL) AS sketches (s), (SELECT NULL::bigint) AS nothing (v)$$);
