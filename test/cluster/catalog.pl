# Every SQL object of the extension has a COMMENT.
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

done_testing();
