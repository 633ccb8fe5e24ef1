# pg_upgrade to a later major version keeps every sketch.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $new_bindir = $ENV{NEW_BINDIR} or plan skip_all => 'NEW_PG_CONFIG names no later server';

# Checksums are the default from PostgreSQL 18, and the two clusters must agree.
my @initdb = (extra => [ '--encoding=UTF8', '--no-locale', '--data-checksums' ]);
my $old = new_server('old', @initdb);
$old->safe_psql(
	'postgres', qq{
	CREATE TABLE events AS ${\ generate_events(1, 30000)};
	CREATE TABLE rollup ($ROLLUP_COLUMNS);
	${\ upsert_query('rollup', 'events')};
	CREATE VIEW merged AS ${\ merge_query('rollup')};
	CREATE TABLE coarse (users sketch_hll(10));
	INSERT INTO coarse SELECT hll FROM rollup;
	CREATE INDEX ON coarse USING hash (users)});
start_daily($old);
start_every_type($old);
$old->safe_psql(
	'postgres', qq{
	CALL rollup_seal('daily', '2026-01-01 06:30Z');
	DELETE FROM events WHERE id = 1; INSERT INTO events ${\ generate_events(1, 1)};
	CREATE TABLE before_upgrade AS TABLE daily});

$old->safe_psql('postgres', 'CREATE DATABASE released');
$old->safe_psql('released', "CREATE EXTENSION sketches VERSION '0.2.0';" . frozen_dump('history-of-0.2.0.sql'));

# PostgreSQL 15.20 gives every column, of any type, an option that 18.6 cannot restore.
$old->safe_psql($_, q{UPDATE pg_attribute SET attoptions = NULL WHERE attoptions[1] LIKE 'pg_attver=%'}) for qw(postgres released);

my $before = fingerprint($old, 'rollup');
my ($old_bindir) = grep { -x "$_/postgres" } split /:/, $ENV{PATH};
$old->stop;

my $new = PostgreSQL::Test::Cluster->new('new', install_path => $new_bindir =~ s{/bin$}{}r);
$new->init(@initdb);
cmp_ok($new->pg_version->major, '>', $old->pg_version->major, 'the new server is a later one');

chdir $new->basedir or die "chdir: $!";
command_ok(
	[
		"$new_bindir/pg_upgrade", '--no-sync',
		'--old-bindir' => $old_bindir,
		'--new-bindir' => $new_bindir,
		'--old-datadir' => $old->data_dir,
		'--new-datadir' => $new->data_dir,
		'--old-port' => $old->port,
		'--new-port' => $new->port,
		'--socketdir' => $new->host
	],
	'pg_upgrade')
  or diag map { slurp_file($_) =~ /^.*ERROR.*\n/mg }
  glob $new->data_dir . '/pg_upgrade_output.d/*/log/pg_upgrade_dump_*.log';
chdir $ENV{TESTDIR} or die "chdir: $!";
$new->start;

is(fingerprint($new, 'rollup'), $before, 'the stored bytes are the same');
my $lookup =
  'SELECT count(*) FROM coarse WHERE users = ANY (ARRAY(SELECT hll_fold(hll, 10) FROM rollup))';
like($new->safe_psql('postgres', "SET enable_seqscan = off; EXPLAIN $lookup"),
	qr/coarse_users_idx/, 'the lookup uses the hash index');
is($new->safe_psql('postgres', "SET enable_seqscan = off; $lookup"),
	4, 'the hash index still finds its sketches');

is($new->safe_psql('postgres', count_differences('before_upgrade')), 0, 'a managed rollup is the same');

my $batch = '(' . generate_events(30001, 40000) . ')';
$new->safe_psql('postgres', "INSERT INTO events $batch; " . upsert_query('rollup', $batch));
sketches_match_events($new, 'merged', 'old sketches merge with new ones');
daily_is_right($new, 'and it follows its table');
every_type_is_right($new, 'a rollup that is upgraded');
$new->safe_psql('postgres', q{CREATE TABLE before_delete AS TABLE daily;
	DELETE FROM events WHERE at < '2026-01-01 06:00Z'; CALL rollup_compact('daily')});
is($new->safe_psql('postgres', count_differences('before_delete')), 0, 'and is still sealed');

$new->safe_psql('released', q{DELETE FROM readings WHERE id % 5 IN (1, 3) AND mood = 'sad'; ALTER EXTENSION sketches UPDATE});
is($new->safe_psql('released', 'SELECT count(*) FROM rollup_status WHERE history_groups > 0'), 4, 'rollups of 0.2.0 are converted after it');
is(wrong_rollups($new, 'released'), '', 'and are whole');

done_testing();
