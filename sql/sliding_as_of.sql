-- A given as_of ends a span: bounds hold, and a plain answer is within its error or refused.
\pset null NULL
\i sql/support/helpers.sql

-- NaN stands for a refusal because of later events.
CREATE FUNCTION pg_temp.plain(call text, sketch anyelement, span text, OUT answer float8)
LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('SELECT %s, %s)', call, span) INTO answer USING sketch;
EXCEPTION WHEN invalid_parameter_value THEN
  IF SQLERRM NOT LIKE 'the sketch has events after as_of%' THEN RAISE; END IF;
  answer := 'NaN';
END $$;

-- The first of 24 hours has 60 events.
CREATE TEMP TABLE day AS
SELECT sliding_count_agg(at) AS c, sliding_minmax_agg(i, at) AS m, sliding_hll_agg(i, at) AS h
FROM generate_series(1, 1440) i, LATERAL (SELECT timestamptz '2024-01-01' + i * interval '1 min') t (at);
SELECT low BETWEEN 45 AND 60 AND high BETWEEN 60 AND 75 AS around_60
FROM day, sliding_count_bounds(c, '1 hour', '2024-01-01 01:00');
SELECT sliding_count(c, '1 hour', '2024-01-01 01:00') FROM day;
SELECT sliding_max(m, '1 hour', '2024-01-01 01:00') FROM day;
SELECT sliding_hll(h, '1 hour', '2024-01-01 23:59') FROM day;
SELECT sliding_count(c, '30 min', '2024-01-01 23:30') AS recent, sliding_count(c, '0', '2024-01-01 12:00') AS no_time,
       sliding_count(c, '1 hour', '2023-06-01') AS before_all, sliding_min(m, '1 hour', '2024-01-01 23:30') AS min,
       sliding_max_bounds(m, '1 hour', '2024-01-01 23:30') AS max
FROM day;

-- Random spans by both clocks, typed and as text. An event's position is its number of tens of seconds.
CREATE TEMP TABLE events AS
SELECT n, timestamptz '2024-01-01' + n * interval '10 s' AS at, abs(hashint4(n)) % 1000 AS value,
       round(1000 * sin(n / 700.0) * (6000 - n)) AS level, floor(3000 ^ (abs(hashint4(-n)) % 997 / 997.0))::int AS page
FROM generate_series(1, 5000) n WHERE hashint4(n + 5000) % 5 <> 0;
CREATE TEMP TABLE built AS
SELECT clock, sliding_merge_agg(s) AS s, sliding_merge_agg(m) AS m, sliding_merge_agg(h) AS h, sliding_merge_agg(f) AS f
FROM (SELECT 'time', sliding_sum_agg(value, at), sliding_minmax_agg(level, at), sliding_hll_agg(page, at),
             sliding_cms_agg(page, at) FROM events GROUP BY value % 3
      UNION ALL
      SELECT 'position', sliding_sum_agg(value, n), sliding_minmax_agg(level, n), sliding_hll_agg(page, n),
             sliding_cms_agg(page, n) FROM events) parts (clock, s, m, h, f)
GROUP BY clock;
CREATE TEMP TABLE spans AS
SELECT clock, span, truth.*
FROM generate_series(1, 240) i,
     LATERAL (SELECT floor(5500 ^ (abs(hashint4(i)) % 991 / 991.0))::int,
                     5001 - floor(5500 ^ (abs(hashint4(-i)) % 983 / 983.0))::int OFFSET 0) ticks (last, as_of),
     LATERAL (SELECT last * interval '10 s', timestamptz '2024-01-01' + as_of * interval '10 s') times (length, ending),
     LATERAL (VALUES (0, 'position', format('%s, %s', last, as_of)), (1, 'position', format('%L, %L', last, as_of)),
                     (2, 'time', format('interval %L, timestamptz %L', length, ending)),
                     (3, 'time', format('%L, %L', length, ending))) forms (form, clock, span),
     LATERAL (SELECT count(*), coalesce(sum(value), 0) AS sum, avg(value), min(level), max(level),
                     count(DISTINCT page) AS pages, count(*) FILTER (WHERE page = 1) AS top
              FROM events WHERE n > as_of - last AND n <= as_of) truth
WHERE form = i % 4;
CREATE FUNCTION pg_temp.holds(call text, sketch anyelement, span text, truth float8, OUT holds boolean)
LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('SELECT $2 IS NULL OR ($2 BETWEEN low AND high) IS TRUE FROM %s, %s)',
                 replace(call, '(', '_bounds('), span) INTO holds USING sketch, truth;
END $$;
CREATE FUNCTION pg_temp.tried(call text, sketch anyelement, span text, truth float8, error float8)
RETURNS TABLE (question text, holds boolean, answered boolean, is_close boolean) LANGUAGE sql AS $$
  SELECT call, pg_temp.holds(call, sketch, span, truth), answer IS DISTINCT FROM 'NaN',
         coalesce(abs(answer - truth) <= error, answer IS NULL AND truth IS NULL)
  FROM pg_temp.plain(call, sketch, span) answer
$$;
SELECT question || ')' AS call, count(*) AS spans, pg_temp.always(holds) AS bounds_hold,
       pg_temp.always(is_close) FILTER (WHERE answered) AS within_error,
       count(*) FILTER (WHERE answered) BETWEEN 20 AND 239 AS some_refused
FROM spans JOIN built USING (clock), LATERAL (
  SELECT * FROM pg_temp.tried('sliding_count($1', s, span, count, 0.01 * count)
  UNION ALL SELECT * FROM pg_temp.tried('sliding_sum($1', s, span, sum, 0.01 * sum)
  UNION ALL SELECT * FROM pg_temp.tried('sliding_avg($1', s, span, avg, 0.01 * avg)
  UNION ALL SELECT * FROM pg_temp.tried('sliding_min($1', m, span, min, 0.01 * abs(min))
  UNION ALL SELECT * FROM pg_temp.tried('sliding_max($1', m, span, max, 0.01 * abs(max))
  UNION ALL SELECT * FROM pg_temp.tried('sliding_distinct($1', h, span, pages, 0.03 * pages)
  UNION ALL SELECT * FROM pg_temp.tried('sliding_frequency($1, 1', f, span, top, 0.01 * top + 0.002 * count)) tried
GROUP BY 1 ORDER BY 1;

-- A span has no end without as_of, or if the newest event of any value is within 5 seconds of it.
SELECT ahead, sliding_count(c, '1 min') AS no_as_of, sliding_count(c, '1 min', now()) AS given,
       sliding_count(c, '1 min', now()::text) AS as_text,
       sliding_frequency(f, 'a', '1 min') AS a_no_as_of, sliding_frequency(f, 'a', '1 min', now()) AS a_given
FROM unnest('{5 s, 5.000001 s, 1000 years}'::interval[]) ahead, LATERAL (
  SELECT sliding_count_agg(now() + shift) AS c, sliding_cms_agg(page, now() + shift) AS f
  FROM (VALUES ('a', interval '0'), ('a', '1 s'), ('b', ahead)) v (page, shift)) built;
SELECT sliding_count(sliding_count_agg(n), 2, 9) AS positions_have_no_skew FROM generate_series(1, 10) n;

-- One wrong date leaves the answers about the present.
SELECT abs(sliding_count(sliding_add(c, '2999-01-01'), '12 hours', '2024-01-02') - 720) <= 7 AS count,
       abs(sliding_distinct(sliding_add(h, 0, '2999-01-01'), '1 day', '2024-01-02') - 1440) <= 43 AS distinct
FROM day;

-- Trimming keeps the events after as_of, and all of them if the span starts in the future.
SELECT sliding_count(sliding_trim(c, '10 min', '2024-01-01 23:30'), '40 min', '2024-01-02') AS kept,
       sliding_trim(c, '1 hour', '2999-01-01') = c AS untouched
FROM day;

-- The stated error of a frequency covers the blur of the span's start.
SELECT sliding_info(f) -> 'expected_error' AS stated, sliding_info(f) -> 'collision_error' AS collisions,
       (SELECT max(sliding_frequency(f, 'a', last, 100000)::numeric / last - 1) BETWEEN 0.0025 AND 0.0104
        FROM generate_series(1, 100000, 97) last) AS is_met
FROM (SELECT sliding_cms_agg('a'::text, i) AS f FROM generate_series(1, 100000) i) built;

-- The manual's rate limiter.
CREATE TABLE api_calls (
  api_key text, per interval, calls sketch_sliding_sum NOT NULL, PRIMARY KEY (api_key, per));

CREATE FUNCTION allow_call(caller text, quota bigint, period interval,
                           at timestamptz DEFAULT clock_timestamp())
RETURNS boolean LANGUAGE sql AS $$
  WITH admitted AS (
    INSERT INTO api_calls AS known
    SELECT caller, period, sliding_add(sliding_sum_new(), at) WHERE quota > 0
    ON CONFLICT (api_key, per) DO UPDATE
      SET calls = excluded.calls || CASE WHEN at > clock_timestamp() THEN known.calls
                  ELSE sliding_trim(known.calls, 2 * period + interval '1 hour', at) END
      WHERE CASE WHEN at + period - 2 * period
                      < (sliding_info(known.calls) ->> 'trimmed_through')::timestamptz THEN false
            ELSE (sliding_count_bounds(known.calls, 2 * period, at + period)).high < quota END
    RETURNING 1)
  SELECT EXISTS (TABLE admitted)
$$;

-- 3 a minute and 10 a day on one key, with calls dated wrongly in between.
CREATE FUNCTION pg_temp.admitted(since timestamptz, minutes integer) RETURNS bigint LANGUAGE sql AS $$
  SELECT count(*) FILTER (WHERE CASE WHEN allow_call('key', 3, '1 min', at) THEN allow_call('key', 10, '1 day', at) END)
  FROM generate_series(since, since + minutes * interval '1 min' - interval '1 s', '10 s') at
$$;
SELECT pg_temp.admitted(now() - interval '3 hours', 2) AS two_minutes;
SELECT pg_temp.admitted('2999-01-01', 1) AS in_2999, pg_temp.admitted(now() + interval '2 days', 1) AS in_two_days;
SELECT pg_temp.admitted(now() - interval '1 hour', 5) AS rest_of_the_day;

-- Calls that arrive late, by more than any clock skew, still count those that overtook them.
SELECT count(*) FILTER (WHERE allow_call('late', 3, '1 min', now() - i * interval '7 s')) AS admitted
FROM generate_series(1, 8) i;

-- A call dated in trimmed time is denied, and the key goes on working.
SELECT ago, allow_call('used', 9, '1 min', now() - ago) AS admitted
FROM unnest('{1 s, 0, 2 hours, 61 min 0.000001 s, 61 min, 0}'::interval[]) AS ago;

DROP FUNCTION allow_call;
DROP TABLE api_calls;
