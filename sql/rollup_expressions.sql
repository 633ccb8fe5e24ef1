-- Each kind of expression, in each place of a query on the table, of a read, and of a rollup's view.
\i sql/support/rollups.sql
\i sql/support/planner.sql
CREATE TABLE events AS SELECT * FROM events(1, 1500);
CREATE INDEX ON events (at);
CREATE TABLE sites AS SELECT i AS id FROM generate_series(0, 1) AS i;
ANALYZE events, sites;
CREATE TYPE pair AS (a bigint, b int);
CREATE DOMAIN natural_number AS bigint CHECK (VALUE >= 0);
CREATE FUNCTION plus(a bigint, b int DEFAULT 1) RETURNS bigint LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RETURN a + b; END';
CALL start('hourly', $$SELECT date_trunc('hour', at, 'UTC') AS hour, site, count(*) AS hits, max(id) FROM events GROUP BY 1, 2 HAVING $$ || :'ballast');
CALL start('by_site', $$SELECT site, count(*) AS hits, avg(ms) FROM events GROUP BY 1$$);
SET sketches.rollup_min_cost = 0;

-- The sign # stands for a whole number.
CREATE TABLE forms (form, since) AS VALUES
  ('CASE WHEN # = 0 THEN 0 ELSE 100 / # END', 14), ('CASE # WHEN 1 THEN 1 ELSE 2 END', 14), ('CASE 1 WHEN # THEN 1 END', 14),
  ('CASE CASE # WHEN 1 THEN 2 END WHEN 2 THEN # END', 14), ('coalesce(nullif(#, 1), 7)', 14), ('greatest(#, 1)', 14),
  ('# IS DISTINCT FROM 1', 14), ('(# > 1) IS NOT TRUE', 14), ('# IS NULL OR # > 1', 14), ('1 IN (#, # + 1)', 14),
  ('# IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)', 14), ('(#, 1) > (1, 0)', 14), ('(ARRAY[#, 5]::numeric[])[1]', 14),
  ('((#, 1)::rollups.pair).a', 14), ('#::rollups.natural_number', 14), ('#::text COLLATE "C"', 14), ('rollups.plus(b => 2, a => #)', 14),
  ($$json_object('n': #)::text$$, 16), ($$json_array(#, 1 RETURNING jsonb)$$, 16), ('#::text IS JSON', 16),
  ($$json_value(coalesce(#, 0)::text::jsonb, '$.a' RETURNING int DEFAULT 3 ON EMPTY)$$, 17);
DELETE FROM forms WHERE since > current_setting('server_version_num')::int / 10000;

SELECT string_agg(DISTINCT outcome_of(replace(query, '@', '(' || replace(form, '#', operand) || ')')) ~ '^same from (hourly|by_site)$' || '', ', ') AS same_from_rollup,
       operand, query
FROM forms, (VALUES
  ('count(*)', 'SELECT @ FROM events'),
  ('max(id)', 'SELECT site, @ FROM events GROUP BY 1'),
  ('site', 'SELECT @, count(*) FROM events GROUP BY site'),
  ('site', 'SELECT @, count(*) FROM events GROUP BY 1'),
  ('grouping(site)', 'SELECT @, count(*) FROM events GROUP BY ROLLUP (site)'),
  ('count(*)', $$SELECT site FROM events GROUP BY 1 HAVING coalesce(@::text, '') <> 'none'$$),
  ('site', $$SELECT count(*) FROM events WHERE @::text > '1'$$),
  ('site', $$SELECT count(*) FILTER (WHERE @::text > '1') FROM events$$),
  ('extract(day FROM at)::int', 'SELECT @, count(*) FROM events GROUP BY 1')) AS places (operand, query)
GROUP BY operand, query ORDER BY query COLLATE "C", operand COLLATE "C";

-- A LATERAL subquery that the planner flattens, and subqueries over the groups.
SELECT * FROM outcomes(
  'SELECT b.id, count(*) FROM events LEFT JOIN LATERAL (SELECT * FROM sites WHERE id = site) AS b ON true GROUP BY 1',
  'SELECT b.id, count(*) FROM events, LATERAL (SELECT * FROM sites WHERE id = site) AS b GROUP BY 1',
  'SELECT CASE WHEN site IN (TABLE sites) THEN count(*) END FROM events GROUP BY site',
  'SELECT id, (SELECT avg(ms) FILTER (WHERE site IN (SELECT id FROM sites AS s WHERE s.id = sites.id)) FROM events) FROM sites');
SELECT error_of('SELECT * FROM by_site FOR UPDATE');

-- A condition on stale groups goes to the table, and its branch that no group takes must not fail.
BEGIN;
DELETE FROM events WHERE id <= 4;
SELECT count(*) FILTER (WHERE is_right('by_site', format($$SELECT * FROM $ WHERE site::text = (%s)::text$$, replace(form, '#', operand))) IS NOT TRUE) AS wrong
FROM forms, unnest(ARRAY['site', $$current_setting('extra_float_digits')::int$$]) AS operand WHERE form !~ '\$';
SELECT is_right('by_site', $$SELECT * FROM $ WHERE site = CASE WHEN site IS DISTINCT FROM 9 THEN 1 ELSE (SELECT 'x'::text)::int END$$);
ROLLBACK;

CREATE FUNCTION is_right_as_rollup(query text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  CALL start('r', query);
  INSERT INTO events SELECT * FROM events(2001, 2003);
  DELETE FROM events WHERE id = 5;
  result := compared('r');
  RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
  RETURN result LIKE '% equal';
END $$;
SELECT count(*) FILTER (WHERE is_right_as_rollup(replace(query, '@', '(' || replace(form, '#', operand) || ')')) IS NOT TRUE) AS wrong, query
FROM forms, (VALUES
  ('count(*)', 'SELECT site, @ AS x FROM events GROUP BY 1'),
  ('site', 'SELECT @ AS x, count(*) FROM events GROUP BY 1'),
  ('site', $$SELECT count(@) FROM events WHERE @::text > '1'$$)) AS places (operand, query)
WHERE since = 14 GROUP BY query ORDER BY query COLLATE "C";

-- A group must fit into a page.
CREATE FUNCTION with_many(aggregate text, count int) RETURNS text LANGUAGE sql AS $$
  SELECT format('SELECT site, %s FROM events GROUP BY 1', string_agg(format('%s(site + %s) AS a%2$s', aggregate, i), ', ')) FROM generate_series(1, count) AS i
$$;
SELECT is_right_as_rollup(with_many('sum', 490)), is_right_as_rollup(with_many('hll_agg', 300));
SELECT error_of(format('CALL start(%L, %L)', 'r', with_many(aggregate, 700))) FROM unnest('{sum, stddev}'::text[]) AS aggregate;

DROP SCHEMA rollups CASCADE;
