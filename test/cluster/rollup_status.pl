# rollup_status answers at once, tells what is wrong, and shows a monitor nothing of the user's.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
sub query { return $node->safe_psql('postgres', @_) }
sub status { return query("SELECT $_[1] FROM rollup_status WHERE rollup = '$_[0]'::regclass") }

query(
	q{CREATE TABLE ids AS SELECT i AS id FROM generate_series(1, 200000) AS i;
	CREATE VIEW by_id AS SELECT id, sum(1::float8) FROM ids GROUP BY 1; CALL rollup_start('by_id');
	CREATE TABLE words (n int, word text); INSERT INTO words VALUES (1, '1'), (2, '2');
	CREATE TABLE taboo (); CREATE FUNCTION is_taboo() RETURNS boolean LANGUAGE sql AS 'SELECT EXISTS (TABLE public.taboo)';
	CREATE FUNCTION number(word text) RETURNS int LANGUAGE plpgsql IMMUTABLE
	  AS $$ BEGIN RETURN CASE WHEN public.is_taboo() THEN 'secret' ELSE word END; END $$;
	CREATE VIEW sums AS SELECT n, sum(number(word)::float8) FROM words GROUP BY 1; CALL rollup_start('sums');
	CREATE ROLE monitor IN ROLE pg_monitor; CREATE ROLE reader; CREATE ROLE stranger; GRANT SELECT ON sums TO reader});

is(status('by_id', 'abs(groups - 200000) < 12000, pending, stale, backlog_age, last_error'), 't|0|0||', 'many groups are estimated');
cmp_ok(
	query(
		q{BEGIN; SELECT FROM rollup_status;
		SELECT idx_tup_fetch + seq_tup_read FROM pg_stat_xact_all_tables WHERE relname = 'public_by_id_parts'}) =~ s/\s//gr,
	'<', 10000, 'from few of them');
is( query(
		q{BEGIN; DELETE FROM ids WHERE id <= 3000; INSERT INTO ids VALUES (0); SELECT FROM pg_sleep(0.2);
		SELECT pending, stale, backlog_age >= '0.2 s' FROM rollup_status WHERE rollup = 'by_id'::regclass;
		TRUNCATE ids; SELECT stale = groups FROM rollup_status WHERE rollup = 'by_id'::regclass; ROLLBACK}) =~ s/^\s+//r,
	"3001|3000|t\nt",
	'a small backlog is exact, and has an age');

my $before = status('sums', 'last_compacted_at');
query(q{CALL rollup_compact('sums')});
is(status('sums', 'last_compacted_at'), $before, 'a compaction with nothing to do leaves the time');
query(q{INSERT INTO words VALUES (1, '5'); CALL rollup_compact('sums')});
is(status('sums', "last_compacted_at > '$before'"), 't', 'and one with work moves it');

query(q{BEGIN; DELETE FROM words WHERE word = '5'; INSERT INTO taboo DEFAULT VALUES; COMMIT});
ok($node->poll_query_until('postgres', 'SELECT count(last_error) = 1 FROM rollup_status'), 'the worker reports a failing group');
is(status('sums', 'stale, last_error'), '1|22P02: invalid input syntax for type integer: "secret", in the group (1)', 'the owner gets the message');
sub seen_by { return query("SET ROLE $_[0]; SELECT rollup, last_error FROM rollup_status ORDER BY rollup::text") }
is(seen_by('monitor'),  "by_id|\nsums|22P02", 'a monitor sees every rollup, and only the code');
is(seen_by('reader'),   'sums|22P02',         'a reader sees those that it may read');
is(seen_by('stranger'), '',                   'and others none');
query(q{DELETE FROM taboo; CALL rollup_compact('sums')});
is(status('sums', 'stale, last_error'), '0|', 'the error goes when the group is computed');

my $migration = $node->background_psql('postgres');
$migration->query_safe('BEGIN; LOCK sums');
my $ALL = 'SELECT rollup, source, groups IS NULL, left(last_error, 5) FROM rollup_status ORDER BY rollup::text';
is(query($ALL), "by_id|ids|f|\nsums|words|t|", 'a locked rollup holds up no other');
$migration->quit;
query(q{UPDATE pg_attribute SET atttypid = 'int4'::regtype WHERE attrelid = 'sketches_storage.public_sums_groups'::regclass AND attname = 'level'});
is(query($ALL), "by_id|ids|f|\nsums|words|t|0A000", 'nor does a broken one');

done_testing();
