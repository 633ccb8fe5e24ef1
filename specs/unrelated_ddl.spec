# DDL that has nothing to do with a rollup waits and fails only as it would without the extension.
setup {
  CREATE ROLE regress_readers;
  CREATE ROLE regress_analyst IN ROLE regress_readers;
  CREATE TABLE other (x int);
  CREATE TYPE mood AS ENUM ('sad');
  CREATE VIEW plain AS SELECT 1 AS x;
  CREATE TABLE events (day date);
  GRANT SELECT ON events TO regress_readers;
  CREATE VIEW daily AS SELECT day, count(*) FROM events GROUP BY 1;
  ALTER VIEW daily OWNER TO regress_analyst;
  CALL rollup_start('daily');
  CALL rollup_seal('daily', '2026-02-01');
}
teardown {
  SET client_min_messages = warning;
  CALL rollup_stop('daily', true);
  DROP TABLE events, other CASCADE;
  DROP VIEW plain;
  DROP TYPE mood;
  DROP ROLE regress_analyst, regress_readers;
}

session a
step a_read_view { BEGIN; SELECT x FROM plain; }
step a_replace { CREATE OR REPLACE VIEW plain AS SELECT 2 AS x; }
step a_lock_rollup { BEGIN; LOCK events; ALTER VIEW daily RESET (security_barrier); REFRESH MATERIALIZED VIEW sketches_storage.public_daily_parts; }
step a_leave_role { REVOKE regress_readers FROM regress_analyst; }
step a_commit { COMMIT; }

session b
step b_replace { CREATE OR REPLACE VIEW plain AS SELECT 3 AS x; }
step b_alter_view { ALTER VIEW plain OWNER TO CURRENT_USER; }
step b_revoke { REVOKE ALL ON other FROM PUBLIC; REVOKE ALL ON TYPE mood FROM PUBLIC; }
step b_revoke_on_source { REVOKE ALL ON ALL TABLES IN SCHEMA public FROM PUBLIC; }
step b_alter { ALTER TABLE other ADD y int; ALTER TABLE other DROP y; ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'; }
step b_others {
  CREATE TABLE more (LIKE other); CREATE INDEX ON more (x); COMMENT ON TABLE more IS 'more';
  CREATE FUNCTION nothing() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN END';
  CREATE TRIGGER nothing AFTER INSERT ON more EXECUTE FUNCTION nothing();
  DROP TABLE more; DROP FUNCTION nothing;
}

permutation a_read_view b_replace a_replace a_commit
permutation a_read_view b_alter_view a_replace a_commit
permutation a_lock_rollup b_revoke b_alter b_replace b_others a_commit
# Leaving a role fires no event trigger, and no later command is to blame for it.
permutation a_leave_role b_revoke b_revoke_on_source b_others
