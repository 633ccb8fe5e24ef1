# Races that a wait point makes certain: DDL and writes in the middle of a compaction or a read.
use strict;
use warnings;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
sub query { return $node->safe_psql('postgres', @_) }
plan skip_all => 'only a server with assertions has wait points' if query('SHOW debug_assertions') ne 'on';

query(
	qq{CREATE TABLE events ($EVENT_COLUMNS) PARTITION BY LIST (site);
	CREATE TABLE first PARTITION OF events FOR VALUES IN (0, 1);
	CREATE TABLE second PARTITION OF events FOR VALUES IN (2, 3);
	INSERT INTO events ${\ generate_events(1, 30000)}});
start_daily($node);
start_every_type($node);

my $WORKERS = q{FROM pg_stat_activity WHERE backend_type = 'sketches rollup worker'};
my $last_deleted = 10;

# Usage: while_worker_waits POINT, LABEL, sub { WORKER's process ... }. All groups are stale meanwhile.
sub while_worker_waits
{
	my ($point, $label, $act) = @_;
	$node->poll_query_until('postgres', "SELECT count(*) = 0 $WORKERS") or die 'the worker stays';
	my $holder = hold_at($node, $point);
	query("DELETE FROM events WHERE id % 50 = ${\ ++$last_deleted}");
	$act->(await_arrival($node, $point));
	$holder->quit;
	query(q{CALL rollup_compact('daily')});
	daily_is_right($node, "$point: $label");
	return every_type_is_right($node, "$point: $label");
}

sub copy_freeze
{
	my ($table, $site) = @_;
	return "TRUNCATE $table; COPY $table (id, site, at, user_id, url, latency, bytes) FROM stdin (FORMAT csv, FREEZE);\n"
	  . join('', map { "$_,$site,2026-01-01 23:00Z,$_,/café/1,$_,1\n" } 1 .. 100) . "\\.\n";
}

for my $point (qw(before_compaction_snapshot after_compaction_snapshot after_parts_removed))
{
	while_worker_waits($point, 'writers go on',
		sub { query("SET lock_timeout = '10s'; INSERT INTO events ${\ generate_events(1, 500)}; DELETE FROM events WHERE id % 50 = 0") });
	while_worker_waits(
		$point,
		'a reload of a partition ends the compaction',
		sub {
			is(query("SELECT count(*) FROM pg_locks WHERE pid = $_[0] AND relation IN ('first'::regclass, 'second'::regclass)"),
				2, "$point: the partitions are locked");
			query("BEGIN; SET lock_timeout = '20s'; ${\ copy_freeze('first', 1)}COMMIT");
		});
	while_worker_waits($point, 'the worker is killed', sub { query("SELECT pg_terminate_backend($_[0], 60000)") });
}

# This one is not locked, since it comes after the locks were taken. Its frozen rows are visible to the
# compaction's snapshot, but the parts that count them are not.
query(qq{CREATE TABLE third (LIKE events); INSERT INTO third SELECT id, 4, at, user_id, url, latency, bytes FROM events LIMIT 9});
$node->poll_query_until('postgres', "SELECT count(*) = 0 $WORKERS") or die 'the worker stays';
my $holder = hold_at($node, 'after_compaction_snapshot');
query(q{BEGIN ISOLATION LEVEL REPEATABLE READ; CALL rollup_compact('daily', recompute => true); COMMIT});
await_arrival($node, 'after_compaction_snapshot');
query('TRUNCATE third; ALTER TABLE events ATTACH PARTITION third FOR VALUES IN (4)');
query("BEGIN; ${\ copy_freeze('third', 4)}COMMIT");
$holder->quit;
query(q{CALL rollup_compact('daily')});
daily_is_right($node, 'a partition is attached and loaded after the snapshot');

# Entries that come while a compaction has the others in hand stay for the next one.
$node->poll_query_until('postgres', "SELECT count(*) = 0 $WORKERS") or die 'the worker stays';
$holder = hold_at($node, 'after_log_emptied');
query('UPDATE events SET bytes = bytes + 1 WHERE id = 3002');
my $worker = await_arrival($node, 'after_log_emptied');
query('UPDATE events SET bytes = bytes + 1 WHERE id IN (3002, 3005)');
daily_is_right($node, 'the log is being drained');
query("SELECT pg_terminate_backend($worker, 60000)");
$holder->quit;
daily_is_right($node, 'and the worker is killed before it has stored the entries');

# A reader that has its snapshot is disturbed by neither writes nor compaction.
my $reader = $node->background_psql('postgres');
my $expected = $reader->query_safe('BEGIN; DELETE FROM events WHERE id % 50 = 1; SELECT count(*) FROM events');
$holder = hold_at($node, 'before_stale_read');
$reader->query_until(qr/reading/, "\\echo reading\nSELECT sum(hits) FROM daily WHERE users IS NOT NULL;\n");
await_arrival($node, 'before_stale_read');
query(qq{DELETE FROM events WHERE id % 50 = 2; INSERT INTO events ${\ generate_events(1, 500)}; CALL rollup_compact('daily')});
$holder->quit;
is($reader->query('ROLLBACK'), $expected, 'a read keeps to its snapshot');

# The view becomes a rollup after the event trigger has looked at it, and before the command locks it.
query('CREATE VIEW total AS SELECT count(*) FROM events');
$holder = hold_at($node, 'before_ddl');
$reader->query_until(qr/replacing/,
	"\\echo replacing\nCREATE OR REPLACE VIEW total AS SELECT count(*) FROM events WHERE site = 4;\n");
await_arrival($node, 'before_ddl');
$holder->query_safe(q{CALL rollup_start('total')});
$holder->quit;
is($reader->query(q{SELECT count, (SELECT count(*) FROM rollup_status WHERE rollup = 'total'::regclass) FROM total}),
	query('SELECT count(*) FROM third') . '|1', 'a rollup that starts meanwhile gets the new query');
$reader->quit;

# An insert that waits for the last step of a concurrent detach puts its rows into a table that is no
# partition any more. They were never in the source, so neither a rollup nor the oracle of
# rollup_histories.pl may count them.
query('CREATE DATABASE history');
sub in_history { return $node->safe_psql('history', @_) }
sub await_waiters
{
	return $node->poll_query_until('history', "SELECT count(*) = $_[0] FROM pg_locks WHERE relation = 'spare'::regclass AND NOT granted")
	  || die 'nobody waits for the partition';
}
my ($oracle) = run_command(
	[
		'/usr/bin/python3', '-B', '-c',
		'import sys; sys.path.insert(0, sys.argv[1]); import schema; print(*schema.statements(True), sep=";")',
		"$FindBin::RealBin/histories"
	]);
my $spare_rows = q{INSERT INTO events (id, at) SELECT generate_series(%d, %d), '2026-03-30 12:00Z'};
in_history(
	qq{CREATE EXTENSION sketches; $oracle;
	CREATE TABLE spare PARTITION OF events FOR VALUES FROM ('2026-03-30') TO ('2026-03-31');
	CALL rollup_start('total'); CALL rollup_seal('total', 'infinity', by => 'at'); SELECT set_bound('total', 'infinity');
	${\ sprintf $spare_rows, 1, 100}});
my ($blocker, $detacher, $latecomer) = map { $node->background_psql('history') } 1 .. 3;
$blocker->query_safe('BEGIN; LOCK spare IN ACCESS SHARE MODE');
$detacher->query_until(qr/detaching/, "\\echo detaching\nALTER TABLE events DETACH PARTITION spare CONCURRENTLY;\n");
await_waiters(1);
$latecomer->query_until(qr/inserting/,
	"\\echo inserting\nBEGIN ISOLATION LEVEL REPEATABLE READ; ${\ sprintf $spare_rows, 101, 130}; COMMIT;\n");
await_waiters(2);
$_->quit for $blocker, $detacher, $latecomer;
in_history(q{CALL note_departure('spare')});
is(in_history('SELECT count(*) FROM spare'), 130, 'a late insert goes into the detached table');
is(in_history("SELECT hits FROM $_"), 100, "and $_ does not count it") for qw(total total_of_shadow);

done_testing();
