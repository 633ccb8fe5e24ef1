# DDL that is not safe for older snapshots, against readers and compaction. The table "shadow" has
# the same rows and is never rewritten, so it gives the true answer at any snapshot.
setup {
  CREATE TABLE events (id int, site int, extra int) PARTITION BY RANGE (id);
  CREATE TABLE low PARTITION OF events FOR VALUES FROM (0) TO (100);
  CREATE TABLE high AS SELECT 100 AS id, 1 AS site, 0 AS extra;
  INSERT INTO events SELECT i, i % 2 FROM generate_series(1, 10) AS i;
  CREATE TABLE shadow AS TABLE events;
  CREATE VIEW by_site AS SELECT site, count(*) FROM events GROUP BY 1
  HAVING max(repeat(id::text, 70000)) <> ''  -- each group spills where work_mem is small
     AND sum(id::float8) >= 0;               -- and is stale after a delete
  CALL rollup_start('by_site');
  CREATE VIEW both_ways AS
  SELECT ARRAY(SELECT count FROM by_site ORDER BY site) AS rollup,
         ARRAY(SELECT count(*) FROM shadow GROUP BY site ORDER BY site) AS exact;
  CREATE FUNCTION by_cached_plan() RETURNS SETOF both_ways LANGUAGE plpgsql AS 'BEGIN RETURN QUERY TABLE both_ways; END';
}
teardown { SET client_min_messages = warning; DROP TABLE IF EXISTS events, high, shadow CASCADE; }

# Compaction locks the history before it begins, so this lock keeps the worker away and groups stale.
session keeper
step keep_stale { BEGIN; LOCK sketches_storage.public_by_site_history IN SHARE MODE; }
step let_go { COMMIT; }

session ddl
step delete { DELETE FROM events WHERE id = 1; DELETE FROM shadow WHERE id = 1; }
step empty { DELETE FROM events; DELETE FROM shadow; }
step rewrite { BEGIN; ALTER TABLE events ALTER extra TYPE bigint; }
step reload {
  BEGIN; TRUNCATE low; COPY low FROM PROGRAM 'echo 7,1,0' (FORMAT csv, FREEZE);
  DELETE FROM shadow; INSERT INTO shadow TABLE low;
}
step attach { BEGIN; ALTER TABLE events ATTACH PARTITION high FOR VALUES FROM (100) TO (200); INSERT INTO shadow TABLE high; }
step load_frozen {
  BEGIN; TRUNCATE rest; COPY rest FROM PROGRAM 'printf ''500,1,0\n501,1,0\n''' (FORMAT csv, FREEZE);
  INSERT INTO shadow TABLE rest;
}
step add_partition { CREATE TABLE rest PARTITION OF events DEFAULT; }
step remove { TRUNCATE low; DROP TABLE low; DELETE FROM shadow; }
step drop_unused { DROP TABLE rest; }
step truncate { TRUNCATE low; DELETE FROM shadow; }
step vacuum_full { VACUUM FULL events; }
step commit { COMMIT; }

session reader
step read { TABLE both_ways; }
step read_cached { SELECT * FROM by_cached_plan(); }
step repeatable { BEGIN ISOLATION LEVEL REPEATABLE READ; DO $$ BEGIN END $$; }
step open { BEGIN; DECLARE lazy CURSOR FOR TABLE both_ways; }
step fetch { FETCH lazy; }
step insert { INSERT INTO events VALUES (500, 1); INSERT INTO shadow VALUES (500, 1); }
step start_counts { CREATE VIEW counts AS SELECT site, count(*), sum(id) FROM events GROUP BY 1; CALL rollup_start('counts'); }
step delete_new { DELETE FROM events WHERE id IN (100, 500); }
step read_counts { TABLE counts ORDER BY site; }
step compact { CALL rollup_compact('by_site'); }
step end { COMMIT; }

# At READ COMMITTED, a reader waits and then sees the new rows.
permutation keep_stale delete rewrite read commit let_go
permutation keep_stale delete read_cached rewrite read_cached commit let_go
permutation keep_stale delete reload read commit let_go
permutation keep_stale delete read_cached reload read_cached commit let_go
# A partition that is attached after the snapshot is no part of it.
permutation keep_stale delete open attach commit fetch end let_go read

# An older snapshot gets the right answer if its rows are still there, and otherwise an error.
permutation keep_stale delete repeatable vacuum_full read end let_go
permutation keep_stale delete repeatable add_partition insert read end let_go
permutation add_partition keep_stale delete repeatable vacuum_full read end let_go
permutation add_partition keep_stale delete repeatable drop_unused read end let_go
permutation keep_stale delete repeatable truncate read end let_go
permutation keep_stale delete repeatable rewrite commit read end let_go
permutation keep_stale delete repeatable reload commit read end let_go
permutation keep_stale delete repeatable attach commit read end let_go
permutation keep_stale delete repeatable remove read end let_go
# It can delete rows that it doesn't count, and must not subtract those.
permutation start_counts add_partition keep_stale repeatable load_frozen commit delete_new read_counts end let_go
permutation start_counts keep_stale repeatable attach commit delete_new read_counts end let_go
# With no stale group, it needs no rows.
permutation repeatable rewrite commit read end

# Compaction stores nothing that it has computed from other rows than its snapshot's.
permutation keep_stale empty reload let_go compact commit read
permutation keep_stale delete rewrite let_go repeatable compact commit end read
