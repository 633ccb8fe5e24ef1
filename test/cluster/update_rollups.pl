# ALTER EXTENSION UPDATE from 0.2.0 converts its rollups, and computes their groups again.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
$node->safe_psql('postgres', 'CREATE ROLE keeper; CREATE DATABASE old OWNER keeper');
sub as_keeper { return $node->safe_psql('old', "SET ROLE keeper; $_[0]") }

my $dump = frozen_dump('dumped-by-0.2.0.sql');
as_keeper(q{CREATE EXTENSION sketches VERSION '0.2.0'});
as_keeper($dump);
daily_is_right($node, 'before the update', 'old');
like(($node->psql('old', q{CALL rollup_seal('daily', '2026-01-01')}))[2], qr/Run ALTER EXTENSION sketches UPDATE/, 'a call names the step to take');

# The same as 0.2.0 makes for "SELECT key, count(*) FROM table GROUP BY 1", which is never sealed.
sub start_old
{
	my ($view, $table, $key) = @_;
	my $columns = 'level int2, hash int8, written_at timestamptz, known int2, key_1 int, count_1 int8';
	return as_keeper(
		qq{CREATE VIEW ${view}_rollup_query AS SELECT $key AS key, count(*) FROM $table GROUP BY 1;
		CREATE MATERIALIZED VIEW ${view}_rollup_parts (level, hash, written_at, known, key_1, count_1) AS
		  SELECT NULL::int2, NULL::int8, NULL::timestamptz, NULL::int2, $key, count(*) FROM $table GROUP BY 5 LIMIT 0;
		CREATE TABLE ${view}_rollup_sealed ($columns);
		CREATE FOREIGN TABLE ${view}_rollup_stale ($columns) SERVER sketches_rollup;
		CREATE VIEW $view AS SELECT key_1 AS key, sum(count_1)::int8 AS count
		  FROM (TABLE ${view}_rollup_parts UNION ALL TABLE ${view}_rollup_sealed UNION ALL TABLE ${view}_rollup_stale) AS parts
		  WHERE sketches_rollup('${view}_rollup_query') GROUP BY 1});
}

as_keeper(
	q{CREATE TABLE many AS SELECT i AS id, repeat('x', 100) FROM generate_series(1, 1500000) AS i; ANALYZE many;
	CREATE TABLE few (id int)});
start_old('total', 'many', 'id % 1');
start_old('broken', 'few', 'id');

# This key runs during the update, and tries to use the powers of an extension's script.
as_keeper(
	q{CREATE TABLE refusals ();
	CREATE FUNCTION grab() RETURNS void LANGUAGE plpgsql AS $$
	BEGIN
	  IF to_regproc('public.sketches_update_stored_data') IS NULL THEN RETURN; END IF;
	  CREATE TABLE public.made_in_update ();
	  PERFORM pg_extension_config_dump('public.made_in_update', '');
	EXCEPTION WHEN feature_not_supported THEN
	  INSERT INTO public.refusals DEFAULT VALUES;
	END $$;
	CREATE FUNCTION grabbing(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE AS 'BEGIN PERFORM public.grab(); RETURN n; END';
	CREATE TABLE one AS SELECT 1 AS n});
start_old('sly', 'one', 'grabbing(n)');

as_keeper(q{DELETE FROM events WHERE id % 7 = 0 AND at > '2026-01-01 09:00Z'; INSERT INTO many VALUES (0)});
$node->safe_psql('old', q{UPDATE pg_attribute SET atttypid = 'int4'::regtype WHERE attrelid = 'broken_rollup_stale'::regclass AND attname = 'level'});

my (undef, $output, $warnings) = $node->psql(
	'old', qq{SET ROLE keeper; BEGIN; ALTER EXTENSION sketches UPDATE;
	DROP VIEW broken, sly; SELECT rollup, stale > 0 FROM rollup_status ORDER BY rollup::text; TABLE total; COMMIT});
is($output, "daily|f\nindian|t\ntotal|t\n0|1500001", 'the update computes the small one, and both are right at once');
like($warnings, qr/WARNING: +rollup "indian" now reads its table for every query/, 'it names the rollup with an abbreviation');
like($warnings, qr/WARNING: +could not convert rollup "broken"/, 'and goes past one that is broken');
is(as_keeper(q{SELECT count(*), (SELECT extconfig FROM pg_extension WHERE extname = 'sketches') FROM refusals}),
	'1|', "an owner's function is no part of the script");
daily_is_right($node, 'the sealed groups are kept', 'old');
like(as_keeper('EXPLAIN ANALYZE SELECT sum(hits) FROM daily'), qr/Day Rows/, 'it has the current layout, with tiers');
is(as_keeper(q{SELECT count(*) FROM pg_indexes WHERE tablename ~ '^daily_rollup'}), 0, 'and none of the old storage');
ok($node->poll_query_until('old', q{SELECT stale = 0 FROM rollup_status WHERE rollup = 'total'::regclass}),
	'the worker computes the large one');

is( as_keeper(
		qq{SET timezone_abbreviations = '$_'; INSERT INTO events ${\ generate_events(5001, 5001)}; CALL rollup_compact('indian');
		SELECT count(*) FROM (TABLE indian EXCEPT SELECT (at AT TIME ZONE 'IST')::date, count(*) FROM events GROUP BY 1) AS differing}),
	0,
	"with the abbreviations of $_, it gives what its query does") for qw(India Default);

like(($node->psql('old', q{CALL rollup_seal('indian', '2026-01-01')}))[2],
	qr/what "IST" means as a time zone depends on the session/, 'and cannot be sealed');

done_testing();
