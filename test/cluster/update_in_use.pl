# A database of 0.1.0, with stored sketches and with views and indexes on our functions, works with
# this library before ALTER EXTENSION UPDATE and after it.
use strict;
use warnings;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

# For each type, the question to a sketch S whose answer 0.1.0 recorded first. Merging S with itself
# multiplies that by `twice`, to within the sketch's epsilon if it is `inexact`.
my $SPAN = '50 * count, 100 * count';
my %QUESTIONS = (
	hll => { ask => 'hll_count(S)', twice => 1 },
	cms => { ask => 'cms_total(S)', twice => 2 },
	bloom => { ask => 'bloom_count(S)', twice => 1 },
	topk => { ask => 'topk_total(S)', twice => 2 },
	quantile => { ask => 'quantile_count(S)', twice => 2 },
	sliding_sum => { ask => "sliding_count(S, $SPAN)", twice => 2, inexact => 1 },
	sliding_minmax => { ask => "sliding_min(S, $SPAN)", twice => 1, inexact => 1 },
	sliding_hll => { ask => "sliding_distinct(S, $SPAN)", twice => 1 },
	sliding_cms => { ask => "sliding_frequency(S, 1, $SPAN)", twice => 2, inexact => 1 });
my @TYPES = sort keys %QUESTIONS;

sub ask { return $QUESTIONS{ $_[0] }{ask} =~ s/\bS\b/$_[1]/r; }

keep_to_released_types();
my $node = new_server('main');
$node->safe_psql(
	'postgres', qq{
	DROP EXTENSION sketches;
	CREATE EXTENSION sketches VERSION '0.1.0';

	-- Rows of test/golden/format-1.tsv.
	CREATE TABLE goldens (
	  name text, type text, parameters float8[], count int, modulus bigint, scale float8, clock text,
	  kept int, answers float8[], hex text);
	COPY goldens FROM '$FindBin::RealBin/written-by-0.1.0.tsv';

	CREATE TABLE events ($EVENT_COLUMNS);
	CREATE TABLE rollup ($ROLLUP_COLUMNS);
	CREATE VIEW merged AS ${\ merge_query('rollup')};
	CREATE MATERIALIZED VIEW built AS ${\ rollup_query('events')}});

for my $type (@TYPES)
{
	my $merge = ($type =~ s/_.*//r) . '_merge_agg';
	my $slack = $QUESTIONS{$type}{inexact} ? 'parameters[cardinality(parameters)]' : 0;
	$node->safe_psql(
		'postgres', qq{
		CREATE TABLE stored_$type AS
		  SELECT name, count, answers[1] AS answer, $slack AS slack, decode(hex, 'hex')::sketch_$type AS s
		  FROM goldens WHERE type = '$type';
		CREATE INDEX by_answer_$type ON stored_$type ((${\ ask($type, 's')}));
		CREATE INDEX by_bytes_$type ON stored_$type USING hash (s);
		CREATE VIEW asked_$type AS SELECT name, ${\ ask($type, 's')} AS got FROM stored_$type;
		CREATE MATERIALIZED VIEW doubled_$type AS
		  SELECT name, $merge(s) AS by_aggregate, (array_agg(s || s))[1] AS by_operator
		  FROM stored_$type, generate_series(1, 2) GROUP BY name});
}

sub stored_sketches_work
{
	my ($database, $type, $label) = @_;
	my $expected = "answer * $QUESTIONS{$type}{twice}";
	my @merges = map { "abs(${\ ask($type, $_)} - $expected) <= $expected * slack" } 'by_aggregate', 'by_operator';
	is( $node->safe_psql(
			$database, qq{
			REFRESH MATERIALIZED VIEW doubled_$type;
			SELECT bool_and((got = answer) IS TRUE), bool_and(($merges[0] AND $merges[1]) IS TRUE)
			FROM stored_$type LEFT JOIN asked_$type USING (name) LEFT JOIN doubled_$type USING (name)}),
		't|t',
		"$label: $type answers and merges");

	my $first = "FROM stored_$type ORDER BY name LIMIT 1";
	my $answer_type = $type eq 'sliding_minmax' ? 'float8' : 'bigint';
	my %conditions = (
		answer => "${\ ask($type, 's')} = (SELECT answer::$answer_type $first)",
		bytes => "s = (SELECT s $first)");
	for my $index (sort keys %conditions)
	{
		like(
			$node->safe_psql(
				$database, qq{
				SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
				EXPLAIN (ANALYZE, COSTS OFF, TIMING OFF) SELECT name FROM stored_$type WHERE $conditions{$index}}),
			qr/^Index Scan using by_${index}_$type .*actual rows=[1-9]/,
			"$label: $type is found by its $index");
	}
	return;
}

my $last_event = 0;

sub database_works
{
	my ($database, $label) = @_;
	stored_sketches_work($database, $_, $label) for @TYPES;

	my $batch = '(' . generate_events($last_event + 1, $last_event + 3000) . ')';
	$last_event += 3000;
	$node->safe_psql($database,
		"INSERT INTO events $batch; ${\ upsert_query('rollup', $batch)}; REFRESH MATERIALIZED VIEW built");
	sketches_match_events($node, $_, "$label: $_", database => $database) for 'merged', 'built';
	return;
}

database_works('postgres', 'before the update');

# A new file shows that an index was rebuilt.
$node->safe_psql(
	'postgres', q{
	CREATE FUNCTION median(s sketch_quantile) RETURNS float8 LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RETURN public.quantile_at(s, 0.5); END';
	CREATE FUNCTION plain(name text) RETURNS text LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RETURN name; END';
	CREATE INDEX by_function ON stored_quantile (median(s));
	CREATE INDEX by_operator ON stored_bloom (name) WHERE bloom_info(s || s) IS NOT NULL;
	CREATE INDEX by_plain ON stored_quantile (plain(name));
	CREATE TABLE files AS SELECT oid, relfilenode AS former FROM pg_class WHERE relname LIKE 'by\_%'});
$node->safe_psql('postgres', 'ALTER EXTENSION sketches UPDATE');
is( $node->safe_psql('postgres', q{SELECT string_agg(relname, ' ' ORDER BY relname) FROM pg_class JOIN files USING (oid) WHERE relfilenode <> former}),
	join(' ', (map { "by_answer_$_" } qw(bloom quantile sliding_cms sliding_hll sliding_minmax sliding_sum)), qw(by_function by_operator)),
	'the update rebuilds the indexes on calls whose answers may have changed');
isnt($node->safe_psql('postgres', q{SELECT extversion FROM pg_extension WHERE extname = 'sketches'}),
	'0.1.0', 'the version is raised');
database_works('postgres', 'after the update');
start_daily($node);

# An index on a function that is no longer IMMUTABLE goes on working, and fails only here.
my $dump = $node->basedir . '/dump.sql';
$node->command_ok([ 'pg_dump', '--no-sync', '--file' => $dump, 'postgres' ], 'pg_dump');
$node->safe_psql('postgres', 'CREATE DATABASE restored');
$node->safe_psql('restored', slurp_file($dump));
database_works('restored', 'after a restore');
daily_is_right($node, 'a managed rollup works in the updated extension', 'restored');

done_testing();
