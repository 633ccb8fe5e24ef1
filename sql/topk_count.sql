-- topk_count and topk_bounds, against exact SQL.
\i sql/support/helpers.sql
\pset format unaligned
\pset fieldsep ' | '

CREATE TEMP TABLE data AS SELECT i % 10 AS part, pg_temp.zipf(i, 5000) AS v FROM generate_series(1, 30000) AS i;
CREATE TEMP TABLE exact AS SELECT key, count(v) AS truth FROM generate_series(0, 5001) AS key LEFT JOIN data ON v = key GROUP BY key;
CREATE TEMP TABLE sketched AS
SELECT k, topk_merge_agg(ids) AS ids, topk_merge_agg(urls) AS urls
FROM (SELECT k, topk_agg(v, k) AS ids, topk_agg('/' || md5(v::text), k) AS urls FROM data, unnest(ARRAY[10, 100, 1000]) AS k GROUP BY k, part) AS parts
GROUP BY k;

-- Every value, listed or not, agrees with the truth and with the list.
CREATE FUNCTION pg_temp.checked(s sketch_topk, as_url boolean) RETURNS TABLE (listed bigint, bounds_hold boolean, as_listed boolean)
LANGUAGE sql AS $$
  SELECT count(item.value), pg_temp.always(truth BETWEEN (bounds).low AND (bounds).high),
         pg_temp.always((found, (bounds).low, (bounds).high) = (coalesce(item.count, 0), coalesce(item.low, 0), coalesce(item.high, max_error)))
  FROM (SELECT truth, probe, CASE WHEN as_url THEN topk_count(s, probe) ELSE topk_count(s, key) END AS found, topk_bounds(s, probe) AS bounds
        FROM exact, LATERAL (SELECT CASE WHEN as_url THEN '/' || md5(key::text) ELSE key::text END) AS p (probe) OFFSET 0) AS answers
       LEFT JOIN topk_items(s, 100000) AS item ON value = probe, CAST(topk_info(s) ->> 'max_error' AS bigint) AS max_error
$$;
SELECT k, as_url, topk_info(s) ->> 'form' AS form, checked.*
FROM sketched, LATERAL (VALUES (ids, false), (urls, true)) AS both_kinds (s, as_url), pg_temp.checked(s, as_url) ORDER BY 1, 2;

-- One call site meets sketches in turn, and new ones of one size at one address.
SELECT pg_temp.always(truth BETWEEN (topk_bounds(ids, key)).low AND (topk_bounds(ids, key)).high) AS in_turn
FROM (SELECT * FROM exact, sketched WHERE key % 100 = 1 ORDER BY key OFFSET 0) AS pairs;
SELECT pg_temp.always((SELECT sum(topk_count(s, probe) * probe) FROM generate_series(1, 30) AS probe) = 2 * i) AS each_its_own
FROM (SELECT i, topk_add(NULL, i, 2) AS s FROM generate_series(1, 30) AS i OFFSET 0) AS sketches;

-- Probes read as they do for an exact Count-Min sketch.
SELECT stored, probe, pg_temp.outcome(format('(topk_count(s, %2$s), topk_bounds(s, %2$s)) FROM (SELECT topk_agg(v) AS s FROM (SELECT unnest(ARRAY[%1$s])) AS input (v)) AS t', stored, probe)) AS ours,
       pg_temp.outcome(format('(topk_count(topk_agg(v), %2$s), topk_bounds(topk_agg(v), %2$s)) FROM (SELECT unnest(ARRAY[%1$s])) AS input (v)', stored, probe))
     = pg_temp.outcome(format('(cms_count(cms_agg(v), %2$s), cms_bounds(cms_agg(v), %2$s)) FROM (SELECT unnest(ARRAY[%1$s])) AS input (v)', stored, probe)) AS as_cms
FROM (VALUES ('42, 42', '42.0'), ('42', $$'42'$$), ('42', '43::int2'), ('42', 'NULL'), ('42', 'NULL::int'), ('42', 'true'), ('42', $$'x'$$),
             ($$'42'$$, '42'), ('19.9::real', $$'19.90'$$), ('19.9', '19.9::real'), ($$'ab'::char(4)$$, $$'ab  '$$),
             ($$'ab ', 'ab', 'ab'$$, $$'ab '$$), ($$'ab  '$$, $$'ab'::char(4)$$), ($$''$$, $$''::varchar$$),
             ($$date '2024-01-02'$$, $$'2024-01-02'$$), ($$(7, 0.1::real)$$, $$('7', '0.1')$$), ('NULL::int', '1')) AS cases (stored, probe);
SELECT topk_count(topk_new(), 1), topk_bounds(topk_new(), 'a'), topk_count(topk_agg(1), repeat('1', 40000)) AS too_long_to_hold;
PREPARE probe AS SELECT topk_count(ids, $1) = truth AS untyped_parameter FROM sketched, exact WHERE k = 1000 AND key = 7;
EXECUTE probe('7');
