# Text is hashed as UTF-8, whatever the database's encoding and the session's settings.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
for my $encoding (qw(UTF8 LATIN1 SQL_ASCII))
{
	$node->safe_psql('postgres', "CREATE DATABASE $encoding ENCODING $encoding TEMPLATE template0");
	$node->safe_psql(lc $encoding, 'CREATE EXTENSION sketches');
}

# "a" with a grave accent.
my $in_utf8 = q{SELECT topk_agg(E'\xc3\xa0'::text)};
my $in_latin1 = q{SELECT topk_agg(E'\xe0'::text)};
my $sketch = $node->safe_psql('utf8', $in_utf8);

is($node->safe_psql('latin1', $in_latin1), $sketch, 'LATIN1 is converted');
# This conversion fails if it is called, since its function is for another encoding.
is( $node->safe_psql(
		'latin1', qq{
		CREATE DEFAULT CONVERSION public.other FOR 'LATIN2' TO 'UTF8' FROM iso8859_to_utf8;
		UPDATE pg_conversion SET conforencoding = pg_char_to_encoding('LATIN1') WHERE conname = 'other';
		SET search_path = public, pg_catalog;
		$in_latin1}),
	$sketch,
	'not by a conversion that search_path finds');
is($node->safe_psql('sql_ascii', $in_utf8), $sketch, 'SQL_ASCII is taken as UTF-8');
like(
	($node->psql('sql_ascii', $in_latin1))[2],
	qr/invalid byte sequence for encoding "UTF8"/,
	'and refused if it is not');

done_testing();
