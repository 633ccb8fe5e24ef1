# A partition gets a new file while the worker has stale groups to compute from it.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => "autovacuum = off\nmax_locks_per_transaction = 10");
sub query { return $node->safe_psql('postgres', @_) }
query(
	q{CREATE TABLE events (day int, id int, PRIMARY KEY (day, id)) PARTITION BY LIST (day);
	CREATE TABLE first PARTITION OF events FOR VALUES IN (1);
	INSERT INTO events SELECT 1, generate_series(1, 20000);
	CREATE VIEW daily AS SELECT id / 2 AS pair, count(*), sum(id::float8) FROM events GROUP BY 1;
	CREATE VIEW oracle AS SELECT id / 2 AS pair, count(*), sum(id::float8) FROM events GROUP BY 1;
	CALL rollup_start('daily');

	-- It returns at once, since the worker waits only a moment.
	CREATE FUNCTION await_waiter() RETURNS void LANGUAGE plpgsql AS $$
	BEGIN
	  FOR attempt IN 1 .. 60000 LOOP
	    IF EXISTS (SELECT FROM pg_locks WHERE relation = 'first'::regclass AND NOT granted) THEN RETURN; END IF;
	    PERFORM pg_sleep(0.001);
	  END LOOP;
	  RAISE 'nobody came';
	END $$});
my $RELOAD = q{TRUNCATE first; COPY first FROM PROGRAM 'seq -f 1,%g 20000' (FORMAT csv, FREEZE)};

query("DELETE FROM events; BEGIN; $RELOAD; SELECT await_waiter(); COMMIT; CALL rollup_compact('daily')");
daily_is_right($node, 'COPY FREEZE commits while the worker waits for the partition');

SKIP:
{
	skip 'pg_repack is not installed', 4 if !has_extension($node, 'pg_repack');
	query('CREATE EXTENSION pg_repack; CREATE SEQUENCE doomed INCREMENT 2');
	append_to_file(my $delete = $node->basedir . '/delete.sql', q{DELETE FROM events WHERE day = 1 AND id = (SELECT nextval('doomed'))});
	my $writer = IPC::Run::start([ 'pgbench', '--no-vacuum', '--rate=500', '--time=3', '--file' => $delete, $node->connstr('postgres') ],
		'>&' => \my $output);
	my @repack = ('pg_repack', '--table=first', '--no-analyze', '--port' => $node->port, 'postgres');
	my $rounds = 0;
	for (; $writer->pumpable; $writer->pump_nb) { $rounds += run_log(\@repack) }
	ok($writer->finish && $rounds > 0, 'pg_repack runs under deletes') or diag $output;
	query(q{CALL rollup_compact('daily')});
	daily_is_right($node, 'and the rollup is right');

	# pg_repack copies the rows, and swaps the files once older transactions have ended. A snapshot from
	# in between sees the copy, but not the changes that were applied to it later.
	my $blocker = $node->background_psql('postgres');
	$blocker->query_safe('BEGIN; SELECT pg_current_xact_id()');
	my $repacking = IPC::Run::start(\@repack, '>&' => \$output);
	$node->poll_query_until('postgres', q{SELECT count(*) > 0 FROM pg_class WHERE relname ~ '^index_\d+$'}) or die 'pg_repack made no copy';
	$blocker->query_safe('LOCK sketches_storage.public_daily_history IN SHARE MODE');    # keeps the worker away
	query('DELETE FROM events WHERE id = 20000');
	my $reader = $node->background_psql('postgres', on_error_stop => 0);
	$reader->query_safe('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT');
	$blocker->quit;
	ok($repacking->finish, 'pg_repack goes past an open snapshot') or diag $output;
	is($reader->query("SELECT sum(count), sum(sum) FROM daily;\n\\echo :SQLSTATE"), '40001', 'which then gets an error, not the deleted row');
	$reader->quit;
}

# A reader locks no more partitions than max_locks_per_transaction allows for, and still gives no wrong answer.
query("CREATE TABLE day_$_ PARTITION OF events FOR VALUES IN ($_)") for 2 .. 42;
is(query(q{CALL rollup_compact('daily'); BEGIN; SELECT FROM daily LIMIT 0; SELECT count(*) FROM pg_locks WHERE relation = 'first'::regclass AND pid = pg_backend_pid()}),
	0, 'a reader of many partitions leaves them unlocked');
my $keeper = $node->background_psql('postgres');
$keeper->query_safe('BEGIN; LOCK sketches_storage.public_daily_history IN SHARE MODE');
my $loader = $node->background_psql('postgres');
$loader->query_safe("DELETE FROM events WHERE id = 2; BEGIN; $RELOAD");
my $reader = $node->background_psql('postgres', on_error_stop => 0);
$reader->query_until(qr/reading/, "\\echo reading\nSELECT sum(count), sum(sum) FROM daily;\n");
$node->poll_query_until('postgres', q{SELECT count(*) > 0 FROM pg_stat_activity WHERE wait_event = 'relation' AND query ~ '^SELECT sum'})
  or die 'the reader does not wait';
$loader->query_safe('COMMIT');
is($reader->query('\echo :SQLSTATE'), '40001', 'and fails if one is reloaded under it');
$_->quit for $keeper, $loader, $reader;

done_testing();
