# Behind PgBouncer in transaction mode, the transactions of many clients take turns in one server
# process. Nothing that a rollup keeps there may pass from one to the next.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SealedTest;
use SketchTest;
use Test::More;
use Time::HiRes 'usleep';

my ($program) = grep { -x } map { "$_/pgbouncer" } split(/:/, $ENV{PATH}), '/usr/sbin';
plan skip_all => 'PgBouncer is not installed' unless $program;

my $node = new_server('main', conf => 'client_min_messages = warning');
sub query { return $node->safe_psql('postgres', @_) }

# With no listen_addr, it has only its socket.
my $folder = PostgreSQL::Test::Utils::tempdir_short();
my $server = "host=${\ $node->host} port=${\ $node->port} dbname=postgres user=${\ query('SELECT user')}";
append_to_file("$folder/pgbouncer.ini", <<"INI");
[databases]
single = $server pool_size=1
pair = $server pool_size=2
[pgbouncer]
unix_socket_dir = $folder
listen_port = 6432
auth_type = any
pool_mode = transaction
INI
my $bouncer = IPC::Run::start([ $program, "$folder/pgbouncer.ini" ]);
END { local $?; $bouncer->kill_kill(grace => 1) if $bouncer }
for (my $tries = 100 * $PostgreSQL::Test::Utils::timeout_default; !-S "$folder/.s.PGSQL.6432"; usleep(10_000))
{
	die 'PgBouncer did not start' unless $bouncer->pumpable && $tries--;
}
sub pool { return "host=$folder port=6432 dbname=$_[0]" }

# Two clients of one server process.
my ($first, $second) = map { $node->background_psql('postgres', extra_params => [ '--dbname' => pool('single') ]) } 1, 2;
is($first->query_safe('SELECT pg_backend_pid()'), $second->query_safe('SELECT pg_backend_pid()'), 'the clients share a process');

$first->query_safe("CREATE TABLE events ($EVENT_COLUMNS); CREATE INDEX ON events (id);"
	  . insert_events(1, 4000, 'id / 8 % 2 * (5 + id % 5)') . $CREATE_VIEWS);
$second->query_safe($START);
$first->query_safe($SEAL);
$second->query_safe(delete_events('id % 101 = 0'));
is(query('SELECT count(*) FROM rollup_status WHERE history_groups > 0'), 2, 'one starts, the other seals, and a delete makes history');
rollups_are_right($node, 'which is right');

for my $end ('COMMIT', 'ROLLBACK')
{
	my $rest = length $end;
	$first->query_safe("BEGIN; SET LOCAL sketches.keep_history = off; DELETE FROM events WHERE id % 101 = $rest; $end");
	$second->query_safe(delete_events("id % 101 = 10 + $rest"));
	rollups_are_right($node, "SET LOCAL sketches.keep_history ends with $end");
}

$first->query_safe('BEGIN; DELETE FROM events WHERE id % 101 = 20; ROLLBACK');
$second->query_safe('UPDATE events SET bytes = 0 WHERE id % 101 = 20');
rollups_are_right($node, "the next client does not commit the history of one that rolled back");

$first->query_safe(
	'BEGIN; CREATE TEMP TABLE moving ON COMMIT DROP AS SELECT * FROM events WHERE id % 101 = 21;
	DELETE FROM events WHERE id % 101 = 21; INSERT INTO events TABLE moving; COMMIT');
rollups_are_right($node, 'rows that a transaction moves count once');
append_to_file("$folder/pipeline", "\\startpipeline\nTRUNCATE events;\nINSERT INTO events TABLE copied;\n\\endpipeline\n");
query('CREATE TABLE copied AS TABLE events');
command_ok([ 'pgbench', '--no-vacuum', '--transactions=1', '--protocol=extended', "--file=$folder/pipeline", pool('single') ],
	"a driver's batch has no BEGIN");
rollups_are_right($node, 'and moves rows all the same');
$first->query_safe(delete_events('id % 101 = 22'));
$second->query_safe('INSERT INTO events SELECT * FROM kept WHERE id % 101 = 22');
rollups_are_right($node, "rows that the next client inserts again are no move");

$first->query_safe(q{CALL rollup_forget('daily', keys => '{"site": 1}'); CALL rollup_forget('total', keys => '{"site": 1}')});
$second->query_safe('DELETE FROM kept WHERE site = 1;' . delete_events('id % 101 = 23'));
rollups_are_right($node, 'one forgets, and the other makes new history');

my $pid = $first->query_safe(q{CALL rollup_compact('daily'); SELECT pg_backend_pid()});
is(query("SELECT count(*) FROM pg_locks WHERE pid = $pid"), 0, 'no call has left a lock with the process');

# Six clients of two processes, whose cached rollups are changed from a third.
my $traffic = start_traffic($node, '--client=6', '--time=2', pool('pair'));
do
{
	$first->query_safe("CREATE VIEW passing AS SELECT url, count(*) FROM events GROUP BY 1; CALL rollup_start('passing')");
	$second->query_safe($SEAL . q{CALL rollup_forget('daily', before => now() - interval '1 year')});
	$first->query_safe(q{CALL rollup_stop('passing'); DROP VIEW passing});
	$traffic->{pgbench}->pump_nb;
} while $traffic->{pgbench}->pumpable;
finish_traffic($node, $traffic, 'six clients of two processes');

$_->quit for $first, $second;
done_testing();
