# No code of a user's runs as any role but the rollup's owner. The user here owns the database and
# the extension, and is no superuser.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => 'autovacuum = off');
$node->safe_psql('postgres', 'CREATE ROLE ordinary; CREATE DATABASE owned OWNER ordinary');

sub as_superuser { return $node->safe_psql('owned', @_) }
sub as_owner { return as_superuser("SET SESSION AUTHORIZATION ordinary; $_[0]") }
sub error_as_owner { return ($node->psql('owned', "SET SESSION AUTHORIZATION ordinary; $_[0]"))[2] }

as_owner(
	q{CREATE EXTENSION sketches;
	CREATE FUNCTION probe(n int) RETURNS int LANGUAGE plpgsql IMMUTABLE AS $$
	BEGIN RAISE LOG 'the probe runs as %', current_user; RETURN n; END $$;
	CREATE DOMAIN probed AS int CHECK (public.probe(VALUE) > 0);
	CREATE TABLE events (day date, n int, users sketch_hll)});

# The owner can add any object of their own to the extension. That makes it none of ours.
for (
	[ 'a name that is SQL', q{"('{1}'::public.probed[])[1]+key"}, 'n', 'int', 'sfunc = int4pl, stype = int' ],
	[ 'one of our names', 'hll_merge_agg', 'n', 'int', 'sfunc = int4mi, stype = int' ],
	[ 'the name of the estimate', 'hll_count_distinct', 'n', 'int', 'sfunc = int4mi, stype = int' ],
	[ 'one of our steps', 'merged', 'users', 'sketch_hll', 'sfunc = sketches_internal.sketches_hll_merge_step, stype = sketch_hll' ])
{
	my ($label, $name, $column, $type, $definition) = @$_;
	like(
		error_as_owner(
			qq{BEGIN; CREATE AGGREGATE $name($type) ($definition); ALTER EXTENSION sketches ADD AGGREGATE $name($type);
			CREATE VIEW daily AS SELECT day, $name($column) AS total FROM events GROUP BY 1; CALL rollup_start('daily');
			INSERT INTO events VALUES ('2026-01-01', 1); CALL rollup_compact('daily')}),
		qr/cannot be a rollup: the results of .* cannot be merged/,
		"an added aggregate with $label is refused");
}
like(
	error_as_owner(
		q{BEGIN; CREATE FUNCTION lucky() RETURNS float8 LANGUAGE plpgsql AS 'BEGIN RETURN random(); END';
		ALTER EXTENSION sketches ADD FUNCTION lucky();
		CREATE VIEW daily AS SELECT count(*) * lucky() FROM events; CALL rollup_start('daily')}),
	qr/lucky\(\) depends on the session or the clock/,
	'an added function must be immutable too');
is( as_owner(
		q{BEGIN; CREATE FUNCTION scaled(n int) RETURNS int LANGUAGE sql IMMUTABLE RETURN n;
		ALTER EXTENSION sketches ADD FUNCTION scaled(int);
		CREATE VIEW daily AS SELECT sum(scaled(n)) FROM events; CALL rollup_start('daily');
		INSERT INTO events VALUES ('2026-01-01', 1);
		CREATE OR REPLACE FUNCTION scaled(n int) RETURNS int LANGUAGE sql IMMUTABLE RETURN 10 * n;
		TABLE daily}),
	10,
	'and replacing it has the groups computed again');

# The probe is in every place of the query and of the storage that its owner can put code in.
as_owner(
	q{CREATE VIEW daily AS
	SELECT day, probe(n % 2) AS odd, sum(probe(n)::probed), hll_agg(n + probe(0)) FROM events WHERE probe(n) > 0 GROUP BY 1, 2});
as_superuser(q{CALL rollup_start('daily')});
as_owner(
	join '', map {
		qq{DROP INDEX sketches_storage.public_daily_${_}_level_hash_idx;
		CREATE INDEX ON sketches_storage.public_daily_$_ (level, hash) WHERE level < probe(9);
		CREATE INDEX ON sketches_storage.public_daily_$_ (probe(level));}
	} qw(parts history));
my $fill = q{INSERT INTO events SELECT date '2026-01-01' + i % 3, i FROM generate_series(1, 200) AS i};
as_superuser($_) for $fill, 'DELETE FROM events WHERE n = 1';
ok($node->poll_query_until('owned', 'SELECT pending = 0 FROM rollup_status'), 'the worker compacts');
as_superuser($_)
  for q{CALL rollup_seal('daily', '2026-01-02')}, $fill, q{CALL rollup_compact('daily')}, 'TRUNCATE events', $fill,
  q{CALL rollup_forget('daily', keys => '{"odd": 7}')}, q{CALL rollup_compact('daily', true)};
is(as_superuser('SELECT sum(sum) FROM daily'), 6633 + 6633 + 20100, 'a superuser reads it');

# The other way round: the table's owner must not get code run by a superuser's rollup.
as_superuser(q{CALL rollup_stop('daily', true); DROP VIEW daily; CREATE VIEW dba AS SELECT day, sum(1::float8) AS count FROM events WHERE n > abs(-1) GROUP BY 1;
	CALL rollup_start('dba'); GRANT SELECT ON dba TO ordinary});
my $deleted = 0;

# Each in a new connection, since the server keeps an index's predicate once it has planned with it.
sub read_stale_after
{
	as_owner("$_[0]; DELETE FROM events WHERE n = ${\ (++$deleted + 1)}");
	return $node->psql('owned', 'SET SESSION AUTHORIZATION ordinary; SELECT sum(count) FROM dba');
}
my $REFUSAL = qr/a rollup will not run public.probe\(integer\) as its owner/;
like((read_stale_after('CREATE INDEX sly ON events (n) WHERE n > probe(0)'))[2], $REFUSAL, "an index's predicate is refused");
like((read_stale_after('DROP INDEX sly; CREATE STATISTICS sly ON (n + probe(0)) FROM events'))[2], $REFUSAL, 'and so are statistics');
is((read_stale_after('DROP STATISTICS sly; CREATE INDEX ON events (probe(n)) WHERE n > abs(-5)'))[1], 196,
	'an index that has no constant call of it does no harm');

# Where only a partition has such an owner, a query on the table does without the rollup.
as_superuser(
	q{CREATE TABLE timed (at timestamp, n int) PARTITION BY RANGE (at); CREATE TABLE theirs PARTITION OF timed DEFAULT;
	INSERT INTO timed SELECT timestamp '2026-01-01' + i * interval '1 min', i FROM generate_series(1, 100000) AS i;
	CREATE INDEX ON timed (at); ANALYZE timed; GRANT SELECT ON timed TO ordinary; ALTER TABLE theirs OWNER TO ordinary;
	CREATE VIEW by_day AS SELECT date_trunc('day', at), count(*) FROM timed GROUP BY 1; CALL rollup_start('by_day')});
my $RAGGED = q{SELECT count(*) FROM timed WHERE at > '2026-01-01 01:40'};
like(as_owner("SET sketches.enable_rollups = on; EXPLAIN $RAGGED"), qr/by_day/, 'the rollup serves the table');
as_owner('CREATE INDEX ON theirs (n) WHERE n > probe(0)');
for my $query ($RAGGED, $RAGGED =~ s/('.*')/(SELECT timestamp $1)/r)
{
	is(as_owner("SET sketches.enable_rollups = on; $query"), 99900, "with such an index, $query");
}

my %roles = map { $_ => 1 } slurp_file($node->logfile) =~ /LOG: +the probe runs as (\S+)/g;
is(join(', ', sort keys %roles), 'ordinary', 'all of its code ran as the owner');

done_testing();
