-- A row that makes the query fail is written all the same. It fails only the reads that need it.
\i sql/support/rollups.sql
CREATE TABLE sales (day date, site int, item text, cents bigint, code text);
INSERT INTO sales SELECT date '2025-01-01' + i % 40, i % 7, 'item ' || i % 5, i, i % 3 FROM generate_series(1, 2800) AS i;
CALL start('daily', $$
  SELECT day, site, count(*) AS hits, topk_weighted_agg(item, cents) AS items, max(repeat(item, 12000)) FILTER (WHERE cents < 9) AS ballast
  FROM sales GROUP BY 1, 2$$);

CREATE FUNCTION outcome_of(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  context text;
BEGIN
  RETURN CASE WHEN is_right('daily', query) THEN 'right' ELSE 'WRONG' END;
EXCEPTION WHEN OTHERS THEN
  GET STACKED DIAGNOSTICS context = PG_EXCEPTION_CONTEXT;
  RETURN SQLERRM || ', ' || substring(context FROM 'computing [^\n]*');
END $$;
CREATE VIEW reads AS
SELECT query, outcome_of(query) FROM unnest(ARRAY[
  'SELECT * FROM $', 'SELECT * FROM $ WHERE site = 3', 'SELECT * FROM $ WHERE site = 1 OR site = (SELECT 2)',
  $$SELECT * FROM $ WHERE day > '2025-01-05'$$, 'SELECT day, site, hits FROM $']) AS query;
CREATE VIEW status AS SELECT stale, left(last_error, 5) AS last_error FROM rollup_status WHERE rollup = 'daily'::regclass;

BEGIN;
INSERT INTO sales VALUES ('2025-01-05', 3, 'refund', -1), ('2025-01-06', 4, 'fine', 1);
TABLE reads;
DELETE FROM sales WHERE cents BETWEEN 100 AND 200;
CALL rollup_compact('daily');
TABLE status;
TABLE reads;
-- It holds up no other group when all are computed anew, either.
CALL rollup_compact('daily', recompute => true);
TABLE reads;
CALL rollup_compact('daily');
TABLE status;
SELECT last_error FROM rollup_status;
-- It can't go into history.
SAVEPOINT unsealed;
CALL rollup_seal('daily', '2025-01-06');
SELECT error_of('DELETE FROM sales WHERE cents < 0'), error_of('DELETE FROM sales WHERE cents >= 0');
SET LOCAL sketches.keep_history = off;
SELECT error_of('DELETE FROM sales WHERE cents < 0');
ROLLBACK TO unsealed;
UPDATE sales SET cents = 1 WHERE cents < 0;
SELECT compared('daily');
TABLE status;

-- Nothing is left of one that has gone again, and one among many rows is no different.
INSERT INTO sales VALUES ('2025-01-05', 3, 'refund', -1);
DELETE FROM sales WHERE cents < 0;
SELECT compared('daily');
INSERT INTO sales SELECT '2025-01-05', i % 7, 'more', CASE i WHEN 3 THEN -1 ELSE 1 END FROM generate_series(1, 1000) AS i;
TABLE reads;
ROLLBACK;

-- Where a key fails, nobody knows the row's group.
CALL start('by_code', 'SELECT site, code::int, count(*) FROM sales GROUP BY 1, 2');
BEGIN;
INSERT INTO sales VALUES ('2025-01-05', 3, 'odd', 1, 'x');
SELECT error_of('TABLE by_code'), is_right('by_code', 'SELECT * FROM $ WHERE site = 4');
CALL rollup_compact('by_code');
SELECT error_of('TABLE by_code'), is_right('by_code', 'SELECT * FROM $ WHERE site = 4');
DELETE FROM sales WHERE code = 'x';
SELECT compared('by_code');
ROLLBACK;

-- The conditions that find stale groups in the table let others through: any array, and any mix of the keys' values.
CREATE TABLE grid AS SELECT ARRAY[a] AS a, b, 1.0::float8 AS x FROM generate_series(1, 2) AS a, generate_series(1, 2) AS b;
CALL start('cells', 'SELECT a, b, sum(1 / x) FROM grid GROUP BY 1, 2');
BEGIN;
UPDATE grid SET x = CASE WHEN (a[1], b) = (1, 2) THEN 0 ELSE 2 END;
SELECT is_right('cells', 'SELECT * FROM $ WHERE b = 1'), is_right('cells', $$SELECT * FROM $ WHERE a = '{2}'$$);
CALL rollup_compact('cells');
SELECT groups, stale FROM rollup_status WHERE rollup = 'cells'::regclass;
ROLLBACK;

-- A fill gets past it with more groups than a reader would take one by one.
CREATE TABLE many (key int, x int) PARTITION BY RANGE (key);
CREATE TABLE low PARTITION OF many FOR VALUES FROM (0) TO (100000);
CALL start('by_key', 'SELECT key, sum(1 / x) FROM many GROUP BY 1');
BEGIN;
TRUNCATE many;
INSERT INTO many SELECT i, i - 777 FROM generate_series(1, 55000) AS i;
CALL rollup_compact('by_key');
SELECT groups > 50000 AS are_stored, stale FROM rollup_status WHERE rollup = 'by_key'::regclass;
ROLLBACK;

-- Partitions come and go with a row whose key fails.
CALL start('by_inverse', 'SELECT 1 / x AS inverse, count(*) FROM many GROUP BY 1');
CREATE TABLE high AS SELECT 100000 AS key, 0 AS x;
BEGIN;
INSERT INTO many VALUES (1, 1), (2, 0);
SELECT * FROM after_each('by_inverse', 'TRUNCATE low; INSERT INTO many VALUES (1, 1)',
                         'ALTER TABLE many ATTACH PARTITION high DEFAULT; TRUNCATE high; DROP TABLE high');
ROLLBACK;

-- In a parallel plan too.
BEGIN;
SET LOCAL parallel_setup_cost = 0;
SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
INSERT INTO sales VALUES ('2025-01-05', 3, 'refund', -1);
SELECT count(items), (SELECT count(*) FROM sales) AS sales FROM daily WHERE site = 4;
ROLLBACK;

DROP SCHEMA rollups CASCADE;
