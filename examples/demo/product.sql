\echo '== Five weeks of a product, in a rollup of Theta sketches'
\echo

CREATE TABLE actions (week int, user_id bigint, step text);
CREATE VIEW weekly AS SELECT week, step, theta_agg(user_id) AS users FROM actions GROUP BY 1, 2;
CALL rollup_start('weekly');

-- Each week 40,000 users join, and fewer of them come as the weeks go by.
INSERT INTO actions
SELECT week, user_id, step
FROM generate_series(1, 200000) AS user_id, generate_series(1 + user_id % 5, 5) AS week,
     (VALUES ('visit', 1), ('signup', 3), ('cart', 4), ('pay', 7)) AS steps (step, one_in)
WHERE random() * (week - user_id % 5) < 1 AND user_id % one_in = 0;
ANALYZE actions;

\echo 'The percentage of each cohort that came in the weeks since:'
\echo
WITH weeks AS (SELECT week, theta_merge_agg(users) AS users FROM weekly GROUP BY week),
cohorts AS (
  SELECT week, users - theta_merge_agg(users) OVER (ORDER BY week ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS users
  FROM weeks),
estimated AS (
  SELECT cohort.week AS cohort, later.week, theta_count(cohort.users & later.users) AS users
  FROM cohorts AS cohort JOIN weeks AS later ON later.week >= cohort.week),
counted AS (
  SELECT cohort, week, count(*) AS users
  FROM (SELECT week, min(week) OVER (PARTITION BY user_id) AS cohort FROM actions GROUP BY user_id, week) AS came
  GROUP BY 1, 2),
shares AS (
  SELECT cohort, week, 100.0 * estimated.users / first_value(estimated.users) OVER since AS sketch,
         100.0 * counted.users / first_value(counted.users) OVER since AS exact
  FROM estimated JOIN counted USING (cohort, week) WINDOW since AS (PARTITION BY cohort ORDER BY week))
SELECT cohort, string_agg(to_char(sketch, '990.0'), '' ORDER BY week) AS sketch,
       string_agg(to_char(exact, '990.0'), '' ORDER BY week) AS exact
FROM shares GROUP BY cohort ORDER BY cohort;

\echo 'The users who took each step and all before it:'
\echo
WITH steps AS (SELECT step, place, array_agg(step) OVER (ORDER BY place) AS so_far
               FROM unnest(ARRAY['visit', 'signup', 'cart', 'pay']) WITH ORDINALITY AS listed (step, place)),
took AS (SELECT array_agg(DISTINCT step) AS steps FROM actions GROUP BY user_id)
SELECT step, theta_count(reached) AS sketch, theta_bounds(reached) AS bounds,
       (SELECT count(*) FROM took WHERE took.steps @> so_far) AS exact
FROM (SELECT steps.*, theta_intersect_agg(users) OVER (ORDER BY place) AS reached
      FROM steps, LATERAL (SELECT theta_merge_agg(users) AS users FROM weekly WHERE step = steps.step) AS each_step) AS funnel
ORDER BY place;
