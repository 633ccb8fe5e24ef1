# pg_partman makes, fills and retires the partitions under rollups that were sealed once.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SealedTest;
use SketchTest;
use Test::More;

# In this zone it is about noon, so no day ends during the test. It is never UTC, so the groups of
# "daily" lie across partitions.
my $zone = sprintf 'Etc/GMT%+d', (gmtime)[2] - 12 || 1;
my $node = new_server('main', conf => "timezone = '$zone'");
plan skip_all => 'pg_partman is not installed' unless has_extension($node, 'pg_partman');

my $database;
sub query { return $node->safe_psql($database, @_) }

my $version = $node->safe_psql('postgres', q{SELECT default_version FROM pg_available_extensions WHERE name = 'pg_partman'});
my $BY_DAY = $version =~ /^4\./ ? q{p_type => 'native', p_interval => 'daily'} : q{p_interval => '1 day'};
my $MAINTAIN = 'CALL partman.run_maintenance_proc();';
my $EMPTY_DEFAULT = q{CALL partman.partition_data_proc('public.events', p_wait => 0, p_quiet => true);};

# A partition is retired once all of it is older than the retention.
sub maintain
{
	return query("CREATE TEMP TABLE earlier AS TABLE events; $MAINTAIN
		INSERT INTO kept TABLE earlier EXCEPT ALL TABLE events");
}

# Each way to retire a partition, and the schemas that then hold tables outside the set.
for (
	[ dropped => 'retention_keep_table = false', '' ],
	[ detached => 'retention_keep_table = true', 'public' ],
	[ archived => q{retention_schema = 'archive'}, 'archive' ])
{
	($database, my $retirement, my $schemas) = @$_;
	$node->safe_psql('postgres', "CREATE DATABASE $database");
	query(
		"CREATE EXTENSION sketches; CREATE SCHEMA partman; CREATE EXTENSION pg_partman SCHEMA partman;
		CREATE SCHEMA archive;
		CREATE TABLE events ($EVENT_COLUMNS) PARTITION BY RANGE (at);
		ALTER TABLE events ALTER at SET NOT NULL;
		SELECT partman.create_parent('public.events', 'at', $BY_DAY, p_start_partition => (current_date - 10)::text, p_premake => 1);
		UPDATE partman.part_config SET $retirement;"
		  . insert_events(1, 2000, 'id / 200.0')
		  . "$CREATE_VIEWS $START $SEAL");

	# The clock can't be moved. So each day the retention is a day shorter, down to the seal's own
	# interval, and the partitions reach a day further.
	for my $day (1 .. 7)
	{
		my $retention = 10 - $day;
		query(insert_events("$day * 10000", "$day * 10000 + 99", "id % 100 / 100.0 * ($retention + 1)")
			  . "UPDATE events SET user_id = user_id + 1 WHERE id % 50 = $day;"
			  . delete_events("id % 50 = 10 + $day AND at < now() - interval '4 days'")
			  . "UPDATE partman.part_config SET retention = '$retention days', premake = $day + 1");
		maintain();
		is( query(
				q{SELECT current_date - min(child_start_time)::date, max(child_start_time)::date - current_date
				FROM partman.show_partitions('public.events'),
				     partman.show_partition_info(partition_schemaname || '.' || partition_tablename)}),
			"$retention|" . ($day + 1),
			"$database, day $day: a partition is retired, and one is premade");
		rollups_are_right($node, "$database, day $day: the rollups are right", $database);
	}
	is( query(
			q{SELECT DISTINCT relnamespace::regnamespace FROM pg_class
			WHERE relname ~ '^events_p\d' AND relkind = 'r' AND NOT relispartition}),
		$schemas,
		"$database: the retired partitions are where they belong");

	# Rows for which there is no partition: some that are too old, and some too new.
	query(insert_events(100001, 100300, '20 + id % 30 / 10.0') . insert_events(100301, 100320, -15));
	is(query("SELECT count(*) FROM events_default; $EMPTY_DEFAULT SELECT count(*) FROM events_default") =~ s/\s+/ /gr,
		'320 0', "$database: rows are moved out of the default partition");
	rollups_are_right($node, "$database: and count once", $database);
	maintain();
	is(query('SELECT count(*) FROM kept WHERE id > 100000'), 300, "$database: the old ones are retired in turn");
	rollups_are_right($node, "$database: and still count once", $database);
}

$database = 'dropped';
query(q{UPDATE partman.part_config SET retention = '1 day'});
like(($node->psql($database, $MAINTAIN))[2], qr/ERROR: .*sealed/, 'a retention that is shorter than the seal is refused');
rollups_are_right($node, 'and loses nothing', $database);

# Undoing deletes the rows, and inserts them into another table. They must not become history, since
# that table then takes the place of the first.
query(insert_events(200001, 200100, 25) . $EMPTY_DEFAULT);
my $hits = query('SELECT sum(hits) FROM total');
query(
	q{CREATE TABLE plain (LIKE events);
	SET sketches.keep_history = off;
	CALL partman.undo_partition_proc('public.events', p_target_table => 'public.plain', p_keep_table => false, p_wait => 0, p_quiet => true)});
is(query('SELECT count(*) FROM events'), 0, 'undo_partition empties the table');
rollups_are_right($node, 'and leaves the history as it was', $database);
query(
	"ALTER TABLE kept RENAME TO kept_before; DROP VIEW daily, total, daily_oracle, total_oracle;
	DROP TABLE events; ALTER TABLE plain RENAME TO events;
	$CREATE_VIEWS $START INSERT INTO kept TABLE kept_before");
rollups_are_right($node, 'the rollups of the plain table take it up', $database);
is(query('SELECT sum(hits) FROM total'), $hits, 'and count each row once');

done_testing();
