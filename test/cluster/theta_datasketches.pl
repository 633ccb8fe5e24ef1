# sketch_theta exchanges sketches with the PostgreSQL extension of Apache DataSketches.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
plan skip_all => 'datasketches is not installed' unless has_extension($node, 'datasketches');
$node->safe_psql('postgres', 'CREATE EXTENSION datasketches');

my %values = (
	bigint => 'i - 50',
	text => q{repeat('é', (i % 20)::int) || i},
	bytea => q{int8send(i) || '\x00'::bytea},
	uuid => 'md5(i::text)::uuid');

my %checks = (
	'an import has their estimate' =>
	  'theta_count(imported) = round(theta_sketch_get_estimate(theirs))',
	'an export has our estimate' => 'theta_count(ours) = round(theta_sketch_get_estimate(exported))',
	'their bytes come back' => 'theta_export(imported) = theirs::bytea',
	'an import adds nothing to a sketch of the same rows' => '(ours || imported) = ours',
	'their union makes our bytes' =>
	  'theta_sketch_union(theirs, exported, p)::bytea = exported::bytea',
	'intersections agree' => 'theta_count(imported & half) = round(theta_sketch_get_estimate(
		theta_sketch_intersection(theirs, theta_export(half)::theta_sketch)))',
	'differences agree' => 'theta_count(imported - half) = round(theta_sketch_get_estimate(
		theta_sketch_a_not_b(theirs, theta_export(half)::theta_sketch)))',
	'we store no more' => 'n = 1 OR length(ours::bytea) <= length(theirs::bytea)');

for my $type (sort keys %values)
{
	$node->safe_psql(
		'postgres', qq{
		CREATE TABLE of_$type AS
		SELECT *, theta_import(theirs::bytea, NULL::$type) AS imported,
		       theta_export(ours)::theta_sketch AS exported
		FROM unnest('{5, 12, 14}'::int[]) AS p, unnest('{1, 2, 32, 33, 5000, 40000}'::bigint[]) AS n,
		     LATERAL (SELECT theta_agg(v, p) AS ours, theta_sketch_build(v, p) AS theirs,
		                     theta_agg(v, p) FILTER (WHERE i % 2 = 1) AS half
		              FROM generate_series(1, n) AS i, LATERAL (SELECT $values{$type}) AS value (v)) AS built});
	is($node->safe_psql('postgres', "SELECT count(*) FROM of_$type WHERE $checks{$_}"), 18, "$type: $_")
	  for sort keys %checks;
}

is( $node->safe_psql(
		'postgres', q{
		SELECT theta_sketch_get_estimate(theta_export(theta_new())::theta_sketch),
		       theta_count(theta_import(theta_sketch_a_not_b(theirs, theirs)::bytea))
		FROM of_bigint WHERE p = 5 AND n = 2}),
	'0|0',
	'empty sketches pass both ways');

# The manual warns of this.
is( $node->safe_psql(
		'postgres', q{
		SELECT theta_count(theta_agg(i) & theta_import(theta_sketch_build(i)::bytea)),
		       theta_count(theta_agg(i) & theta_import(theta_sketch_build(i::bigint)::bytea))
		FROM generate_series(1, 100) AS i}),
	'0|100',
	'their hash of an integer is ours only as a bigint');

done_testing();
