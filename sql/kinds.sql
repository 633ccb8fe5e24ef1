-- A sketch knows its kind of value, and no call gives a false negative because of a type.
\i sql/support/helpers.sql

CREATE TEMP TABLE f AS
SELECT bloom_agg(42) AS ids, bloom_agg('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid) AS uuids,
       bloom_agg('42'::text) AS words, bloom_agg(0.1::real) AS reals, bloom_agg((1, 1)) AS pairs,
       bloom_agg((7, date '2024-01-01')) AS visits, bloom_agg(ARRAY[1, 2]) AS lists,
       bloom_agg(timestamptz '2024-01-01 12:00+00') AS moments;

SELECT expression, pg_temp.outcome(expression || ' FROM f') FROM unnest(ARRAY[
  $$ids @> 42::int2$$, $$ids @> 42.0$$, $$ids @> 42::float8$$, $$ids @> 43$$,
  $$ids @> '42'$$, $$ids @> ' 4.20e1 '$$, $$ids @> '42'::varchar$$, $$ids @> '42'::char(5)$$,
  $$ids @> 'forty-two'$$, $$ids @> gen_random_uuid()$$, $$ids @> NULL$$, $$ids @> NULL::int$$,
  $$uuids @> 'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'$$, $$uuids @> 42$$,
  $$words @> '42'$$, $$words @> 42$$,
  $$reals @> '0.1'$$, $$reals @> 0.1::real$$, $$reals @> '0.2'$$,
  $$pairs @> (1, 1)$$, $$pairs @> (1::int8, 1.0)$$, $$pairs @> ('1', '1')$$, $$pairs @> '(1,1)'$$,
  $$pairs @> (1, 2)$$, $$pairs @> (1, NULL)$$, $$pairs @> (1, true)$$, $$pairs @> (1, 1, 1)$$,
  $$visits @> (7, '2024-01-01')$$, $$visits @> (7, timestamp '2024-01-01')$$,
  $$lists @> '{1,2}'$$, $$lists @> ARRAY['1', '2']$$, $$lists @> ARRAY[1.0, 2.0]$$, $$lists @> 1$$,
  $$moments @> '2024-01-01 13:00+01'$$, $$moments @> '2024-01-01 12:00'$$,
  $$ids || uuids$$, $$ids & uuids$$, $$pairs || visits$$,
  $$bloom_add(ids, '42') = ids$$, $$bloom_add(uuids, 1)$$,
  $$bloom_info(bloom_new() || visits) ->> 'kind'$$]) AS expression;

-- An untyped parameter is read as the sketch's kind too.
PREPARE probe AS SELECT bloom_contains(ids, $1) AS id, bloom_contains(uuids, $2) AS uuid FROM f;
EXECUTE probe('42', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11');

-- One call site meets sketches of several kinds.
SELECT bloom_contains(filter, '42') FROM f, LATERAL (VALUES (ids), (words), (reals), (ids)) AS v (filter);

SELECT * FROM pg_temp.outcomes(
  $$cms_count(cms_agg(42), '42')$$, $$cms_count(cms_agg(42), true)$$,
  $$cms_agg(1) - cms_agg(true)$$, $$cms_inner_product(cms_agg(1), cms_agg(true))$$,
  $$hll_agg(1) || hll_agg('1')$$, $$hll_intersection(hll_agg(1), hll_agg(true))$$,
  $$topk_agg(1) || topk_agg('1')$$, $$topk_values(topk_agg(1), NULL::uuid)$$);

-- Only its values tell the kind of an anonymous row, and a NULL one tells nothing.
SELECT hll_info(hll_agg((1, CASE WHEN i = 2 THEN (true, 'a'::text) END))) ->> 'kind' AS kind
FROM generate_series(1, 3) AS i;
SELECT hll_agg(CASE WHEN i = 1 THEN ROW(1) ELSE ROW(true) END) FROM generate_series(1, 2) AS i;

-- A call site outlives a change to the row type.
CREATE TYPE pg_temp.growing AS (a int);
CREATE FUNCTION pg_temp.kind_of(r anyelement) RETURNS text LANGUAGE plpgsql AS $$
BEGIN RETURN hll_info(hll_add(NULL, r)) ->> 'kind'; END $$;
BEGIN;
SELECT pg_temp.kind_of('(1)'::pg_temp.growing);
ALTER TYPE pg_temp.growing ADD ATTRIBUTE b boolean;
SELECT pg_temp.kind_of('(1,t)'::pg_temp.growing);
COMMIT;
