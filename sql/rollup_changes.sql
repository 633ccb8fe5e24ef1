-- A rollup equals its query after every way in which rows can change.
\i sql/support/rollups.sql
CREATE TABLE sites (site int PRIMARY KEY);
INSERT INTO sites SELECT generate_series(0, 9);
CREATE TABLE events (LIKE event_columns, note text, UNIQUE (id, at),
                     FOREIGN KEY (site) REFERENCES sites ON DELETE CASCADE ON UPDATE CASCADE) PARTITION BY RANGE (at);
CREATE TABLE early PARTITION OF events FOR VALUES FROM ('2026-03-27') TO ('2026-03-29') PARTITION BY HASH (id);
CREATE TABLE early_0 PARTITION OF early FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE early_1 PARTITION OF early FOR VALUES WITH (MODULUS 2, REMAINDER 1);
-- Its columns are in another order.
CREATE TABLE late (note text, ms float8, gone int, url text, user_id bigint, site int, at timestamptz, id bigint);
ALTER TABLE late DROP gone;
ALTER TABLE events ATTACH PARTITION late FOR VALUES FROM ('2026-03-29') TO ('2026-03-31');
CREATE TABLE rest PARTITION OF events DEFAULT;
INSERT INTO events SELECT * FROM events(1, 2000);
CALL start('daily', :'daily');
SELECT compared('daily');

COPY events (id, at, site, user_id, url, ms) FROM stdin;
99001	2026-03-28 12:00Z	5	1	/copied	1
99002	\N	\N	\N	\N	\N
\.
SELECT compared('daily');

SELECT * FROM after_each('daily',
  'INSERT INTO events SELECT * FROM events(2001, 2001)',
  'INSERT INTO events SELECT * FROM events(2002, 9000)',
  $$INSERT INTO late (id, at, site, url) VALUES (-1, '2026-03-30', 6, repeat('long', 200))$$,
  $$INSERT INTO early (id, at, site) VALUES (-2, '2026-03-27', 7)$$,
  $$INSERT INTO events (id, at) VALUES (-3, 'infinity'), (-4, '-infinity'), (-5, '0044-03-15 BC'), (-6, '200000-01-01')$$,
  'UPDATE events SET ms = 1 WHERE id < -2',
  'UPDATE events SET ms = ms + 1 WHERE id % 500 = 0',
  'UPDATE events SET site = 8 WHERE id = 10',
  $$UPDATE events SET at = at + interval '2 days' WHERE id BETWEEN 20 AND 40$$,
  'UPDATE events SET id = -id WHERE id BETWEEN 100 AND 120',
  'UPDATE events SET id = id + 100001, user_id = 0 WHERE id BETWEEN 130 AND 140',
  'UPDATE events SET at = NULL WHERE id = 41',
  'UPDATE late SET user_id = 5',
  'DELETE FROM events WHERE id IN (97, 99002, -1, -3)',
  'DELETE FROM early_0 WHERE site = 1',
  'INSERT INTO events SELECT * FROM events(8900, 9100) ON CONFLICT (id, at) DO UPDATE SET ms = 0.5',
  'INSERT INTO events SELECT * FROM events(9000, 9200) ON CONFLICT DO NOTHING',
  'WITH old AS (DELETE FROM events WHERE id % 9 = 0 RETURNING *) INSERT INTO events SELECT id + 200000, at, 9, user_id FROM old',
  'UPDATE sites SET site = 11 WHERE site = 1',
  'DELETE FROM sites WHERE site = 2',
  'INSERT INTO events (id, site) VALUES (1, 0), (2, 99)',
  'TRUNCATE early_1',
  'TRUNCATE early',
  $$DELETE FROM rest; CREATE TABLE april PARTITION OF events FOR VALUES FROM ('2026-04-01') TO ('2026-05-01')$$,
  $$INSERT INTO april (id, at) VALUES (1, '2026-04-02')$$,
  $$CREATE TABLE may (LIKE late) PARTITION BY LIST (id); CREATE TABLE may_all PARTITION OF may DEFAULT;
    INSERT INTO may (id, at, site) VALUES (1, '2026-05-02', 0), (2, '2026-05-03', 0);
    ALTER TABLE events ATTACH PARTITION may FOR VALUES FROM ('2026-05-01') TO ('2026-06-01')$$,
  $$INSERT INTO may_all (id, at) VALUES (3, '2026-05-09')$$,
  'SET LOCAL session_replication_role = replica; DELETE FROM april; RESET session_replication_role',
  'ALTER TABLE events DISABLE TRIGGER ALL; ALTER TABLE late DISABLE TRIGGER ALL; DELETE FROM late WHERE site = 0',
  'ALTER TABLE events ENABLE TRIGGER ALL; ALTER TABLE late ENABLE TRIGGER ALL',
  'TRUNCATE sites CASCADE',
  'INSERT INTO sites SELECT generate_series(0, 9); INSERT INTO events SELECT * FROM events(1, 900)',
  'INSERT INTO events SELECT * FROM events(901, 999); TRUNCATE events; INSERT INTO events SELECT * FROM events(1, 500)');

BEGIN;
SELECT current_setting('server_version_num')::int < 150000 OR outcome ~ '^\d+ equal' AS merged
FROM after_each('daily', $$
  MERGE INTO events USING events(400, 600) AS given ON events.id = given.id
  WHEN MATCHED AND given.id % 3 = 0 THEN DELETE
  WHEN MATCHED THEN UPDATE SET at = events.at - interval '2 days', ms = 2
  WHEN NOT MATCHED THEN INSERT VALUES (given.id, given.at, given.site)$$);
-- The transition tables of PostgreSQL 18.1 miss the second row.
SELECT current_setting('server_version_num')::int < 150000 OR outcome ~ '^\d+ equal' AS merged
FROM after_each('daily', $$
  WITH first AS (INSERT INTO events (id) VALUES (7001))
  MERGE INTO events USING (SELECT 7002 AS id) AS given ON events.id = given.id WHEN NOT MATCHED THEN INSERT VALUES (given.id)$$);
ROLLBACK;

-- Inside a transaction, with savepoints. A cursor keeps its snapshot, also for a stale group.
BEGIN;
DELETE FROM events WHERE id = 1;
DECLARE opened CURSOR FOR SELECT sum(hits) FROM daily;
INSERT INTO events SELECT * FROM events(1001, 1100);
SAVEPOINT one;
DELETE FROM events WHERE site = 1;
SELECT compared('daily');
ROLLBACK TO one;
SELECT compared('daily');
FETCH opened;
ROLLBACK;
SELECT compared('daily');

-- A trigger's own writes are rolled back, while the outer statement's rows wait to be rolled up.
CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  BEGIN
    INSERT INTO events (id, site) VALUES (-NEW.id, 4);
    IF NEW.id % 2 = 0 THEN RAISE 'undo'; END IF;
  EXCEPTION WHEN raise_exception THEN
  END;
  RETURN NULL;
END $$;
CREATE TRIGGER meddle AFTER INSERT ON events FOR EACH ROW WHEN (NEW.id > 0) EXECUTE FUNCTION meddle();
CREATE FUNCTION compacting() RETURNS int LANGUAGE plpgsql AS $$ BEGIN CALL rollup_compact('daily'); RETURN 1; END $$;
SELECT * FROM after_each('daily', 'INSERT INTO events SELECT * FROM events(2001, 2020)',
                         'INSERT INTO events (id, site) SELECT i, compacting() FROM generate_series(1, 2) AS i');
DROP TRIGGER meddle ON events;

-- Only a change to a column that it reads is work for a rollup, and an insert leaves no group stale.
BEGIN;
UPDATE events SET note = 'seen', ms = ms;
UPDATE events SET id = id + 10001 WHERE at < '2026-03-28';
SELECT pending, stale FROM rollup_status;
INSERT INTO events SELECT * FROM events(3001, 3002);
DELETE FROM events WHERE id = 97;
SELECT rollup, source, groups, pending, stale, sealed_before, bytes > 0 AS has_bytes FROM rollup_status;
ROLLBACK;

-- A plain table.
CREATE TABLE plain (gone int, id int PRIMARY KEY, n int);
ALTER TABLE plain DROP gone;
CREATE VIEW through AS SELECT n, id FROM plain;
CALL start('by_n', 'SELECT n, count(*), hll_agg(id) FROM plain GROUP BY 1');
SELECT * FROM after_each('by_n',
  'INSERT INTO plain SELECT i, i % 3 FROM generate_series(1, 500) AS i',
  'INSERT INTO plain VALUES (1, 7), (501, 8) ON CONFLICT (id) DO UPDATE SET n = 9',
  'WITH a AS (INSERT INTO plain VALUES (502, 1)), b AS (DELETE FROM plain WHERE id = 2) INSERT INTO through VALUES (4, 503)',
  'ALTER TABLE plain ADD more int DEFAULT 1; INSERT INTO plain VALUES (504, 5)',
  'SET LOCAL session_replication_role = replica; INSERT INTO plain VALUES (505, 6); RESET session_replication_role',
  'ALTER TABLE plain ENABLE TRIGGER ALL; INSERT INTO plain VALUES (506, 6)',
  'SET LOCAL session_replication_role = replica; INSERT INTO plain VALUES (507, 6); RESET session_replication_role');

-- Large values, generated columns, more rows than fit in memory, and more marks than a reader should hold.
CREATE TABLE pages (id int, body text, size int GENERATED ALWAYS AS (length(body)) STORED);
ALTER TABLE pages ALTER body SET STORAGE EXTERNAL;
CALL start('by_body', 'SELECT body, sum(size), hll_agg(body) FROM pages WHERE id < 10 GROUP BY 1');
CALL start('by_id', 'SELECT id, count(*) FROM pages GROUP BY 1');
SET work_mem = '64kB';
SELECT * FROM after_each('by_body',
  $$INSERT INTO pages SELECT i, (SELECT string_agg(md5(j || '/' || i % 3), '') FROM generate_series(1, 2000) AS j) FROM generate_series(1, 9) AS i$$,
  'DELETE FROM pages WHERE id = 1', $$UPDATE pages SET body = body || '!' WHERE id = 2$$);
SELECT * FROM after_each('by_id', 'INSERT INTO pages SELECT generate_series(10, 60000)', 'DELETE FROM pages WHERE id > 20');

DROP SCHEMA rollups CASCADE;
