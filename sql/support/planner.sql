\set ECHO none
-- Included after rollups.sql by the tests of queries that a rollup may answer.

CREATE FUNCTION plan_of(query text) RETURNS SETOF text LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY EXECUTE 'EXPLAIN (ANALYZE, COSTS off) ' || query;
END $$;

CREATE FUNCTION result_of(query text) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
  one record;
  rows text[];
BEGIN
  FOR one IN EXECUTE query LOOP rows := rows || one::text; END LOOP;
  RETURN ARRAY(SELECT unnest(rows) ORDER BY 1);
END $$;

-- Where the answer came from, and whether the table gives the same.
CREATE FUNCTION outcome_of(query text) RETURNS text LANGUAGE plpgsql SET sketches.enable_rollups = on AS $$
DECLARE
  got text[] := result_of(query);
  source text := (SELECT string_agg(DISTINCT substring(line FROM 'Rollup: (.*)'), ', ') FROM plan_of(query) AS line);
BEGIN
  SET LOCAL sketches.enable_rollups = off;
  RETURN CASE WHEN got = result_of(query) THEN 'same' ELSE 'DIFFERENT' END || ' from ' || coalesce(source, 'the table');
END $$;

CREATE FUNCTION outcomes(VARIADIC queries text[]) RETURNS TABLE (outcome text, query text) LANGUAGE sql AS $$
  SELECT outcome_of(query), left(regexp_replace(query, '\s+', ' ', 'g'), 110) FROM unnest(queries) AS query
$$;
\set ECHO all
