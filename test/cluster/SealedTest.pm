# Two sealed rollups of the table "events", "daily" and "total", and their oracles: the same queries
# over that table and "kept", into which a test copies the sealed rows that it removes.
package SealedTest;

use strict;
use warnings;
use Exporter 'import';
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use Test::More;

our @EXPORT = qw(%ROLLUPS $CREATE_VIEWS $START $SEAL $IS_SEALED insert_events delete_events
  rollups_are_right start_traffic finish_traffic);

our %ROLLUPS = (
	daily => q{SELECT date_trunc('day', at, 'UTC') AS day, site, count(*) AS hits, avg(bytes), max(latency),
		hll_agg(user_id) AS users FROM events GROUP BY 1, 2},
	total => 'SELECT site, count(*) AS hits, sum(bytes), quantile_agg(latency) FROM events GROUP BY 1');

our $CREATE_VIEWS = 'CREATE TABLE kept (LIKE events);' . join '', map {
	my $oracle = $ROLLUPS{$_} =~ s/FROM events/FROM (TABLE events UNION ALL TABLE kept) AS events/r;
	"CREATE VIEW $_ AS $ROLLUPS{$_}; CREATE VIEW ${_}_oracle AS $oracle;"
} sort keys %ROLLUPS;
our $START = q{CALL rollup_start('daily'); CALL rollup_start('total');};
our $SEAL = q{CALL rollup_seal('daily', older_than => '3 days');
	CALL rollup_seal('total', older_than => '3 days', by => 'at');};

# "daily" seals by whole days, so this holds for both only of rows that aren't two to three days old.
our $IS_SEALED = q{at < now() - interval '3 days'};

my $DIFFERENCES = join ' + ', map {
	"(SELECT count(*) FROM ((TABLE $_ EXCEPT ALL TABLE ${_}_oracle)
	  UNION ALL (TABLE ${_}_oracle EXCEPT ALL TABLE $_)) AS differing)"
} sort keys %ROLLUPS;

# A statement that adds the events with those ids. $age is in days, and may depend on id.
sub insert_events
{
	my ($first, $last, $age) = @_;
	return "INSERT INTO events SELECT id, id % 3, now() - ($age) * interval '24 hours', id * id % 1009,
		'/' || id % 7, 1 + id * 43 % 997, id * 613 % 65521 FROM generate_series(($first)::bigint, $last) AS id;";
}

# A statement that deletes events, and keeps the sealed ones for the oracles.
sub delete_events
{
	my ($condition) = @_;
	return "WITH gone AS (DELETE FROM events WHERE $condition RETURNING *)
		INSERT INTO kept SELECT * FROM gone WHERE $IS_SEALED;";
}

# As they are, and compacted.
sub rollups_are_right
{
	my ($node, $label, $database) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	return is(
		$node->safe_psql(
			$database // 'postgres', "SELECT $DIFFERENCES;
			CALL rollup_compact('daily'); CALL rollup_compact('total'); SELECT $DIFFERENCES"),
		"0\n0", $label);
}

# Each client keeps to the ids that are its number modulo 8, and so waits for no other.
my $PICK = "\\set id 8 * random(1, 500) + :client_id\n\\set age 6 * random(0, 1)\n";
my %TRAFFIC = (
	insert => "SELECT nextval('new_ids') AS id \\gset\n" . insert_events(':id', ':id', ':age'),
	update => 'UPDATE events SET user_id = user_id + 1, latency = latency + 1 WHERE id = :id;',
	redate => q{UPDATE events SET at = now() - :age * interval '24 hours' WHERE id = :id;},
	delete => delete_events('id = :id'),
	discard => 'BEGIN; SET LOCAL sketches.keep_history = off; DELETE FROM events WHERE id = :id; COMMIT;',
	abort => 'BEGIN; DELETE FROM events WHERE id = :id; ROLLBACK;',
	move => 'BEGIN;
		WITH gone AS (DELETE FROM events WHERE id = :id RETURNING *) INSERT INTO parked TABLE gone;
		WITH back AS (DELETE FROM parked RETURNING *) INSERT INTO events TABLE back;
		COMMIT;',
	read => "INSERT INTO readings SELECT $DIFFERENCES;");

# Starts up to 8 clients that write events with ids up to 4000, and add later ones. Among their
# writes they compare the rollups with the oracles. The options are those of pgbench.
sub start_traffic
{
	my ($node, @options) = @_;
	$node->safe_psql(
		'postgres', 'CREATE TABLE IF NOT EXISTS parked (LIKE events);
		CREATE TABLE IF NOT EXISTS readings (differences bigint);
		CREATE SEQUENCE IF NOT EXISTS new_ids START 100000');
	my $folder = PostgreSQL::Test::Utils::tempdir();
	append_to_file("$folder/$_", $PICK . $TRAFFIC{$_}) for keys %TRAFFIC;
	my @scripts = map { "--file=$folder/$_\@" . ($_ eq 'read' ? 1 : 4) } sort keys %TRAFFIC;
	my $output = '';
	return {
		pgbench => IPC::Run::start([ 'pgbench', '--no-vacuum', '--random-seed=1', @scripts, @options ], '>&' => \$output),
		output => \$output
	};
}

sub finish_traffic
{
	my ($node, $traffic, $label) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	# pgbench goes on after a deadlock or a serialization failure, and only counts it.
	ok($traffic->{pgbench}->finish && ${ $traffic->{output} } !~ /failed transactions: [1-9]/, "$label: no client fails")
	  or diag ${ $traffic->{output} };
	is($node->safe_psql('postgres', 'SELECT max(differences) FROM readings; TRUNCATE readings'),
		0, "$label: every read is right");
	return rollups_are_right($node, "$label: the rollups are right afterwards");
}

1;
