\set ECHO none
-- Included by the test scripts. All of it is temporary.
SET DateStyle = 'ISO, YMD';
SET IntervalStyle = postgres;
SET TimeZone = 'UTC';

-- The value of an expression as text, or its error.
CREATE FUNCTION pg_temp.outcome(expression text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  result text;
BEGIN
  EXECUTE format('SELECT (SELECT %s)::text', expression) INTO result;
  RETURN coalesce(result, 'NULL');
EXCEPTION WHEN OTHERS THEN
  RETURN SQLSTATE || ' ' || SQLERRM;
END $$;

CREATE FUNCTION pg_temp.outcomes(VARIADIC expressions text[])
RETURNS TABLE (expression text, outcome text) LANGUAGE sql AS $$
  SELECT expression, pg_temp.outcome(expression) FROM unnest(expressions) AS expression
$$;

-- Use this in place of bool_and() and every(), which pass over a NULL.
CREATE FUNCTION pg_temp.still_true(so_far boolean, next boolean) RETURNS boolean LANGUAGE sql AS $$
  SELECT so_far IS NOT FALSE AND next IS TRUE
$$;
CREATE AGGREGATE pg_temp.always(boolean) (SFUNC = pg_temp.still_true, STYPE = boolean);

CREATE FUNCTION pg_temp.plan_of(query text, options text DEFAULT 'COSTS OFF') RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  line text;
  plan text := '';
BEGIN
  FOR line IN EXECUTE format('EXPLAIN (%s) %s', options, query) LOOP
    plan := plan || line || E'\n';
  END LOOP;
  RETURN plan;
END $$;

-- Between 0 and 1, and the same on every server.
CREATE FUNCTION pg_temp.uniform(i bigint) RETURNS float8 LANGUAGE sql IMMUTABLE AS $$
  SELECT (((hashint8extended(i, 0) >> 11) & 9007199254740991) + 0.5::float8) / 9007199254740992
$$;

-- From 1 to `size`, with a chance in about inverse proportion.
CREATE FUNCTION pg_temp.zipf(i bigint, size int) RETURNS int LANGUAGE sql IMMUTABLE AS $$
  SELECT floor(power(size + 1, pg_temp.uniform(i)))::int
$$;
\set ECHO all
