# Seeded random writes from several connections, while others compare the rollup with its query.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => "max_prepared_transactions = 8\nlog_lock_waits = on\ndeadlock_timeout = 5s");
my $differences = count_differences();
$node->safe_psql(
	'postgres', qq{
	CREATE TABLE events ($EVENT_COLUMNS, writer int) PARTITION BY RANGE (at);
	CREATE TABLE morning PARTITION OF events FOR VALUES FROM (MINVALUE) TO ('2026-01-01 12:00Z');
	CREATE TABLE evening PARTITION OF events DEFAULT;
	CREATE INDEX ON events (at);
	CREATE INDEX ON events (writer, id);
	INSERT INTO events SELECT *, id % 4 FROM (${\ generate_events(1, 2000)}) AS e});
start_daily($node);
$node->safe_psql(
	'postgres', qq{
	CREATE FUNCTION verify() RETURNS void LANGUAGE plpgsql AS \$\$
	BEGIN
	  IF ($differences) > 0 THEN RAISE 'the rollup differs from its query'; END IF;
	END \$\$});

# Each client changes only its own rows, so any failure or wait would be the rollup's doing.
my $new_rows = 'SELECT *, :client_id FROM (' . generate_events(':id', ':id + :count') =~ s/\n\s*/ /gr . ') AS e';
my $own = 'writer = :client_id AND id BETWEEN :id AND :id + :count';
my %steps = (
	insert => [ 30, "INSERT INTO events $new_rows;" ],
	direct => [ 5, "INSERT INTO evening $new_rows WHERE at >= '2026-01-01 12:00Z';" ],
	delete => [ 15, "DELETE FROM events WHERE $own;" ],
	update => [ 10, "UPDATE events SET user_id = :id, site = nullif(:count % 3, 0) WHERE $own;" ],
	move => [ 5, "UPDATE events SET at = at + (:count - 4) * interval '3 hours' WHERE $own;" ],
	undone => [ 5, "BEGIN; INSERT INTO events $new_rows; SAVEPOINT s; DELETE FROM events WHERE $own;\nROLLBACK TO s; COMMIT;" ],
	aborted => [ 3, "BEGIN; DELETE FROM events WHERE $own; INSERT INTO events $new_rows; ROLLBACK;" ],
	prepared => [ 3, "BEGIN; DELETE FROM events WHERE $own; INSERT INTO events $new_rows;\nPREPARE TRANSACTION 'p:client_id'; COMMIT PREPARED 'p:client_id';" ],
	repeatable => [ 2, "BEGIN ISOLATION LEVEL REPEATABLE READ; INSERT INTO events $new_rows;\n\\sleep 20 ms\nDELETE FROM events WHERE $own; SELECT verify(); COMMIT;" ],
	compact => [ 1, "CALL rollup_compact('daily');" ],
	verify => [ 2, 'SELECT verify();' ]);
my @scripts;
for my $name (sort keys %steps)
{
	my ($weight, $sql) = @{ $steps{$name} };
	my $file = $node->basedir . "/$name.sql";
	append_to_file($file, "\\set id random(1, 2000)\n\\set count random(0, 8)\n$sql\n");
	push @scripts, '--file' => "$file\@$weight";
}

my $seed = 0;

sub run_scripts
{
	my ($label, $transactions, @files) = @_;
	local $ENV{PGBENCH_RANDOM_SEED} = ++$seed;
	my $all = 4 * $transactions;
	return $node->command_checks_all(
		[ 'pgbench', '--no-vacuum', '--client=4', "--transactions=$transactions", @files, 'postgres' ],
		0, [qr{actually processed: $all/$all}], [qr/\A.*random seed.*\n\z/], $label);
}

for my $workers (8, 0)
{
	$node->append_conf('postgresql.conf', "max_worker_processes = $workers");
	$node->restart;
	run_scripts("$workers workers", 500, @scripts);
	daily_is_right($node, "$workers workers: the rollup is right at the end");
}
unlike(slurp_file($node->logfile), qr/still waiting|could not compact/, 'nobody waited, and no compaction failed');

# The table is emptied and filled again under them.
append_to_file(my $emptying = $node->basedir . '/truncate.sql', 'TRUNCATE morning;');
$node->append_conf('postgresql.conf', 'max_worker_processes = 8');
$node->restart;
run_scripts('with TRUNCATE', 300, '--file' => "$emptying\@1",
	map { ('--file' => $node->basedir . "/$_.sql\@20") } qw(insert delete));
daily_is_right($node, 'with TRUNCATE: the rollup is right at the end');

done_testing();
