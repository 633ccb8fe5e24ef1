\set ECHO none
-- How each golden sketch is built and asked. test/core/golden_test.cpp does the same with no server.

-- For i from 1 to `count`, a row has v = i * i % modulus, at tick 100 * i of the clock: a position,
-- or microseconds after 2000. `scale` is the weight of a row, or for the types that take numbers, a
-- factor of v (0: a sketch of counts). `kept` is the number of ticks that trimming leaves, or 0.
-- For a quantile sketch of times, `clock` is their type, and a number is their days or microseconds.
CREATE TEMP TABLE recipes (
  name text, type text, parameters float8[], count int DEFAULT 0, modulus bigint DEFAULT 1e9, scale float8 DEFAULT 1,
  clock text DEFAULT 'position', kept int DEFAULT 0, list text, place serial, PRIMARY KEY (name, type));
INSERT INTO recipes (name, type, parameters, count, modulus, scale) VALUES
  ('empty', 'hll', '{12}', 0, 1, 1),
  ('sparse', 'hll', '{12}', 50, 1e9, 1),
  ('last sparse', 'hll', '{8}', 32, 1e9, 1),
  ('first dense', 'hll', '{8}', 33, 1e9, 1),
  ('dense', 'hll', '{8}', 20000, 1e9, 1),
  ('coarsest', 'hll', '{4}', 1000, 1e9, 1),
  ('empty', 'cms', '{2048,5}', 0, 1, 1),
  ('sparse', 'cms', '{2048,5}', 100, 11, 1),
  ('last sparse', 'cms', '{32,4}', 8, 1e9, 1000),
  ('first dense', 'cms', '{32,4}', 9, 1e9, 1),
  ('dense, 2-byte counters', 'cms', '{16,3}', 3000, 1009, 3),
  ('dense, 4-byte counters', 'cms', '{8,2}', 100, 101, 1e5),
  ('dense, 8-byte counters', 'cms', '{4,2}', 100, 101, 1e10),
  ('empty', 'bloom', '{}', 0, 1, 1),
  ('growing', 'bloom', '{}', 100, 1e9, 1),
  ('empty, fixed', 'bloom', '{1000000,0.01}', 0, 1, 1),
  ('last sparse', 'bloom', '{100,0.01}', 16, 1e9, 1),
  ('first dense', 'bloom', '{100,0.01}', 17, 1e9, 1),
  ('dense', 'bloom', '{200,0.001}', 200, 1e9, 1),
  ('sparse, long fingerprints', 'bloom', '{100000000,0.000001}', 20, 1e9, 1),
  ('dense, long fingerprints', 'bloom', '{280,0.000000001}', 400, 1e9, 1),
  ('intersection, dense', 'bloom', '{200,0.01}', 300, 1e9, 1),
  ('intersection, sparse', 'bloom', '{200,0.01}', 300, 1e9, 1),
  ('empty', 'topk', '{100}', 0, 1, 1),
  ('exact', 'topk', '{100}', 100, 24, 200),
  ('approximate', 'topk', '{1}', 1200, 499, 1),
  ('empty', 'quantile', '{0.01}', 0, 1, 1),
  ('exact, integers', 'quantile', '{0.01}', 300, 101, 1),
  ('exact, fractions', 'quantile', '{0.001}', 20, 1e9, 0.1),
  ('approximate, integers', 'quantile', '{0.1}', 2000, 1e9, 1),
  ('approximate, subnormal', 'quantile', '{0.01}', 2000, 1e9, 1e-314),
  ('empty', 'sliding_sum', '{0.01}', 0, 1, 1),
  ('count', 'sliding_sum', '{0.1}', 3000, 1, 0),
  ('sum', 'sliding_sum', '{0.2}', 1000, 1009, 1000),
  ('empty', 'sliding_minmax', '{0.01}', 0, 1, 1),
  ('exact', 'sliding_minmax', '{0.01}', 500, 1009, 0.1),
  ('approximate', 'sliding_minmax', '{0.1}', 1000, 1e9, 1),
  ('empty', 'sliding_hll', '{12}', 0, 1, 1),
  ('sparse', 'sliding_hll', '{12}', 100, 41, 1),
  ('dense', 'sliding_hll', '{5}', 500, 1e9, 1),
  ('empty', 'sliding_cms', '{512,3,0.2}', 0, 1, 1),
  ('sparse', 'sliding_cms', '{512,3,0.2}', 100, 7, 1),
  ('dense', 'sliding_cms', '{4,2,0.5}', 300, 101, 1);
INSERT INTO recipes (name, type, parameters, count, modulus, scale, clock, kept)
SELECT name || ', by time, trimmed', type, parameters, count, modulus, scale, 'time', count * 60 FROM recipes
WHERE (type, name) IN (('sliding_sum', 'sum'), ('sliding_minmax', 'exact'), ('sliding_hll', 'dense'), ('sliding_cms', 'dense'))
ORDER BY place;
INSERT INTO recipes (name, type, parameters, count, modulus, clock, kept) VALUES
  ('by share, empty', 'sliding_cms', '{2048,3}', 0, 1, 'position', 0),
  ('by share, sparse', 'sliding_cms', '{64,3}', 600, 7, 'position', 0),
  ('by share, dense', 'sliding_cms', '{16,2}', 600, 101, 'position', 0),
  ('by share, dense, by time, trimmed', 'sliding_cms', '{16,2}', 600, 101, 'time', 36000);

INSERT INTO recipes (name, type, parameters, count, modulus, scale, clock, list) VALUES
  ('exact, intervals', 'quantile', '{0.01}', 300, 101, 1000, 'interval', NULL),
  ('approximate, intervals', 'quantile', '{0.1}', 2000, 1e9, 1, 'interval', NULL),
  ('exact, timestamps', 'quantile', '{0.01}', 300, 101, 1e6, 'timestamp', NULL),
  ('approximate, timestamps', 'quantile', '{0.01}', 2000, 1e9, 1001, 'timestamptz', NULL),
  ('approximate, dates', 'quantile', '{0.0009}', 2000, 1e9, 1, 'date', NULL),
  ('of interval', 'quantile', '{0.01}', 0, 1, 1, 'interval', $$(interval '1 year 2 months 3 days 25 hours'), ('-1 us'), ('1000 years')$$),
  ('of date', 'quantile', '{0.01}', 0, 1, 1, 'date', $$(date '2024-02-29'), ('0044-03-15 BC'), ('2000-01-01'), ('infinity'), ('-infinity')$$),
  ('of timestamp', 'quantile', '{0.01}', 0, 1, 1, 'timestamp', $$(timestamp '9999-12-31 23:59:59.999999'), ('4714-11-24 BC'), ('infinity')$$);

-- A value of a type of time from its ticks, and the ticks of such a value.
CREATE FUNCTION pg_temp.time_of(type text, ticks text) RETURNS text LANGUAGE sql AS $$
  SELECT format(CASE type WHEN 'position' THEN '%2$s' WHEN 'date' THEN 'date ''2000-01-01'' + (%2$s)::int'
                          WHEN 'interval' THEN '%2$s * interval ''1 us'''
                          ELSE '%1$s ''2000-01-01 00:00+00'' + %2$s * interval ''1 us''' END, type, ticks)
$$;
CREATE FUNCTION pg_temp.ticks_at(type text, q float8) RETURNS text LANGUAGE sql AS $$
  SELECT format(CASE type WHEN 'position' THEN 'quantile_at(s, %s)'
                          WHEN 'interval' THEN 'extract(epoch FROM quantile_at(s, %s, NULL::interval)) * 1e6'
                          WHEN 'date' THEN '(extract(epoch FROM quantile_at(s, %s, NULL::date)) - 946684800) / 86400'
                          ELSE '(extract(epoch FROM quantile_at(s, %s, NULL::%s)) - 946684800) * 1e6' END, q, type)
$$;

INSERT INTO recipes (name, type, parameters, count) VALUES
  ('empty', 'theta', '{14}', 0),
  ('one value', 'theta', '{14}', 1),
  ('last exact', 'theta', '{5}', 32),
  ('first sampled', 'theta', '{5}', 33),
  ('sampled, narrow gaps', 'theta', '{6}', 20000),
  ('coarsest', 'theta', '{4}', 1000),
  ('finest', 'theta', '{26}', 10),
  ('intersection', 'theta', '{6}', 300),
  ('intersection, no hash left', 'theta', '{6}', 300),
  ('imported', 'theta', '{5}', 1000),
  ('empty', 'classic_hll', '{11,5}', 0),
  ('one value', 'classic_hll', '{11,5}', 1),
  ('sparse', 'classic_hll', '{11,5}', 100),
  ('last sparse', 'classic_hll', '{6,5}', 37),
  ('first dense', 'classic_hll', '{6,5}', 38),
  ('dense, above a floor', 'classic_hll', '{8,5}', 20000),
  ('dense, with a listed register', 'classic_hll', '{11,5}', 12000),
  ('narrow, nearly full', 'classic_hll', '{6,2}', 700),
  ('coarsest', 'classic_hll', '{4,8}', 1000),
  ('finest', 'classic_hll', '{17,6}', 10);

-- A set holds (v - 50) * `scale`, or where `clock` names a type, a value of that type which is made from it.
INSERT INTO recipes (name, type, parameters, count, modulus, scale, clock) VALUES
  ('empty', 'set', '{}', 0, 1, 1, 'position'),
  ('one integer', 'set', '{}', 1, 1e9, 1, 'position'),
  ('a run', 'set', '{}', 2, 2, 1, 'position'),
  ('bitmaps', 'set', '{}', 1300, 1301, 1, 'position'),
  ('one whole block of gaps', 'set', '{}', 512, 1e9, 1, 'position'),
  ('a block and one integer', 'set', '{}', 513, 1e9, 1, 'position'),
  ('wide gaps', 'set', '{}', 9, 1e9, 1e17, 'position'),
  ('uuids', 'set', '{}', 300, 1e9, 1, 'uuid'),
  ('text in every section', 'set', '{}', 100, 1e9, 1, 'text'),
  ('long text', 'set', '{}', 70, 1e9, 1e7, 'text');

CREATE FUNCTION pg_temp.member_of(type text, number text) RETURNS text LANGUAGE sql AS $$
  SELECT format(CASE type WHEN 'position' THEN '%1$s' WHEN 'text' THEN '''/page/'' || %1$s'
                          ELSE 'encode(int8send(%1$s / 1000) || int8send(%1$s), ''hex'')::uuid' END, number)
$$;

-- The item of row i is `scale` / i, so the first items have few values and the last have many.
INSERT INTO recipes (name, type, parameters, count, scale) VALUES
  ('empty', 'topk_distinct', '{20,11}', 0, 0),
  ('one row', 'topk_distinct', '{20,11}', 1, 0),
  ('last list', 'topk_distinct', '{20,11}', 32, 0),
  ('first sparse HLL', 'topk_distinct', '{20,11}', 33, 0),
  ('first dense HLL', 'topk_distinct', '{1,8}', 33, 0),
  ('every form of set', 'topk_distinct', '{5,9}', 2000, 1000),
  ('finest', 'topk_distinct', '{1000,14}', 100, 100),
  ('approximate', 'topk_distinct', '{1,8}', 20000, 300000);

-- For each kind of value, a top-k sketch pins the canonical bytes, and an HLL and a Theta sketch their hashes.
CREATE TYPE pg_temp.pair AS (n int, s text);
INSERT INTO recipes (name, type, parameters, list)
SELECT 'of ' || name, type, parameters, list FROM (VALUES
  ('bigint', $$('0'::bigint), (-1), (42), (9223372036854775807), (-9223372036854775808)$$),
  ('numeric', $$(42.00), (-0.0150), (1e30), (9223372036854775808), ('NaN'), ('Infinity'), ('-Infinity')$$),
  ('float8', $$('-0'::float8), (0.1), (-1e25), (9007199254740994), (1.5e-20), ('NaN')$$),
  ('real', $$(0.1::real), (3)$$),
  ('text', $$(''), ('a'), ('héllo 世界'), ('/a/path/of/more/than/16/bytes'), (repeat('m', 130)), (repeat('l', 250))$$),
  ('char(n)', $$('a'::char(3))$$),
  ('boolean', $$(true), (false)$$),
  ('uuid', $$('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::uuid)$$),
  ('bytea', $$('\x'::bytea), ('\x00ff10')$$),
  ('date', $$(date '2024-02-29'), ('1969-12-31'), ('infinity'), ('-infinity')$$),
  ('time', $$(time '13:14:15.678901'), ('24:00')$$),
  ('timetz', $$(timetz '13:14:15+05:30'), ('01:00-08')$$),
  ('timestamp', $$(timestamp '2024-02-29 13:14:15.678901'), ('1969-12-31'), ('infinity')$$),
  ('timestamptz', $$(timestamptz '2024-02-29 13:14:15+05:30'), ('-infinity')$$),
  ('interval', $$(interval '1 year 2 months 3 days 25 hours'), ('-1 second')$$),
  ('inet', $$(inet '192.0.2.1'), ('192.0.2.0/24'), ('2001:db8::1/64')$$),
  ('macaddr', $$(macaddr '08:00:2b:01:02:03')$$),
  ('jsonb', $$(jsonb '{"b": [1.50, 1e2, null], "aa": "é\n\u0001\"", "é": true}'), ('-0.10')$$),
  ('array', $$('{}'::int[]), ('{1,NULL}'), ('[0:1][2:3]={{1,2},{3,4}}')$$),
  ('row', $$((1, 'a')::pg_temp.pair), ((NULL, '')::pg_temp.pair)$$),
  ('nested', $$(ROW(ARRAY[(1, 'a')::pg_temp.pair, NULL], date '2000-01-02'))$$)
) AS kinds (name, list), (VALUES ('topk', '{100}'::float8[]), ('hll', '{12}'), ('theta', '{14}')) AS types (type, parameters)
ORDER BY name COLLATE "C", type DESC;

CREATE FUNCTION pg_temp.moment(r recipes, tick text) RETURNS text LANGUAGE sql AS $$
  SELECT format(CASE r.clock WHEN 'time' THEN 'timestamptz ''2000-01-01 00:00+00'' + %s * interval ''1 us''' ELSE '%s' END, tick)
$$;

-- The arguments for the span of the last `ticks`.
CREATE FUNCTION pg_temp.span(r recipes, ticks int) RETURNS text LANGUAGE sql AS $$
  SELECT format(CASE r.clock WHEN 'time' THEN 'interval ''%s us'', %s' ELSE '%s, %s' END,
                ticks, pg_temp.moment(r, (100 * r.count)::text))
$$;

CREATE FUNCTION pg_temp.built(r recipes, OUT sketch bytea) LANGUAGE plpgsql AS $$
DECLARE
  parameters text := array_to_string(r.parameters, ', ');
  at text := pg_temp.moment(r, '100 * i');
  x text := format('(v - 50) * %L::float8', r.scale);
  call text := CASE
    WHEN r.type IN ('hll', 'bloom', 'theta', 'classic_hll') THEN r.type || '_agg(v'
    WHEN r.type IN ('cms', 'topk') THEN format('%s_weighted_agg(v, %s', r.type, r.scale::bigint)
    WHEN r.type = 'quantile' THEN 'quantile_agg(' || CASE WHEN r.list IS NULL THEN pg_temp.time_of(r.clock, x) ELSE 'v' END
    WHEN r.type = 'topk_distinct' THEN format('topk_distinct_agg(%s / i, v', r.scale::bigint)
    WHEN r.type = 'set' THEN 'set_agg(' || pg_temp.member_of(r.clock, format('(v - 50) * %s', r.scale::bigint))
    WHEN r.type = 'sliding_sum' AND r.scale = 0 THEN 'sliding_count_agg(' || at
    WHEN r.type = 'sliding_sum' THEN format('sliding_sum_agg(v * %s, %s', r.scale::bigint, at)
    WHEN r.type = 'sliding_minmax' THEN format('sliding_minmax_agg(%s, %s', x, at)
    ELSE format('%s_agg(v, %s', r.type, at) END;
BEGIN
  call := format('coalesce(%s), %s_new(%s))', concat_ws(', ', call, nullif(parameters, '')), r.type, parameters);
  IF r.name = 'imported' THEN
    call := format('theta_import(theta_export(%s))', call);
  ELSIF r.name ~ '^intersection' AND r.type = 'theta' THEN
    call := format('(theta_agg(v, %1$s) FILTER (WHERE i <= 200) & theta_agg(v, %1$s) FILTER (WHERE i > %2$s))',
                   parameters, CASE r.name WHEN 'intersection' THEN 100 ELSE 200 END);
  ELSIF r.name ~ '^intersection' THEN
    call := format('(bloom_agg(v, %s) FILTER (WHERE i <= 200) & %s)', parameters, CASE r.name WHEN 'intersection, dense'
      THEN format('bloom_agg(v, %s) FILTER (WHERE i > 100)', parameters) ELSE 'bloom_agg(v) FILTER (WHERE i > 190)' END);
  END IF;
  IF r.kept > 0 THEN call := format('sliding_trim(%s, %s)', call, pg_temp.span(r, r.kept)); END IF;
  EXECUTE format('SELECT %s::bytea FROM (%s) AS input (v)', call, coalesce('VALUES ' || r.list,
    format('SELECT i * i %% %s, i FROM generate_series(1::bigint, %s) AS i', r.modulus, r.count))) INTO sketch;
END $$;

-- A NULL answer is left out.
CREATE FUNCTION pg_temp.answers(r recipes, sketch bytea, OUT answers float8[]) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('SELECT array_remove(ARRAY[%s]::float8[], NULL) FROM CAST($1 AS sketch_%s) AS s', replace(CASE r.type
    WHEN 'hll' THEN 'hll_count(s), (hll_bounds(s)).low, (hll_bounds(s)).high'
    WHEN 'cms' THEN 'cms_total(s), cms_count(s, 1), cms_count(s, 2), cms_count(s, 4)'
    WHEN 'bloom' THEN 'bloom_count(s), (SELECT count(*) FROM generate_series(1, 5000) AS v WHERE s @> v)'
    WHEN 'topk' THEN 'topk_total(s), (SELECT sum(low) FROM topk_items(s, 5)), (SELECT sum(high) FROM topk_items(s, 5))'
    WHEN 'topk_distinct' THEN (SELECT string_agg(format('(SELECT sum(%s) FROM topk_distinct_items(s, 5))', field), ', ')
                               FROM unnest(ARRAY['count', 'low', 'high']) AS field)
    WHEN 'quantile' THEN 'quantile_count(s), ' || (SELECT string_agg(pg_temp.ticks_at(r.clock, q), ', ' ORDER BY q)
                                                    FROM unnest(ARRAY[0, 0.25, 0.75, 1]) AS q)
    WHEN 'theta' THEN 'theta_count(s), (theta_bounds(s)).low, (theta_bounds(s)).high'
    WHEN 'classic_hll' THEN 'classic_hll_count(s), (classic_hll_bounds(s)).low, (classic_hll_bounds(s)).high'
    WHEN 'set' THEN 'set_count(s)'
    WHEN 'sliding_sum' THEN 'sliding_count(s, SPAN), sliding_sum(s, SPAN)'
    WHEN 'sliding_minmax' THEN 'sliding_min(s, SPAN), sliding_max(s, SPAN)'
    WHEN 'sliding_hll' THEN 'sliding_distinct(s, SPAN)'
    WHEN 'sliding_cms' THEN 'sliding_frequency(s, 1, SPAN), sliding_frequency(s, 3, SPAN)'
    END, 'SPAN', pg_temp.span(r, 50 * r.count)), r.type) INTO answers USING sketch;
END $$;
\set ECHO all
