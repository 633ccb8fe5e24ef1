-- sketch_set: exact counts, membership, values and set operations, each against plain SQL.
\i sql/support/helpers.sql
\i sql/support/batch_scan.sql
\pset format unaligned
\pset fieldsep ' | '
\pset footer off
SET max_parallel_workers_per_gather = 0;

-- Each value comes about twice. The columns reach every section and every form of block.
CREATE TEMP TABLE t AS
SELECT i, i / 400 AS run, n AS dense, (n - 9000)::smallint AS small, n * 40 + n % 7 AS spread, hashint8extended(n, 0) AS random,
       CASE WHEN n % 500 = 0 THEN hashint8extended(n, 0) ELSE n END AS outliers, trim_scale(n / 8.0) AS fraction, (n / 7.0)::float8 AS float,
       md5(n::text)::uuid AS uuid, lpad(to_hex(n), 32, '0')::uuid AS serial_uuid, repeat('é', n % 9) || n AS text,
       substr(sha256(n::text::bytea), 1, n % 20) AS bytes, date '2000-01-01' + n AS day,
       timestamptz '2026-01-01 00:00Z' + n * interval '1 s' AS at, ARRAY[n, nullif(n % 3, 0)] AS list
FROM generate_series(1, 40000) AS i, LATERAL (SELECT nullif((pg_temp.uniform(i) * 20000)::int, 7)) AS drawn (n);
ANALYZE t;

CREATE FUNCTION pg_temp.check_column(name text, type text, OUT count bigint, OUT listed boolean, OUT probed boolean,
                                     OUT operations boolean, OUT merged boolean, OUT reloads boolean) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format($q$
    WITH a AS (SELECT %1$I AS v FROM t WHERE i <= 25000 AND %1$I IS NOT NULL),
         b AS (SELECT %1$I AS v FROM t WHERE i > 20000 AND %1$I IS NOT NULL),
         sets AS MATERIALIZED (SELECT (SELECT set_agg(v) FROM a) AS sa, (SELECT set_agg(v) FROM b) AS sb, set_agg(%1$I) AS s FROM t)
    SELECT set_count(s) * (set_count(s) = (SELECT count(DISTINCT %1$I) FROM t))::int,
           ARRAY(SELECT v::text FROM set_values(sa, NULL::%2$s) AS d (v) ORDER BY d.v)
             = ARRAY(SELECT v::text FROM (SELECT DISTINCT v FROM a) AS d ORDER BY d.v),
           (SELECT pg_temp.always((sa @> v) = (v IN (TABLE a))) FROM (TABLE b LIMIT 3000) AS probes),
           (sa || sb) = s AND (sa & sb) = (SELECT set_agg(v) FROM (TABLE a INTERSECT TABLE b) AS exact)
             AND (sa - sb) = (SELECT set_agg(v) FROM (TABLE a EXCEPT TABLE b) AS exact),
           s = (SELECT set_merge_agg(part) FROM (SELECT set_agg(%1$I) FROM t GROUP BY floor(ln(i) * 3)) AS parts (part)),
           s::text::sketch_set = s
    FROM sets$q$, name, type) INTO count, listed, probed, operations, merged, reloads;
END $$;
-- The count is 0 unless it is that of count(DISTINCT).
SELECT attname, checked.*
FROM pg_attribute, pg_temp.check_column(attname, format_type(atttypid, NULL)) AS checked
WHERE attrelid = 't'::regclass AND attnum > 2 ORDER BY attnum;

-- Values are one exactly where count(DISTINCT) takes them as equal.
CREATE DOMAIN pg_temp.code AS char(4);
SELECT type, pg_temp.outcome(format('ARRAY[set_count(set_agg(v)), count(DISTINCT v)] FROM (SELECT unnest(%L::text[])::%s) AS t (v)', list, type))
FROM (VALUES
  ('numeric', '{1, 1.0, 1.00, 1e30, 1000000000000000000000000000000.0, 0.10, 0.1, -0.0, 0, NaN, NaN, Infinity, 12345678.5}'),
  ('float8', '{0, -0, NaN, -NaN, 1, 1.0000000000000002, 9223372036854775808, -9223372036854775808, 5e-324, Infinity}'),
  ('real', '{0, -0, NaN, 0.1, 0.10000001, 16777216, 16777217}'),
  ('bigint', '{-9223372036854775808, 9223372036854775807, 9223372036854775806, -1, 0, 0}'),
  ('text', '{"", " ", a, "a ", A, 12345678, 1234567890123456, 12345678}'),
  ('bpchar', '{"", " ", a, "a ", A}'),
  ('pg_temp.code', '{a, "a  ", b}'),
  ('uuid', '{00000000-0000-0000-0000-000000000000, 00000000000000000000000000000000, ffffffffffffffffffffffffffffffff}'),
  ('interval', '{1 month, 30 days, 720 hours, 1 year, 360 days, 365 days, 0, "1 day -24 hours"}'),
  ('timetz', '{12:00+00, 13:00+01, 12:00:00+00}'),
  ('inet', '{10.0.0.1, 10.0.0.1/32, 10.0.0.1/8, ::ffff:10.0.0.1}'),
  ('jsonb', '{1, 1.0, "[1]", "{\"a\": 1, \"b\": 2}", "{\"b\": 2.0, \"a\": 1}"}'),
  ('numeric[]', '{"{1}", "{1.0}", "[0:0]={1}", "{{1}}", "{NULL}", "{NULL}", "{}"}')) AS lists (type, list);
SELECT set_count(set_agg((a, b))), count(DISTINCT (a, b)) FROM (VALUES (1, 'x'), (1, 'x'), (NULL, 'x'), (NULL, NULL), (NULL, NULL)) AS t (a, b);

CREATE TEMP TABLE few AS
SELECT set_agg(v) AS numbers, set_agg('id ' || v) AS strings, set_agg(v * 1.5) AS halves FROM unnest(ARRAY[3, -2, 123456792, 3]) AS v;
SELECT expression, pg_temp.outcome(expression || ' FROM few') FROM unnest(ARRAY[
  -- NULL is the empty set, and no result of & or - is NULL.
  'set_count(NULL)', 'NULL::sketch_set @> 1', 'numbers @> NULL::int', 'set_count(numbers & NULL)', '(numbers - NULL) = numbers',
  'set_count(NULL - numbers)', '(numbers - numbers) = set_new()::sketch_set(number)', 'ARRAY(SELECT set_values(NULL, NULL::int))',
  -- Text is read as the set's kind, and only as it is written.
  $$numbers @> '3'$$, 'numbers @> 3.0', $$numbers @> '123456790'$$, $$strings @> 'id 3'$$, $$strings @> 'id 3 '$$,
  $$strings @> 'id 3'::char(9)$$, $$set_count(set_add(set_add(numbers, '3'), '4'))$$, $$numbers @> 'three'$$,
  'strings @> 3', 'numbers || strings', 'numbers & strings', 'numbers - strings', 'numbers @> numbers',
  -- Values come in any type of their kind, and as text.
  'ARRAY(SELECT set_values(numbers, NULL::int))', 'ARRAY(SELECT set_values(halves, NULL::numeric) ORDER BY 1)',
  'ARRAY(SELECT set_values(halves, NULL::text) ORDER BY 1)', 'ARRAY(SELECT set_values(strings, NULL::varchar) ORDER BY 1)',
  'ARRAY(SELECT set_values(numbers, NULL::bigint) LIMIT 1)', 'ARRAY(SELECT set_values(numbers, NULL::smallint))',
  'ARRAY(SELECT set_values(set_add(numbers, 5000000000), NULL::int))', 'ARRAY(SELECT set_values(halves, NULL::bigint))',
  'ARRAY(SELECT set_values(set_add(NULL, 16777217), NULL::real))', 'ARRAY(SELECT set_values(set_add(NULL, 0.1::real), NULL::real))',
  $$ARRAY(SELECT set_values(set_add(NULL, repeat('x', 70)), NULL::name))$$,
  'ARRAY(SELECT set_values(numbers, NULL::uuid))', 'set_info(numbers)', 'sketch_summary(numbers)']) AS expression;

-- A column can declare its kind.
CREATE TEMP TABLE typed (users sketch_set(uuid) DEFAULT set_new());
INSERT INTO typed DEFAULT VALUES;
UPDATE typed SET users = set_add(users, 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11');
SELECT format_type(atttypid, atttypmod), set_values(users, NULL::uuid) FROM typed, pg_attribute WHERE attrelid = 'typed'::regclass AND attnum = 1;
INSERT INTO typed SELECT numbers FROM few;
SELECT NULL::sketch_set(12);

-- A large set is stored out of line, and read in slices at first.
CREATE TEMP TABLE stored AS SELECT set_agg(uuid) AS uuids, set_agg(random) AS integers, set_agg(text) AS strings FROM t WHERE dense % 2 = 0;
SELECT set_count(uuids) AS uuids, set_count(strings) AS strings, pg_column_size(strings) > 8192 AS out_of_line,
       (SELECT pg_temp.always(ARRAY[uuids @> uuid, integers @> random, strings @> text] = array_fill(dense % 2 = 0, '{3}'))
        FROM t WHERE i <= 2000 AND dense IS NOT NULL) AS found
FROM stored;

SELECT length(set_agg(i)::bytea) AS a_million_in_a_row, length(set_agg(i) FILTER (WHERE pg_temp.uniform(i) < 0.5)::bytea) AS half_of_them
FROM generate_series(1, 1000000) AS i;

-- The batch scan gives the bytes of the server's plan, also when its groups overflow.
CALL pg_temp.limit_work_mem('256kB');
SELECT * FROM pg_temp.compare_each(
  'SELECT set_agg(dense), set_agg(small), set_agg(uuid), set_agg(text), set_agg(fraction), set_agg(list) FROM t',
  'SELECT i % 50, set_agg(random), set_agg(uuid) FILTER (WHERE dense > 100), set_agg(bytes) FROM t GROUP BY 1',
  'SELECT run, set_agg(spread), set_agg(text) FROM t GROUP BY 1');
RESET work_mem;

-- A hashed GROUP BY whose sets outgrow its memory sets their values aside, the empty string too.
SET sketches.enable_batch_scan = off;
SET enable_sort = off;
SET work_mem = '1MB';
CREATE TEMP TABLE long AS
SELECT i % 20 AS g, i::bigint, md5(i::text)::uuid AS uuid, CASE WHEN i < 59000 THEN repeat(md5(i::text), 15) ELSE '' END AS text
FROM generate_series(1, 60000) AS i;
ANALYZE long;
\set query 'SELECT g, set_agg(i) AS a, set_agg(uuid) AS b, set_agg(text) AS c FROM long GROUP BY g'
SELECT pg_temp.plan_of('CREATE TEMP TABLE hashed AS ' || :'query', 'ANALYZE, BUFFERS') ~ 'HashAggregate.*temp read' AS set_aside;
RESET enable_sort;
SET enable_hashagg = off;
SELECT count(*) AS equal FROM (TABLE hashed INTERSECT :query) AS groups;
