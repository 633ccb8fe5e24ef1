# pg_repack rewrites the table of sealed rollups while it is written. It copies the rows and replays
# the changes on the copy, none of which may reach a rollup or its history a second time.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SealedTest;
use SketchTest;
use Test::More;

my $node = new_server('main');
plan skip_all => 'pg_repack is not installed' unless has_extension($node, 'pg_repack');
sub query { return $node->safe_psql('postgres', @_) }
sub repack { return run_log([ 'pg_repack', '--no-analyze', '--no-kill-backend', '--port' => $node->port, @_, 'postgres' ]) }
query('CREATE EXTENSION pg_repack');

# How the table is made, what is repacked, and how that goes in the end.
for (
	[ table => "CREATE TABLE events ($EVENT_COLUMNS, PRIMARY KEY (id));", 'events', 'TRUNCATE' ],
	[
		partition => "CREATE TABLE events ($EVENT_COLUMNS, PRIMARY KEY (id, at)) PARTITION BY RANGE (at);
		CREATE TABLE older PARTITION OF events FOR VALUES FROM (MINVALUE) TO (now() - interval '4 days');
		CREATE TABLE newer PARTITION OF events DEFAULT;", 'older', 'DROP TABLE'
	])
{
	my ($label, $create, $table, $removal) = @$_;
	query($create
		  . insert_events(1, 4000, 'id / 8 % 2 * (5 + id % 5)')
		  . "$CREATE_VIEWS $START $SEAL"
		  . delete_events('id % 11 = 0'));
	is(query('SELECT count(*) FROM rollup_status WHERE history_groups > 0'), 2, "$label: both rollups have history");

	my $file = query("SELECT pg_relation_filenode('$table')");
	my $traffic = start_traffic($node, '--client=3', '--time=2', $node->connstr('postgres'));
	my $failures = 0;
	do { $failures += !repack("--table=$table"); $traffic->{pgbench}->pump_nb } while $traffic->{pgbench}->pumpable;
	is($failures, 0, "$label: pg_repack runs");
	isnt(query("SELECT pg_relation_filenode('$table')"), $file, "$label: and gives it a new file");
	finish_traffic($node, $traffic, $label);

	ok(repack("--table=$table", '--only-indexes'), "$label: pg_repack rebuilds its indexes");
	ok(repack(), "$label: and goes through the whole database, with the storage in it");
	query("INSERT INTO kept SELECT * FROM $table WHERE $IS_SEALED; $removal $table");
	rollups_are_right($node, "$label: $removal then moves its sealed rows into the history");
	query(q{CALL rollup_stop('daily', true); CALL rollup_stop('total', true); DROP TABLE events, kept CASCADE});
}

done_testing();
