# DDL interrupts the worker, which takes its work up again afterwards.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
sub query { return $node->safe_psql('postgres', @_) }
sub await { return ok($node->poll_query_until('postgres', $_[0]), $_[1]) }

# The worker never gets past this function while the brake is on. It would also store a wrong sum
# if the function could catch the interruption.
query(
	q{CREATE TABLE brake ();
	CREATE FUNCTION is_braking() RETURNS boolean LANGUAGE sql AS $$
	  SELECT EXISTS (TABLE public.brake) AND backend_type <> 'client backend' FROM pg_stat_activity WHERE pid = pg_backend_pid() $$;
	CREATE FUNCTION slowly(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE AS $$
	BEGIN
	  WHILE public.is_braking() LOOP PERFORM pg_sleep(0.01); END LOOP;
	  RETURN n;
	EXCEPTION WHEN OTHERS THEN RETURN 0;
	END $$;
	CREATE TABLE numbers (n int) PARTITION BY RANGE (n); CREATE TABLE low PARTITION OF numbers FOR VALUES FROM (0) TO (100);
	CREATE INDEX ON low (n); CREATE TABLE other (); INSERT INTO numbers SELECT generate_series(1, 99);
	CREATE VIEW total AS SELECT sum(slowly(n)::float8) FROM numbers; CALL rollup_start('total')});
my $STOPPED = q{FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND backend_type = 'sketches rollup worker'};

sub stop_worker
{
	query('INSERT INTO brake DEFAULT VALUES; DELETE FROM numbers WHERE n = (SELECT max(n) FROM numbers)');
	return await("SELECT count(*) = 1 $STOPPED", 'the worker is computing a stale group');
}

for my $ddl (
	'CREATE TABLE high PARTITION OF numbers FOR VALUES FROM (100) TO (200)', 'VACUUM FULL low',
	q{CALL rollup_compact('total')}, 'VACUUM FULL sketches_storage.public_total_parts', 'REINDEX TABLE low', 'ALTER FUNCTION slowly COST 101')
{
	stop_worker();
	is(($node->psql('postgres', "SET lock_timeout = '20s'; $ddl"))[2], '', "it gives way to $ddl");
	query('DELETE FROM brake');
	await('SELECT stale = 0 FROM rollup_status', 'and then finishes');
	is(query('SELECT sum = (SELECT sum(n) FROM numbers), (SELECT last_error FROM rollup_status) FROM total'), 't|', 'rightly');
}

stop_worker();
query(q{CREATE TABLE busy (n int); CREATE VIEW beside AS SELECT count(*) FROM busy; CALL rollup_start('beside'); SELECT pg_sleep(2.1)});
query('DO $$ BEGIN FOR i IN 1 .. 6000 LOOP INSERT INTO busy VALUES (i); COMMIT; END LOOP; END $$');
is(query(q{SELECT pending < 4500 FROM rollup_status WHERE rollup = 'beside'::regclass}), 't', 'writers compact what it has no time for');
my $TRANSACTION = "SELECT xact_start FROM pg_stat_activity WHERE backend_type = 'sketches rollup worker'";
my $start = query($TRANSACTION);
my $reader = $node->background_psql('postgres');
$reader->query_safe('BEGIN; TABLE other');
like(($node->psql('postgres', q{SET lock_timeout = '300ms'; DROP TABLE other}))[2], qr/lock timeout/, 'DDL waits for another table');
$reader->quit;
is(query($TRANSACTION), $start, 'which leaves the worker alone');

is(($node->psql('postgres', q{SET lock_timeout = '20s'; CALL rollup_stop('total')}))[2], '', 'it gives way to rollup_stop');

# These take the table's lock before the view's, and one of them always has it.
my $script = $node->basedir . '/write_then_read';
append_to_file($script, "BEGIN;\nINSERT INTO busy VALUES (0);\n\\sleep 50 ms\nTABLE beside;\nCOMMIT;\n");
my $writers = IPC::Run::start([ 'pgbench', '--no-vacuum', '--client=4', '--time=600', "--file=$script", $node->connstr('postgres') ]);
await('SELECT count(*) > 20 FROM busy WHERE n = 0', 'transactions write a table and then read its rollup');
for my $ddl (
	'CREATE OR REPLACE VIEW beside AS SELECT count(*), sum(n) FROM busy',
	q{BEGIN; DROP VIEW beside; CREATE VIEW beside AS SELECT count(*) FROM busy; CALL rollup_start('beside'); COMMIT},
	q{CALL rollup_stop('beside')})
{
	is(($node->psql('postgres', $ddl))[2], '', "this gets past them: $ddl");
}
$writers->kill_kill;
unlike(slurp_file($node->logfile), qr/could not compact|canceling statement due to user request|deadlock/, 'and none of that is an error');

done_testing();
