-- A set is refused as soon as its values pass the limit, and not only once all rows are in.
-- Not sanitized: it takes a gigabyte.
-- The last row would fail in another way.
SELECT set_count(set_agg(repeat(md5((i + 0 / (1000 - i))::text), 250000))) FROM generate_series(1, 1000) AS i;
\echo :LAST_ERROR_SQLSTATE

-- Each of these is small, since its values share their start.
CREATE TEMP TABLE parts AS
SELECT part, set_agg(repeat('x', 10000000) || part || ' ' || i) AS s
FROM generate_series(1, 2) AS part, generate_series(1, 30) AS i GROUP BY part;
SELECT set_count(s), length(s::bytea) / 1000000 AS megabytes FROM parts;
SELECT set_count(set_merge_agg(s)) FROM parts;
SELECT set_count(a.s || b.s) FROM parts AS a JOIN parts AS b ON a.part < b.part;

-- A count(DISTINCT) that a rollup answers has no such limit.
SELECT sketches_internal.sketches_count_distinct(s) FROM parts;
