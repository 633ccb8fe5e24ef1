-- Timeouts and caps put much of a distribution's weight on one round number.
CREATE TEMP TABLE t AS
SELECT spike, CASE WHEN i % 5 > 0 THEN spike ELSE i * spike / 700 END::float8 AS x
FROM unnest(ARRAY[100, 0.3, 30000, -250]) AS spike, generate_series(1, 10000) AS i;

SELECT spike, quantile_at(s, 0.5) AS median, round(quantile_rank(s, spike)::numeric, 3) AS rank, round(exact_rank, 3) AS exact_rank,
       abs(quantile_count(s, spike, spike) - 8000) <= 2 AS counted
FROM (SELECT spike, quantile_agg(x) AS s, avg((x <= spike)::int) AS exact_rank FROM t GROUP BY spike) AS sketches
ORDER BY spike;

-- Where the weight is not on the round number, the stated error and the bounds still hold.
SELECT accuracy, count(*) AS spikes,
       count(*) FILTER (WHERE abs(quantile_at(s, 0.5) / spike - 1) <= least(accuracy, (quantile_info(s) ->> 'expected_error')::float8)) AS within_error,
       count(*) FILTER (WHERE exact_rank BETWEEN (quantile_rank_bounds(s, spike)).low AND (quantile_rank_bounds(s, spike)).high) AS within_bounds
FROM (SELECT accuracy, spike, quantile_agg(x, accuracy) AS s, avg((x <= spike)::int::float8) AS exact_rank
      FROM unnest('{0.05, 0.01}'::float8[]) AS accuracy, (SELECT 63.9 + n * 0.0937::float8 FROM generate_series(1, 40) AS n) AS spikes (spike),
           LATERAL (SELECT CASE WHEN i % 3 > 0 THEN spike ELSE 1.01::float8 ^ (i / 3 - 900) END FROM generate_series(1, 6000) AS i) AS values (x)
      GROUP BY accuracy, spike) AS sketches
GROUP BY accuracy ORDER BY accuracy;
