# sketch_classic_hll beside postgresql-hll itself.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
plan skip_all => 'hll is not installed' unless has_extension($node, 'hll');
$node->safe_psql(
	'postgres', q{
	CREATE EXTENSION hll;
	CREATE EXTENSION citext;
	CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
	CREATE DOMAIN id AS uuid;
	CREATE FUNCTION imported(hll) RETURNS sketch_classic_hll LANGUAGE sql
	  RETURN classic_hll_import($1::text::bytea);
	-- A union with one register turns a list of hashes into registers.
	CREATE FUNCTION registers(hll) RETURNS text LANGUAGE sql
	  RETURN hll_print($1 || overlay(classic_hll_export(
	           classic_hll_add(classic_hll_new(hll_log2m($1), hll_regwidth($1)), 'marker'))
	           PLACING substr($1::text::bytea, 3, 1) FROM 3)::hll)::text});

# For the first n values: `theirs` of all, `odd` theirs of the odd ones, and `even` ours of the rest.
# Returns the sizes at which something is wrong.
sub faults
{
	my (%case) = @_;
	my ($log2m, $regwidth, $expthresh, $sparseon) = @{ $case{modifiers} // [ 11, 5, -1, 1 ] };
	my $modifiers = "$log2m, $regwidth, $expthresh, $sparseon";
	my $hash = $case{hash} // "hll_hash_any($case{value})";
	my $theirs = "hll_add_agg($hash, $modifiers)";
	my $ours = "classic_hll_agg($case{value}, $log2m, $regwidth)";
	my ($their_empty, $our_empty) = ("hll_empty($modifiers)", "classic_hll_new($log2m, $regwidth)");
	my $rows = '(SELECT generate_series(1, n)) AS numbers (i)';
	return $node->safe_psql(
		'postgres', qq{
		SELECT n FROM unnest(ARRAY[$case{sizes}]) AS n,
		  LATERAL (SELECT coalesce($theirs, $their_empty) AS theirs,
		                  coalesce($theirs FILTER (WHERE i % 2 = 1), $their_empty) AS odd
		           FROM $rows) AS there,
		  LATERAL (SELECT coalesce($ours, $our_empty) AS ours,
		                  coalesce($ours FILTER (WHERE i % 2 = 0), $our_empty) AS even
		           FROM $rows) AS here
		WHERE (imported(theirs) = ours
		   AND (imported(odd) || even) = ours
		   AND registers(odd || classic_hll_export(even, $expthresh, $sparseon)::hll($modifiers))
		       = registers(theirs)) IS NOT TRUE});
}

# postgresql-hll has a function for each of these.
my %named = (
	boolean => 'i % 3 = 0',
	smallint => '(i % 60000 - 30000)::smallint',
	integer => 'i - 500',
	bigint => '(i - 500) * 10000000000',
	bytea => q{int4send(i) || '\x00'::bytea},
	text => q{repeat('é', i % 20) || i});
my $to_a_million = '0, 1, 2, 160, 161, 700, 5120, 30000, 1000000';
is(faults(value => $named{$_}, hash => "hll_hash_$_($named{$_})", sizes => $to_a_million),
	'', "hll_hash_$_")
  for sort keys %named;
is(faults(value => 'md5(i::text)::uuid', sizes => $to_a_million), '', 'hll_hash_any of uuid');

is(faults(value => $_, sizes => '0, 1, 161, 5120'), '', "hll_hash_any($_)")
  for '(i / 7.0)::real', 'i / 7::float8', 'i / 7.0', 'i::money', 'i::oid', '(i % 100)::"char"',
  'i::varchar', 'i::char(9)', 'i::text::name', q{('A' || i)::citext}, 'i::bit(20)',
  q{date '2000-01-01' + i}, q{time '0:00' + i * interval '1 s'},
  q{timetz '0:00+02' + i * interval '1 s'}, 'to_timestamp(i)', 'to_timestamp(i)::timestamp',
  q{i * interval '1 day 1 s'}, q{inet '10.0.0.0' + i}, q{lpad(to_hex(i), 12, '0')::macaddr},
  q{format('(%s,1)', i)::tid}, 'point(i, 1)', 'to_json(i)', 'jsonb_build_array(i)',
  'ARRAY[i, NULL]', 'ARRAY[i::text]', 'int4range(0, i)', 'to_tsvector(i::text)',
  'md5(i::text)::id', '(enum_range(NULL::mood))[1 + i % 3]';

is(faults(value => 'classic_hll_hash(i, 123)', hash => 'hll_hash_integer(i, 123)', sizes => '1, 5120'),
	'', 'a seed');
is(faults(value => 'hll_hash_integer(i, 123)', hash => 'hll_hash_integer(i, 123)', sizes => '1, 5120'),
	'', 'a hash of postgresql-hll is taken as it is');

# Its type modifier stops at a width of 7.
for my $modifiers (
	(map { [ 9, $_, -1, 1 ] } 1 .. 7),
	(map { [ $_, 5, -1, 1 ] } 4 .. 17),
	[ 11, 5, 0, 0 ], [ 11, 5, 0, 1 ], [ 12, 6, 1024, 0 ], [ 17, 7, 8, 1 ])
{
	is(faults(value => 'i', modifiers => $modifiers, sizes => '0, 1, 9, 300, 3000, 50000'),
		'', "hll(@$modifiers)");
}

is( $node->safe_psql(
		'postgres', q{
		SELECT classic_hll_export(classic_hll_agg(i, log2m, regwidth), 0)
		       = hll_add_agg(hll_hash_integer(i), log2m, regwidth, 0)::text::bytea
		FROM unnest('{8, 11, 16}'::int[], '{3, 5, 6}'::int[]) AS sizes (log2m, regwidth),
		     unnest('{1, 50, 20000}'::int[]) AS n, generate_series(1, n) AS i
		GROUP BY log2m, regwidth, n}),
	join("\n", ('t') x 9),
	'an export is their very bytes, where they list no hashes');

# Day d has the users from 20,000 d to 20,000 d + 99,999. Adding the counts would give 760,000.
is( $node->safe_psql(
		'postgres', q{
		CREATE TABLE days AS
		SELECT day, hll_add_agg(hll_hash_integer(i), 14) AS users
		FROM generate_series(0, 14) AS day, generate_series(20000 * day + 1, 20000 * day + 100000) AS i
		GROUP BY day;
		ALTER TABLE days ALTER users TYPE sketch_classic_hll(14) USING classic_hll_import(users::text::bytea);
		INSERT INTO days
		SELECT day, classic_hll_agg(i, 14)
		FROM generate_series(15, 29) AS day, generate_series(20000 * day + 1, 20000 * day + 100000) AS i
		GROUP BY day;
		SELECT s = (SELECT classic_hll_agg(i, 14) FROM generate_series(1, 680000) AS i),
		       680000 BETWEEN low AND high AND high - low < 25000
		FROM (SELECT classic_hll_merge_agg(users) FROM days) AS whole (s), classic_hll_bounds(s)}),
	't|t',
	'old days and new days merge to the count of the whole');

is( $node->safe_psql(
		'postgres', q{
		CREATE TABLE hashes AS SELECT hll_hash_integer(i) AS hash FROM generate_series(1, 1000) AS i;
		ALTER TABLE hashes ALTER hash TYPE classic_hll_hashval USING hash::text::classic_hll_hashval;
		SELECT classic_hll_agg(hash) = (SELECT classic_hll_agg(i) FROM generate_series(1, 1000) AS i) FROM hashes}),
	't',
	'a column of hashes converts too');

my (undef, undef, $error) = $node->psql('postgres', 'SELECT classic_hll_agg(hll_empty())');
like($error, qr/an hll is not a value: import it/, 'an hll is not counted as a value');

done_testing();
