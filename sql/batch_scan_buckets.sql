-- The batch scan remembers time buckets, and must give each row the one that the server's call does.
\i sql/support/helpers.sql
\i sql/support/batch_scan.sql

-- Times around moments at which some zone's clocks changed, by the microsecond up to by the hour.
CREATE TEMP TABLE ordered AS
SELECT at, at AT TIME ZONE 'UTC' AS plain
FROM unnest('{
  2025-03-30 01:00Z, 2025-10-26 01:00Z, 2025-04-05 15:00Z, 2025-10-04 15:30Z, 2018-02-18 02:00Z, 2018-11-04 03:00Z,
  2006-10-29 02:31Z, 1988-10-30 01:31Z, 2011-12-30 10:00Z, 1985-12-31 18:30Z, 1867-10-19 00:31:13Z, 1893-03-31 23:06:32Z,
  2014-10-25 22:00Z, 2000-01-01 00:00Z, 0001-01-01 00:00Z, 0044-03-15 00:00Z BC, 4550-01-01 00:00Z BC, 2437-10-25 01:00Z,
  200000-01-01 00:00Z}'::timestamptz[]) AS change,
     unnest('{1 microsecond, 7 seconds, 7 minutes, 2 hours}'::interval[]) AS step, generate_series(-14, 14) AS n,
     LATERAL (SELECT change + n * step) AS moment (at)
UNION ALL VALUES ('infinity'::timestamptz, 'infinity'::timestamp), ('-infinity', '-infinity'), (NULL, NULL)
ORDER BY 1;
CREATE TEMP TABLE times AS TABLE ordered;
INSERT INTO times SELECT * FROM ordered ORDER BY at DESC;
INSERT INTO times SELECT * FROM ordered ORDER BY md5(at::text);
ANALYZE times;

-- The sketch pairs each time with its bucket, so that no two faults can cancel.
CREATE FUNCTION pg_temp.check_bucket(call text) RETURNS text LANGUAGE sql AS $$
  SELECT reads || ', ' || outcome FROM pg_temp.compare(format('SELECT cms_weighted_agg(%s, abs(hashint8(timestamp_hash_extended(plain, 0))::bigint), 4096, 1) FROM times', call))
$$;

CREATE TEMP TABLE zones AS
SELECT unnest('{UTC, Europe/Berlin, Australia/Lord_Howe, America/Sao_Paulo, America/St_Johns, Pacific/Apia, Asia/Kathmandu,
                America/Juneau, Europe/Moscow, <+0545>-05:45}'::text[]) AS zone;
SELECT unit, outcome, count(*) AS zones
FROM unnest('{milliseconds, second, minute, HOUR, days, week, month, quarter, year, century}'::text[]) AS unit,
     (TABLE zones UNION ALL VALUES ('MSK'), ('PDT'), ('CET')) AS names,
     pg_temp.check_bucket(format('date_trunc(%L, at, %L)', unit, zone)) AS outcome
GROUP BY 1, 2 ORDER BY lower(unit), 2;

-- In the session's zone.
SELECT call, outcome, count(*) AS zones
FROM unnest(ARRAY['at::date', $$date_trunc('day', at)$$, $$date_trunc('hour', at)$$]) AS call, zones,
     pg_temp.check_bucket(CASE WHEN set_config('TimeZone', zone, true) <> '' THEN call END) AS outcome
GROUP BY 1, 2 ORDER BY 1, 2;

SELECT call, pg_temp.check_bucket(call) FROM unnest(ARRAY[
  'plain::date', $$date_trunc('hour', plain)$$, $$date_trunc('week', plain)$$, $$(at AT TIME ZONE 'America/St_Johns')::date$$,
  $$date_bin('15 min', at, '2001-01-01 00:07Z')$$, $$date_bin('7 sec', plain, '2020-01-01')$$, $$date_bin('3 days', at, '2000-01-01Z')$$,
  $$date_bin('1 microsecond', at, '2000-01-01Z')$$, $$date_bin('1 day', at, at)$$, $$date_bin('1 month', at, '2000-01-01Z')$$,
  $$date_bin('0 sec', at, '2000-01-01Z')$$, $$date_trunc('day', at, 'No/Where')$$, $$date_trunc('timezone', at)$$]) AS call;

-- As keys, and as arguments in rows that come back from a temporary file in another order. With statistics,
-- the planner would expect too many buckets.
CREATE TEMP TABLE unanalyzed AS TABLE times;
SELECT zone, (pg_temp.compare(query)).*, pg_temp.overflows_least_memory(query, '{spilled}')
FROM zones, format($$SELECT date_trunc('hour', at, %L), count(*), theta_agg((date_trunc('minute', at, %1$L), plain)), hll_agg(plain), cms_agg(at),
                            bloom_agg(plain, 5000, 0.01)
                     FROM unanalyzed GROUP BY 1$$, zone) AS query;
