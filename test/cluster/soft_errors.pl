# From PostgreSQL 16 on, bad text is a soft error for the callers that ask for one.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
my $version = $node->safe_psql('postgres', 'SHOW server_version_num');
plan skip_all => 'soft errors came with PostgreSQL 16' if $version < 160000;

$node->safe_psql(
	'postgres', qq{
	CREATE TABLE events AS ${\ generate_events(1, 100)};
	CREATE TABLE rollup AS ${\ rollup_query('events')} LIMIT 1});

for my $name (map { $_->{name} } @SKETCHES)
{
	is( $node->safe_psql(
			'postgres', qq{
			SELECT string_agg(pg_input_is_valid(input, 'sketch_$name')::text, ' ')
			FROM rollup, unnest(ARRAY[${name}::text, left(${name}::text, -2), '\\x00', '\\xzz', '']) AS input}),
		'true false false false false',
		"$name: only sound text is valid");
}

is( $node->safe_psql(
		'postgres', q{
		SELECT sql_error_code, hint
		FROM pg_input_error_info(set_byte(hll_new()::bytea, 1, 99)::text, 'sketch_hll')}),
	'0A000|Upgrade the sketches extension.',
	'the error keeps its code and hint');

if ($version >= 170000)
{
	my $sound = $node->safe_psql('postgres', 'SELECT hll_agg(1)');
	is( $node->safe_psql(
			'postgres', join "\n",
			'CREATE TABLE loaded (s sketch_hll);',
			'COPY loaded FROM STDIN (FORMAT csv, ON_ERROR ignore);',
			'\x00', $sound, '\xzz', '\.',
			'SELECT hll_count(s) FROM loaded'),
		'1',
		'COPY skips the damaged rows');
}

done_testing();
