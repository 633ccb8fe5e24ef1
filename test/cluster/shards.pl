# postgres_fdw over two shard servers: sketches cross the wire, and rows do not.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $coordinator = new_server('coordinator', conf => 'enable_partitionwise_aggregate = on');
$coordinator->safe_psql(
	'postgres', qq{
	CREATE EXTENSION postgres_fdw;
	CREATE TABLE events ($EVENT_COLUMNS) PARTITION BY HASH (user_id);
	CREATE TABLE events_by_site ($EVENT_COLUMNS) PARTITION BY HASH (site)});

for my $n (0, 1)
{
	my $shard = new_server("shard$n");
	$shard->safe_psql('postgres',
		"CREATE TABLE events_$n ($EVENT_COLUMNS); CREATE TABLE events_by_site_$n ($EVENT_COLUMNS)");
	$coordinator->safe_psql(
		'postgres', qq{
		CREATE SERVER shard$n FOREIGN DATA WRAPPER postgres_fdw OPTIONS (
			host '${\ $shard->host}', port '${\ $shard->port}', dbname 'postgres',
			extensions 'sketches', batch_size '1000', fetch_size '10000');
		CREATE USER MAPPING FOR CURRENT_USER SERVER shard$n;
		CREATE FOREIGN TABLE events_$n PARTITION OF events
			FOR VALUES WITH (MODULUS 2, REMAINDER $n) SERVER shard$n;
		CREATE FOREIGN TABLE events_by_site_$n PARTITION OF events_by_site
			FOR VALUES WITH (MODULUS 2, REMAINDER $n) SERVER shard$n});
}
$coordinator->safe_psql(
	'postgres', qq{
	INSERT INTO events ${\ generate_events(1, 30000)};
	INSERT INTO events_by_site SELECT * FROM events;
	ANALYZE events, events_0, events_1, events_by_site, events_by_site_0, events_by_site_1});

sub builds_on_shards
{
	my ($query, $label) = @_;
	my $plan = $coordinator->safe_psql('postgres', "EXPLAIN (ANALYZE, VERBOSE, COSTS OFF) $query");
	my @remote = $plan =~ /Remote SQL: (.*)/g;
	for my $aggregate (map { $_->{build} =~ /^(\w+)/ } @SKETCHES)
	{
		is(scalar(grep { /\.$aggregate\(.*GROUP BY/ } @remote), 2, "$label: both run $aggregate");
	}
	my @rows = $plan =~ /Foreign Scan.* rows=(\d+)/g;
	ok(@rows == 2 && !grep({ $_ > 4 } @rows), "$label: each sends at most a row a site")
	  or diag $plan;
	rollup_is_right($coordinator, "($query)", $label);
	return;
}

builds_on_shards(rollup_query('events_by_site'), 'grouped by the shard key');
builds_on_shards(
	merge_query('(' . rollup_query('events_0') . ' UNION ALL ' . rollup_query('events_1') . ')'),
	'grouped by another column');

done_testing();
