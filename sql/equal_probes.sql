-- Against SQL's own =: a probe that it calls equal to a stored value is found, typed or as text.
-- The values are seeded, and each has sketches of its own, so that no false positive hides a miss.
\i sql/support/helpers.sql
SET jit = off;

CREATE TYPE pg_temp.mood AS ENUM ('sad', 'so so', 'glad ', 'NULL');

-- `value` is made from u and w, between 0 and 1. `spelling` is how some driver would send a value v.
CREATE TEMP TABLE types (id serial, type text, value text, spelling text DEFAULT 'v');
INSERT INTO types (type, value, spelling) VALUES
  ('real', '(u - 0.5) * 10 ^ floor(w * 70 - 35)', $$to_char(v, '9.99999999EEEE')$$),
  ('real', 'round((u * 10 ^ (w * 10))::numeric, 2)', 'v::float8'),
  ('real', $$('{NaN,Infinity,-Infinity,-0,1e-45}'::real[])[ceil(u * 5)]$$, 'v::float8'),
  ('float8', '(u - 0.5) * 10 ^ floor(w * 600 - 300)', $$to_char(v, '9.9999999999999999EEEE')$$),
  ('float8', 'round((u * 10 ^ (w * 24))::numeric, 2)', $$to_char(v, '9.9999999999999999999EEEE')$$),
  ('real', '(u - 0.5) * 10 ^ (7 + w * 13)', $$to_jsonb(v) #>> '{}'$$),
  ('real', $$('{123456789,1e11,5e10,9e9}'::real[])[ceil(u * 4)]$$, 'v::numeric'),
  ('real', $$('{123456789,1e11,5e10,9e9}'::real[])[ceil(u * 4)]$$, $$to_jsonb(v) #>> '{}'$$),
  ('float8', '1.7123456789012346e18 * 10 ^ round(w * 4 - 3) * ceil(u * 3)', $$to_jsonb(v) #>> '{}'$$),
  ('numeric', '(u - 0.5)::numeric / 7 * 10::numeric ^ floor(w * 60 - 30)::int', 'v * 1.00');
INSERT INTO types (type, value) VALUES
  ('int2', '(u - 0.5) * 65000'), ('int4', '(u - 0.5) * 4e9'), ('int8', '(u - 0.5) * 10 ^ (w * 19)'),
  ('oid', '(u * 4e9)::int8'), ('boolean', 'u < 0.5'), ('uuid', 'md5(u::text)'),
  ('text', 'pg_temp.word(u, w)'), ('varchar(9)', 'pg_temp.word(u, w)'), ('name', 'pg_temp.word(u, w)'),
  ('char(9)', 'pg_temp.word(u, w)'), ('bpchar', 'pg_temp.word(u, w)'),
  ('pg_temp.mood', '(enum_range(NULL::pg_temp.mood))[ceil(u * 4)]'),
  ('bytea', $$substr(sha256(u::text::bytea), 1, (w * 6)::int) || ' '::bytea$$),
  ('date', $$date '2000-01-01' + ((u - 0.5) * 10 ^ (w * 6.5))::int$$),
  ('time', $$u * interval '24 h'$$),
  ('timetz', $$(u * interval '24 h')::time || to_char(w * 24 - 12, 'S00')$$),
  ('timestamp', $$timestamp '2000-01-01' + (u - 0.5) * 10 ^ (w * 6.5) * interval '1 day'$$),
  ('timestamptz', $$timestamptz '2000-01-01' + (u - 0.5) * 10 ^ (w * 6.5) * interval '1 day'$$),
  ('interval', $$(u - 0.5) * interval '40 months' + (w - 0.5) * interval '90 days'$$),
  ('inet', $$set_masklen(CASE WHEN w < 0.5 THEN inet '::' ELSE '0.0.0.0' END + (u * 4e9)::int8, (w * 32)::int)$$),
  ('cidr', $$set_masklen(inet '0.0.0.0' + (u * 4e9)::int8, (w * 32)::int)$$),
  ('macaddr', 'left(md5(u::text), 12)'),
  ('jsonb', $$jsonb_build_object(pg_temp.word(u, w), ARRAY[u, NULL], 'key', round(w::numeric, 2))$$);

CREATE FUNCTION pg_temp.word(u float8, w float8) RETURNS text LANGUAGE sql AS $$
  SELECT substr('NULL é"\,{(a b', ceil(u * 14)::int, (w * 5)::int) || repeat(' ', (u * 1000)::int % 3)
$$;

CREATE FUNCTION pg_temp.is_found(stored anyelement, probe anycompatible) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  RETURN bloom_add(NULL, stored) @> probe AND cms_count(cms_add(NULL, stored), probe) = 1
     AND sliding_frequency(sliding_add(sliding_cms_new(64), stored, 1), probe, 1, 1) = 1;
END $$;

-- `parsed` only gives a variable of the type. Arrays compare by the = of their elements, for which a
-- domain over an enum has no operator.
CREATE FUNCTION pg_temp.spells(stored anyelement, spelling text, parsed anyelement) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  parsed := spelling;
  RETURN ARRAY[parsed] = ARRAY[stored];
EXCEPTION WHEN data_exception THEN
  RETURN false;
END $$;

CREATE TEMP TABLE seeds AS
SELECT pg_temp.uniform(i) AS u, pg_temp.uniform(-i) AS w FROM generate_series(1, 20) AS i;
CREATE TEMP TABLE shapes (shape text, of_v text);
INSERT INTO shapes VALUES
  ('plain', 'v'), ('domain', 'v::pg_temp.domain_@'), ('array', 'ARRAY[[v, NULL], [first, v]]'),
  ('row', '(v, 0.1, ''a'', 0.1)::pg_temp.row_@'),
  ('array of rows', 'ARRAY[(v, 0.5, '''', 1), (first, 19.9, ''b'', 2.2), NULL]::pg_temp.row_@[]');
DO $$
DECLARE
  one types;
BEGIN
  FOR one IN SELECT * FROM types LOOP
    EXECUTE format('CREATE DOMAIN pg_temp.domain_%1$s AS %2$s;
                    CREATE TYPE pg_temp.row_%1$s AS (v %2$s, r real, c char(3), n numeric);
                    CREATE TEMP TABLE values_%1$s AS
                    SELECT v, first_value(v) OVER () AS first FROM (SELECT (%3$s)::%2$s AS v FROM seeds) AS made',
                   one.id, one.type, one.value);
  END LOOP;
END $$;

-- Each value by itself, and by what it prints as, respelled in ways that = may or may not accept.
CREATE FUNCTION pg_temp.try_all() RETURNS TABLE (shape text, all_tried boolean, missed text) LANGUAGE sql AS $f$
  SELECT shape, pg_temp.always(outcome ~ '^\d\d'), string_agg(type || ': ' || outcome, '; ') FILTER (WHERE outcome !~ '^\d+$')
  FROM types, shapes, pg_temp.outcome(format($$
    count(*) || coalesce(' ' || min(spelling) FILTER (WHERE NOT (pg_temp.is_found(x, x) AND pg_temp.is_found(x, spelling))), '')
    FROM (SELECT %1$s AS x, concat(%2$s) AS sent FROM values_%3$s OFFSET 0) AS stored, concat(x) AS printed,
         LATERAL (SELECT DISTINCT unnest(ARRAY[printed, sent, upper(printed), printed || '  ',
                                               regexp_replace(printed, '(\.\d+)', '\100', 'g')])) AS s (spelling)
    WHERE pg_temp.spells(x, spelling, x)$$,
    replace(of_v, '@', id::text), CASE WHEN shape IN ('plain', 'domain') THEN spelling ELSE 'NULL' END, id))
  GROUP BY shape ORDER BY shape COLLATE "C"
$f$;
SELECT * FROM pg_temp.try_all();

SET DateStyle = 'SQL, DMY';
SET IntervalStyle = sql_standard;
SET TimeZone = 'Asia/Kathmandu';
SET bytea_output = escape;
DELETE FROM types WHERE type !~ 'date|time|interval|bytea';
SELECT * FROM pg_temp.try_all();

-- Numbers of one type, probed with another. Left out is where = rounds to a float what a sketch keeps
-- whole: a stored number that no float prints as, and a bigint past 2^53 as the probe.
CREATE TEMP TABLE numbers AS
SELECT n FROM seeds, LATERAL (VALUES (round((u * 10 ^ (w * 24))::numeric)), (round(u::numeric * 100, 1)),
                                     (u::numeric / 3), (u::real::float8::text::numeric), (round(u * 64)::numeric / 8),
                                     (round(u * 2e4)::numeric)) AS v (n);
CREATE TEMP TABLE number_types (type text, below numeric, is_float boolean);
INSERT INTO number_types VALUES
  ('int2', 3e4, false), ('int4', 2e9, false), ('int8', 9e18, false), ('numeric', 1e30, false),
  ('real', 1e30, true), ('float8', 1e30, true);
SELECT count(*) AS pairs, string_agg(format('%s by %s: %s', s.type, p.type, outcome), '; ') FILTER (WHERE outcome <> 'true') AS missed
FROM number_types AS s, number_types AS p, pg_temp.outcome(format($$
  count(*) >= 10 AND pg_temp.always(pg_temp.is_found(a, b) AND pg_temp.is_found(ARRAY[a, a], ARRAY[b, b]))
  FROM (SELECT n, n::%s AS a, n::%s AS b FROM numbers WHERE n < %s OFFSET 0) AS pairs WHERE a = b AND %s$$,
  s.type, p.type, least(s.below, p.below),
  CASE WHEN p.is_float AND NOT s.is_float THEN 'a::numeric = b::float8::text::numeric'
       WHEN s.is_float AND NOT p.is_float THEN 'n NOT BETWEEN 2 ^ 53 AND 2 ^ 63' ELSE 'true' END));

-- Strings likewise. Left out is a stored varchar with trailing spaces, which = with a char(n) drops.
SELECT count(*) AS pairs, string_agg(format('%s by %s: %s', s, p, outcome), '; ') FILTER (WHERE outcome <> 'true') AS missed
FROM unnest('{text,varchar,name,char(9)}'::text[]) AS s, unnest('{text,varchar,name,char(9)}'::text[]) AS p,
     pg_temp.outcome(format($$
  count(*) >= 10 AND pg_temp.always(pg_temp.is_found(a, b))
  FROM (SELECT rpad(rtrim(word), length(rtrim(word)) + i)::%s AS a, rpad(rtrim(word), length(rtrim(word)) + j)::%s AS b
        FROM seeds, pg_temp.word(u, w) AS word, generate_series(0, 1) AS i, generate_series(0, 1) AS j) AS pairs
  WHERE a = b AND %s$$, s, p, CASE WHEN (s, p) = ('varchar', 'char(9)') THEN $$a NOT LIKE '% '$$ ELSE 'true' END));
