# The history that a release has stored opens whole. history-recipe.sql says what the dumps hold.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
sub error_in { return ($node->psql($_[0], $_[1]))[2] }

sub load
{
	my ($database, $release, $preparation) = @_;
	$node->safe_psql('postgres', "CREATE DATABASE $database");
	return is(error_in($database, ($preparation // '') . frozen_dump("history-of-$release.sql")), '', "$database: the dump loads");
}

sub goes_on
{
	my ($database) = @_;
	is(wrong_rollups($node, $database), '', "$database: all are whole");
	is($node->safe_psql($database, q{SELECT count(max) FROM widened WHERE day IN ('2026-01-01', '2026-01-02')}),
		0, "$database: a column that came after the history is NULL in it");
	# The third day has lost no row, so nothing of its rows may be in the history.
	for my $change (
		q{UPDATE TABLES SET n = n + 1, x = x / 2, word = 'other' WHERE id % 10 = 2},
		q{INSERT INTO TABLES SELECT id + 1000, at, mood, n + 5, price, x, word FROM ever WHERE id <= 100})
	{
		$node->safe_psql($database, $change =~ s/TABLES/$_/r) for qw(readings ever);
		is(wrong_rollups($node, $database), '', "$database: they follow $change");
	}
	$node->safe_psql($database, 'DELETE FROM readings WHERE id % 5 < 4;' .
		  q{SELECT format('CALL rollup_compact(%L)', rollup) FROM rollup_status \gexec});
	return is(wrong_rollups($node, $database), '', "$database: and keep the rest of their sealed rows once");
}

# Returns the statement that the refusal names.
sub refused_for_sliding_sums
{
	my ($label, $error) = @_;
	like($error, qr/rollup "sliding" has 2 sealed groups that have lost only some of their rows/, "$label: sliding sums are refused");
	return $error =~ /(DELETE FROM .*)/ ? $1 : die "no statement in: $error";
}

load('updated', '0.2.0', "CREATE EXTENSION sketches VERSION '0.2.0';");
is(wrong_rollups($node, 'updated'), '', 'before the update, they are read');
my $delete = refused_for_sliding_sums('updated', error_in('updated', 'ALTER EXTENSION sketches UPDATE'));
is(wrong_rollups($node, 'updated'), '', 'the others are converted, and that one is still read');
is($node->safe_psql('updated', 'SELECT rollup FROM rollup_status WHERE last_error IS NOT NULL'), 'sliding', 'rollup_status names it');
$node->safe_psql('updated', "$delete; CALL rollup_start('sliding')");
goes_on('updated');

load('restored', '0.2.0');
for (
	[ q{INSERT INTO readings (id, at) VALUES (0, '2026-01-02')}, 'a late row' ],
	[ 'UPDATE readings SET n = 0 WHERE id = 2', 'an update in sealed time' ],
	[ 'DROP TABLE later', 'losing unsealed rows' ],
	[ 'DROP VIEW plain', 'losing the sealed groups' ],
	[ 'CREATE TABLE back AS SELECT * FROM ever WHERE id = 5; ALTER TABLE readings ATTACH PARTITION back FOR VALUES FROM (MINVALUE) TO (\'2026-01-02\')', 'a partition that comes back' ],
	[ 'SET sketches.keep_history = off; DELETE FROM readings WHERE id = 2', 'erasing a sealed row' ],
	[ 'SET sketches.keep_history = off; TRUNCATE readings', 'erasing all rows' ],
	[ q{BEGIN; ALTER VIEW widened RENAME TO backup; CREATE VIEW widened AS SELECT count(*) FROM readings; CALL rollup_start('widened')}, 'a new view of its name' ],
	[ q{BEGIN; DO $$BEGIN EXECUTE 'CREATE VIEW twin AS ' || pg_get_viewdef('plain_rollup_query'); END$$; CALL rollup_start('twin')}, 'or of its query' ],
	[ q{CALL rollup_forget('plain', '-infinity')}, 'a new call' ])
{
	like(error_in('restored', $_->[0]), qr/Convert it first, with .*rollup_start/, "until they are converted, $_->[1] is refused");
}
$node->safe_psql('restored', "UPDATE $_ SET n = 7 WHERE id = 4; DELETE FROM $_ WHERE id = 9; INSERT INTO $_ SELECT * FROM $_ WHERE id = 14") for qw(readings ever);
is(wrong_rollups($node, 'restored'), '', 'other writes go on');
$node->safe_psql('restored', "CALL rollup_start('$_')") for qw(plain sketched widened);
$delete = refused_for_sliding_sums('restored', error_in('restored', q{CALL rollup_start('sliding')}));
$node->safe_psql('restored', "$delete; CALL rollup_start('sliding')");
is($node->safe_psql('restored', q{SELECT count(*) FROM pg_class WHERE relname ~ '_rollup_'}), 0, 'nothing is left of their old storage');
goes_on('restored');

# The manual's way to erase groups could delete the bound with them.
load('unbounded', '0.2.0');
$node->safe_psql('unbounded', q{DELETE FROM plain_rollup_sealed WHERE key_2 IS NULL; CALL rollup_start('plain')});
is(wrong_rollups($node, 'unbounded', 'plain'), '', 'sealed groups that have lost their bound count once');

load('current', '0.3.0');
goes_on('current');

done_testing();
