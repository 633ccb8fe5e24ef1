-- For every n up to 5,000, an aggregate, repeated adding and a merge of two halves are one sketch.
-- Not sanitized: it would take minutes, nearly all in the core, which has sanitized tests of its own.
\i sql/support/helpers.sql
\i sql/support/families.sql

-- The default precision would stay exact.
UPDATE families SET build = 'theta_agg(v, 9)', new = 'theta_new(9)' WHERE family = 'theta';

-- The running aggregates give the sketch of each first n values, and of their odd and even ones.
SELECT * FROM pg_temp.in_all_families($$
  WITH RECURSIVE added (n, s) AS (
    SELECT 0::bigint, {new}
    UNION ALL
    SELECT n + 1, {add} FROM added, LATERAL (SELECT n + 1) AS next (v) WHERE n < 5000),
  built AS (
    SELECT v AS n, {build} OVER w AS s,
           {build} FILTER (WHERE v % 2 = 0) OVER w || {build} FILTER (WHERE v % 2 = 1) OVER w AS halves
    FROM generate_series(1, 5000::bigint) AS v WINDOW w AS (ORDER BY v))
  SELECT count(*) FILTER (WHERE (built.s = added.s OR pg_temp.same(built.s, added.s))
                            AND (built.s = halves OR pg_temp.same(built.s, halves))) || ' sizes equal'
  FROM built JOIN added USING (n)$$);
