\set ECHO none
-- Compares queries with the batch scan on and off.
SET sketches.batch_scan_min_rows = 0;
SET jit = off;

-- The rows of a query as sorted text, or its SQLSTATE.
CREATE FUNCTION pg_temp.result_of(query text, batch_scan boolean) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
  one record;
  result text[] := '{}';
BEGIN
  PERFORM set_config('sketches.enable_batch_scan', batch_scan::text, true);
  FOR one IN EXECUTE query LOOP
    result := result || one::text;
  END LOOP;
  RETURN ARRAY(SELECT line FROM unnest(result) AS line ORDER BY line COLLATE "C");
EXCEPTION WHEN OTHERS THEN
  RETURN ARRAY['error ' || SQLSTATE];
END $$;

-- How the node reads, as EXPLAIN says, or "no node".
CREATE FUNCTION pg_temp.reads(query text) RETURNS text LANGUAGE sql SET sketches.enable_batch_scan = on AS $$
  SELECT coalesce(substring(pg_temp.plan_of(query) FROM 'Reads: ([a-z ]+)'), 'no node')
$$;

CREATE FUNCTION pg_temp.compare(query text, OUT reads text, OUT outcome text) LANGUAGE sql AS $$
  SELECT pg_temp.reads(query),
         CASE WHEN ours <> theirs THEN 'DIFFERENT' WHEN ours[1] LIKE 'error %' THEN 'both ' || ours[1]
              ELSE cardinality(ours) || ' rows equal' END
  FROM pg_temp.result_of(query, false) AS theirs, pg_temp.result_of(query, true) AS ours
$$;

CREATE FUNCTION pg_temp.compare_each(VARIADIC queries text[]) RETURNS TABLE (reads text, outcome text, query text)
LANGUAGE sql AS $$
  SELECT reads, outcome, query FROM unnest(queries) AS query, pg_temp.compare(query)
$$;
\set ECHO all
