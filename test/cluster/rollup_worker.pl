# Compaction goes on by itself, and can be cut off at any point.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => "max_prepared_transactions = 2\nautovacuum = off");
$node->safe_psql('postgres', "CREATE TABLE events ($EVENT_COLUMNS); INSERT INTO events ${\ generate_events(1, 5000)}");
start_daily($node);

sub query { return $node->safe_psql('postgres', @_) }
sub await { return ok($node->poll_query_until('postgres', $_[0]), $_[1]) }
my $WORKERS = q{FROM pg_stat_activity WHERE backend_type = 'sketches rollup worker'};

append_to_file(my $insert = $node->basedir . '/insert.sql',
	"\\set id random(1, 1000000)\nINSERT INTO events VALUES (:id, 1, '2026-01-01', :id, '/', :id, 1);");
append_to_file(my $update = $node->basedir . '/update.sql', 'UPDATE events SET user_id = user_id + 1 WHERE id = 1;');

sub pgbench
{
	my ($script, @options) = @_;
	return $node->command_ok([ 'pgbench', '--no-vacuum', '--file' => $script, @options, 'postgres' ], 'pgbench');
}

# A row has at least one chance in 256 to start a compaction, so 4,500 in a row never fail to.
my $FEW = 'SELECT pending < 4500 AND (SELECT count(*) FROM sketches_storage.public_daily_parts) < 1500 FROM rollup_status';
pgbench($insert, '--client=2', '--transactions=5000');
await($FEW, 'a worker compacts inserts');
await("SELECT count(*) = 0 $WORKERS", 'and leaves when there is no more to do');
is(query(q{SELECT vacuum_count > 0 FROM pg_stat_all_tables WHERE relname = 'public_daily_log'}), 't', 'it has vacuumed');

# Every read scans the log, so that must not keep the size that a burst gives it.
my $LOG_PAGES = q{SELECT pg_relation_size('sketches_storage.public_daily_log') / 8192};
cmp_ok(query("DO 'BEGIN FOR i IN 1 .. 30000 LOOP INSERT INTO events (id, site) VALUES (-i, 1); END LOOP; END'; $LOG_PAGES"), '>', 128, 'a burst');
await("$LOG_PAGES <= 128", 'and the log shrinks again');
query('DELETE FROM events WHERE id < 0');

query('DELETE FROM events WHERE id = 7');
await('SELECT pending = 0 FROM rollup_status', 'one delete is enough to start it');
daily_is_right($node, 'the rollup is right');

start_every_type($node);
query("INSERT INTO events ${\ generate_events(5001, 6000)}; DELETE FROM events WHERE site = 2 AND id % 5 = 0");
every_type_is_right($node, 'after inserts and deletes');
# That check can fail: each type shows rows that the rollup has not heard of.
is( join(', ', wrong_sketches($node, 'every_type', settings => q{BEGIN;
		UPDATE pg_trigger SET tgenabled = 'D' WHERE tgname ~ '_rollup_'; UPDATE pg_class SET relpages = 0 WHERE relname = 'events';
		DELETE FROM events WHERE id % 2 = 0 OR latency < 2000 OR id = 1})),
	for_sketches { $_->{name} },
	'a rollup that has missed rows is found wrong');
query('DROP VIEW every_type');

$node->append_conf('postgresql.conf', 'max_worker_processes = 0');
$node->restart;
query('VACUUM FULL sketches_storage.public_daily_log');
pgbench($insert, '--client=2', '--transactions=40000');
is(query($FEW), 't', 'with no worker, the writers compact');
cmp_ok(query($LOG_PAGES), '<', 600, 'and reuse the pages of the log');
pgbench($update, '--transactions=5000');
is(query($FEW), 't', 'marks too');
query('CREATE ROLE lessee; GRANT SELECT ON events TO lessee; ALTER VIEW daily OWNER TO lessee; REVOKE ALL ON events FROM lessee');
pgbench($insert, '--transactions=2500');
is(query($FEW), 't', 'and those that cannot be computed');
query('ALTER VIEW daily OWNER TO CURRENT_USER');
daily_is_right($node, 'the rollup is right');
$node->append_conf('postgresql.conf', 'max_worker_processes = 8');
$node->restart;

# An index on the parts stops a compaction after it has deleted rows, and while it adds their merge.
query(
	q{CALL rollup_compact('daily');
	CREATE TABLE brake ();
	CREATE FUNCTION braking(level smallint) RETURNS int LANGUAGE plpgsql IMMUTABLE AS $$
	BEGIN
	  WHILE level > 0 AND public.is_braking() LOOP PERFORM pg_sleep(0.01); END LOOP;
	  RETURN 0;
	END $$;
	CREATE FUNCTION is_braking() RETURNS boolean LANGUAGE sql AS 'SELECT EXISTS (TABLE public.brake)';
	CREATE INDEX ON sketches_storage.public_daily_parts (braking(level))});
my $STOPPED = q{FROM pg_stat_activity WHERE wait_event = 'PgSleep'};
my $last = 10000;

sub interrupted
{
	my ($label, $interrupt) = @_;
	query("INSERT INTO brake DEFAULT VALUES;
		INSERT INTO events ${\ generate_events($last + 1, $last + 500)}; DELETE FROM events WHERE id = ${\ ($last / 100)}");
	$last += 500;
	await("SELECT count(*) = 1 $STOPPED", "$label: a compaction is under way");
	# A look can fall between two of its sleeps.
	my $pid;
	for (1 .. 20) { $pid ||= query("SELECT pid $STOPPED") }
	$interrupt->($pid);
	daily_is_right($node, "$label: nothing is lost or doubled");
	query("DELETE FROM brake; CALL rollup_compact('daily')");
	daily_is_right($node, "$label: nor after the next compaction");
	await("SELECT count(*) = 0 $WORKERS", "$label: the worker has left");
	return;
}

interrupted('cancelled', sub { query("SELECT pg_cancel_backend($_[0])") });
interrupted('terminated', sub { query("SELECT pg_terminate_backend($_[0], 60000)") });
interrupted(
	'crashed',
	sub {
		query("BEGIN; DELETE FROM events WHERE id < 30; INSERT INTO events ${\ generate_events(1, 9)}; PREPARE TRANSACTION 'p'; CHECKPOINT");
		$node->stop('immediate');
		$node->start;
		query(q{COMMIT PREPARED 'p'});
	});

# A migration cannot fill a large rollup without holding up the writers, so the worker does.
query("CREATE TABLE many AS SELECT i AS id, repeat('x', 100) FROM generate_series(1, 1500000) AS i; ANALYZE many");
is( query(
		q{BEGIN; CREATE VIEW total AS SELECT count(*), hll_agg(id) FROM many; CALL rollup_start('total');
		SELECT count FROM total; SELECT groups FROM rollup_status WHERE rollup = 'total'::regclass; COMMIT}),
	"1500000\n0",
	'a rollup is right before it is filled');
await(q{SELECT groups = 1 AND pending = 0 FROM rollup_status WHERE rollup = 'total'::regclass}, 'and is filled after the commit');

# By itself, rollup_start waits for a long transaction and lets the others pass.
query(q{CALL rollup_stop('total')});
my $long = $node->background_psql('postgres');
$long->query_safe('BEGIN; INSERT INTO many VALUES (-1)');
my $starting = $node->background_psql('postgres');
$starting->query_until(qr/started/, "\\echo started\nCALL rollup_start('total');\n");
await(q{SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'virtualxid'}, 'rollup_start waits');
is(query(q{SET lock_timeout = '10s'; INSERT INTO many VALUES (-2); SELECT count FROM total}), 1500001, 'others write and read meanwhile');
$long->query_safe('COMMIT');
$long->quit;
is($starting->query('SELECT count FROM total'), 1500002, 'it misses no row');
$starting->quit;

# So does rollup_stop, which could otherwise deadlock with a reader of two rollups.
query(q{CREATE VIEW largest AS SELECT max(id) FROM many; CALL rollup_start('largest')});
$long = $node->background_psql('postgres');
$long->query_safe('BEGIN; TABLE total');
my $stopping = $node->background_psql('postgres');
$stopping->query_until(qr/stopping/, "\\echo stopping\nCALL rollup_stop('largest');\n");
await(q{SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'virtualxid'}, 'rollup_stop waits');
is($long->query_safe('TABLE largest; COMMIT'), 1500000, 'the reader goes on');
is($stopping->query_safe(q{SELECT count(*) FROM rollup_status WHERE rollup = 'largest'::regclass}), 0, 'and then it stops');
$_->quit for $long, $stopping;

# A partition that is half detached no longer counts.
query(
	q{CREATE TABLE days (day int) PARTITION BY LIST (day); CREATE TABLE leaving PARTITION OF days FOR VALUES IN (1);
	CREATE VIEW by_day AS SELECT count(*) FROM days; CALL rollup_start('by_day')});
my $reader = $node->background_psql('postgres');
$reader->query_safe('BEGIN; LOCK ONLY days IN ACCESS SHARE MODE');
$node->psql('postgres', q{SET statement_timeout = '1s'; ALTER TABLE days DETACH PARTITION leaving CONCURRENTLY});
$reader->quit;
is(query('SELECT inhdetachpending FROM pg_inherits; INSERT INTO leaving VALUES (1); TABLE by_day'), "t\n0", 'a detach was cancelled');
is(query('ALTER TABLE days DETACH PARTITION leaving FINALIZE; TABLE by_day'), 0, 'and is finished');

# A snapshot from before the detach still sends rows there, also after a batch that had none for it.
query(
	q{CREATE TABLE aging (day date) PARTITION BY RANGE (day); CREATE TABLE recent PARTITION OF aging FOR VALUES FROM ('2026-01-02') TO (MAXVALUE);
	CREATE TABLE old PARTITION OF aging FOR VALUES FROM (MINVALUE) TO ('2026-01-02');
	CREATE VIEW aging_daily AS SELECT day, count(*) FROM aging GROUP BY 1; CALL rollup_start('aging_daily');
	CALL rollup_seal('aging_daily', '2026-01-02')});
my ($loader, $detacher) = map { $node->background_psql('postgres') } 1, 2;
$loader->query_safe('BEGIN ISOLATION LEVEL REPEATABLE READ; TABLE ONLY aging');
$detacher->query_until(qr/detaching/, "\\echo detaching\nALTER TABLE aging DETACH PARTITION old CONCURRENTLY;\n");
await(q{SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'virtualxid'}, 'the detach waits');
$loader->query_safe(q{INSERT INTO aging SELECT date '2026-01-02' - (i > 200000)::int FROM generate_series(1, 200005) AS i; COMMIT});
is($detacher->query_safe('SELECT count(*) FROM old; SELECT count FROM aging_daily ORDER BY day'),
	"5\n5\n200000", 'the last rows of a bulk load leave with their partition, and go into history');
$_->quit for $loader, $detacher;

my (undef, undef, $notices) = $node->psql('postgres', q{CALL rollup_stop('total'); CALL rollup_start('total')});
like($notices, qr/rollup "total": read \d\d% of its source.*read \d\d%/s, 'it reports its progress');

done_testing();
