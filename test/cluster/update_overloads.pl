# Each call that 0.1.0 answers gets the same answer after the update, whichever overloads came since.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
$node->safe_psql('postgres', 'CREATE DATABASE old');
$node->safe_psql('old', <<'SQL');
CREATE EXTENSION sketches VERSION '0.1.0';

-- Each # is any of the arguments, S any way to give the sketch, and $ an untyped parameter.
CREATE TABLE calls AS
WITH RECURSIVE filled (call, sketch) AS (
  VALUES ('cms_weighted_agg(#, #)', NULL), ('cms_weighted_agg(1, #, 64, 2)', NULL), ('topk_weighted_agg(#, #)', NULL),
         ('topk_weighted_agg(1, #, #)', NULL), ('cms_weighted_agg(DISTINCT 1, #)', NULL),
         ('quantile_agg(#)', NULL), ('quantile_agg(#, ''0.1'')', NULL), ('quantile_weighted_agg(#, #)', NULL),
         ('quantile_weighted_agg(#, #, 0.1)', NULL), ('sliding_sum_agg(#, #)', NULL), ('sliding_sum_agg(#, #, 0.1)', NULL),
         ('cms_add(S, #, #)', 'cms_new()'), ('topk_add(S, #, weight => #)', 'topk_new()'), ('topk_add(S, #)', 'topk_new()'),
         ('quantile_add(S, #)', 'quantile_new()'), ('quantile_add(S, #, #)', 'quantile_new()'),
         ('sliding_add(S, #)', 'sliding_sum_new()'), ('sliding_add(S, #, #)', 'sliding_sum_new()'),
         ('sliding_add(S, #, 1)', 'sliding_minmax_new()'), ('sliding_add(S, #, 1)', 'sliding_hll_new()'),
         ('quantile_rank(S, #)', 'quantile_add(NULL, 1)'), ('quantile_rank_bounds(S, #)', 'quantile_add(NULL, 1)'),
         ('quantile_count(S, #, #)', 'quantile_add(NULL, 1)'), ('quantile_count_bounds(S, #, 2)', 'quantile_add(NULL, 1)'),
         ('quantile_at(S, #)', 'quantile_add(NULL, 1)'), ('quantile_bounds(S, #)', 'quantile_add(NULL, 1)'),
         ('quantile_histogram(S, #)', 'quantile_add(NULL, 1)'),
         ('quantile_at(S, ARRAY[#])', 'quantile_add(NULL, 1)'), ('sliding_sum_agg(#, #, $)', NULL),
         ('sliding_count(S, #)', 'sliding_sum_new()'), ('sliding_count(S, #, #)', 'sliding_sum_new()'),
         ('sliding_frequency(S, #, #)', 'sliding_cms_new()'),
         -- The first use of a parameter settles its type.
         ('(cms_add(NULL, 1, $1), topk_add(NULL, 1, $1), cms_add(cms_new(), 1, $1), $1 / 2)', NULL),
         ('(cms_weighted_agg(1, $1), quantile_add(NULL, 1, $1), sliding_add(sliding_sum_new(), $1, 1), 2 > $1, $1 / 2)', NULL),
         ('(cms_add(NULL, 1, $1), $1 * 0.5, $1 IN (1, 2))', NULL), ('(sliding_sum_agg($1, now()) IS NULL, $1 * 0.5)', NULL),
         ('(topk_weighted_agg(1, $1), cms_weighted_agg(1, $1, 64, 2), topk_weighted_agg(1, $1, $2), quantile_weighted_agg(1, $1))', NULL)
  UNION ALL
  SELECT regexp_replace(call, '#', argument), sketch
  FROM filled, unnest(ARRAY['NULL', '''1''', '''9007199254740993''', '$', '1::int2', '1', '1::int8', '1::real', '1::float8', '1.0',
                            '''1''::text', '''1''::varchar', 'interval ''1 s''', 'timestamptz ''2026-01-01''']) AS argument
  WHERE call ~ '#')
SELECT DISTINCT regexp_replace(regexp_replace(replace(call, '(S', '(' || coalesce(given, '')), '\$(?!\d)', '$1'), '\$(?!\d)', '$2') AS call
FROM filled, unnest(ARRAY[sketch, 'NULL']) AS given WHERE call !~ '#' AND (given IS NOT NULL OR sketch IS NULL);

-- The update drops the functions that these call.
CREATE TABLE stored AS SELECT quantile_agg(i) AS s FROM generate_series(1, 10) AS i;
CREATE VIEW asked AS SELECT quantile_at(s, '0.5') AS one, quantile_at(s, ARRAY[0.5, 1]) AS each FROM stored;
CREATE INDEX of_percentiles ON stored (quantile_at(s, '0.5'), quantile_at(s, ARRAY[0.5, 1]));
-- It keeps those that this one calls.
CREATE TABLE words AS SELECT 'a'::varchar AS word, 'a'::char(2) AS padded, cms_agg('a'::text) AS counts, bloom_agg('a'::text) AS seen;
CREATE VIEW found AS SELECT cms_count(cms_add(counts, padded), word), seen @> word FROM words;

CREATE FUNCTION try(call text, OUT answer text, OUT parameters text) LANGUAGE plpgsql AS $$
DECLARE
  count int;
BEGIN
  EXECUTE 'DEALLOCATE ALL';
  EXECUTE format('PREPARE one AS SELECT concat(pg_typeof(x), '' '', x) FROM (SELECT %s AS x) AS t', call);
  SELECT parameter_types, cardinality(parameter_types) INTO parameters, count FROM pg_prepared_statements;
  EXECUTE 'EXECUTE one' || (ARRAY['', '(1)', '(1, 1)'])[count + 1] INTO answer;
EXCEPTION WHEN OTHERS THEN
  answer := NULL;
END $$;

CREATE TABLE before AS SELECT call, try.* FROM calls, try(call) WHERE answer IS NOT NULL;
SQL

like(($node->psql('old', 'ALTER EXTENSION sketches UPDATE'))[2], qr/form of quantile_at.*\nDETAIL: .*(view asked|index of_percentiles).*HINT:  Drop them/s,
	'the update names the objects on a function that it drops');
$node->safe_psql(
	'old', q{
	DROP VIEW asked; DROP INDEX of_percentiles;
	ALTER EXTENSION sketches UPDATE;
	CREATE VIEW asked AS SELECT quantile_at(s, '0.5') AS one, quantile_at(s, ARRAY[0.5, 1]) AS each FROM stored;
	CREATE TABLE after AS SELECT call, try.* FROM before, try(call)});

sub calls_where
{
	my ($condition) = @_;
	return $node->safe_psql('old',
		"SELECT call FROM before JOIN after USING (call) WHERE $condition ORDER BY 1");
}

cmp_ok($node->safe_psql('old', 'SELECT count(*) FROM before'), '>', 1000, 'many calls work in 0.1.0');
is(scalar(split /\n/, calls_where(q{call ~ '^\('})), 5, 'so do those that use a parameter again');
is(calls_where('before.answer IS DISTINCT FROM after.answer'), '', 'each has the same answer');
is( calls_where(q{before.parameters <> after.parameters AND call !~ 'quantile_at|(cms|topk)_weighted_agg'}),
	'', 'parameters keep their types');
is( $node->safe_psql(
		'old', q{
		SELECT DISTINCT was::regtype::text || ' to ' || now::regtype::text
		FROM before JOIN after USING (call), unnest(before.parameters::regtype[], after.parameters::regtype[]) AS p (was, now)
		WHERE was <> now ORDER BY 1}),
	"bigint to sketches_weight\ntext to double precision",
	'but for a percentile, and the weight of those two aggregates');

$node->safe_psql('postgres', 'CREATE DATABASE restored');
my ($dump) = run_command([ 'pg_dump', $node->connstr('old') ]);
$node->safe_psql('restored', $dump);
is($node->safe_psql($_, 'SELECT * FROM asked, found'), '5|{5,10}|2|t', "$_: the views work")
  for 'old', 'restored';

done_testing();
