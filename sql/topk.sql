-- sketch_topk, against exact SQL.
\i sql/support/helpers.sql

-- Exact while the values fit; ties in the order of their bytes.
SELECT topk_agg(v) AS few FROM unnest('{b,c,NULL,a,c,"",c,b,a}'::text[]) AS v \gset
SELECT * FROM topk_items(:'few');
SELECT * FROM topk_items(:'few', 2);
SELECT topk_total(:'few'), topk_info(:'few');

CREATE TEMP TABLE stored AS
SELECT topk_weighted_agg(v, w) AS s FROM (VALUES (1, 'a', 3), (1, 'd', 2), (2, 'f', 3), (2, 'd', 2)) AS t (part, v, w)
GROUP BY part;
SELECT * FROM topk_items((SELECT topk_merge_agg(s::text::sketch_topk) FROM stored));

-- Skewed data, and real text: the words of the server's own catalog descriptions.
CREATE TEMP TABLE words AS
SELECT 'zipf' AS data, i % 365 AS day, 'page ' || pg_temp.zipf(i, 1000000) AS word FROM generate_series(1, 500000) AS i
UNION ALL
SELECT 'text', objoid::int % 365, word
FROM (SELECT objoid, description FROM pg_description UNION ALL SELECT oid, prosrc FROM pg_proc) AS texts,
     regexp_split_to_table(description, '[\s_]+') AS word
UNION ALL
SELECT 'flat', i % 365, (i % 50000)::text FROM generate_series(1, 100000) AS i;
CREATE TEMP TABLE exact AS
SELECT data, word AS value, count(*) AS truth, rank() OVER (PARTITION BY data ORDER BY count(*) DESC)
FROM words GROUP BY 1, 2;
CREATE TEMP TABLE sketched AS
SELECT data, 'at once' AS built, topk_agg(word) AS s FROM words GROUP BY 1
UNION ALL
SELECT data, '365 parts', topk_merge_agg(s) FROM (SELECT data, topk_agg(word) AS s FROM words GROUP BY data, day) AS days
GROUP BY 1;

SELECT data, built, topk_info(s) ->> 'form' AS form, count(*) AS items, count(*) FILTER (WHERE rank <= 100) >= 99 AS recall,
       pg_temp.always(truth BETWEEN low AND high AND count BETWEEN low AND high) AS bounds_hold,
       max(low) > (topk_info(s) ->> 'max_error')::bigint AS has_a_winner
FROM sketched CROSS JOIN topk_items(s) JOIN exact USING (data, value)
GROUP BY data, built, s ORDER BY data, built;

-- Long values are kept whole, up to the limit.
SELECT length(value), right(value, 1), count
FROM topk_items((SELECT topk_agg(repeat('x', 299) || c) FROM unnest('{a,b,b}'::text[]) AS c));
SELECT length(value) FROM topk_items(topk_add(NULL, repeat('x', 32768)));
SELECT topk_agg(repeat('x', 32769));

-- What is stored depends on no setting, and values come back in their own type under any.
SELECT topk_agg((timestamptz '2024-03-04 12:00+00', date '2024-03-04', interval '-1 day -2 hours')) AS dates \gset
SET DateStyle = 'SQL, DMY';
SET TimeZone = 'Asia/Kolkata';
SET IntervalStyle = sql_standard;
SELECT topk_agg((timestamptz '2024-03-04 12:00+00', date '2024-03-04', interval '-1 day -2 hours')) = :'dates' AS same_bytes;
SELECT value FROM topk_items(:'dates');
SELECT value = timestamptz '2024-03-04 12:00+00' AS same_moment, pg_typeof(value), current_setting('DateStyle')
FROM topk_values(topk_add(NULL, timestamptz '2024-03-04 12:00+00'), NULL::timestamptz);
SELECT value + 1 AS next, count FROM topk_values((SELECT topk_agg(i % 3) FROM generate_series(1, 7) AS i), NULL::int, 1);

SELECT * FROM pg_temp.outcomes(
  'count(*) FROM topk_items(NULL)', 'count(*) FROM topk_values(NULL, 1)', 'topk_total(NULL)',
  'count(*) FROM topk_items(topk_add(NULL, 1), 0)', 'topk_items(NULL, -1)', 'topk_items(NULL, NULL)',
  'topk_weighted_agg(1, 0)', 'topk_weighted_agg(1, -1)', 'topk_items(topk_add(topk_agg(1), 1, 4))',
  'topk_items(topk_weighted_agg(1, 3000000000)) FROM generate_series(1, 2)',
  'topk_weighted_agg(i, 5000000000000000000) FROM generate_series(1, 2) AS i',
  'topk_agg(1, 0)', 'topk_agg(1, NULL)', 'topk_agg(1, i) FROM generate_series(1, 2) AS i',
  $$topk_info(topk_add(topk_new(k => 5), 2) || topk_agg(1)) -> 'k'$$);
