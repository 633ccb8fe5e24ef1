# A crash or a cancel, at a random point of anything that changes a history, loses no row and counts
# none twice. Every row is sealed, so removing rows must change no answer, however far it got.
#
# SOAK_SECONDS repeats it for that long, and HISTORY_SEED gives the seed.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;
use Time::HiRes qw(sleep time);

my $seed = $ENV{HISTORY_SEED} // ($ENV{SOAK_SECONDS} ? int time : 1);
my $deadline = time + ($ENV{SOAK_SECONDS} // 0);
srand $seed;

# With no worker, each compaction is in the session that is interrupted.
my $node = new_server('main',
	conf => "restart_after_crash = on\nmax_worker_processes = 0\nmax_prepared_transactions = 1\njit = off\nclient_min_messages = error");

my $SHOWN = 'hour, site, hits, avg, users';
sub hourly
{
	my ($table, $more) = @_;
	return "SELECT date_trunc('hour', at, 'Asia/Kolkata') AS hour, site, count(*) AS hits, avg(bytes),
		hll_agg(user_id) AS users ${\ ($more // '')} FROM $table GROUP BY 1, 2";
}
sub by_site { return "SELECT site, count(*) AS hits, sum(bytes), max(latency) FROM $_[0] GROUP BY 1" }

# "counted" has every row that was ever inserted and is not forgotten.
$node->safe_psql(
	'postgres', qq{
	CREATE TABLE events ($EVENT_COLUMNS) PARTITION BY RANGE (at);
	CREATE TABLE late PARTITION OF events FOR VALUES FROM ('2026-01-01 12:00Z') TO (MAXVALUE);
	CREATE TABLE counted (LIKE events);
	CREATE VIEW hourly AS ${\ hourly('events')};
	CREATE VIEW by_site AS ${\ by_site('events')};
	CALL rollup_start('hourly');
	CALL rollup_start('by_site');
	CALL rollup_seal('hourly', '2026-01-03');
	CALL rollup_seal('by_site', '2026-01-03', by => 'at')});

# What a user would do next. Each statement is there only if it is needed.
my $FINISH = qq{
	SELECT 'COMMIT PREPARED ''removal''' FROM pg_prepared_xacts \\gexec
	SELECT 'ALTER TABLE events DETACH PARTITION early FINALIZE' FROM pg_inherits WHERE inhdetachpending \\gexec
	SELECT 'DROP TABLE early' FROM pg_class WHERE relname = 'early' AND NOT relispartition \\gexec
	SELECT \$\$CREATE VIEW hourly AS ${\ hourly('events')}\$\$ WHERE to_regclass('hourly') IS NULL \\gexec
	SELECT 'CALL rollup_start(''hourly'')' WHERE NOT EXISTS (SELECT FROM rollup_status WHERE rollup = 'hourly'::regclass) \\gexec
	};

# The last line has the rollups, the histories left behind, and the seals.
my $CHECK = join '', (
	map {
		my $rollup = "SELECT $_->[0] FROM $_->[1]";
		"WITH got AS ($rollup), expected AS ($_->[2])
		 SELECT count(*) FROM ((TABLE got EXCEPT ALL TABLE expected) UNION ALL (TABLE expected EXCEPT ALL TABLE got)) AS differing;"
	} [ $SHOWN, 'hourly', hourly('counted') ], [ '*', 'by_site', by_site('counted') ],
	[ 'sum(hits)', 'hourly', 'SELECT count(*) FROM counted' ]),
  q{SELECT count(rollup), count(left_by), count(*) FILTER (WHERE sealed_before = '2026-01-03') FROM rollup_status;};
my $ALL_RIGHT = "0\n0\n0\n2|0|2";

# It leaves rows in both partitions, and in the log, the parts and the history, since a prepared
# transaction doesn't compact.
my $last_id = 0;
sub refill
{
	my $insert = sub {
		my $rows = generate_events($last_id + 1, $last_id + $_[0]);
		$last_id += $_[0];
		return "WITH added AS (INSERT INTO events $rows RETURNING *) INSERT INTO counted TABLE added";
	};
	return qq{
		CREATE TABLE IF NOT EXISTS early PARTITION OF events FOR VALUES FROM (MINVALUE) TO ('2026-01-01 12:00Z');
		BEGIN;
		${\ $insert->(300)};
		DELETE FROM events WHERE id % 5 = 0;
		${\ $insert->(1)};
		PREPARE TRANSACTION 'refill';
		COMMIT PREPARED 'refill';};
}

my $FORGET = q{
	BEGIN;
	CALL rollup_forget('hourly', keys => '{"site": [1, 2]}');
	CALL rollup_forget('by_site', keys => '{"site": [1, 2]}');
	DELETE FROM counted WHERE site IN (1, 2) AND id NOT IN (SELECT id FROM events);
	COMMIT};
my %WORK = (
	'a delete' => 'DELETE FROM events',
	'a prepared delete' => q{BEGIN; DELETE FROM events; PREPARE TRANSACTION 'removal'},
	'a move' => 'WITH gone AS (DELETE FROM events RETURNING *) INSERT INTO events SELECT * FROM gone WHERE id % 2 = 0',
	'TRUNCATE' => 'TRUNCATE events',
	'a drop' => 'DROP TABLE early',
	'a concurrent detach' => 'ALTER TABLE events DETACH PARTITION early CONCURRENTLY',
	'forgetting' => $FORGET,
	'compaction' => q{CALL rollup_compact('hourly'); CALL rollup_compact('by_site')},
	'taking up' => "DROP VIEW hourly; CREATE VIEW hourly AS ${\ hourly('events')}; CALL rollup_start('hourly')",
	# With an aggregate more and then less, the history is copied.
	'taking up a copy' => "CREATE OR REPLACE VIEW hourly AS ${\ hourly('events', ', min(id)')};
		DROP VIEW hourly; CREATE VIEW hourly AS ${\ hourly('events')}; CALL rollup_start('hourly')");

# A session stays open until it fails or is ended, so its process id can't be another's by then.
sub open_session
{
	my %session = (in => "LOAD 'sketches'; SELECT pg_backend_pid();\n", out => '', errors => '');
	$session{run} = IPC::Run::start(
		[ 'psql', '-XAtq', '-v', 'ON_ERROR_STOP=1', '-d', $node->connstr('postgres') ],
		\$session{in}, \$session{out}, \$session{errors},
		IPC::Run::timeout($PostgreSQL::Test::Utils::timeout_default));
	$session{run}->pump until $session{out} =~ /^(\d+)\n/;
	($session{pid}) = $session{out} =~ /^(\d+)/;
	return \%session;
}

sub send_to
{
	my ($session, $statements) = @_;
	$session->{in} .= "$statements;\n";
	$session->{run}->pump_nb while length $session->{in};
	return;
}

# Returns its errors.
sub end_session
{
	my ($session) = @_;
	$session->{run}->finish;
	return $session->{errors};
}

sub kill_backend
{
	my ($pid) = @_;
	my $start = -s $node->logfile;
	kill 'KILL', $pid or die "no process $pid";
	$node->wait_for_log(qr/ready to accept connections/, $start);
	return;
}

# Each runs the work, interrupts it after that many seconds, and returns the session's errors.
my %INTERRUPTIONS = (
	'a timeout' => sub {
		my ($session, $work, $delay) = @_;
		send_to($session, "SET statement_timeout = ${\ (1 + int 1000 * $delay)}; $work");
		return end_session($session);
	},
	# Unlike a timeout, it reaches the commit too, which is where a history is written.
	'a cancel' => sub {
		my ($session, $work, $delay) = @_;
		my $other = open_session();
		send_to($session, $work);
		sleep $delay;
		send_to($other, "SELECT pg_cancel_backend($session->{pid})");
		end_session($other);
		return end_session($session);
	},
	'a killed backend' => sub {
		my ($session, $work, $delay) = @_;
		send_to($session, $work);
		sleep $delay;
		kill_backend($session->{pid});
		return end_session($session);
	},
	'an immediate stop' => sub {
		my ($session, $work, $delay) = @_;
		send_to($session, $work);
		sleep $delay;
		$node->stop('immediate');
		my $errors = end_session($session);
		$node->start;
		return $errors;
	});

# It also makes ready for the next.
sub all_is_counted_once
{
	my ($label) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	return is($node->safe_psql('postgres', $FINISH . $CHECK . refill()), $ALL_RIGHT, "seed $seed: $label");
}

my %cut_short;
$node->safe_psql('postgres', refill());
do
{
	for my $name (sort keys %WORK)
	{
		my $session = open_session();
		my $start = time;
		send_to($session, $WORK{$name});
		is(end_session($session), '', "$name works");
		my $duration = time - $start;
		all_is_counted_once($name);

		for my $interruption ('a timeout', 'a cancel', rand() < 0.5 ? 'a killed backend' : 'an immediate stop')
		{
			my $errors = $INTERRUPTIONS{$interruption}->(open_session(), $WORK{$name}, rand $duration);
			$cut_short{ $interruption =~ /timeout|cancel/ ? 'cancels' : 'crashes' }++ if $errors;
			is(join("\n", grep { !/canceling statement/ } $errors =~ /ERROR:.*/g), '', "$name has no error of its own");
			all_is_counted_once("$interruption in $name");
		}
	}
	# Otherwise each round would be slower than the last.
	$node->safe_psql('postgres', q{TRUNCATE events, counted;
		CALL rollup_forget('hourly', '-infinity'); CALL rollup_forget('by_site', '-infinity');} . refill());
} while (time < $deadline && Test::More->builder->is_passing);
cmp_ok($cut_short{$_}, '>', 0, "some $_ came before the end") for 'cancels', 'crashes';
note "$_: $cut_short{$_}" for sort keys %cut_short;

# Where compaction has taken rows away, and has yet to put back what they amount to.
if ($node->safe_psql('postgres', 'SHOW debug_assertions') eq 'on')
{
	for my $point ('after_log_emptied', 'after_parts_removed')
	{
		my $holder = hold_at($node, $point);
		my $session = open_session();
		send_to($session, $WORK{compaction});
		await_arrival($node, $point);
		# So that its changes outlast the crash.
		$node->safe_psql('postgres', 'CHECKPOINT');
		kill_backend($session->{pid});
		end_session($session);
		$holder->{run}->finish;
		all_is_counted_once("a killed backend $point");
	}
}

is($node->safe_psql('postgres', "$WORK{compaction}; $CHECK"), $ALL_RIGHT, 'all is right once compacted');
is(join("\n", slurp_file($node->logfile) =~ /(?:PANIC|TRAP):.*|terminated by signal (?!9).*/g), '', 'the server had no crash of its own');

done_testing();
