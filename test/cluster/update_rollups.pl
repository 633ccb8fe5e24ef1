# ALTER EXTENSION UPDATE from 0.2.0 computes every unsealed group again, and keeps the sealed ones.
use strict;
use warnings;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
$node->safe_psql('postgres', 'CREATE ROLE keeper; CREATE DATABASE old OWNER keeper');
sub as_keeper { return $node->safe_psql('old', "SET ROLE keeper; $_[0]") }

my $dump = slurp_file("$FindBin::RealBin/dumped-by-0.2.0.sql");
# On a server without lz4, 0.2.0 would not have chosen it.
$dump =~ s/^.* SET COMPRESSION lz4;$//mg unless check_pg_config('#define USE_LZ4 1');

as_keeper(q{CREATE EXTENSION sketches VERSION '0.2.0'});
as_keeper($dump);
daily_is_right($node, 'before the update', 'old');
like(($node->psql('old', q{CALL rollup_seal('indian', '2026-01-01')}))[2],
	qr/what "IST" means as a time zone depends on the session/, 'a rollup with an abbreviation cannot be sealed');

as_keeper(
	q{CREATE TABLE many AS SELECT i AS id, repeat('x', 100) FROM generate_series(1, 1500000) AS i; ANALYZE many;
	CREATE VIEW total AS SELECT count(*) FROM many; CALL rollup_start('total');
	CREATE TABLE few (id int); CREATE VIEW broken AS SELECT count(*) FROM few; CALL rollup_start('broken')});

# This key runs during the update, and tries to use the powers of an extension's script.
as_keeper(
	q{CREATE TABLE refusals ();
	CREATE FUNCTION grab() RETURNS void LANGUAGE plpgsql AS $$
	BEGIN
	  IF to_regproc('public.sketches_rollup_recompute_all') IS NULL THEN RETURN; END IF;
	  CREATE TABLE public.made_in_update ();
	  PERFORM pg_extension_config_dump('public.made_in_update', '');
	EXCEPTION WHEN feature_not_supported THEN
	  INSERT INTO public.refusals DEFAULT VALUES;
	END $$;
	CREATE FUNCTION grabbing(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE AS 'BEGIN PERFORM public.grab(); RETURN n; END';
	CREATE TABLE one AS SELECT 1 AS n; CREATE VIEW sly AS SELECT grabbing(n) FROM one GROUP BY 1; CALL rollup_start('sly')});

# Rows that the rollups never hear of leave them as wrong as a lost race did.
$node->safe_psql('old', q{UPDATE pg_trigger SET tgenabled = 'D' WHERE tgname ~ '^_rollup'});
as_keeper(q{DELETE FROM events WHERE id % 7 = 0 AND at > '2026-01-01 09:00Z'; INSERT INTO many VALUES (0)});
$node->safe_psql(
	'old', q{UPDATE pg_trigger SET tgenabled = CASE WHEN tgname ~ '_replica$' THEN 'R' ELSE 'A' END WHERE tgname ~ '^_rollup';
	UPDATE pg_attribute SET atttypid = 'int4'::regtype WHERE attrelid = 'broken_rollup_groups'::regclass AND attname = 'level'});
isnt(as_keeper(count_differences()), 0, 'the small rollup is wrong');
is(as_keeper('TABLE total'), 1500000, 'and so is the large one');

my (undef, $output, $warnings) = $node->psql(
	'old', qq{SET ROLE keeper; BEGIN; ALTER EXTENSION sketches UPDATE;
	DROP VIEW broken, sly; SELECT rollup, stale > 0 FROM rollup_status ORDER BY rollup::text; TABLE total; COMMIT});
is($output, "daily|f\nindian|t\ntotal|t\n1500001", 'the update computes the small one, and both are right at once');
like($warnings, qr/WARNING: +rollup "indian" now reads its table for every query/, 'it names the rollup with an abbreviation');
like($warnings, qr/WARNING: +could not recompute rollup "broken"/, 'and goes past one that is broken');
is(as_keeper(q{SELECT count(*), (SELECT extconfig FROM pg_extension WHERE extname = 'sketches') FROM refusals}),
	'1|', "an owner's function is no part of the script");
daily_is_right($node, 'the sealed groups are kept', 'old');
like(as_keeper('EXPLAIN ANALYZE SELECT sum(hits) FROM daily'), qr/Day Rows/, 'it has the current layout, with tiers');
is(as_keeper(q{SELECT count(*) FROM pg_indexes WHERE tablename ~ '^daily_rollup' AND indexdef !~ 'level'}), 0, 'and none of the old indexes');
ok($node->poll_query_until('old', q{SELECT stale = 0 FROM rollup_status WHERE rollup = 'total'::regclass}),
	'the worker computes the large one');

is( as_keeper(
		qq{SET timezone_abbreviations = '$_'; INSERT INTO events ${\ generate_events(5001, 5001)}; CALL rollup_compact('indian');
		SELECT count(*) FROM (TABLE indian EXCEPT TABLE indian_rollup_query) AS differing}),
	0,
	"with the abbreviations of $_, it gives what its query does") for qw(India Default);

# A dump of 0.2.0 is restored where the extension is newer.
$node->safe_psql('postgres', 'CREATE DATABASE restored');
$node->safe_psql('restored', $dump);
my $CHANGE = "INSERT INTO events ${\ generate_events(1, 2000)}; DELETE FROM events WHERE id % 9 = 0 AND at > '2026-01-01 09:00Z'";
$node->safe_psql('restored', $CHANGE);
daily_is_right($node, 'a restored rollup works in its old layout', 'restored');
my $old_query = $node->safe_psql('restored', q{SELECT pg_get_viewdef('daily')}) =~ s/daily_rollup_stale/daily_rollup_groups/gr;
$node->safe_psql('restored', "CALL rollup_start('daily'); $CHANGE");
daily_is_right($node, 'and once it is started again', 'restored');
like($node->safe_psql('restored', q{CALL rollup_compact('daily'); EXPLAIN ANALYZE SELECT sum(hits) FROM daily}), qr/Day Rows/, 'it then has tiers');
like(($node->psql('restored', "CREATE OR REPLACE VIEW daily AS $old_query"))[2],
	qr/it reads the storage of another/, 'its old query, which would count the parts twice, is refused');

done_testing();
