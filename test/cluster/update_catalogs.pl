# After ALTER EXTENSION UPDATE from 0.1.0, the catalogs equal those of a fresh install.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
my $first_xid = $node->safe_psql('postgres', 'SELECT pg_current_xact_id()');

# Every row written since then, to any of a database's catalogs, so that no kind of object is left
# out. OIDs differ between databases: they are marked, to be replaced by names.
my $new_rows = $node->safe_psql(
	'postgres', qq{
	SELECT string_agg(
	  format('SELECT concat_ws(%L, %L, %s) FROM %s WHERE xmin::text::bigint > $first_xid',
	         ' ', relname, columns, relname), ' UNION ALL ')
	FROM pg_class AS c, LATERAL (
	  SELECT string_agg(format('%L || ', attname || '=') || format(CASE
	    WHEN atttypid = 'regproc'::regtype THEN \$\$'<' || %I::oid || '>'\$\$
	    WHEN atttypid = ANY ('{oid, oid[], oidvector, pg_node_tree}'::regtype[])
	      THEN \$\$regexp_replace(%I::text, '[0-9]+', '<\\&>', 'g')\$\$
	    ELSE '%I::text' END, attname), ', ' ORDER BY attnum)
	  FROM pg_attribute
	  WHERE attrelid = c.oid AND attnum > 0 AND attname NOT IN ('relfilenode', 'relfrozenxid', 'relminmxid')
	) AS a (columns)
	WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r' AND NOT relisshared});

my $names = q{
	SELECT objid, type || ' ' || identity
	FROM (SELECT classid, objid FROM pg_depend UNION SELECT refclassid, refobjid FROM pg_depend) AS o,
	     pg_identify_object(classid, objid, 0)
	WHERE objid >= 16384};

# Those rows, as they would be after $change.
sub catalogs
{
	my ($database, $change) = @_;
	my ($named, $rows) = split /^--\n/m, $node->safe_psql(
		$database, qq{
		BEGIN; SET LOCAL search_path = ext; ${\ ($change // '')};
		SET LOCAL search_path = '';
		$names; SELECT '--'; SELECT replace(line, E'\\n', ' ') FROM ($new_rows) AS r (line);
		ROLLBACK});
	my %name = map { split /\|/, $_, 2 } split /\n/, $named;
	$rows =~ s{:(location|stmt_location|stmt_len) -?<\d+>}{}g;    # places in the script's text
	$rows =~ s{ attoptions=\{pg_attver=\d+\}}{}g;    # PostgreSQL 15.20 stamps each new column
	# A regclass constant, as in a serial column's default, is an OID as bytes.
	$rows =~ s{(:consttype <2205> [^\[\}]*)\[([^\]]*)\]}{
		my ($node_start, $bytes) = ($1, $2);
		"$node_start<" . unpack('L', pack('C*', map { $_ % 256 } split ' ', $bytes =~ tr/<>//dr)) . '>' }ge;
	$rows =~ s{<(\d+)>}{$1 < 16384 ? $1 : '<' . ($name{$1} // 'unnamed') . '>'}ge;
	$rows =~ s{(pg_toast|RI_ConstraintTrigger_.)_\d+}{$1}g;
	return [ split /\n/, $rows ];
}

sub differences
{
	my ($got, $expected) = @_;
	my %surplus;
	$surplus{$_}++ for @$got;
	$surplus{$_}-- for @$expected;
	return join "\n", map { ($surplus{$_} > 0 ? '+ ' : '- ') . $_ } grep { $surplus{$_} } sort keys %surplus;
}

# An ordinary user installs and updates, in a schema with namesakes of what the scripts use.
# sql/search_path.sql shows that a fresh install uses none of those.
$node->safe_psql('postgres', 'CREATE ROLE ordinary');
for my $database ('fresh', 'updated')
{
	$node->safe_psql('postgres', "CREATE DATABASE $database OWNER ordinary");
	$node->safe_psql(
		$database, q{
		SET ROLE ordinary;
		CREATE SCHEMA ext;
		CREATE FUNCTION ext.now() RETURNS timestamptz LANGUAGE sql AS 'SELECT NULL::timestamptz';
		CREATE DOMAIN ext.float8 AS int;
		CREATE DOMAIN ext.text AS int;
		CREATE DOMAIN ext.bytea AS int});
}
$node->safe_psql('fresh', 'SET ROLE ordinary; CREATE EXTENSION sketches SCHEMA ext');
$node->safe_psql(
	'updated', q{
	SET ROLE ordinary; CREATE EXTENSION sketches VERSION '0.1.0';
	RESET ROLE; ALTER EXTENSION sketches SET SCHEMA ext});

my $fresh = catalogs('fresh');
like(differences(catalogs('updated'), $fresh), qr/^- pg_proc /m, 'they differ before the update');

$node->safe_psql('updated',
	'SET ROLE ordinary; SET search_path = ext, pg_catalog; ALTER EXTENSION sketches UPDATE');
is(differences(catalogs('updated'), $fresh), '', 'they are equal after it');

# Each of these faults in an upgrade would be seen.
for (
	[ 'ALTER FUNCTION hll_count(sketch_hll) VOLATILE', 'pg_proc .* provolatile=v' ],
	[ 'ALTER FUNCTION hll_new(integer) STRICT', 'pg_proc .* proisstrict=true' ],
	[ 'ALTER FUNCTION hll_count(sketch_hll) COST 7', 'pg_proc .* procost=7 ' ],
	[ 'ALTER FUNCTION hll_count(sketch_hll) SUPPORT textlike_support', 'pg_proc .* prosupport=[1-9]' ],
	[
		q{DO $$ BEGIN EXECUTE replace(pg_get_functiondef('hll_new(integer)'::regprocedure),
		                              'DEFAULT 12', 'DEFAULT 11'); END $$},
		'pg_proc .* proargdefaults='
	],
	[
		q{UPDATE pg_aggregate SET aggtransspace = 7 WHERE aggfnoid = 'hll_agg(anycompatible)'::regprocedure},
		'pg_aggregate .* aggtransspace=7 '
	],
	[ q{COMMENT ON TYPE sketch_hll IS 'other'}, 'pg_description .* description=other' ],
	[ 'ALTER TYPE sketch_hll SET (STORAGE = external)', 'pg_type .* typstorage=e' ],
	[ 'ALTER OPERATOR = (sketch_hll, sketch_hll) SET (RESTRICT = NONE)', 'pg_operator .* oprrest=0' ],
	[
		'ALTER OPERATOR FAMILY sketch_hll_ops USING btree ADD FUNCTION 4 (sketch_hll) btequalimage(oid)',
		'pg_amproc .* amprocnum=4'
	],
	[ 'CREATE CAST (sketch_hll AS sketch_cms) WITHOUT FUNCTION', 'pg_cast ' ],
	[ 'ALTER EXTENSION sketches ADD FUNCTION ext.now()', 'pg_depend .* deptype=e' ],
	[ 'CREATE TABLE stray (note name DEFAULT 1::pg_catalog.text)', 'pg_attrdef ' ])
{
	my ($change, $row) = @$_;
	like(differences(catalogs('updated', $change), $fresh), qr/^\+ $row/m, "a change shows in $row");
}

done_testing();
