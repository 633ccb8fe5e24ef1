# The worker fills a large rollup a slice of time at a time, and every answer is right in between.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => "autovacuum = off\njit = off");
sub query { return $node->safe_psql('postgres', @_) }
sub await { return ok($node->poll_query_until('postgres', $_[0]), $_[1]) }

# While the brake is on, the worker stops at the first row of the oldest day.
my $QUERY = q{
	SELECT date_trunc('day', at, 'Europe/Berlin') AS day, site, count(*) AS hits, sum(id), hll_agg(id) AS ids,
	       max(braking(id)) FILTER (WHERE id = 1)
	FROM events GROUP BY 1, 2};
query(
	qq{CREATE TABLE brake ();
	CREATE FUNCTION is_braking() RETURNS boolean LANGUAGE sql AS \$\$
	  SELECT EXISTS (TABLE public.brake) AND backend_type <> 'client backend' FROM pg_stat_activity WHERE pid = pg_backend_pid() \$\$;
	CREATE FUNCTION braking(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE
	  AS 'BEGIN WHILE public.is_braking() LOOP PERFORM pg_sleep(0.01); END LOOP; RETURN n; END';
	CREATE TABLE events AS
	SELECT i AS id, timestamptz '2025-01-01 00:00Z' + nullif(i, 7) * interval '10 s' AS at, i % 3 AS site FROM generate_series(1, 1200000) AS i;
	CREATE INDEX ON events (at); CREATE INDEX ON events (id); ANALYZE events;
	INSERT INTO brake DEFAULT VALUES;
	CREATE VIEW oracle AS $QUERY; CREATE VIEW daily AS $QUERY; BEGIN; CALL rollup_start('daily'); COMMIT});
my $STOPPED = q{FROM pg_stat_activity WHERE wait_event = 'PgSleep'};
await("SELECT count(*) = 1 $STOPPED", 'the worker has come to the oldest day');

my $STATUS = 'SELECT groups BETWEEN 100 AND 400, stale > 0 FROM rollup_status';
my $NEWEST = q{EXPLAIN ANALYZE SELECT sum(hits) FROM daily WHERE day > '2025-05-10'};
is(query($STATUS), 't|t', 'it has stored some of the groups');
unlike(query($NEWEST), qr/from Table/, 'the newest, whose reads are fast already');
daily_is_right($node, 'all are right');

query(
	q{INSERT INTO events VALUES (-1, '2025-01-03', 0), (-2, '2025-05-15', 0), (-3, NULL, 0), (-4, 'infinity', 0), (-5, '-infinity', 0);
	DELETE FROM events WHERE id IN (1000, 1199000); UPDATE events SET at = '2025-05-15' WHERE id = 2000;
	UPDATE events SET at = '2025-01-15' WHERE id = 1198000});
daily_is_right($node, 'also after changes on both sides');

my $interrupted = query('SELECT now()');
query(q{SET lock_timeout = '20s'; ALTER TABLE events ADD extra int});
await("SELECT count(*) = 1 $STOPPED AND xact_start > '$interrupted'", 'DDL interrupts it, and it goes on');
is(query($STATUS), 't|t', 'with what it had');

query('DELETE FROM brake');
await('SELECT pending = 0 FROM rollup_status', 'it finishes');
daily_is_right($node, 'rightly');
await(q{SELECT count(*) > 0 FROM sketches_storage.public_daily_parts WHERE level = 40}, 'and adds the tiers');
is(query('SELECT sum(hits) - (SELECT count(*) FROM events) FROM daily'), 0, 'which have all the slices');

# A first load is left to the worker. Later ones are aggregated by their writers.
query(q{CREATE TABLE loaded (id int); CREATE VIEW total AS SELECT id % 2, count(*) FROM loaded GROUP BY 1; CALL rollup_start('total')});
my $LOAD = q{BEGIN; INSERT INTO loaded SELECT generate_series(1, 50000);
	SELECT stale > 0, (SELECT sum(count) FROM total) FROM rollup_status WHERE rollup = 'total'::regclass; COMMIT};
is(query($LOAD), 't|50000', 'a first load makes the groups stale');
await(q{SELECT groups = 2 AND pending = 0 FROM rollup_status WHERE rollup = 'total'::regclass}, 'and the worker fills them');
is(query($LOAD), 'f|100000', 'a second one does not');

done_testing();
