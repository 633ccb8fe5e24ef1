# The extension's SQL objects have comments, and work where functions are not public by default.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');

# PostgreSQL makes the array types, and a view's row type, by itself.
my $members = q{
	SELECT classid, objid FROM pg_depend
	WHERE deptype = 'e' AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'sketches')
	  AND NOT (classid = 'pg_type'::regclass AND objid IN (
	    SELECT typarray FROM pg_type UNION ALL SELECT reltype FROM pg_class WHERE relkind = 'v'))};

cmp_ok($node->safe_psql('postgres', "SELECT count(*) FROM ($members) AS m"),
	'>', 100, 'the members are found');
is( $node->safe_psql(
		'postgres', qq{
		SELECT pg_describe_object(classid, objid, 0) FROM ($members) AS m
		WHERE NOT EXISTS (SELECT FROM pg_description WHERE (classoid, objoid) = (classid, m.objid))
		ORDER BY 1}),
	'',
	'none lacks a comment');

$node->safe_psql('postgres', 'CREATE ROLE app');
for my $version ('0.2.0', '0.3.0')
{
	$node->safe_psql('postgres', qq{CREATE DATABASE "$version" TEMPLATE template0});
	is( $node->safe_psql(
			$version, qq{
			ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;
			CREATE EXTENSION sketches VERSION '$version';
			ALTER EXTENSION sketches UPDATE;
			GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA public TO app;
			SET ROLE app;
			SELECT hll_agg(1)::sketch_hll(10) = hll_agg(1, 10), (SELECT count(*) FROM rollup_status)}),
		't|0',
		"from $version, a grant in the extension's schema is enough");
}

done_testing();
