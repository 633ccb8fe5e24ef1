-- A weight or a sliding value may be a whole number of any type, and is never rounded.
\i sql/support/helpers.sql
\pset format unaligned
\pset fieldsep ' | '

CREATE TEMP TABLE calls (call text);
INSERT INTO calls VALUES
  ('cms_weighted_agg(1, %s)'), ('cms_weighted_agg(''a'', %s, 64, 2)'), ('topk_weighted_agg(1, %s)'), ('topk_weighted_agg(1, %s, 5)'),
  ('quantile_weighted_agg(1, %s)'), ('quantile_weighted_agg(interval ''1 s'', %s, 0.1)'), ('sliding_sum_agg(%s, 1)'),
  ('sliding_sum_agg(%s, now(), 0.1)'), ('cms_add(cms_new(), 1, %s)'), ('cms_add(NULL, ''a'', %s)'), ('topk_add(NULL, 1, weight => %s)'),
  ('topk_add(topk_new(), ''a''::varchar, %s)'), ('topk_add(topk_new(), ''a''::char(2), %s)'), ('quantile_add(NULL, 1, %s)'),
  ('quantile_add(quantile_new(), current_date, %s)'), ('sliding_add(sliding_sum_new(), %s, 1)'),
  ('sliding_add(sliding_sum_new(), %s, now())'), ('sliding_add(sliding_sum_new(), %s, ''1'')');
CREATE DOMAIN pg_temp.cents AS numeric(12, 0);

SELECT weight, count(*) AS calls, pg_temp.outcome(format('%s IS NOT DISTINCT FROM %s', format(call, weight), format(call, as_bigint))) AS as_with_bigint
FROM calls, (VALUES ('3.00', '3'), ('3::pg_temp.cents', '3'), ('3::real', '3'), ('3e10::float8', '30000000000'), ('0.0', '0'),
                    ('NULL::numeric', 'NULL::bigint'), ('(SELECT sum(x) FROM unnest(ARRAY[9007199254740992, 1]) AS x)', '9007199254740993'),
                    ('9223372036854775807.0', '9223372036854775807'), ('0.49', '0'), ('0.5::real', '0'), ('-0.5::float8', '0'),
                    ('1.0000000000000000000001', '1'), ('''NaN''::numeric', '0'), ('''Infinity''::numeric', '0'),
                    ('''NaN''::float8', '0'), ('9223372036854775808', '0'), ('1e19::float8', '0')) AS weights (weight, as_bigint)
GROUP BY 1, 3 ORDER BY weight COLLATE "C", 3;
SELECT count(*) AS calls, left(pg_temp.outcome(format(call, '-1.0')), 50) AS negative FROM calls GROUP BY 2 ORDER BY 1;

SELECT cms_weighted_agg(1, 0.49) FROM generate_series(1, 3);
SELECT cms_total(cms_weighted_agg(1, amount::numeric * 100)) AS cents FROM unnest('{0.49,0.29,0.49}'::float8[]) AS amount;
SELECT sliding_add(sliding_sum_new(), 1e30, 1);

-- A view's definition reads back, as a dump needs.
CREATE FUNCTION pg_temp.as_dumped(call text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('CREATE OR REPLACE TEMP VIEW dumped AS SELECT (%s)::bytea AS s', call);
  RETURN '(' || rtrim(pg_get_viewdef('dumped'), ';') || ')';
END $$;
SELECT count(*) AS calls, pg_temp.outcome(format('%s = (%s)::bytea', pg_temp.as_dumped(format(call, weight)), format(call, 3))) AS same
FROM calls, unnest(ARRAY['3.0', '''3''']) AS weight GROUP BY 2;

-- So do the calls that other stand-ins steer.
SELECT call, pg_temp.outcome(format('%s = (%s)::bytea', pg_temp.as_dumped(call), call)) AS same
FROM unnest(ARRAY[
  'float8send(quantile_at(quantile_agg(2), ''0.5''::text))', 'array_send(quantile_at(quantile_agg(2), ARRAY[0.5], NULL::int))',
  'sliding_trim(sliding_count_agg(now()), ''1 h''::varchar)',
  'int8send(sliding_frequency(sliding_cms_agg(1, now()), 1, ''1 h''::text, now()))']) AS call;

-- An untyped sketch is still no particular one, though two types are preferred.
SELECT pg_temp.outcome('sketch_summary(NULL)');

-- The batch scan and rollups.
\i sql/support/batch_scan.sql
\i sql/support/rollups.sql
CREATE TABLE events AS SELECT * FROM events(1, 2000);
\set weighted 'SELECT site, cms_weighted_agg(url, id::numeric) AS a, topk_weighted_agg(url, ms * 4) AS b, quantile_weighted_agg(ms, user_id * 1.0) AS c, sliding_sum(sliding_sum_agg(id * 1.0, id), 9999, 9999) AS d FROM events GROUP BY 1'
SELECT reads, outcome FROM pg_temp.compare_each(:'weighted', 'SELECT cms_weighted_agg(url, ms) FROM events',
                                                'SELECT cms_weighted_agg(url, ms) FILTER (WHERE ms = floor(ms)) FROM events');
CALL start('weighted', :'weighted');
SELECT * FROM after_each('weighted', 'INSERT INTO events SELECT * FROM events(2001, 3000)', 'DELETE FROM events WHERE id % 5 = 0');
DROP SCHEMA rollups CASCADE;
