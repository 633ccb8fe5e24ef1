# Starting, sealing and attaching, while others write.
setup {
  CREATE TABLE events (id int, day date) PARTITION BY RANGE (id);
  CREATE TABLE low PARTITION OF events FOR VALUES FROM (0) TO (100);
  CREATE TABLE high AS SELECT 100 AS id, date '2026-01-02' AS day;
  INSERT INTO events VALUES (1, '2026-01-01'), (2, '2026-01-01'), (3, '2026-01-02');
  CREATE VIEW daily AS SELECT day, sum(id::float8) FROM events GROUP BY 1
  HAVING max(repeat(id::text, 70000)) <> '';  -- each group spills where work_mem is small
  CREATE VIEW both_ways AS
  SELECT (SELECT array_agg(sum ORDER BY day) FROM daily) AS rollup,
         ARRAY(SELECT sum(id) FROM events GROUP BY day ORDER BY day) AS exact;
}
teardown {
  SET client_min_messages = error;
  DROP TABLE IF EXISTS events, high CASCADE;
  DROP TABLE IF EXISTS sketches_storage.public_daily_history;
  SET client_min_messages = warning;
}

session w
step w_begin { BEGIN; }
step w_repeatable { BEGIN ISOLATION LEVEL REPEATABLE READ; DO $$ BEGIN END $$; }
step w_insert { INSERT INTO events VALUES (10, '2026-01-01'); }
step w_insert_high { INSERT INTO events VALUES (110, '2026-01-01'); }
step w_update { UPDATE events SET day = '2026-01-02' WHERE id = 1; }
step w_delete { DELETE FROM events WHERE day < '2026-01-02'; }
step w_attach { ALTER TABLE events ATTACH PARTITION high FOR VALUES FROM (100) TO (200); }
step w_detach { ALTER TABLE events DETACH PARTITION low; }
step w_drop { DROP TABLE low; }
step w_drop_view { SET client_min_messages = warning; DROP VIEW daily CASCADE; }
step w_replace { CREATE OR REPLACE VIEW daily AS SELECT day, sum(id::float8) FROM events WHERE id > 0 GROUP BY 1; }
step w_give_away { ALTER VIEW daily OWNER TO pg_read_all_data; }
step w_read { TABLE both_ways; }
step w_analyze { ANALYZE events; }
step w_seal { CALL rollup_seal('daily', '-infinity'); }
step w_commit { COMMIT; }

session m
step m_begin { BEGIN; }
step m_repeatable { BEGIN ISOLATION LEVEL REPEATABLE READ; DO $$ BEGIN END $$; }
step m_start { CALL rollup_start('daily'); }
step m_seal { CALL rollup_seal('daily', '2026-01-02'); }
step m_compact { CALL rollup_compact('daily'); }
step m_forget { DELETE FROM events WHERE day < '2026-01-02'; }
step m_replace { CREATE OR REPLACE VIEW daily AS SELECT day, sum(id::float8), max(id) FROM events GROUP BY 1; }
step m_stop { CALL rollup_stop('daily', discard_sealed => true); }
step m_drop { DROP TABLE low; }
step m_seal_all { CALL rollup_seal('daily', 'infinity'); }
step m_owners { SELECT DISTINCT relowner::regrole FROM pg_class WHERE relname ~ 'daily'; }
step m_read { TABLE both_ways; }
step m_commit { COMMIT; }

# A transaction is inserting as the rollup starts.
permutation w_begin w_insert m_start w_commit m_read
# A migration's snapshot is older than an insert.
permutation m_repeatable w_insert m_start m_compact m_read m_commit m_compact m_read
# A writer's snapshot is older than the rollup.
permutation w_repeatable m_start w_insert w_read w_commit m_read

# The first seal changes the view, and holds up no writer. One whose snapshot is older meets it too.
permutation m_start w_begin w_insert w_update m_seal w_commit m_forget m_read
permutation m_start m_begin m_seal w_update m_commit w_insert m_forget m_read
permutation m_start w_repeatable m_seal w_insert w_read w_commit m_forget m_read
permutation m_start w_repeatable w_insert m_seal w_delete w_commit m_read

# An older snapshot can't see a history that has been copied for a new query.
permutation m_start m_seal m_forget w_repeatable m_replace w_read w_commit m_read

# A group is stale in a writer's snapshot, and sealed since.
permutation m_start m_begin m_compact w_update w_repeatable m_seal m_commit w_insert w_read w_commit m_read

# A compaction while a partition is being attached.
permutation m_start w_begin w_attach m_begin m_compact w_commit m_commit m_read

# DDL that began before there was a rollup.
permutation m_begin m_start w_attach m_commit m_read
permutation m_begin m_start w_drop m_commit m_read
permutation m_begin m_start w_detach m_commit m_read
permutation m_begin m_start w_replace m_commit w_insert m_read
permutation m_begin m_start w_give_away m_commit w_insert m_owners m_read
permutation m_begin m_start w_drop_view m_commit w_insert

# Starting, stopping and a new query wait with no lock that the writer may yet need.
permutation w_begin w_insert m_start w_analyze w_commit m_read
permutation m_start w_begin w_insert m_stop w_seal(*) w_commit m_read
permutation m_start w_begin w_insert m_replace w_analyze w_commit m_read

# Retention in one transaction does not deadlock with a writer.
permutation w_attach m_start m_begin m_seal_all w_insert_high m_drop m_commit m_read
