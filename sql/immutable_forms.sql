-- sketch_text, sketch_row and spans with a start: the calls that Citus and postgres_fdw can ship.
\i sql/support/helpers.sql
\set VERBOSITY terse

CREATE TEMP TABLE events AS
SELECT i AS id, '/page/' || i % 7 AS url, timestamptz '2024-03-31 12:00Z' - i * interval '1 h' AS at
FROM generate_series(0, 59) AS i;
CREATE TEMP TABLE built AS
SELECT hll_agg(url) AS hll, cms_agg(url) AS cms, bloom_agg(url) AS bloom, topk_agg(url) AS topk, theta_agg(url) AS theta,
       sliding_sum_agg(id, at) AS sums, sliding_minmax_agg(id, at) AS extremes, sliding_hll_agg(url, at) AS users,
       sliding_cms_agg(url, at) AS urls, bloom_agg(id) AS ids, bloom_agg(at::date) AS days, bloom_agg(at) AS times,
       '/page/3' AS url, 'alice'::varchar AS name, timestamptz '2024-03-31 12:00Z' AS now, timestamptz '2024-03-31 02:00Z' AS start
FROM events;

-- Only an immutable expression can be indexed.
CREATE FUNCTION pg_temp.is_immutable(call text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('CREATE INDEX probe ON built ((num_nulls(%s))); DROP INDEX probe', call);
  RETURN true;
EXCEPTION WHEN invalid_object_definition THEN
  RETURN false;
END $$;

-- Each call with text has an immutable twin with the same answer.
SELECT count(*) AS calls,
       pg_temp.always(NOT pg_temp.is_immutable(plain)) AS plain_is_stable,
       pg_temp.always(pg_temp.is_immutable(twin)) AS twin_is_immutable,
       pg_temp.always(pg_temp.outcome(format('(%s) = (%s) FROM built', plain, twin)) = 'true') AS same_answer
FROM unnest(ARRAY['hll_add(hll, %s)', 'cms_add(cms, %s)', 'cms_add(cms, %s, 2.0)', 'bloom_add(bloom, %s)', 'topk_add(topk, %s, 3)',
                  'theta_add(theta, %s)', 'sliding_add(users, %s, now)', 'sliding_add(urls, %s, now)', 'bloom @> %s',
                  'bloom_contains(bloom, %s)', 'cms_count(cms, %s)', 'cms_bounds(cms, %s)', 'topk_count(topk, %s)',
                  'topk_bounds(topk, %s)', 'sliding_frequency(urls, %s, start)',
                  'sliding_frequency_bounds(urls, %s, start, now, 0.9)']) AS call,
     unnest(ARRAY['url', 'name', '''/page/1''', '''/page/1  ''']) AS value,
     format(call, value) AS plain, format(call, 'sketch_text(' || value || ')') AS twin;

-- The text is read as the sketch's kind, unless a setting could change that reading.
CREATE EXTENSION citext;
SELECT * FROM pg_temp.outcomes(
  $$ids @> sketch_text('42') FROM built$$, $$bloom_add(ids, sketch_text('99')) = bloom_add(ids, 99) FROM built$$,
  $$days @> sketch_text('2024-03-30') FROM built$$, $$days @> sketch_text('03/30/2024') FROM built$$,
  $$times @> sketch_text('2024-03-31 14:00+02') FROM built$$, $$bloom_add(times, sketch_text('2024-03-31 12:00')) FROM built$$,
  $$bloom @> sketch_text(NULL) FROM built$$, $$hll_agg(sketch_text(url)) = hll_agg(url) FROM events$$,
  $$sketch_text(email) FROM (VALUES ('a'::citext), ('A')) AS t (email) LIMIT 1$$);
DROP EXTENSION citext;

-- Each span has a twin that names its start.
SELECT count(*) AS calls,
       pg_temp.always(NOT pg_temp.is_immutable(plain)) AS plain_is_stable,
       pg_temp.always(pg_temp.is_immutable(twin)) AS twin_is_immutable,
       pg_temp.always(pg_temp.outcome(format('(%s) = (%s) FROM built', plain, twin)) = 'true') AS same_answer
FROM (SELECT name || suffix || '(' || sketch || ', %s)'
      FROM (VALUES ('sliding_count', 'sums'), ('sliding_sum', 'sums'), ('sliding_avg', 'sums'), ('sliding_min', 'extremes'),
                   ('sliding_max', 'extremes'), ('sliding_distinct', 'users'), ('sliding_frequency', 'urls, sketch_text(url)'))
           AS questions (name, sketch), unnest('{"", _bounds}'::text[]) AS suffix
      UNION ALL SELECT 'sliding_trim(' || unnest('{sums, extremes, users, urls}'::text[]) || ', %s)'
      UNION ALL SELECT 'sliding_hll(users, %s)') AS calls (call),
     unnest(ARRAY['start', 'start, now', 'after => start, as_of => now']) AS span,
     format(call, 'interval ''10 h'', now') AS plain, format(call, span) AS twin;

SELECT * FROM pg_temp.outcomes(
  $$sliding_count(sums, start) = (SELECT count(*) FROM events WHERE at > start) FROM built$$,
  $$sliding_count(sums, start, now - interval '3 h') FROM built$$, $$sliding_count(sums, now, now) FROM built$$,
  $$sliding_count(sums, date '2024-03-31') FROM built$$, $$sliding_count(sums, timestamp '2024-03-31 09:30') FROM built$$,
  $$sliding_count(sums, after => '2024-03-31 09:30Z') FROM built$$, $$sliding_count(sums, now, start) FROM built$$,
  $$sliding_count(sums, NULL::timestamptz) FROM built$$, $$sliding_count(sums, start, NULL) FROM built$$,
  $$sliding_count(NULL::sketch_sliding_sum, NULL::timestamptz)$$, $$sliding_count(sums, timestamptz '-infinity') FROM built$$,
  $$sliding_count(sliding_count_agg(id), now()) FROM events$$,
  $$sliding_count(sliding_trim(sums, start), start - interval '1 s') FROM built$$);

-- The result of an immutable trim can't depend on the clock, so it refuses a start in the future.
SELECT sliding_trim(sums, '1 day', timestamptz '2999-01-02 00:00Z') = sums AS by_length_keeps_all FROM built;
SELECT sketch, pg_temp.outcome(format($$sliding_trim(%s, timestamptz '2999-01-01 00:00Z') FROM built$$, sketch))
FROM unnest('{sums, extremes, users, urls, NULL::sketch_sliding_sum}'::text[]) AS sketch;
-- A start after the newest event is no mistake, nor is one that a fast clock gave.
SELECT sliding_count(sliding_trim(sums, now + interval '1 day'), now + interval '1 day') AS idle,
       sliding_count(sliding_trim(sums, clock_timestamp() + interval '4 s'), timestamptz '2999-01-01') AS skewed,
       left(pg_temp.outcome($$sliding_trim(sums, clock_timestamp() + interval '1 min') FROM built$$), 5) AS a_minute_ahead
FROM built;

-- An untyped span is still a length.
PREPARE untyped AS
SELECT sliding_count(sums, $1), sliding_count(sums, $2, now), sliding_count(NULL, $3), sliding_frequency(urls, $4, $5),
       sliding_distinct_bounds(users, $6, current_date, $7), sliding_count(sums, $8, as_of => now) FROM built;
SELECT parameter_types FROM pg_prepared_statements WHERE name = 'untyped';
DEALLOCATE untyped;

-- sketch_row is ROW.
SELECT hll_agg(sketch_row(id, url, at, id / 3::real, NULL::date, 'x', sketch_row(ARRAY[id])))
       = hll_agg((id, url, at, id / 3::real, NULL::date, 'x', ROW(ARRAY[id]))) AS same_bytes
FROM events;
SELECT sketch_row(VARIADIC ARRAY[1, 2]);

-- A constant row is planned as that call, which postgres_fdw can send.
CREATE TEMP TABLE pairs AS
SELECT bloom_agg((id, (at, 0.1::real), url, NULL::int)) AS seen, sliding_cms_agg((id, url), at) AS urls FROM events;
\set lookup 'SELECT seen @> (1, (timestamptz ''2024-03-31 11:00Z'', 0.1::real), ''/page/1'', NULL::int) AS seen, sliding_frequency(urls, (1, ''/page/1''), date ''2024-01-01'') AS times FROM pairs'
:lookup;
SELECT call[1] FROM regexp_matches(pg_temp.plan_of(:'lookup', 'VERBOSE'), 'sketch_row\(1, [^)]*\)', 'g') AS call;

-- It stays a row where postgres_fdw would print a field inexactly, but a start prints the same, and
-- an index still matches.
BEGIN;
CREATE TEMP TABLE once (s sketch_cms);
CREATE UNIQUE INDEX ON once (cms_count(s, (1, date '2024-01-02')));
INSERT INTO once SELECT cms_agg((1, date '2024-01-02'));
SET LOCAL DateStyle = 'SQL, DMY';
SET LOCAL TimeZone = 'Asia/Kolkata';
:lookup;
SELECT pg_temp.plan_of($$SELECT cms_count(cms_merge_agg(s), (1, date '2024-01-02')) FROM once$$, 'VERBOSE') ~ 'ROW\(1, ' AS is_row,
       start::sketches_start FROM built;
INSERT INTO once SELECT cms_agg((1, date '2024-01-02')) ON CONFLICT (cms_count(s, (1, date '2024-01-02'))) DO NOTHING RETURNING true AS inserted;
ROLLBACK;

-- And for one who may not call sketch_row.
BEGIN;
CREATE ROLE regress_sketches_reader;
GRANT SELECT ON pairs TO regress_sketches_reader;
REVOKE EXECUTE ON FUNCTION sketch_row FROM PUBLIC;
SET LOCAL ROLE regress_sketches_reader;
:lookup;
ROLLBACK;

-- Neither hides a nondeterministic collation, marked by hand so that the test needs no ICU.
CREATE COLLATION pg_temp.caseless FROM "C";
UPDATE pg_collation SET collisdeterministic = false WHERE collname = 'caseless';
SELECT * FROM pg_temp.outcomes(
  $$bloom @> sketch_text(url COLLATE pg_temp.caseless) FROM built$$,
  $$hll_agg(sketch_row(name, url COLLATE pg_temp.caseless)) FROM built$$,
  $$urls = sliding_add(urls, (1, 'a'::text COLLATE pg_temp.caseless), now()) FROM pairs$$);
