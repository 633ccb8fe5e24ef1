# A rollup on a streaming standby, and on a logical subscriber.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $conf = "max_prepared_transactions = 2\nlogical_decoding_work_mem = 64kB";
my $primary = new_server('primary', allows_streaming => 'logical', conf => $conf);
my $subscriber = new_server('subscriber', conf => $conf);
my $TABLE = "CREATE TABLE events ($EVENT_COLUMNS, PRIMARY KEY (id, at))";
$primary->safe_psql('postgres',
	"$TABLE; INSERT INTO events ${\ generate_events(1, 3000)}; CREATE PUBLICATION everything FOR ALL TABLES");
$subscriber->safe_psql(
	'postgres', qq{
	$TABLE PARTITION BY RANGE (at);
	CREATE TABLE morning PARTITION OF events FOR VALUES FROM (MINVALUE) TO ('2026-01-01 12:00Z');
	CREATE TABLE evening PARTITION OF events DEFAULT});
$subscriber->safe_psql('postgres', 'CREATE DATABASE plain');
$subscriber->safe_psql('plain', "CREATE EXTENSION sketches; $TABLE");
start_daily($primary);
my %subscriptions = (postgres => 'to_partitions', plain => 'to_plain');
while (my ($database, $name) = each %subscriptions)
{
	start_daily($subscriber, $database);
	$subscriber->safe_psql($database,
		"CREATE SUBSCRIPTION $name CONNECTION '${\ $primary->connstr} dbname=postgres' PUBLICATION everything WITH (streaming = on)");
	$subscriber->wait_for_subscription_sync($primary, $name, $database);
}

$primary->backup('base');
my $standby = PostgreSQL::Test::Cluster->new('standby');
$standby->init_from_backup($primary, 'base', has_streaming => 1);
$standby->start;

sub replicated
{
	my ($label, $sql) = @_;
	$primary->safe_psql('postgres', $sql);
	$primary->wait_for_catchup($_) for $standby, values %subscriptions;
	daily_is_right($standby, "$label: standby");
	daily_is_right($subscriber, "$label: $subscriptions{$_}", $_) for sort keys %subscriptions;
	my $total = 'SELECT sum(hits) FROM daily';
	is($subscriber->safe_psql('postgres', $total), $primary->safe_psql('postgres', $total), "$label: all rows have come");
	return;
}

replicated('the first copy', 'SELECT');
start_every_type($subscriber, $_) for sort keys %subscriptions;
replicated('one row', 'INSERT INTO events ' . generate_events(3001, 3001));
replicated('updates and deletes',
	q{UPDATE events SET at = at - interval '9 hours', site = 7 WHERE id % 50 = 0; DELETE FROM events WHERE id % 70 = 0});
replicated(
	'a streamed transaction', qq{
	BEGIN; INSERT INTO events ${\ generate_events(4001, 9000)};
	SAVEPOINT s; DELETE FROM events WHERE id > 2000; ROLLBACK TO s; COMMIT});
replicated('a prepared one', q{BEGIN; DELETE FROM events WHERE id < 9; PREPARE TRANSACTION 'p'; COMMIT PREPARED 'p'});
replicated('truncation',
	"BEGIN; INSERT INTO events ${\ generate_events(1, 5)}; TRUNCATE events; INSERT INTO events ${\ generate_events(1, 900)}; COMMIT");
every_type_is_right($subscriber, $subscriptions{$_}, $_) for sort keys %subscriptions;
# The publication has the table of the history too.
replicated('a seal on the publisher',
	"CALL rollup_seal('daily', '2026-01-01 12:00Z'); INSERT INTO events ${\ generate_events(901, 999)}; CALL rollup_compact('daily')");

ok($subscriber->poll_query_until('postgres', 'SELECT bool_and(pending < 1500 AND stale = 0) FROM rollup_status'),
	'the subscriber compacts by itself');

# A subscriber that began as a copy has a seal of its own, and makes its own history.
$primary->safe_psql('postgres', 'CREATE DATABASE sealed');
$primary->safe_psql(
	'sealed', q{
	CREATE EXTENSION sketches;
	CREATE TABLE visits (id int PRIMARY KEY, day date); INSERT INTO visits VALUES (0, '2026-01-01'), (1, '2026-01-01');
	CREATE VIEW total AS SELECT day, count(*) FROM visits GROUP BY 1; CALL rollup_start('total'); CALL rollup_seal('total', 'infinity');
	DELETE FROM visits WHERE id = 0; CREATE PUBLICATION everything FOR ALL TABLES});
my ($dump) = run_command([ 'pg_dump', $primary->connstr('sealed') ]);
$subscriber->safe_psql('postgres', 'CREATE DATABASE sealed');
$subscriber->safe_psql('sealed', $dump =~ s/^(CREATE TABLE public.visits .*?\));/$1 PARTITION BY RANGE (id);
	CREATE TABLE public.low PARTITION OF public.visits FOR VALUES FROM (0) TO (9);
	CREATE TABLE public.high PARTITION OF public.visits DEFAULT;/msr =~ s/TABLE ONLY public.visits/TABLE public.visits/gr
	  =~ s/^(CREATE TRIGGER|ALTER TABLE .* TRIGGER) _rollup_.*$//mgr);
$subscriber->safe_psql('sealed', qq{CALL rollup_start('total');
	CREATE SUBSCRIPTION seeded CONNECTION '${\ $primary->connstr} dbname=sealed' PUBLICATION everything WITH (copy_data = false)});
$primary->safe_psql('sealed', q{INSERT INTO visits VALUES (2, '2026-01-01'); CALL rollup_compact('total'); UPDATE visits SET id = 99 WHERE id = 2;
	DELETE FROM visits WHERE id = 1});
$primary->wait_for_catchup('seeded');
is($subscriber->safe_psql('sealed', 'SELECT count FROM total; SELECT id FROM high'), "3\n99",
	'a delete, and a row that moves between its partitions, each count once');

# A new subscriber gets the history once, and from then on what the publisher adds to it and forgets.
$primary->safe_psql('postgres', 'CREATE DATABASE kept');
$primary->safe_psql(
	'kept', q{
	CREATE EXTENSION sketches; CREATE TYPE mood AS ENUM ('sad', 'fine');
	CREATE TABLE visits (id int, day date, mood mood, PRIMARY KEY (id, day)) PARTITION BY RANGE (day);
	CREATE TABLE january PARTITION OF visits FOR VALUES FROM ('2026-01-01') TO ('2026-02-01');
	CREATE TABLE february PARTITION OF visits FOR VALUES FROM ('2026-02-01') TO ('2026-03-01');
	CREATE TABLE march PARTITION OF visits FOR VALUES FROM ('2026-03-01') TO ('2026-04-01');
	CREATE TABLE rest PARTITION OF visits DEFAULT;
	INSERT INTO visits SELECT i, date '2026-01-01' + i % 100, (enum_range(NULL::mood))[1 + i % 7 % 2] FROM generate_series(1, 5000) AS i;
	CREATE VIEW total AS SELECT day, mood, count(*), hll_agg(id) FROM visits GROUP BY 1, 2;
	CALL rollup_start('total'); CALL rollup_seal('total', '2026-03-01');
	DELETE FROM visits WHERE id % 3 = 0; CALL rollup_compact('total');
	CREATE PUBLICATION everything FOR ALL TABLES});
$subscriber->safe_psql('postgres', 'CREATE DATABASE kept');
$subscriber->safe_psql('kept', (run_command([ 'pg_dump', '--schema-only', '--no-publications', $primary->connstr('kept') ]))[0]);
$subscriber->safe_psql('postgres', "DROP SUBSCRIPTION to_partitions");
$subscriber->safe_psql('plain', "DROP SUBSCRIPTION to_plain");
# Deletes go on while its tables are copied, each at a snapshot of its own.
my $deleter = $primary->background_psql('kept');
$deleter->query_until(qr/begun/, q{\echo begun
	SELECT format('DELETE FROM visits WHERE id = %s', i), 'SELECT pg_sleep(0.005)' FROM generate_series(1, 300) AS i \gexec
});
$subscriber->safe_psql('kept', "CREATE SUBSCRIPTION new CONNECTION '${\ $primary->connstr} dbname=kept' PUBLICATION everything");
$deleter->quit;
$subscriber->wait_for_subscription_sync($primary, 'new', 'kept');
my $ANSWER = q{SELECT md5(array_agg(total ORDER BY day, mood)::text), sum(count) FROM total;
	SELECT date_trunc('month', day), sum(count) FROM total GROUP BY 1 ORDER BY 1; SELECT sealed_before FROM rollup_status};
for my $change (
	'SELECT',
	'DELETE FROM visits WHERE id % 5 = 0',
	q{CALL rollup_compact('total'); UPDATE visits SET day = day + 20 WHERE id % 11 = 0},
	'BEGIN; SET LOCAL sketches.keep_history = off; DELETE FROM visits WHERE id % 13 = 0; COMMIT',
	q{CALL rollup_forget('total', '2026-01-10', '2026-02-10', '{"mood": "sad"}')},
	q{CALL rollup_seal('total', '2026-04-01'); DELETE FROM visits WHERE id % 17 = 0},
	'ALTER TABLE visits DETACH PARTITION february',
	'DELETE FROM february WHERE id % 2 = 0',
	q{ALTER TABLE visits ATTACH PARTITION february FOR VALUES FROM ('2026-02-01') TO ('2026-03-01');
	CALL rollup_forget('total', '2026-02-01', '2026-03-01'); DELETE FROM february WHERE id % 19 = 0},
	'TRUNCATE february',
	'ALTER TABLE visits DETACH PARTITION march; TRUNCATE march',
	q{CALL rollup_seal('total', 'infinity'); ALTER PUBLICATION everything SET (publish_via_partition_root = on)},
	'TRUNCATE rest',
	'ALTER PUBLICATION everything SET (publish_via_partition_root = off)',
	q{ALTER PUBLICATION everything SET (publish = 'insert, update'); CREATE PUBLICATION others FOR TABLE visits},
	'DELETE FROM january WHERE id % 23 = 0',
	q{ALTER PUBLICATION everything SET (publish = 'insert, update, delete, truncate')},
	'DROP TABLE january')
{
	$primary->safe_psql('kept', $change);
	$primary->wait_for_catchup('new');
	my $expected = $primary->safe_psql('kept', $ANSWER);
	is($subscriber->safe_psql('kept', "$ANSWER; CALL rollup_compact('total'); $ANSWER"), "$expected\n$expected", "a new subscriber follows $change");
}
is($subscriber->safe_psql('kept', "DROP TABLE january; $ANSWER"), $primary->safe_psql('kept', $ANSWER), 'and drops the same partition');

# What the publisher does while the history is first copied reaches the worker that copies it.
$subscriber->safe_psql('kept', 'DROP SUBSCRIPTION new');
$subscriber->safe_psql('postgres', 'CREATE DATABASE late');
$subscriber->safe_psql('late', (run_command([ 'pg_dump', '--schema-only', '--no-publications', $primary->connstr('kept') ]))[0]);
$subscriber->safe_psql(
	'late', q{
	CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
	CREATE TRIGGER wait AFTER INSERT ON sketches_storage.public_total_history EXECUTE FUNCTION wait();
	ALTER TABLE sketches_storage.public_total_history ENABLE ALWAYS TRIGGER wait});
my $gate = $subscriber->background_psql('late');
$gate->query_safe('SELECT pg_advisory_lock(1)');
$subscriber->safe_psql('late', "CREATE SUBSCRIPTION late CONNECTION '${\ $primary->connstr} dbname=kept' PUBLICATION everything");
$subscriber->poll_query_until('late', q{SELECT count(*) = 1 FROM pg_stat_activity WHERE wait_event = 'advisory'}) or die 'no copy waits';
$primary->safe_psql('kept', q{CALL rollup_forget('total', keys => '{"mood": "fine"}'); CALL rollup_seal('total', '2026-04-05')});
$primary->wait_for_catchup('late');
$gate->quit;
$subscriber->wait_for_subscription_sync($primary, 'late', 'late');
is($subscriber->safe_psql('late', $ANSWER), $primary->safe_psql('kept', $ANSWER), 'a first copy is followed by a seal and by forgetting');

$primary->safe_psql(
	'kept', q{
	CREATE PUBLICATION named FOR TABLE visits, sketches_storage.public_total_history;
	ALTER PUBLICATION everything SET (publish = 'insert')});
$primary->wait_for_catchup('late');
my $SENDER = q{SELECT pid FROM pg_stat_replication WHERE application_name = 'late'};
my $former_sender = $primary->safe_psql('kept', $SENDER);
$subscriber->safe_psql('late', 'ALTER SUBSCRIPTION late SET PUBLICATION named WITH (refresh = false)');
$primary->poll_query_until('kept', "SELECT ($SENDER LIMIT 1) <> $former_sender") or die 'the subscription has not restarted';
$primary->safe_psql('kept', q{CALL rollup_seal('total', 'infinity'); INSERT INTO visits VALUES (-1, '2026-06-01', 'sad'); DELETE FROM visits WHERE id = -1});
$primary->wait_for_catchup('late');
is($subscriber->safe_psql('late', $ANSWER), $primary->safe_psql('kept', $ANSWER), "another publication's lack of deletes withholds no history");

like(($standby->psql('postgres', q{CALL rollup_compact('daily')}))[2], qr/read-only transaction/, 'the standby cannot');

$primary->wait_for_catchup($standby);
is($standby->safe_psql('kept', $ANSWER), $primary->safe_psql('kept', $ANSWER), 'it has the history');

$standby->promote;
$standby->safe_psql('postgres', q{DELETE FROM events WHERE at > '2026-01-01 20:00Z'});
ok($standby->poll_query_until('postgres', 'SELECT pending = 0 FROM rollup_status'), 'until it is promoted');
daily_is_right($standby, 'and is right then');

done_testing();
