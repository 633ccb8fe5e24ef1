-- Values that = calls equal are one value, and no others are.
\i sql/support/helpers.sql

-- Numbers are one kind.
SELECT hll_agg(i::int2) = hll_agg(i::int4) AS int2, hll_agg(i::int8) = hll_agg(i::int4) AS int8,
       hll_agg(i::numeric(9, 3)) = hll_agg(i::int4) AS numeric,
       hll_agg(i::float4) = hll_agg(i::int4) AS float4, hll_agg(i::float8) = hll_agg(i::int4) AS float8,
       cms_agg(i::int2) = cms_agg(i::numeric) AS cms, bloom_agg(i::int2) = bloom_agg(i::numeric) AS bloom,
       topk_agg(i::int2) = topk_agg(i::numeric) AS topk,
       quantile_agg(i::int2) = quantile_agg(i::numeric) AS quantile
FROM generate_series(-100, 100) AS i;

SELECT literal, bloom_agg(literal::numeric) = bloom_agg(literal::float8) AS numeric_is_float8
FROM unnest('{0.1,-0,-0.00,1e-300,1.5e300,123456.789,1e19,1e23,NaN,Infinity,-Infinity}'::text[]) AS literal
GROUP BY 1 ORDER BY literal COLLATE "C";

SELECT hll_count_distinct(x) AS zero_and_nan
FROM unnest(ARRAY[0, '-0', 'NaN', -'NaN'::float8, 'Infinity'::float8 - 'Infinity']) AS x;

SELECT hll_count_distinct(9007199254740992 + i) AS past_2_to_53,
       hll_count_distinct(9223372036854775800::numeric + i) AS past_bigint,
       hll_count_distinct(1 + i * 1e-60) AS long_decimals,
       hll_count_distinct(1 + i * 2.220446049250313e-16::float8) AS neighbouring_floats
FROM generate_series(1, 50) AS i;

-- numeric's digits are read from its stored form: every size and scale comes back whole.
WITH numbers AS (
  SELECT (digits || 'e' || exponent)::numeric AS x
  FROM unnest('{1,-1,1000,-10001,123456789012345678901234567890,-9999}'::text[]) AS digits,
       unnest('{-16000,-300,-257,-256,-70,-5,-4,-1,0,1,4,18,255,256,300,100000}'::int[]) AS exponent)
SELECT count(*) AS numbers, count(value) AS returned
FROM numbers LEFT JOIN topk_values((SELECT topk_agg(x) FROM numbers), NULL::numeric) ON value = x;

-- Strings are one kind, and so are enums by label. Domains go by their base type.
CREATE TYPE pg_temp.mood AS ENUM ('sad', 'glad');
CREATE DOMAIN pg_temp.label AS varchar(20);
SELECT hll_agg(s::varchar) = hll_agg(s) AS varchar, hll_agg(s::name) = hll_agg(s) AS name,
       hll_agg(s::char(10)) = hll_agg(s) AS char, hll_agg(s::pg_temp.mood) = hll_agg(s) AS enum,
       hll_agg(s::pg_temp.label) = hll_agg(s) AS domain, hll_agg(s COLLATE "C") = hll_agg(s) AS collated,
       hll_agg(s || ' ') = hll_agg(s) AS text_keeps_spaces
FROM unnest('{sad,glad}'::text[]) AS s;

-- One long string in line, compressed, out of line, and both.
CREATE TEMP TABLE stored (plain text, compressed text, external text, both_ways text);
ALTER TABLE stored ALTER plain SET STORAGE plain, ALTER compressed SET STORAGE main,
  ALTER external SET STORAGE external;
INSERT INTO stored SELECT s, s, s, s FROM repeat('a long string ', 400) AS s;
SELECT hll_count(hll_agg(plain) || hll_agg(compressed) || hll_agg(external) || hll_agg(both_ways)) AS hll,
       (topk_items(topk_agg(plain) || topk_agg(compressed) || topk_agg(external) || topk_agg(both_ways))).count AS topk,
       max(pg_column_size(compressed)) < 1000 AS is_compressed
FROM stored;

-- Each list of literals counts as count(DISTINCT) does, and each value is found by its text, and
-- comes back from a top-k sketch equal to what went in.
CREATE TYPE pg_temp.pair AS (dropped int, id int, name text);
ALTER TYPE pg_temp.pair DROP ATTRIBUTE dropped;
CREATE TEMP TABLE samples (type text, literals text[]);
INSERT INTO samples VALUES
  ('boolean', ARRAY['t', 'true', 'f']),
  ('real', ARRAY['0.1', '0.10000000149', '1e30', '3.4', '123456789']),
  ('float8', ARRAY['0.1', '1e23', '1152921504606846976', '5e-324']),
  ('text', ARRAY['', ' ', 'é', 'e', '"a,b"', '\']),
  ('bytea', ARRAY['\x', '\x00', '\x0000', 'a', '\x61']),
  ('uuid', ARRAY['a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', '{A0EEBC999C0B4EF8BB6D6BB9BD380A11}', '00000000-0000-0000-0000-000000000000']),
  ('date', ARRAY['2024-02-29', 'Feb 29 2024', '0044-03-15 BC', '5874897-12-31', 'infinity', '-infinity']),
  ('time', ARRAY['00:00', '24:00', '12:00:00.000001']),
  ('timetz', ARRAY['12:00+00', '13:00+01', '12:00Z']),
  ('timestamp', ARRAY['2024-01-01', '2024-01-01 00:00:00.000001', 'infinity']),
  ('timestamptz', ARRAY['2024-01-01 12:00+00', '2024-01-01 13:00+01', '1900-01-01', '-infinity']),
  ('interval', ARRAY['1 month', '30 days', '720 hours', '-1 hour', '-1 day 23 hours', '0', '178000000 years', '-178000000 years 1 second']),
  ('inet', ARRAY['10.0.0.1', '10.0.0.1/32', '10.0.0.1/8', '::ffff:10.0.0.1', '::1']),
  ('cidr', ARRAY['10/8', '10.0.0.0/8', '10.0.0.0/16']),
  ('macaddr', ARRAY['08:00:2b:01:02:03', '0800.2b01.0203', '08:00:2b:01:02:04']),
  ('jsonb', ARRAY['{"bb": 1, "a": [1.0, null]}', '{"a": [1, null], "bb": 1e0}', '1', '[1]', '"1"', '"a\"\n\u00e9"', '{}', '[]', 'null', '-0.0', '0']),
  ('int[]', ARRAY['{}', '{1,2}', '[0:1]={1,2}', '{{1,2}}', '{{1},{2}}', '{1,NULL}', '{NULL,1}', '{ 1, 2 }']),
  ('text[]', ARRAY['{a,bc}', '{ab,c}', '{""}', '{NULL}', '{"NULL"}', '{"a,bc"}']),
  ('numeric[]', ARRAY['{1.0}', '{1}']),
  ('pg_temp.pair', ARRAY['(1,a)', '(1,"a")', '(1,)', '(1,"")', '(,)']),
  ('pg_temp.pair[]', ARRAY['{"(1,a)",NULL}', '{"(1,a)","(,)"}', '{}']);
SELECT type, pg_temp.outcome(format($$
  format('%%s distinct, counted %%s, found %%s, returned %%s', count(DISTINCT x), hll_count_distinct(x),
    (SELECT pg_temp.always(bloom_contains(f, one::text) AND bloom_contains(f, one))
     FROM (SELECT bloom_agg(x) AS f) AS filter, (SELECT unnest(ARRAY[%2$s])::%1$s AS one) AS each),
    (SELECT count(*) FROM (SELECT topk_agg(x) AS t) AS sketch, topk_values(t, NULL::%1$s)
     WHERE value IN (SELECT unnest(ARRAY[%2$s])::%1$s)))
  FROM (SELECT unnest(ARRAY[%2$s])::%1$s AS x) AS input$$,
  type, (SELECT string_agg(quote_literal(literal), ', ') FROM unnest(literals) AS literal)))
FROM samples;

-- Every built-in type is counted or is refused by name.
CREATE TEMP TABLE builtin AS
SELECT format_type(oid, NULL) AS type,
       (SELECT literal FROM unnest(ARRAY[
          '1', '2024-01-01 10:00', '10.0.0.0', '08:00:2b:01:02:03', '(1,1)', '(1,1),(2,2)', '<(1,1),1>',
          '{1,1,1}', '{}', 'empty', '0/1', '1:1:', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11',
          'postgres=r/postgres']) AS literal
        WHERE pg_temp.outcome(format('%L::%s IS NULL', literal, format_type(oid, NULL))) = 'false'
        LIMIT 1)
FROM pg_type
WHERE typnamespace = 'pg_catalog'::regnamespace AND typtype <> 'c'
  AND typname !~ '^_' AND (typtype <> 'p' OR typname IN ('cstring', 'void'));
CREATE TEMP TABLE tried AS
SELECT type, pg_temp.outcome(format('hll_count_distinct(%L::%s)', literal, type))
FROM builtin WHERE literal IS NOT NULL;
SELECT type AS counted FROM tried WHERE outcome = '1' ORDER BY type COLLATE "C";
SELECT count(*) > 30 AS many_refused,
       pg_temp.always(outcome = '0A000 sketches cannot hold values of type ' || type) AS each_by_name,
       bool_or(type = 'void') AS void_too
FROM tried WHERE outcome <> '1';
SELECT hll_agg('{}'::json);
SELECT hll_agg((1, ARRAY[point(1, 1)]));

-- A type with an equality of its own is refused. Where the parser casts it to text, it is text under
-- every plan.
CREATE TYPE pg_temp.caseless;
SET client_min_messages = warning;
CREATE FUNCTION pg_temp.caseless_in(cstring) RETURNS pg_temp.caseless AS 'textin' LANGUAGE internal STRICT IMMUTABLE;
CREATE FUNCTION pg_temp.caseless_out(pg_temp.caseless) RETURNS cstring AS 'textout' LANGUAGE internal STRICT IMMUTABLE;
CREATE TYPE pg_temp.caseless (INPUT = pg_temp.caseless_in, OUTPUT = pg_temp.caseless_out, LIKE = text, CATEGORY = 'S');
CREATE CAST (pg_temp.caseless AS text) WITHOUT FUNCTION AS IMPLICIT;
CREATE TEMP TABLE emails AS SELECT 'A'::pg_temp.caseless AS email;
CREATE CAST (pg_temp.caseless AS varchar) WITHOUT FUNCTION AS IMPLICIT;
SELECT pg_temp.outcome('hll_agg(email) FROM emails') ~ '^0A000 sketches cannot hold values of type .*caseless$' AS refused;
CREATE TEMP TABLE known AS SELECT bloom_agg('A'::text) AS s;
CREATE DOMAIN pg_temp.address AS pg_temp.caseless;
SELECT call, regexp_replace(pg_temp.outcome(call || ' FROM known, emails'), 'pg_temp\w*\.', '') AS outcome
FROM unnest(ARRAY['s @> email', 'bloom_add(s, email)', 'cms_count(cms_add(NULL, 1), coalesce(email, email))',
                  's @> email::pg_temp.address', 's @> email::varchar', '(SELECT s @> email)',
                  'sliding_frequency(sliding_cms_new(), email, 1, 1)']) AS call;
SELECT s @> email::text AS text, s @> (email::text COLLATE "C") AS collated,
       bloom_add(s, email::text) = s AS added, s @> 'A'::pg_temp.caseless AS constant,
       sliding_frequency(sliding_add(sliding_cms_new(), email::text, 1), email::text, 1, 1) AS frequency,
       sliding_distinct(sliding_add(sliding_hll_new(), email::text, 1), 1, 1) AS "distinct"
FROM known, emails;
PREPARE is_known(pg_temp.caseless) AS SELECT s @> $1 AS is_known FROM known;
SET plan_cache_mode = force_custom_plan;
EXECUTE is_known('A');
SET plan_cache_mode = force_generic_plan;
EXECUTE is_known('A');
RESET plan_cache_mode;

-- A nondeterministic collation is refused. It is marked by hand, so that the test needs no ICU.
CREATE COLLATION pg_temp.loose FROM "C";
UPDATE pg_collation SET collisdeterministic = false WHERE collname = 'loose';
SELECT hll_agg('a' COLLATE pg_temp.loose);
SELECT * FROM pg_temp.outcomes(
  $$bloom_agg((1, 'a'::text COLLATE pg_temp.loose))$$, $$topk_agg(ARRAY['a' COLLATE pg_temp.loose])$$,
  $$cms_count(cms_agg('a'), 'a' COLLATE pg_temp.loose)$$);

-- Limits on nesting.
SELECT depth, pg_temp.outcome(format('hll_count_distinct(%s1%s)', repeat('ROW(', depth), repeat(')', depth)))
FROM generate_series(16, 17) AS depth;
SELECT depth, pg_temp.outcome(format('hll_count_distinct(%L::jsonb)', repeat('[', depth) || repeat(']', depth)))
FROM generate_series(256, 257) AS depth;
SELECT width, pg_temp.outcome(format('hll_count_distinct((ROW(1%1$s), ROW(1%1$s)))', repeat(', 1', width - 1)))
FROM unnest(ARRAY[800, 1000]) AS width;
