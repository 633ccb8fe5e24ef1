# Memory stays flat over a million calls in one connection, for each type.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'jit = off');
$node->safe_psql(
	'postgres', qq{
	CREATE TABLE events AS ${\ generate_events(1, 1000)};
	CREATE TABLE rollup AS ${\ rollup_query('(SELECT * FROM events WHERE site = 0)')};

	-- The process's private memory in kB, which also counts what bypasses the memory contexts.
	CREATE FUNCTION memory_kb() RETURNS bigint LANGUAGE sql AS \$\$
		SELECT substring(pg_read_file('/proc/self/status', 0, 4096) FROM 'RssAnon:\\s*(\\d+)')::bigint
	\$\$;

	CREATE FUNCTION growth_kb(query text, fails boolean) RETURNS bigint LANGUAGE plpgsql AS \$\$
	DECLARE
		before bigint;
	BEGIN
		FOR run IN -100 .. 3000 LOOP
			IF run = 0 THEN before := memory_kb(); END IF;
			BEGIN
				EXECUTE query;
				ASSERT NOT fails;
			EXCEPTION WHEN data_exception OR data_corrupted THEN
				IF NOT fails THEN RAISE; END IF;
			END;
		END LOOP;
		RETURN memory_kb() - before;
	END \$\$});

# The smallest allocation, leaked once a call, would come to many times this.
my $LIMIT_KB = 512;

sub stays_flat
{
	my ($query, $label) = @_;
	my $growth = $node->safe_psql('postgres', $query);
	ok($growth =~ /^-?\d+$/ && $growth < $LIMIT_KB, $label) or diag "grew by '$growth' kB";
	return;
}

for my $sketch (@SKETCHES)
{
	my $name = $sketch->{name};
	my $add = $sketch->{add} =~ s/\bS\b/$name/r;
	my $ask = $sketch->{ask} =~ s/\bS\b/($add || $name)/r;

	# Three calls a row: add, merge and ask. Memory is read within the statement, whose end would
	# free a leak into the query's own context.
	stays_flat(
		qq{
		SELECT max(kb) - min(kb) FROM (
			SELECT CASE WHEN $ask IS NOT NULL AND n % 20000 = 0 THEN memory_kb() END AS kb
			FROM (SELECT row_number() OVER () AS n, *
			      FROM generate_series(1, 340), events, rollup) AS calls OFFSET 0
		) AS samples HAVING count(kb) = 17},
		"$name: a million calls in one statement");

	stays_flat(
		qq{SELECT growth_kb(\$\$SELECT $sketch->{merge}(s) FROM (SELECT $sketch->{build} AS s
			FROM (SELECT * FROM events LIMIT 3) AS e) AS part\$\$, false)},
		"$name: many statements");

	stays_flat(
		qq{SELECT growth_kb(\$\$SELECT substr(${name}::bytea, 1, length(${name}::bytea) - 1)::sketch_$name
			FROM rollup\$\$, true)},
		"$name: many errors");
}

done_testing();
