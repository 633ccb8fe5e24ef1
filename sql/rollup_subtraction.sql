-- Deletes and updates subtract wherever that is exact, and send a group to the table otherwise.
\i sql/support/rollups.sql
CREATE TABLE orders (id int, day date, status text, cents int, big bigint, price numeric(8, 2), amount numeric, fee money,
                     took interval, ratio float8, note jsonb);
INSERT INTO orders
SELECT i, date '2025-01-01' + i % 60, (ARRAY['new', 'paid', 'sent'])[1 + i / 60 % 3], i, i * 10000000000, i / 7.0, trim_scale(i / 4 * 0.25), i,
       i * interval '1 day 1 s', i / 4.0, jsonb_build_object('user', i % 50, 'seen', 0)
FROM generate_series(1, 1800) AS i;

-- Runs each statement, and tells how a read then gets the groups that it has changed. All is undone after each.
CREATE FUNCTION tried(aggregates text, VARIADIC statements text[]) RETURNS TABLE (outcome text, read text, statement text)
LANGUAGE plpgsql AS $$
BEGIN
  CALL start('r', format('SELECT day, status, %s FROM orders GROUP BY 1, 2', aggregates));
  FOREACH statement IN ARRAY statements LOOP
    BEGIN
      EXECUTE statement;
      read := coalesce(substring(rows_used('TABLE r') FROM '(Subtracted Groups.*|Groups from Table.*)'), 'left alone');
      outcome := compared('r');
      statement := left(regexp_replace(statement, '\s+', ' ', 'g'), 100);
      RAISE SQLSTATE 'UNDO0';
    EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
      RETURN NEXT;
    END;
  END LOOP;
  DROP VIEW r, r_oracle;
END $$;

SELECT * FROM tried('count(*), count(cents) AS n, sum(cents) AS a, avg(cents) AS b, sum(big) AS c, avg(price) AS d, sum(fee) AS e, avg(took) AS f',
  'DELETE FROM orders WHERE id = 7',
  $$UPDATE orders SET status = 'lost' WHERE id = 7$$,
  'UPDATE orders SET cents = NULL, price = 0 WHERE id = 7',
  'DELETE FROM orders WHERE id % 180 = 7',
  'UPDATE orders SET cents = NULL, took = NULL WHERE id % 180 = 7',
  $$INSERT INTO orders (id, status, cents) VALUES (0, 'brief', 1); DELETE FROM orders WHERE id = 0$$,
  'DELETE FROM orders WHERE id <= 900',
  'UPDATE orders SET day = day + 1',
  'DELETE FROM orders');
-- It counts the rows and the values by itself, if the view doesn't.
SELECT * FROM tried($$sum(cents - cents) FILTER (WHERE id < 400)$$,
  'DELETE FROM orders WHERE id = 7', 'DELETE FROM orders WHERE id % 180 = 7 AND id < 400', 'DELETE FROM orders WHERE id % 180 = 7');

-- A numeric sum has as many decimals as its longest value, and may be no number.
SELECT * FROM tried('sum(amount), avg(amount)',
  'DELETE FROM orders WHERE id = 2',
  'DELETE FROM orders WHERE id = 7',
  'UPDATE orders SET amount = 1.00001 WHERE id = 7; DELETE FROM orders WHERE id = 7',
  $$UPDATE orders SET amount = 'NaN' WHERE id = 2; DELETE FROM orders WHERE id = 182$$,
  $$UPDATE orders SET amount = 'Infinity' WHERE id = 2; CALL rollup_compact('r'); DELETE FROM orders WHERE id = 2$$);

SELECT * FROM tried('min(cents), max(took), bool_and(id > 100)',
  'DELETE FROM orders WHERE id = 187', 'DELETE FROM orders WHERE id = 7', 'DELETE FROM orders WHERE id = 1627',
  'UPDATE orders SET cents = -1 WHERE id = 187');

-- A Count-Min sketch has another form once it has few values.
SELECT * FROM tried('cms_agg(id), cms_weighted_agg(note->>''user'', cents)',
  'DELETE FROM orders WHERE id = 7', 'UPDATE orders SET cents = 0 WHERE id % 180 = 7');
SELECT * FROM tried('cms_agg(id, 64, 1)', 'DELETE FROM orders WHERE id = 7', 'DELETE FROM orders WHERE id % 180 = 7 AND id > 500');
SELECT * FROM tried('cms_agg(id, 64 * (1 + day - day), 1)', 'DELETE FROM orders WHERE id = 7');

-- What can't be subtracted stays as it is while its keys and inputs do, though their columns may change.
SELECT * FROM tried($$sum(cents), hll_agg(note->>'user'), sum(ratio) FILTER (WHERE id > 100) AS late$$,
  'UPDATE orders SET cents = 0 WHERE id = 7',
  $$UPDATE orders SET note = note || '{"seen": 1}'$$,
  'UPDATE orders SET ratio = 0 WHERE id = 7',
  $$UPDATE orders SET note = '{}' WHERE id = 7; CALL rollup_compact('r'); UPDATE orders SET note = '{"user": 77}' WHERE id = 7$$,
  'UPDATE orders SET ratio = 0 WHERE id = 187',
  $$UPDATE orders SET note = '{}' WHERE id = 7$$,
  $$UPDATE orders SET status = 'paid' WHERE id = 7$$);

-- Negative parts go on top of tiers. Only a group that is replaced or stale takes a read down a tier.
CALL start('daily', 'SELECT day, status, count(*) AS hits, sum(cents) AS cents, hll_agg(id) AS ids FROM orders GROUP BY 1, 2');
CALL start('totals', 'SELECT day, status, count(*) AS hits, sum(cents) AS cents FROM orders GROUP BY 1, 2');
BEGIN;
UPDATE orders SET cents = -5 WHERE id = 7;
SELECT * FROM each_read('daily', 'SELECT status, sum(hits), sum(cents), hll_merge_agg(ids) FROM $ GROUP BY 1');
DELETE FROM orders WHERE id = 8;
SELECT * FROM each_read('daily', 'SELECT sum(hits), sum(cents) FROM $', 'SELECT sum(hits), hll_merge_agg(ids) FROM $');
DELETE FROM orders WHERE day = '2025-03-01' OR id % 180 = 9;
CREATE VIEW reads AS SELECT * FROM each_read('totals',
  'SELECT status, sum(hits), sum(cents) FROM $ GROUP BY 1', 'SELECT max(day) FROM $', $$SELECT * FROM $ WHERE status = 'sent'$$);
TABLE reads;
CALL rollup_compact('totals');
TABLE reads;
ROLLBACK;

-- The stored key of a group may be that of a row which is gone, where equal keys can differ.
CREATE TABLE prices AS SELECT unnest('{1.0, 1.00}'::numeric[]) AS price;
CALL start('by_price', 'SELECT price, count(*) FROM prices GROUP BY 1');
SELECT * FROM after_each('by_price', 'DELETE FROM prices WHERE scale(price) = 1');

-- Groups whose hashes are the same share their fate.
CREATE TABLE twins AS SELECT (i % 3::bigint << 32) + i % 3 AS key, i FROM generate_series(1, 30) AS i;
CALL start('by_twin', 'SELECT key, count(*), min(i) FROM twins GROUP BY 1');
SELECT * FROM after_each('by_twin', 'DELETE FROM twins WHERE i IN (30, 29)', 'DELETE FROM twins WHERE i IN (1, 27)',
                         'DELETE FROM twins WHERE key = 0 OR i = 28');

-- A read takes the plain query's way where that is shorter than subtracting.
CREATE TABLE singles AS SELECT generate_series(1, 30000) AS id;
CALL start('by_id', 'SELECT id, count(*) FROM singles GROUP BY 1');
BEGIN;
DELETE FROM singles WHERE id % 2 = 0;
SELECT * FROM each_read('by_id', 'SELECT * FROM $', 'SELECT * FROM $ WHERE id <= 10');
SELECT compared('by_id');
ROLLBACK;

-- Random changes, with more groups than fit in memory. Some are compacted, and some wait.
CALL start('everything', $$
  SELECT id % 700 AS key, count(*), avg(cents), sum(amount), min(big), max(repeat(status, 9000)), cms_agg(cents % 9, 64, 1)
  FROM orders WHERE ratio IS DISTINCT FROM 3 GROUP BY 1$$);
CREATE FUNCTION rounds_that_differ() RETURNS SETOF int LANGUAGE plpgsql AS $$
BEGIN
  PERFORM setseed(0.5);
  FOR round IN 1 .. 12 LOOP
    DELETE FROM orders WHERE random() < 0.01;
    UPDATE orders SET cents = nullif(cents % 5, 0), amount = round(amount, id % 3) WHERE random() < 0.2 * (round % 2);
    UPDATE orders SET id = id + 1, ratio = round % 4, big = big - round WHERE random() < 0.02;
    INSERT INTO orders SELECT * FROM orders WHERE random() < 0.01;
    IF rows_of('everything') <> rows_of('everything_oracle') THEN RETURN NEXT round; END IF;
    IF round % 3 = 0 THEN CALL rollup_compact('everything'); END IF;
  END LOOP;
END $$;
SELECT count(*) AS differing FROM rounds_that_differ();

DROP SCHEMA rollups CASCADE;
