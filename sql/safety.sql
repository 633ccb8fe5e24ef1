-- The extension is trusted: an ordinary user can neither subvert its script nor misuse its functions.
\i sql/support/helpers.sql

CREATE TEMP TABLE taking_internal AS
SELECT p.*, EXISTS (SELECT FROM pg_aggregate WHERE p.oid IN (aggtransfn, aggfinalfn, aggcombinefn, aggserialfn, aggdeserialfn,
                                                             aggmtransfn, aggminvtransfn, aggmfinalfn)) AS of_aggregate
FROM pg_proc AS p WHERE probin ~ 'sketches$' AND 'internal'::regtype = ANY (proargtypes);

-- SQL has only NULL to pass as `internal`, and that never reaches a strict function.
SELECT pg_temp.always(proisstrict) AS all_strict FROM taking_internal WHERE NOT of_aggregate;

-- An aggregate's functions refuse any other caller before they read a state or make one. Each is
-- declared again with bytea for `internal`, so that it can be given a state and strict ones run too.
CREATE FUNCTION pg_temp.called_directly(f taking_internal, state text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  types text;
  arguments text;
BEGIN
  SELECT string_agg(replace(type, 'internal', 'bytea'), ', ' ORDER BY place),
         string_agg(CASE WHEN type = 'internal' THEN quote_nullable(state)
                         WHEN type ~ '^sketch(es)?_' THEN 'NULL'
                         WHEN type = 'anyelement' THEN '8'
                         WHEN type ~ '^timestamp' THEN 'now()'
                         WHEN type = 'double precision' AND f.proargnames[place] IS DISTINCT FROM 'capacity' THEN '0.1'
                         ELSE $q$'8'$q$ END, ', ' ORDER BY place)
  INTO types, arguments
  FROM unnest(f.proargtypes::oid[]) WITH ORDINALITY AS a (oid, place), format_type(oid, NULL) AS type;
  EXECUTE format('CREATE OR REPLACE FUNCTION pg_temp.direct_%s(%s) RETURNS bytea AS %L, %L LANGUAGE C',
                 f.oid, types, f.probin, f.prosrc);
  RETURN pg_temp.outcome(format('pg_temp.direct_%s(%s) IS NULL', f.oid, arguments));
END $$;
SELECT state, proisstrict AS strict, count(*) > 20 AS many, pg_temp.called_directly(f, state) AS outcome
FROM taking_internal AS f, (VALUES ('not a state'), (NULL)) AS states (state)
WHERE of_aggregate AND (state IS NOT NULL OR prorettype = 'internal'::regtype AND NOT proisstrict)
GROUP BY 1, 2, 4 ORDER BY 1, 2, 4;

SELECT * FROM pg_temp.outcomes(
  'sketches_internal.sketches_hll_merge_step(hll_new(), hll_new())', 'sketches_internal.sketches_hll_merge_final(hll_new()) = hll_new()');

-- A user's own aggregate over them sees only ordinary sketches.
CREATE AGGREGATE pg_temp.own_merge(sketch_hll) (
  SFUNC = sketches_internal.sketches_hll_merge_step, STYPE = sketch_hll, FINALFUNC = hll_count,
  MSFUNC = sketches_internal.sketches_hll_merge_step, MINVFUNC = hll_merge, MSTYPE = sketch_hll, MFINALFUNC = hll_count);
CREATE AGGREGATE pg_temp.raw_state(sketch_hll) (SFUNC = sketches_internal.sketches_hll_merge_step, STYPE = sketch_hll);
SELECT pg_temp.own_merge(hll_add(NULL, i)), hll_count(pg_temp.raw_state(hll_add(NULL, i))) FROM generate_series(1, 9) AS i GROUP BY i % 2 ORDER BY i % 2;
SELECT pg_temp.own_merge(hll_add(NULL, i)) OVER (ROWS 1 PRECEDING) AS never_forgets FROM generate_series(1, 4) AS i;

-- In a moving frame a second function gets the state. Neither may free it under the other.
CREATE FUNCTION pg_temp.without(total sketch_theta, part sketch_theta) RETURNS sketch_theta LANGUAGE plpgsql AS $$
BEGIN
  RETURN theta_subtract(total, part);
END $$;
CREATE AGGREGATE pg_temp.subtracting(sketch_theta) (
  SFUNC = sketches_internal.sketches_theta_merge_step, STYPE = sketch_theta,
  MSFUNC = sketches_internal.sketches_theta_merge_step, MINVFUNC = pg_temp.without, MSTYPE = sketch_theta);
CREATE AGGREGATE pg_temp.intersecting(sketch_theta) (
  SFUNC = sketches_internal.sketches_theta_merge_step, STYPE = sketch_theta,
  MSFUNC = sketches_internal.sketches_theta_merge_step, MINVFUNC = sketches_internal.sketches_theta_intersect_step, MSTYPE = sketch_theta);
SELECT i, theta_count(pg_temp.subtracting(part) OVER frame) AS subtracting,
       theta_count(pg_temp.intersecting(part) OVER frame) AS intersecting
FROM generate_series(1, 8) AS i, theta_add(NULL, i) AS part WINDOW frame AS (ORDER BY i ROWS 2 PRECEDING);

-- A long call stops at the timeout. Left to run, it would end with another error.
CREATE TEMP TABLE large AS SELECT array_agg('{"a": [1, 2, 3]}'::jsonb) AS items FROM generate_series(1, 300000);
SET statement_timeout = '100ms';
SELECT hll_agg((items, items, items, items, items, items, items, items, items, items, items, items,
                (repeat('[', 300) || repeat(']', 300))::jsonb))
FROM large;
RESET statement_timeout;
