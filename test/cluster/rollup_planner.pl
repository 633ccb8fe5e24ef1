# Queries on a table that a rollup answers, in new connections, beside other transactions, on a
# standby and after a restore.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', allows_streaming => 1, conf => "sketches.enable_rollups = on\nclient_min_messages = warning");
sub query { return $node->safe_psql('postgres', @_) }

sub dashboard { return "SELECT at::date, count(*), sum(bytes) FROM $_[0] WHERE at > '2026-01-02 03:04Z' GROUP BY 1 ORDER BY 1" }

# Each statement is the first of its connection.
sub uses_rollup
{
	my ($server, $table, $label, %options) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	my $database = delete $options{database} // 'postgres';
	my $run = sub { $server->safe_psql($database, $_[0], %options) };
	like($run->('EXPLAIN (ANALYZE) ' . dashboard($table)), qr/Rollup: ${table}_hourly/, "$label: a rollup answers");
	return is($run->(dashboard($table)), $run->('SET sketches.enable_rollups = off;' . dashboard($table)), "$label: as the table does");
}

query(
	q{CREATE ROLE keeper LOGIN; CREATE ROLE reader LOGIN; GRANT CREATE ON SCHEMA public TO keeper; SET ROLE keeper;
	CREATE TABLE plain AS SELECT timestamptz '2026-01-01 00:00Z' + i * interval '7 s' AS at, i % 50 / 49 AS site, i % 100 AS bytes
	  FROM generate_series(1, 60000) AS i;
	CREATE TABLE parted (LIKE plain) PARTITION BY RANGE (at);
	CREATE TABLE early PARTITION OF parted FOR VALUES FROM (MINVALUE) TO ('2026-01-03 00:00Z');
	CREATE TABLE late PARTITION OF parted DEFAULT;
	INSERT INTO parted TABLE plain;}
	  . join '', map {
		"CREATE INDEX ON $_ (at); CREATE INDEX ON $_ (site); ANALYZE $_; GRANT SELECT ON $_ TO reader;
		CREATE VIEW ${_}_hourly AS SELECT date_trunc('hour', at, 'UTC'), site, count(*), sum(bytes), sum(1 / (bytes + 1)) AS fails
		FROM $_ GROUP BY 1, 2; CALL rollup_start('${_}_hourly');"
	  } qw(plain parted));
uses_rollup($node, $_, "the first query on a $_ table") for qw(plain parted);

query('REVOKE EXECUTE ON FUNCTION sketches_rollup_loader FROM PUBLIC');
uses_rollup($node, 'plain', 'with no right to our functions', extra_params => [ '--username' => 'reader' ]);
query('GRANT EXECUTE ON FUNCTION sketches_rollup_loader TO PUBLIC');

query('DROP STATISTICS sketches_storage.public_plain_loader');
unlike(query('EXPLAIN ' . dashboard('plain')), qr/Rollup/, 'without its loader, a new connection reads the table');
query(q{CALL rollup_start('plain_hourly')});
uses_rollup($node, 'plain', 'once it is started again');

my $parallel = 'SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0; SET min_parallel_table_scan_size = 0;';
like(query("$parallel EXPLAIN (ANALYZE) SELECT date_trunc('minute', at)::time < '00:30', count(*) FROM plain WHERE extract(minute FROM at) < 7 GROUP BY 1"),
	qr/Passed Over.*Workers Launched: [1-9]/s, "the table's plan is still parallel");
is(query("$parallel BEGIN; INSERT INTO plain VALUES ('2026-01-04', 7, -1); SELECT sum(1 / (bytes + 1)) FROM plain WHERE site + 0 < 7; ROLLBACK"),
	600, 'and beside it, a failing row that the query leaves out does not fail it');

my ($first, $second) = map { $node->background_psql('postgres', on_error_stop => 0) } 1, 2;
$first->query_safe('BEGIN; LOCK sketches_storage.public_plain_hourly_history');
is(query(q{SET lock_timeout = '5s'; SELECT count(*) FROM plain}), 60000, 'a rollup that is locked holds up no query on its table');
$first->query_safe('ROLLBACK');

$first->query_safe('BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT');
query(q{INSERT INTO plain VALUES ('2026-01-04', 0, 1); CALL rollup_compact('plain_hourly');
	CREATE VIEW largest AS SELECT max(bytes) FROM plain; CALL rollup_start('largest');
	CREATE TABLE copied AS TABLE early; TRUNCATE early});
is($first->query_safe('SELECT count(*) FROM plain'), 60000, 'a snapshot keeps its answer');
is($first->query_safe('SELECT max(bytes) FROM plain'), 99, 'also if the rollup is newer');
is($first->query_safe('SELECT count(*) FROM parted'), query('SELECT count(*) FROM late'), "after a TRUNCATE it gets the table's answer");
$first->query_safe('COMMIT');
query('INSERT INTO parted TABLE copied');

# Each transaction counts three hours of one day and writes to another, and commits unless that makes a cycle.
sub commits_of
{
	my (@days) = @_;
	my @clients = ($first, $second);
	$clients[$_]->query_safe(
		"BEGIN ISOLATION LEVEL SERIALIZABLE;
		SELECT count(*) FROM plain WHERE at >= '2026-01-0$days[$_][0] 01:00Z' AND at < '2026-01-0$days[$_][0] 04:00Z'")
	  for 0, 1;
	$clients[$_]->query("INSERT INTO plain VALUES ('2026-01-0$days[$_][1] 02:30Z', 0, 1)") for 0, 1;
	my @states = map { scalar $_->query("COMMIT;\n\\echo :SQLSTATE") } @clients;
	$_->{stderr} = '' for @clients;
	return "@states";
}
$_->query_safe('SET sketches.rollup_min_cost = 0; SET enable_seqscan = off') for $first, $second;
is(commits_of([ 1, 2 ], [ 2, 1 ]), '00000 40001', 'at SERIALIZABLE, write skew fails');
is(commits_of([ 1, 1 ], [ 2, 2 ]), '00000 00000', 'and two that keep to their own rows do not');
$_->quit for $first, $second;

$node->backup('copy');
my $standby = PostgreSQL::Test::Cluster->new('standby');
$standby->init_from_backup($node, 'copy', has_streaming => 1);
$standby->start;
query(q{INSERT INTO plain VALUES ('2026-01-05', 1, 1); DELETE FROM plain WHERE bytes = 5 AND at < '2026-01-03' AND site = 0;
	CALL rollup_compact('plain_hourly'); INSERT INTO plain VALUES ('2026-01-05', 1, 2); DELETE FROM plain WHERE at = '2026-01-04 00:00:03Z'});
$node->wait_for_catchup($standby);
uses_rollup($standby, 'plain', 'on a standby');
# One row goes into the log, and many leave a mark. The lock keeps the worker from coming to either.
my $holder = $node->background_psql('postgres');
$holder->query_safe(q{BEGIN; CALL rollup_compact('parted_hourly')});
for my $rows (1, 1000)
{
	query("INSERT INTO parted SELECT '2026-01-04', 7, -1 FROM generate_series(1, $rows)");
	$node->wait_for_catchup($standby);
	is($standby->safe_psql('postgres', 'SELECT sum(1 / (bytes + 1)) FROM parted WHERE site + 0 < 7'),
		600, "where $rows failing rows that are left out do no harm");
	$holder->query_safe(q{DELETE FROM parted WHERE bytes < 0; CALL rollup_compact('parted_hourly'); COMMIT; BEGIN; CALL rollup_compact('parted_hourly')});
}
$holder->quit;
$standby->stop;
query('DROP TABLE copied; DROP VIEW largest');

my $dump = PostgreSQL::Test::Utils::tempdir() . '/dump';
$node->command_ok([ 'pg_dump', '--format=custom', "--file=$dump", '--schema=public', '--schema=sketches_storage', '--no-acl', 'postgres' ], 'a dump');
query('CREATE DATABASE restored OWNER keeper');
$node->safe_psql('restored', 'CREATE EXTENSION sketches; ALTER SCHEMA public OWNER TO keeper');
my ($contents) = run_command([ 'pg_restore', '--list', $dump ]);
append_to_file("$dump.list", join "\n", grep { !/ SCHEMA / } split /\n/, $contents);
$node->command_ok([ 'pg_restore', '--exit-on-error', '--username=keeper', "--use-list=$dump.list", '--dbname=restored', $dump ],
	'is restored by an owner who is no superuser');
$node->safe_psql('restored', q{ANALYZE; CALL rollup_compact('plain_hourly'); CALL rollup_compact('parted_hourly')});
uses_rollup($node, $_, "the restored $_ table", database => 'restored') for qw(plain parted);

# Each of the small tenant's 300 rows has a page of its own, and the two large tenants lie on either side of it in the index.
query(
	q{CREATE TABLE tenants AS SELECT timestamptz '2026-01-01 00:00Z' + i * interval '7 s' AS at,
	  CASE WHEN i % 100 = 0 THEN 1 ELSE i % 2 * 2 END AS site, repeat('x', 400) AS url FROM generate_series(1, 30000) AS i;
	CREATE INDEX ON tenants (site); ANALYZE tenants;
	CREATE VIEW tenants_daily AS SELECT date_trunc('day', at, 'UTC'), site, count(url) FROM tenants GROUP BY 1, 2; CALL rollup_start('tenants_daily')});
sub plan_for_site { return query("EXPLAIN SELECT count(url) FROM tenants WHERE site = $_[0]") }
unlike(plan_for_site(1), qr/Rollup/, "a small tenant's scattered rows come from the table");
like(plan_for_site(0), qr/Rollup: tenants_daily/, "a large tenant's come from the rollup");
like(query("SET app.site = 1; EXPLAIN SELECT count(url) FROM tenants WHERE site = current_setting('app.site')::int"),
	qr/RollupChoice/, "a plan for the setting's small tenant can serve a large one");
like(query("EXPLAIN SELECT count(url) FROM tenants WHERE at::date IN ('2026-01-02', '2026-01-03', '2026-01-04', '2026-01-05', '2026-01-06')"),
	qr/RollupChoice/, 'a scan of the whole table is not cheap for returning few rows');
query('UPDATE tenants SET site = extract(epoch FROM at)::int % 100; ANALYZE tenants');
like(plan_for_site('(SELECT 1)'), qr/RollupChoice/, 'a tenant that the planner does not know may be large');
query(q{CREATE TABLE sites AS SELECT 1 AS site, 'shop' AS name; ANALYZE sites});
like(query(q{EXPLAIN SELECT count(url) FROM tenants JOIN sites USING (site) WHERE name = 'shop'}), qr/RollupChoice/, 'and so may one that a join finds');

done_testing();
