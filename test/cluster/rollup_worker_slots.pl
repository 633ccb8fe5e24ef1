# sketches.max_workers caps the workers of all databases together, and each database gets its turn.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
sub query { return $node->safe_psql('postgres', @_) }
my $WORKERS = q{FROM pg_stat_activity WHERE backend_type = 'sketches rollup worker'};
sub await_no_worker { return $node->poll_query_until('postgres', "SELECT count(*) = 0 $WORKERS") || die 'a worker stays' }

$node->safe_psql(
	'template1', q{CREATE EXTENSION sketches; CREATE TABLE events AS SELECT generate_series(1, 1000) AS id;
	CREATE VIEW total AS SELECT count(*), sum(id) FROM events; CALL rollup_start('total')});
my @databases = map { "tenant_$_" } 1 .. 10;
query("CREATE DATABASE $_") for @databases;
# Unlike a read of the rollup, this wakes no worker.
my $IS_COMPACTED = 'SELECT pending = 0 FROM rollup_status';

# The two that come first never run out of work.
append_to_file(my $update = $node->basedir . '/update.sql', 'UPDATE events SET id = -id WHERE abs(id) = 1000');
my @busy = map {
	IPC::Run::start([ 'pgbench', '--no-vacuum', '--rate=100', '--time=300', '--file' => $update, $node->connstr($_) ], '>&' => \my $output)
} @databases[ 0, 1 ];
ok($node->poll_query_until('postgres', "SELECT count(*) = 2 $WORKERS"), 'two busy databases have a worker each');

my $watcher = $node->background_psql('postgres');
$watcher->query_until(
	qr/watching/, qq{CREATE TABLE is_done (); CREATE FUNCTION most_workers() RETURNS bigint LANGUAGE plpgsql AS \$\$
	DECLARE most bigint := 0;
	BEGIN
	  WHILE NOT EXISTS (TABLE is_done) LOOP
	    most := greatest(most, (SELECT count(*) $WORKERS));
	    PERFORM pg_stat_clear_snapshot(), pg_sleep(0.001);
	  END LOOP;
	  RETURN most;
	END \$\$;
	\\echo watching
	SELECT most_workers();\n});
my @quiet = @databases[ 2 .. $#databases ];
$node->safe_psql($_, 'DELETE FROM events WHERE id = 1') for @quiet;
is(join(' ', grep { !$node->poll_query_until($_, $IS_COMPACTED) } @quiet), '', 'one delete gets each of the others a turn');
query('INSERT INTO is_done DEFAULT VALUES');
is($watcher->query(''), 2, 'there were never more than two workers');
$watcher->quit;
$_->kill_kill for @busy;
await_no_worker();

# A worker that waits for a lock tells which rollup it is working on.
my $blocker = $node->background_psql('tenant_3');
$blocker->query_safe('BEGIN; LOCK sketches_storage.public_total_history IN SHARE MODE');
$node->safe_psql('tenant_3', 'DELETE FROM events WHERE id = 2');
ok($node->poll_query_until('postgres', "SELECT count(*) = 1 $WORKERS AND query = 'compacting rollup public.total'"),
	'a worker names its rollup');
$blocker->quit;
await_no_worker();

sub set_max_workers
{
	$node->append_conf('postgresql.conf', "sketches.max_workers = $_[0]");
	$node->reload;
	return $node->poll_query_until('postgres', 'SHOW sketches.max_workers', $_[0]) || die 'no reload';
}

# A slot is passed on however its worker ends, also to a database that has been dropped meanwhile.
set_max_workers(1);
$blocker = $node->background_psql('tenant_3');
$blocker->query_safe('BEGIN; LOCK sketches_storage.public_total_history IN SHARE MODE');
$node->safe_psql($_, 'DELETE FROM events WHERE id = 3') for qw(tenant_3 tenant_4 tenant_5);
query("SELECT pg_terminate_backend(pid) $WORKERS AND datname = 'tenant_3'; DROP DATABASE tenant_4");
ok($node->poll_query_until('tenant_5', $IS_COMPACTED), 'the queue goes on past a killed worker and a dropped database');
$blocker->quit;
await_no_worker();

set_max_workers(0);
is($node->safe_psql('tenant_6', "DELETE FROM events WHERE id <= 500; SELECT count FROM total; SELECT pg_sleep(0.3); SELECT count(*) $WORKERS"),
	"500\n\n0", 'with none allowed, none starts');

like(($node->psql('postgres', q{LOAD 'sketches'; SET sketches.max_worker = 3}))[2],
	$node->pg_version >= 15 ? qr/"sketches" is a reserved prefix/ : qr/^$/, 'a misspelt setting is refused from PostgreSQL 15 on');

done_testing();
