-- min_by and max_by, against ORDER BY in every kind of plan.
\pset format unaligned
\pset fieldsep ' | '
\pset footer off
\pset null NULL

SELECT min_by(v, at), max_by(v, at) FROM (VALUES ('b', 2), ('a', 3), ('c', 1)) AS t (v, at);
-- A row with no rank doesn't count, and one with no value does.
SELECT min_by(v, at), max_by(v, at) FROM (VALUES ('b', 2), ('a', NULL), (NULL, 1)) AS t (v, at);
SELECT min_by(1, NULL::int), max_by(1, 1) FILTER (WHERE false);

-- Ties go to a value, then to the least or greatest one, and are the same in any order.
CREATE TEMP TABLE ties AS
SELECT * FROM (VALUES (1, 1.0, '{"b": 1}'::json, 0::float8), (2, 1.00, '{"a": 2}', '-0'), (3, NULL, NULL, NULL), (4, 0.5, '[]', 0)) AS t (id, n, j, f);
SELECT DISTINCT min_by(n, 0 ORDER BY place), max_by(n, 0 ORDER BY place), min_by(j, 0 ORDER BY place)::text AS least_json,
       max_by(j, 0 ORDER BY place)::text AS greatest_json, max_by(f, 0 ORDER BY place)::text AS zero
FROM ties, generate_series(1, 50) AS shuffle, hashint4(id * 100 + shuffle) AS place GROUP BY shuffle;

CREATE TYPE pg_temp.size AS ENUM ('small', 'large');
CREATE DOMAIN pg_temp.code AS varchar(3);
SELECT max_by(ARRAY[i, i], i::text::pg_temp.code) AS arrays, max_by((i, 'x'), (i % 2, -i)) AS rows,
       max_by(i, (ARRAY['large', 'small'])[1 + i % 2]::pg_temp.size) AS enums, min_by(point(i, i), md5(i::text)::uuid) AS uuids,
       max_by(i, CASE i WHEN 3 THEN 'NaN' ELSE i::float8 END) AS nan_is_greatest
FROM generate_series(1, 11) AS i;
SELECT min_by(1, '{}'::json);

SELECT i, max_by(i::text, i * 3 % 5) OVER (ORDER BY i) AS running, min_by(i::text, i * 3 % 5) OVER (ORDER BY i ROWS 2 PRECEDING) AS moving
FROM generate_series(1, 6) AS i;

-- Some values are stored out of line, and there are more groups than fit in memory.
CREATE TABLE ranked (g int, at int, v text);
ALTER TABLE ranked ALTER v SET STORAGE EXTERNAL;
INSERT INTO ranked
SELECT i % 9000, nullif(i * 7 % 11, 0), CASE WHEN i % 7 > 0 THEN repeat(md5(i::text), CASE WHEN i % 301 = 1 THEN 100 ELSE 1 END) END
FROM generate_series(1, 130000) AS i;
ANALYZE ranked;
CREATE TABLE by_order AS
SELECT g, (array_agg(v ORDER BY at, v))[1] AS first, (array_agg(v ORDER BY at DESC, v DESC NULLS LAST))[1] AS last
FROM ranked WHERE at IS NOT NULL GROUP BY g;
CREATE FUNCTION pg_temp.compared(more text, OUT wrong bigint, OUT nodes text) LANGUAGE plpgsql AS $$
DECLARE
  query text := format('SELECT g, min_by(v, at) AS first, max_by(v, at) AS last %s FROM ranked GROUP BY g', more);
  line text;
BEGIN
  FOR line IN EXECUTE 'EXPLAIN (COSTS OFF) ' || query LOOP
    nodes := concat_ws(', ', nodes, substring(line FROM 'SketchAgg|Gather|HashAggregate'));
  END LOOP;
  EXECUTE 'CREATE TABLE got AS ' || query;
  SELECT count(*) INTO wrong FROM got FULL JOIN by_order USING (g)
  WHERE (got.first, got.last) IS DISTINCT FROM (by_order.first, by_order.last);
  DROP TABLE got;
  nodes := (SELECT string_agg(DISTINCT node, ', ') FROM string_to_table(nodes, ', ') AS node WHERE node <> '');
END $$;
SET work_mem = '256kB';
SET max_parallel_workers_per_gather = 0;
SET enable_sort = off;
SELECT * FROM pg_temp.compared('');
SELECT * FROM pg_temp.compared(', hll_agg(at)');
SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SET cpu_tuple_cost = 1;
SELECT wrong, nodes ~ 'Gather' AS is_parallel FROM pg_temp.compared('');
SELECT wrong, nodes ~ 'Gather' AS is_parallel FROM pg_temp.compared(', hll_agg(at)');
DROP TABLE ranked, by_order;

-- A tie of anonymous rows goes by their order if they have one, and otherwise by their bytes.
SELECT max_by((n, word), 1) AS ordered, max_by((n / 100, to_json(word)), 1) AS unordered
FROM (VALUES (2, 'a'), (-1, 'b')) AS given (n, word);
