-- In every family, an aggregate over a window equals a subquery for each row.
\i sql/support/helpers.sql
\i sql/support/families.sql

-- Days of very different sizes, with gaps, ties in `week`, and days that hold only NULL.
CREATE TEMP TABLE events AS
SELECT day, day / 7 AS week, CASE WHEN day % 11 NOT IN (3, 4, 5) THEN pg_temp.zipf(day * 10000 + i, 1000000)::bigint END AS v
FROM generate_series(1, 60) AS day, generate_series(1, pg_temp.zipf(day, 1500)) AS i
WHERE day NOT BETWEEN 30 AND 38;

-- Some days have coarser parameters, which enter the frame and leave it again.
DO $$
DECLARE
  f families;
BEGIN
  FOR f IN TABLE families LOOP
    EXECUTE format('CREATE TEMP TABLE daily_%s AS
                    SELECT day, week, row_number() OVER (ORDER BY day) AS row, dense_rank() OVER (ORDER BY week) AS peers,
                           CASE WHEN day IN (10, 21, 22) THEN %s ELSE %s END AS s
                    FROM events GROUP BY day, week', f.place, f.coarse, f.build);
  END LOOP;
END $$;

SELECT frame, filter, outcome, families
FROM (VALUES
  ('ORDER BY day', 'true', 'b.day <= a.day'),
  ('ORDER BY day ROWS 6 PRECEDING', 'true', 'b.row BETWEEN a.row - 6 AND a.row'),
  ('ORDER BY day ROWS 1 PRECEDING', 'true', 'b.row BETWEEN a.row - 1 AND a.row'),
  ('ORDER BY day ROWS 6 PRECEDING', 'day % 3 = 0', 'b.row BETWEEN a.row - 6 AND a.row'),
  ('ORDER BY day ROWS BETWEEN 2 FOLLOWING AND 5 FOLLOWING', 'true', 'b.row BETWEEN a.row + 2 AND a.row + 5'),
  ('ORDER BY day ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING', 'true', 'b.row >= a.row'),
  ('ORDER BY day RANGE BETWEEN 5 PRECEDING AND 2 PRECEDING', 'true', 'b.day BETWEEN a.day - 5 AND a.day - 2'),
  ('ORDER BY week GROUPS 1 PRECEDING', 'true', 'b.peers BETWEEN a.peers - 1 AND a.peers'),
  ('ORDER BY day ROWS 3 PRECEDING EXCLUDE CURRENT ROW', 'true', 'b.row BETWEEN a.row - 3 AND a.row - 1'),
  ('PARTITION BY day % 2 ORDER BY day RANGE 8 PRECEDING', 'true', 'a.day - b.day IN (0, 2, 4, 6, 8)')
) AS frames (frame, filter, members),
pg_temp.in_all_families(format($$
  SELECT count(*) FILTER (WHERE pg_temp.same(moving, (SELECT {prefix}_merge_agg(s) FROM daily_{place} AS b WHERE %s AND %s))) || ' rows equal'
  FROM (SELECT *, {prefix}_merge_agg(s) FILTER (WHERE %2$s) OVER (%s) AS moving FROM daily_{place}) AS a$$,
  members, filter, frame));

-- The final function of a building aggregate leaves its state alone.
SELECT frame, outcome, families
FROM (VALUES ('ORDER BY day', 'b.day <= a.day'), ('ORDER BY day RANGE 6 PRECEDING', 'b.day BETWEEN a.day - 6 AND a.day')) AS frames (frame, members),
pg_temp.in_all_families(format($$
  SELECT count(*) FILTER (WHERE pg_temp.same(moving, (SELECT {build} FROM events AS b WHERE %s))) || ' rows equal'
  FROM (SELECT DISTINCT ON (day) day, {build} OVER (%s) AS moving FROM events) AS a$$, members, frame));

-- Two aggregates that differ only in name share one state, and each runs its final function on it.
-- The same aggregate twice would not do: the server computes that once.
DO $$
DECLARE
  definition text;
BEGIN
  FOR definition IN
    SELECT format('CREATE AGGREGATE pg_temp.twin_%s(%s) (SFUNC = %s, STYPE = %s, FINALFUNC = %s, COMBINEFUNC = %s%s)',
                  proname, pg_get_function_identity_arguments(oid), aggtransfn, aggtranstype::regtype, aggfinalfn, aggcombinefn,
                  CASE WHEN aggserialfn <> 0 THEN format(', SERIALFUNC = %s, DESERIALFUNC = %s', aggserialfn, aggdeserialfn) END)
    FROM pg_aggregate JOIN pg_proc ON oid = aggfnoid
    WHERE proname IN (SELECT unnest(ARRAY[split_part(build, '(', 1), prefix || '_merge_agg']) FROM families)
  LOOP
    EXECUTE definition;
  END LOOP;
END $$;
-- A filter runs once a row for each state, so its calls tell how many states there are.
SET sketches.enable_batch_scan = off;  -- it keeps a state for each call
CREATE TEMP SEQUENCE calls;
CREATE FUNCTION pg_temp.counted(day int) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN RETURN nextval('calls') > 0; END $$;
SELECT aggregate, outcome, families
FROM (VALUES ('{build}', 'events'), ('{prefix}_merge_agg(s)', 'daily_{place}')) AS uses (aggregate, source),
pg_temp.in_all_families(format($$
  SELECT 'equal ' || (%1$s FILTER (WHERE pg_temp.counted(day)) = pg_temp.twin_%1$s FILTER (WHERE pg_temp.counted(day)))
         || ', states ' || currval('calls') / count(*)
  FROM %2$s WHERE (SELECT setval('calls', 1, false) = 1)$$, aggregate, source));

-- Every merge aggregate has a moving mode.
SELECT * FROM pg_temp.in_all_families($$
  SELECT aggminvtransfn <> 0 FROM pg_aggregate WHERE aggfnoid = '{prefix}_merge_agg({type})'::regprocedure$$);
