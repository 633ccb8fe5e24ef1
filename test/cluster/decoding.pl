# A plugin that decodes every relation sees no values in a rollup's storage, but for its history.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use SketchTest;
use Test::More;

my $node = new_server('main', allows_streaming => 'logical');
plan skip_all => 'test_decoding is not installed' if $node->psql('postgres', q{LOAD 'test_decoding'}) != 0;

is( $node->safe_psql(
		'postgres', q{
		CREATE TABLE events (at date, word text);
		CREATE VIEW daily AS SELECT at, max(word) FROM events GROUP BY 1;
		CALL rollup_start('daily');
		CALL rollup_seal('daily', 'infinity');
		SELECT FROM pg_create_logical_replication_slot('slot', 'test_decoding');
		INSERT INTO events VALUES ('2026-01-01', 'one');
		INSERT INTO events SELECT '2026-01-01', 'many' FROM generate_series(1, 300);
		CALL rollup_compact('daily');
		DELETE FROM events;
		SELECT DISTINCT substring(data FROM '^table (\S+):') FROM pg_logical_slot_get_changes('slot', NULL, NULL)
		WHERE data ~ 'one|many' ORDER BY 1}),
	"public.events\nsketches_storage.public_daily_history",
	'values are decoded only from the table and the history');

done_testing();
