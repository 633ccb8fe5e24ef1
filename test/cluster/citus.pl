# A Citus coordinator with two workers on loopback: sketches are built on the workers.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $single = new_server('single');
plan skip_all => 'Citus is not installed' unless has_extension($single, 'citus');

my ($coordinator, @workers) = map {
	new_server(
		$_, conf => q{
		shared_preload_libraries = citus
		listen_addresses = '127.0.0.1'
		citus.local_hostname = '127.0.0.1'
		citus.enable_statistics_collection = off
		citus.shard_count = 4})
} qw(coordinator worker1 worker2);
$_->safe_psql('postgres', 'CREATE EXTENSION citus') for $coordinator, @workers;
note $coordinator->safe_psql('postgres', 'SELECT citus_version()');

$coordinator->safe_psql('postgres',
	"SELECT citus_set_coordinator_host('127.0.0.1', ${\ $coordinator->port})");
$coordinator->safe_psql('postgres', "SELECT citus_add_node('127.0.0.1', ${\ $_->port})")
  for @workers;

my $fill = "INSERT INTO events ${\ generate_events(1, 30000)}";
$single->safe_psql('postgres', "CREATE TABLE events ($EVENT_COLUMNS); $fill");
$coordinator->safe_psql(
	'postgres', qq{
	CREATE TABLE events ($EVENT_COLUMNS);
	SELECT create_distributed_table('events', 'user_id');
	$fill;
	CREATE TABLE per_user (user_id bigint, ${\ ($ROLLUP_COLUMNS =~ s/ PRIMARY KEY//r)});
	SELECT create_distributed_table('per_user', 'user_id', colocate_with => 'events');
	INSERT INTO per_user SELECT user_id, site, ${\ for_sketches { $_->{build} }}
		FROM events GROUP BY user_id, site});
is( $coordinator->safe_psql('postgres',
		q{SELECT count(DISTINCT nodeport) FROM citus_shards WHERE table_name = 'events'::regclass}),
	2,
	'both workers hold shards');

my $stable_bytes = join ', ', map { "md5($_->{name}::bytea)" } grep { !$_->{holds} } @SKETCHES;
my $on_one_node = $single->safe_psql('postgres',
	"SELECT $stable_bytes FROM (${\ rollup_query('events')}) AS r ORDER BY site");

sub builds_on_workers
{
	my ($query, $label) = @_;
	my $plan = $coordinator->safe_psql('postgres', "EXPLAIN (VERBOSE, COSTS OFF) $query");
	my ($task) = $plan =~ /Query: (.*)/;
	is(scalar(() = $task =~ /worker_partial_agg/g), scalar @SKETCHES,
		"$label: every aggregate runs on the workers");
	like($task, qr/GROUP BY [\w.]+$/, "$label: a shard sends one row a site");
	is($coordinator->safe_psql('postgres', "SELECT $stable_bytes FROM ($query) AS r ORDER BY site"),
		$on_one_node, "$label: the bytes of one node");
	rollup_is_right($coordinator, "($query)", $label);
	return;
}

my $row_by_row = for_sketches
{
	"$_->{merge}(" . ($_->{add} =~ s/\bS\b/$_->{name}_new()/r) . ") AS $_->{name}"
};
builds_on_workers("SELECT site, $row_by_row FROM events GROUP BY site", 'any grouping');
builds_on_workers(merge_query('per_user'), 'a distributed rollup');
builds_on_workers(
	merge_query(
		"(SELECT site, ${\ for_sketches { qq{$_->{build} AS $_->{name}} }}
		  FROM events GROUP BY user_id, site)"),
	'an inner GROUP BY on the distribution column');
rollup_is_right($coordinator, '(' . rollup_query('events') . ')', 'rows pulled to the coordinator');

# Citus plans the coordinator's part, and each worker's, through the server's planner and our hook.
like(
	$coordinator->safe_psql('postgres', 'EXPLAIN SELECT hll_agg(url) FROM events'),
	qr/SketchAgg.*Reads: rows.*Citus Adaptive/s,
	'the batch scan takes the rows that the coordinator pulls');
like(
	$coordinator->safe_psql(
		'postgres',
		"ANALYZE events; EXPLAIN SELECT hll_agg(url) FROM events WHERE user_id = 1 GROUP BY site"),
	qr/Citus Adaptive.*SketchAgg.*Reads: pages/s,
	'and the pages of a shard');

# A rollup would not see the writes that go to the shards.
my (undef, undef, $error) =
  $coordinator->psql('postgres', "CREATE VIEW daily AS $DAILY_QUERY; CALL rollup_start('daily')");
like($error, qr/"events" is a Citus table/, 'a distributed table cannot have a managed rollup');
(undef, undef, $error) = $coordinator->psql(
	'postgres', q{
	CREATE TABLE local (id int); CREATE VIEW total AS SELECT count(*) FROM local; CALL rollup_start('total');
	SELECT create_distributed_table('local', 'id')});
like($error, qr/cannot distribute relation "local" because it has triggers/, 'nor be distributed later');

done_testing();
