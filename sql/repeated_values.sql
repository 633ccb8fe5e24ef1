-- Timeouts and caps put much of a distribution's weight on one round number.
CREATE TEMP TABLE t AS
SELECT spike, CASE WHEN i % 5 > 0 THEN spike ELSE i * spike / 700 END::float8 AS x
FROM unnest(ARRAY[100, 0.3, 30000, -250, 1024, 4096, 43200]) AS spike, generate_series(1, 10000) AS i;

SELECT spike, quantile_at(s, 0.5) AS median, round(quantile_rank(s, spike)::numeric, 3) AS rank, round(exact_rank, 3) AS exact_rank,
       abs(quantile_count(s, spike, spike) - 8000) <= 2 AS counted
FROM (SELECT spike, quantile_agg(x) AS s, avg((x <= spike)::int) AS exact_rank FROM t GROUP BY spike) AS sketches
ORDER BY spike;

-- A cap or a floor holds the excess, round or not, in fine buckets and in the coarsest. There 604800 is over
-- 1% from its bucket's start, so only the count may follow it.
SELECT cap, count(*) FILTER (WHERE quantile_at(s, 0.5) = sign * cap) AS medians_of_4,
       max(abs(quantile_count(s, sign * cap, sign * cap) - exact)) <= 20 AS counted
FROM (SELECT cap, sign, quantile_agg(sign * x) AS s, count(*) FILTER (WHERE x = cap) AS exact
      FROM unnest('{999, 1023, 1024, 4096, 9999, 12345, 32767, 43200, 65535, 86400, 604800}'::float8[]) AS cap,
           unnest('{1, -1}'::int[]) AS sign, unnest('{true, false}'::boolean[]) AS is_wide, generate_series(1, 10000) AS i,
           least(cap, CASE WHEN is_wide THEN cap * 1.01::float8 ^ (i - 2000) ELSE i * cap / 1728 END) AS x
      GROUP BY cap, sign, is_wide) AS sketches
GROUP BY cap ORDER BY cap;
SELECT quantile_at(s, 0.99) AS p99, quantile_count(s, 86400, 'Infinity') AS of_8273
FROM (SELECT quantile_agg(least(86400, i * 50)) FROM generate_series(1, 10000) AS i) AS capped (s);

-- A few stragglers just past a timeout don't draw the excess to the maximum.
SELECT timeout, quantile_at(s, 0.5) AS median, quantile_max(s) AS max, round(quantile_rank(s, timeout)::numeric, 2) AS rank
FROM (SELECT timeout, quantile_agg(CASE WHEN i > 9997 THEN timeout + (i - 9997) * timeout / 5000
                                        ELSE least(timeout, timeout * 1.01::float8 ^ (i - 2000)) END) AS s
      FROM unnest('{100, 2500, 4096, 30000, 86400}'::float8[]) AS timeout, generate_series(1, 10000) AS i GROUP BY timeout) AS sketches
ORDER BY timeout;

-- Where the weight is not on the round number, the stated error and the bounds still hold.
SELECT accuracy, count(*) AS spikes,
       count(*) FILTER (WHERE abs(quantile_at(s, 0.5) / spike - 1) <= least(accuracy, (quantile_info(s) ->> 'expected_error')::float8)) AS within_error,
       count(*) FILTER (WHERE exact_rank BETWEEN (quantile_rank_bounds(s, spike)).low AND (quantile_rank_bounds(s, spike)).high) AS within_bounds
FROM (SELECT accuracy, spike, quantile_agg(x, accuracy) AS s, avg((x <= spike)::int::float8) AS exact_rank
      FROM unnest('{0.05, 0.01}'::float8[]) AS accuracy, (SELECT 63.9 + n * 0.0937::float8 FROM generate_series(1, 40) AS n) AS spikes (spike),
           LATERAL (SELECT CASE WHEN i % 3 > 0 THEN spike ELSE 1.01::float8 ^ (i / 3 - 900) END FROM generate_series(1, 6000) AS i) AS values (x)
      GROUP BY accuracy, spike) AS sketches
GROUP BY accuracy ORDER BY accuracy;
