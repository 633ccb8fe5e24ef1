# What the cluster tests share: servers, a table of events, a table with one column of each
# sketch type, and rollups.
package SketchTest;

use strict;
use warnings;
use Exporter 'import';
use File::Basename;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use Test::More;

our @EXPORT = qw(@SKETCHES $EVENT_COLUMNS $ROLLUP_COLUMNS for_sketches new_server has_extension
  generate_events rollup_query merge_query upsert_query fingerprint sketches_match_events
  keep_to_released_types $DAILY_QUERY start_daily count_differences daily_is_right
  start_every_type wrong_sketches every_type_is_right hold_at await_arrival
  frozen_dump wrong_rollups write_query write_is_right manual_example limiter_holds);

# For each type, with S standing for the sketch:
#   build   the aggregate over rows
#   add     adds one row to S
#   ask     a question to S
#   merge   the aggregate over sketches
#   truth   only where the bytes may depend on the order of rows and merges: exact aggregates
#   holds   the condition that S is within its stated bounds of those
#   is_new  release 0.1.0 lacks the type
my $SPAN = q{interval '90 minutes', '2026-01-02 00:00Z'};
my $IN_SPAN = q{FILTER (WHERE at > '2026-01-01 22:30Z')};
my $ALL_TIME = q{interval '1 year', '2026-01-02 00:00Z'};
our @SKETCHES = (
	{
		name => 'hll',
		build => 'hll_agg(user_id)',
		add => 'hll_add(S, user_id)',
		ask => 'hll_count(S)',
		merge => 'hll_merge_agg',
	},
	{
		name => 'cms',
		build => 'cms_agg(url)',
		add => 'cms_add(S, url)',
		ask => 'cms_count(S, url)',
		merge => 'cms_merge_agg',
	},
	{
		name => 'bloom',
		build => 'bloom_agg(user_id)',
		add => 'bloom_add(S, user_id)',
		ask => 'bloom_contains(S, user_id)',
		merge => 'bloom_merge_agg',
	},
	{
		name => 'topk',
		build => 'topk_agg(url)',
		add => 'topk_add(S, url)',
		ask => 'topk_total(S)',
		merge => 'topk_merge_agg',
		truth => ['count(*)', q{count(*) FILTER (WHERE url = '/café/1')}],
		holds => q{topk_total(S) = truth[1] AND EXISTS (SELECT FROM topk_items(S)
			WHERE value = '/café/1' AND truth[2] BETWEEN low AND high)},
	},
	{
		name => 'quantile',
		build => 'quantile_agg(latency)',
		add => 'quantile_add(S, latency)',
		ask => 'quantile_at(S, 0.5)',
		merge => 'quantile_merge_agg',
	},
	{
		name => 'theta',
		build => 'theta_agg(user_id)',
		add => 'theta_add(S, user_id)',
		ask => 'theta_count(S)',
		merge => 'theta_merge_agg',
		is_new => 1,
	},
	{
		name => 'classic_hll',
		build => 'classic_hll_agg(user_id)',
		add => 'classic_hll_add(S, user_id)',
		ask => 'classic_hll_count(S)',
		merge => 'classic_hll_merge_agg',
		is_new => 1,
	},
	{
		name => 'set',
		build => 'set_agg(user_id)',
		add => 'set_add(S, user_id)',
		ask => 'set_count(S)',
		merge => 'set_merge_agg',
		is_new => 1,
	},
	{
		name => 'topk_distinct',
		build => 'topk_distinct_agg(url, user_id)',
		add => 'topk_distinct_add(S, url, user_id)',
		ask => 'topk_distinct_count(S, url)',
		merge => 'topk_distinct_merge_agg',
		truth => [q{count(DISTINCT user_id) FILTER (WHERE url = '/café/1')}],
		holds => q{EXISTS (SELECT FROM topk_distinct_bounds(S, '/café/1') WHERE truth[1] BETWEEN low AND high)},
		is_new => 1,
	},
	{
		name => 'sliding_sum',
		build => 'sliding_sum_agg(bytes, at)',
		add => 'sliding_add(S, bytes, at)',
		ask => "sliding_sum(S, $SPAN)",
		merge => 'sliding_merge_agg',
		truth => ["count(*) $IN_SPAN", "sum(bytes) $IN_SPAN", 'count(*)'],
		holds => "abs(sliding_count(S, $SPAN) - truth[1]) <= 0.01 * truth[1]
			AND abs(sliding_sum(S, $SPAN) - truth[2]) <= 0.01 * truth[2]
			AND sliding_count(S, $ALL_TIME) = truth[3]",
	},
	{
		name => 'sliding_minmax',
		build => 'sliding_minmax_agg(latency, at)',
		add => 'sliding_add(S, latency, at)',
		ask => "sliding_max(S, $SPAN)",
		merge => 'sliding_merge_agg',
		truth => ["min(latency) $IN_SPAN", "max(latency) $IN_SPAN"],
		holds => "abs(sliding_min(S, $SPAN) - truth[1]) <= 0.01 * truth[1]
			AND abs(sliding_max(S, $SPAN) - truth[2]) <= 0.01 * truth[2]",
	},
	{
		name => 'sliding_hll',
		build => 'sliding_hll_agg(user_id, at)',
		add => 'sliding_add(S, user_id, at)',
		ask => "sliding_distinct(S, $SPAN)",
		merge => 'sliding_merge_agg',
	},
	{
		name => 'sliding_cms',
		build => 'sliding_cms_agg(url, at)',
		add => 'sliding_add(S, url, at)',
		ask => "sliding_frequency(S, url, $SPAN)",
		merge => 'sliding_merge_agg',
		truth => [ "sum((url = '/café/1')::int) $IN_SPAN", q{sum((url = '/café/1')::int)} ],
		holds => "(SELECT truth[1] BETWEEN low AND high
			FROM sliding_frequency_bounds(S, '/café/1', $SPAN))
			AND sliding_frequency(S, '/café/1', $ALL_TIME) >= truth[2]",
	});

# Usage: for_sketches { "$_->{name} ..." }. Joins the results with commas.
sub for_sketches(&)
{
	my ($format) = @_;
	return join ', ', map { $format->() } @SKETCHES;
}

our $EVENT_COLUMNS =
  'id bigint, site int, at timestamptz, user_id bigint, url text, latency float8, bytes bigint';
our $ROLLUP_COLUMNS = rollup_columns();

sub rollup_columns
{
	return 'site int PRIMARY KEY, ' . for_sketches { "$_->{name} sketch_$_->{name}" };
}

# For a test that starts from the catalogs of 0.1.0.
sub keep_to_released_types
{
	@SKETCHES = grep { !$_->{is_new} } @SKETCHES;
	$ROLLUP_COLUMNS = rollup_columns();
	return;
}

# A running server with the extension. Options: conf, and those of PostgreSQL::Test::Cluster::init.
# A query on a table is the oracle of most tests, so no rollup answers it unless `conf` says so.
sub new_server
{
	my ($name, %options) = @_;
	my $node = PostgreSQL::Test::Cluster->new($name);
	$node->init(extra => [ '--encoding=UTF8', '--no-locale' ], %options);
	$node->append_conf('postgresql.conf',
		"log_statement = none\nshared_buffers = 32MB\ntimezone = UTC\nsketches.enable_rollups = off\n" . ($options{conf} // ''));
	$node->start;
	$node->safe_psql('postgres', 'CREATE EXTENSION sketches');
	return $node;
}

sub has_extension
{
	my ($node, $name) = @_;
	return $node->safe_psql('postgres',
		"SELECT count(*) FROM pg_available_extensions WHERE name = '$name'");
}

# A query for the events with ids from $first to $last, each a function of its id alone. They are
# shuffled over one day. Site 0 has four events, so that the small stored forms are covered too.
sub generate_events
{
	my ($first, $last) = @_;
	return qq{
		SELECT id, CASE WHEN id <= 4 THEN 0 ELSE 1 + (id % 3)::int END AS site,
		       timestamptz '2026-01-01 23:59:59Z' - (id - 1) * 7919 % 86400 * interval '1 s' AS at,
		       id * id % 100003 AS user_id,
		       '/café/' || floor(5000 ^ ((id - 1) * 6133 % 10007 / 10007.0::float8)) AS url,
		       (1 + id * 4243 % 99991)::float8 / 8 AS latency,
		       id * 613 % 65521 AS bytes
		FROM generate_series(($first)::bigint, $last) AS id};
}

sub rollup_query
{
	my ($events) = @_;
	my $columns = for_sketches { "$_->{build} AS $_->{name}" };
	return "SELECT site, $columns FROM $events AS events GROUP BY site";
}

sub merge_query
{
	my ($rollup) = @_;
	my $columns = for_sketches { "$_->{merge}($_->{name}) AS $_->{name}" };
	return "SELECT site, $columns FROM $rollup AS parts GROUP BY site";
}

# Rows are locked in the order of their keys, so concurrent upserts cannot deadlock.
sub upsert_query
{
	my ($rollup, $events) = @_;
	my $merges = for_sketches { "$_->{name} = r.$_->{name} || excluded.$_->{name}" };
	return "INSERT INTO $rollup AS r ${\ rollup_query($events)} ORDER BY site
		ON CONFLICT (site) DO UPDATE SET $merges";
}

# A digest of every sketch's bytes, to compare across databases.
sub fingerprint
{
	my ($node, $rollup, $database) = @_;
	my $digests = for_sketches { "md5($_->{name}::bytea)" };
	my $rows = $node->safe_psql($database // 'postgres',
		"SELECT site, $digests FROM $rollup AS r ORDER BY site");
	die "$rollup is empty or has a NULL sketch" if $rows eq '' || $rows =~ /\|(\||$)/m;
	return $rows;
}

# The types whose column in the relation neither has the bytes of one serial aggregate over the table
# "events" nor, where its bytes may vary, is within its bounds. Options: database, and settings to
# make before the relation is read.
sub wrong_sketches
{
	my ($node, $relation, %options) = @_;
	my $checks = join "\n", map {
		my $expected = $_->{holds} ? 'ARRAY[' . join(', ', @{ $_->{truth} }) . ']' : $_->{build};
		my $condition = ($_->{holds} // 'S::bytea = truth::bytea') =~ s/\bS\b/$_->{name}/gr;
		"SELECT coalesce(bool_and(($condition) IS TRUE), false) FROM checked
		 FULL JOIN (SELECT site, $expected AS truth FROM all_events GROUP BY site) AS e USING (site);"
	} @SKETCHES;
	my @results = split /\n/, $node->safe_psql(
		$options{database} // 'postgres', qq{
		SET client_encoding = UTF8;
		${\ ($options{settings} // '')};
		CREATE TEMP TABLE checked AS SELECT * FROM $relation AS r;
		CREATE TEMP TABLE all_events AS SELECT * FROM events;
		$checks});
	return map { shift(@results) eq 't' ? () : $_->{name} } @SKETCHES;
}

# For a query or a hand-built table. It takes the same options.
sub sketches_match_events
{
	my ($node, $relation, $label, %options) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	return is(join(', ', wrong_sketches($node, $relation, %options)), '', $label);
}

# An UPDATE of a rollup that adds an event to each sketch and trims the sliding ones, with lookups
# in its WHERE. With $is_immutable, in the forms that a shard can run.
sub write_query
{
	my ($rollup, $is_immutable) = @_;
	my $text = $is_immutable ? 'sketch_text' : '';
	my $span = $is_immutable ? q{timestamptz '2026-01-01 22:30Z'} : $SPAN;
	my %event = (
		user_id => "$text('123456')",
		url => "$text('/new')",
		latency => 1.5,
		bytes => 7,
		at => q{timestamptz '2026-01-01 23:59:59Z'});
	my $changes = for_sketches
	{
		my $name = $_->{name};
		my $added = $_->{add} =~ s/\bS\b/$name/r =~ s/\b(user_id|url|latency|bytes|at)\b/$event{$1}/gr;
		"$name = " . ($name =~ /^sliding/ ? "sliding_trim($added, $span)" : $added);
	};
	return "UPDATE $rollup SET $changes
		WHERE NOT bloom \@> $text('123456') AND sliding_count(sliding_sum, $span) > 4";
}

# The immutable forms change the rollup as the plain ones change a local copy.
sub write_is_right
{
	my ($node, $rollup, $label) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	my $before = fingerprint($node, $rollup);
	$node->safe_psql('postgres',
		"CREATE TABLE local_copy AS TABLE $rollup; ${\ write_query('local_copy')}; " . write_query($rollup, 1));
	my $after = fingerprint($node, $rollup);
	isnt($after, $before, "$label: the sketches change");
	is($after, fingerprint($node, 'local_copy'), "$label: to the bytes that the plain forms give");
	return;
}

# The first example on a page of the manual that has the text.
sub manual_example
{
	my ($page, $text) = @_;
	my @examples = slurp_file(dirname(__FILE__) . "/../docs/$page") =~ /^```(?:pg)?sql\n(.*?)^```$/msg;
	return (grep { index($_, $text) >= 0 } @examples)[0] // die "$page has no example with $text";
}

# For a server with the manual's allow_call().
sub limiter_holds
{
	my ($node) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	$node->safe_psql('postgres', 'CREATE TABLE admitted (api_key int)');
	$node->pgbench(
		'--no-vacuum --client=4 --transactions=30', 0, [qr{processed: 120/120}], [qr{^$}],
		'concurrent calls of the rate limiter',
		{ limited => q{SELECT allow_call((:client_id % 2)::text, 25, '1 day')::int AS allowed \gset
			INSERT INTO admitted SELECT :client_id % 2 WHERE :allowed = 1;} });
	is($node->safe_psql('postgres', 'SELECT count(*) FROM admitted GROUP BY api_key'),
		"25\n25", 'each key is admitted up to its quota');

	# The hours of calls against a quota of 1 an hour. The one in the future must trim no later call
	# away, and the last comes after its neighbours have been trimmed.
	is( $node->safe_psql(
			'postgres', q{
			SELECT string_agg(allow_call('late', 1, '1 hour', now() + hours * interval '1 hour')::text, ' ')
			FROM unnest('{-9, -8.5, -7, 9000, -1, -0.5, -5}'::float8[]) AS hours;
			SELECT allow_call('none', 0, '1 hour')}),
		"true false true true true false false\nf",
		'it slides, and denies what it cannot know');
	return;
}

# For managed rollups. Its top-k has room for every value, so all of its bytes are fixed.
our $DAILY_QUERY = q{
	SELECT date_trunc('hour', at, 'Asia/Kolkata') AS hour, site, count(*) AS hits, avg(bytes),
	       hll_agg(user_id) AS users, topk_agg(user_id % 20) AS tops, quantile_agg(latency) AS latency
	FROM events GROUP BY 1, 2};

# Makes the rollup "every_type", with a column of each.
sub start_every_type
{
	my ($node, $database) = @_;
	return $node->safe_psql($database // 'postgres',
		"CREATE VIEW every_type AS ${\ rollup_query('events')}; CALL rollup_start('every_type')");
}

# As it is, and compacted. A plain view would pass too, so its groups must then come from storage.
sub every_type_is_right
{
	my ($node, $label, $database) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	sketches_match_events($node, 'every_type', "$label: every type", database => $database);
	is( $node->safe_psql(
			$database // 'postgres', q{CALL rollup_compact('every_type');
			SELECT groups = (SELECT count(DISTINCT site) FROM events), stale FROM rollup_status WHERE rollup = 'every_type'::regclass}),
		't|0',
		"$label: every type is stored");
	return sketches_match_events($node, 'every_type', "$label: every type, compacted", database => $database);
}

# Makes the rollup "daily", and the plain view "oracle".
sub start_daily
{
	my ($node, $database) = @_;
	return $node->safe_psql($database // 'postgres',
		"CREATE VIEW daily AS $DAILY_QUERY; CREATE VIEW oracle AS $DAILY_QUERY; CALL rollup_start('daily')");
}

# A query for the number of rows that only one of the two has.
sub count_differences
{
	my ($oracle) = @_;
	$oracle //= 'oracle';
	return "SELECT count(*) FROM ((TABLE daily EXCEPT ALL TABLE $oracle)
		UNION ALL (TABLE $oracle EXCEPT ALL TABLE daily)) AS differing";
}

sub daily_is_right
{
	my ($node, $label, $database) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	return is($node->safe_psql($database // 'postgres', count_differences() . '; SELECT count(*) > 0 FROM daily'),
		"0\nt", $label);
}

sub frozen_dump
{
	my $dump = slurp_file("$FindBin::RealBin/$_[0]");
	# On a server without lz4, no release would have chosen it.
	return check_pg_config('#define USE_LZ4 1') ? $dump : $dump =~ s/^.* SET COMPRESSION lz4;$//mgr;
}

# Those of history-recipe.sql's that differ from their oracles, in the columns that have history.
sub wrong_rollups
{
	my ($node, $database, @names) = @_;
	return join ' ', grep {
		my $columns = $_ eq 'widened' ? 'day, sum' : '*';
		my ($got, $expected) = map { $node->safe_psql($database, "SELECT $columns FROM $_ ORDER BY 1, 2") } $_, "${_}_oracle";
		$got ne $expected || $got eq ''
	} @names ? @names : qw(plain sketched sliding widened);
}

# In the order of their numbers in src/pg/rollup/wait_point.hpp. Only a server with assertions has them.
my @WAIT_POINTS = qw(before_compaction_snapshot after_compaction_snapshot after_parts_removed before_stale_read before_ddl after_log_emptied);

sub number_of_wait_point { return (grep { $WAIT_POINTS[ $_ - 1 ] eq $_[0] } 1 .. @WAIT_POINTS)[0] // die "no wait point $_[0]" }

# Stops all who reach the point, until the connection that it returns quits.
sub hold_at
{
	my ($node, $point) = @_;
	my $holder = $node->background_psql('postgres');
	$holder->query_safe("SELECT pg_advisory_lock(7468, ${\ number_of_wait_point($point)})");
	return $holder;
}

# Returns the process that is stopped there.
sub await_arrival
{
	my ($node, $point) = @_;
	my $stopped = "FROM pg_locks WHERE (locktype, classid, objid, granted) = ('advisory', 7468, ${\ number_of_wait_point($point)}, false)";
	$node->poll_query_until('postgres', "SELECT count(*) > 0 $stopped") or die "nobody came to $point";
	return $node->safe_psql('postgres', "SELECT min(pid) $stopped");
}

1;
