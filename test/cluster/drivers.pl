# Calls with bound parameters through psycopg, asyncpg, node-postgres and JDBC, and the programs in
# examples/drivers.
use strict;
use warnings;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

# JDBC has no Unix sockets, so one ordinary user may come by TCP. The zone is not UTC, so that a time
# read in the wrong one shows.
my $node = new_server('main');
$node->append_conf('postgresql.conf', "listen_addresses = '127.0.0.1'\ntimezone = 'Asia/Kolkata'");
unlink $node->data_dir . '/pg_hba.conf';
$node->append_conf('pg_hba.conf', "local all all trust\nhost postgres app 127.0.0.1/32 trust");
$node->restart;
my $url = "jdbc:postgresql://127.0.0.1:${\ $node->port}/postgres?user=app";

# Event i is i - 1 minutes before noon UTC. All of these sketches are still exact.
my %COLUMNS = (
	hll => [ 'sketch_hll(12, bigint)', 'hll_agg(i)' ],
	theta => [ 'sketch_theta(12, bigint)', 'theta_agg(i)' ],
	classic => [ 'sketch_classic_hll(17)', 'classic_hll_agg(i::bigint, 17)' ],
	cms => [ 'sketch_cms(2048, 5, bigint)', 'cms_agg(i % 10)' ],
	bloom => [ 'sketch_bloom(bigint)', 'bloom_agg(i)' ],
	topk => [ 'sketch_topk(10, text)', 'topk_agg(url)' ],
	quantile => [ 'sketch_quantile(0.01)', 'quantile_agg(i)' ],
	waits => [ 'sketch_quantile', q{quantile_agg(i * interval '1 s')} ],
	times => [ 'sketch_quantile', 'quantile_agg(at)' ],
	sums => [ 'sketch_sliding_sum', 'sliding_sum_agg(i, at)' ],
	placed => [ 'sketch_sliding_sum', 'sliding_sum_agg(i, i)' ],
	extremes => [ 'sketch_sliding_minmax', 'sliding_minmax_agg(i, at)' ],
	users => [ 'sketch_sliding_hll(bigint)', 'sliding_hll_agg(i % 7, at)' ],
	urls => [ 'sketch_sliding_cms(text)', 'sliding_cms_agg(url, at)' ]);
my @NAMES = sort keys %COLUMNS;

$node->safe_psql(
	'postgres', qq{
	CREATE ROLE app LOGIN;
	GRANT CREATE ON SCHEMA public TO app;
	SET ROLE app;
	CREATE TABLE t (${\ join ', ', map { "$_ $COLUMNS{$_}[0]" } @NAMES});
	INSERT INTO t SELECT ${\ join ', ', map { $COLUMNS{$_}[1] } @NAMES}
	FROM generate_series(1, 100) AS i, concat('/', i % 4) AS url,
	     LATERAL (SELECT timestamptz '2026-01-01 12:00Z' - (i - 1) * interval '1 min') AS e (at);
	CREATE TABLE written (LIKE t)});

my $NOON = 'time:2026-01-01T12:00:00+00:00';
my $LOCAL_NOON = 'local:2026-01-01T17:30:00';
my $NEEDS_STRING = qr/expected str, got/;
my $NEEDS_CAST = qr/does not exist.*explicit type cast/;

# Each has the SQL, its parameters as KIND:TEXT, and the first row or a pattern of the error. A driver's
# or a mode's name then gives what that one answers instead.
my @calls;
sub statement { push @calls, [@_]; return; }
sub ask { my $list = shift; return statement("SELECT $list FROM t", @_); }

# Sketches go out and in as the driver reads them, and as bytes. column:N is from this first row.
my $copied = join ', ', map { ($_, "${_}::bytea") } @NAMES;
ask($copied, [], $node->safe_psql('postgres', "SELECT $copied FROM t"));
my (%SKETCH, %BYTES);
for my $place (0 .. $#NAMES)
{
	my $name = $NAMES[$place];
	($SKETCH{$name}, $BYTES{$name}) = map { "column:$_" } 2 * $place, 2 * $place + 1;
	my $type = $COLUMNS{$name}[0] =~ s/\(.*//r;
	my ($sketch, $bytes) = ([ $SKETCH{$name} ], [ $BYTES{$name} ]);
	statement("INSERT INTO written ($name) VALUES (\$1) RETURNING $name = (SELECT $name FROM t)", $_, 'true',
		$_ == $bytes ? (asyncpg => $NEEDS_STRING) : ())
	  for $sketch, $bytes;
	ask("$name || \$1 = $name || $name", $sketch, 'true', psycopg_binary => $NEEDS_CAST);
	ask("$name || \$1::$type = $name || $name", $sketch, 'true');
	ask("$name || \$1::bytea::$type = $name || $name", $bytes, 'true');
}
my $hll_bytes = $BYTES{hll};
ask('hll_count(hll || $1)', [$hll_bytes], $NEEDS_CAST, asyncpg => $NEEDS_STRING, node => 100);
statement('INSERT INTO written (cms) VALUES ($1::bytea) RETURNING 1', [$hll_bytes], qr/sketch_hll/);
statement('INSERT INTO written (hll) VALUES ($1::bytea) RETURNING 1', ['bytes:00ff'], qr/sketch_hll/);
my $hex = 'string:' . $node->safe_psql('postgres', 'SELECT hll FROM t');
ask('hll_count(hll || $1)', [$hex], 100, map { $_ => qr/cannot join a sketch and text/ } 'jdbc', 'psycopg_binary');
ask('hll_count(hll || $1::sketch_hll)', [$hex], 100);
ask('cms_total(cms_add($1, 1, $2))', [ $SKETCH{cms}, 'int:3' ], 103, psycopg_binary => $NEEDS_CAST);
ask('quantile_at($1, $2::float8)', [ $SKETCH{quantile}, 'float:0.5' ], 50, psycopg_binary => $NEEDS_CAST);

# Adding and looking up. asyncpg is told that a value is text, and so takes only a string for it.
for (
	[ 'hll_count(hll_add(hll, #))', 100 ],
	[ 'theta_count(theta_add(theta, #))', 100 ],
	[ 'cms_count(cms_add(cms, #), 7)', 11 ],
	[ 'bloom_count(bloom_add(bloom, #))', 100 ],
	[ 'cms_count(cms, #)', 10 ],
	[ 'cms_bounds(cms, #)', '(10,10)' ],
	[ 'bloom_contains(bloom, #), bloom @> #', 'true|true' ])
{
	my ($call, $answer) = @$_;
	ask($call =~ s/#/\$1/gr, ['string:7'], $answer);
	ask($call =~ s/#/\$1/gr, [$_], $answer, asyncpg => $NEEDS_STRING) for 'int:7', 'float:7', 'decimal:7.00';
	ask($call =~ s/#/\$1::bigint/gr, ['int:7'], $answer);
}
ask('bloom @> $1::bigint, hll_count(hll_add(hll, $1::bigint))', ['int:101'], 'false|101');
# This hash follows the type, so only a cast makes the drivers agree.
ask('classic_hll_add(classic, $1::bigint) = classic', ['int:7'], 'true');
ask('classic_hll_add(classic, $1::bigint) = classic', ['int:101'], 'false');
ask('classic_hll_add(NULL, $1::bigint::classic_hll_hashval) = classic_hll_add(NULL, 4096::classic_hll_hashval)',
	['int:4096'], 'true');
ask('topk_count(topk, $1), topk_bounds(topk_add(topk, $1), $1)', ['string:/1'], '25|(26,26)');
statement('SELECT value, count FROM t, topk_items(topk_add(topk, $1), $2)', [ 'string:/2', 'int:1' ], '/2|26');

# Each kind of value is the one that SQL has, and is told from its neighbour.
for (
	[ 'bigint', 'long:9007199254740993', '9007199254740993', '9007199254740992' ],
	[ 'float8', 'float:0.1', '0.1', '0.10000000000000002' ],
	[ 'numeric', 'decimal:19.90', '19.9', '19.91' ],
	[ 'boolean', 'bool:true', 'true', 'false' ],
	[ 'uuid', map { "${_}eebc99-9c0b-4ef8-bb6d-6bb9bd380a11" } 'uuid:a0', 'a0', 'a1' ],
	[ 'date', 'date:2026-01-02', '2026-01-02', '2026-01-01' ],
	[ 'timestamptz', $NOON, '2026-01-01 12:00Z', '2026-01-01 12:00' ],
	[ 'timestamp', $LOCAL_NOON, '2026-01-01 17:30', '2026-01-01 12:00' ],
	[ 'interval', 'seconds:90', '1.5 min', '1 min' ],
	[ 'bigint[]', 'ints:1,2', '{1,2}', '{2,1}' ],
	[ 'bytea', 'bytes:6162', 'ab', 'ac' ])
{
	my ($type, $parameter, @values) = @$_;
	my @filters = map { "bloom_add(NULL, '$_'::$type)" } @values;
	ask(join(', ', map { "$_ @> \$1" } @filters), [$parameter], 'true|false', asyncpg => $NEEDS_STRING);
	ask("bloom_add(NULL, \$1::$type) = $filters[0]", [$parameter], 'true');
}

ask(q{bloom_add(NULL, (7, 'a'::text)) @> ($1, $2)}, [ 'int:7', 'string:a' ], qr/could not determine data type/,
	map { $_ => 'true' } 'jdbc', 'psycopg_binary');
ask(q{bloom_add(NULL, (7, timestamp '2026-01-01 17:30')) @> (7, $1)}, [$LOCAL_NOON], qr/could not determine data type/,
	psycopg => 'true');
ask(q{bloom_add(NULL, (7, 'a'::text)) @> ($1::int, $2::text)}, [ 'int:7', 'string:a' ], 'true');

# As for =, a double is not the real that prints alike.
ask('bloom_add(NULL, 19.9::real) @> $1', ['float:19.9'], 'false', asyncpg => $NEEDS_STRING, node => 'true');
ask('bloom_add(NULL, 19.9::real) @> $1::real', ['float:19.9'], 'true');

# node-postgres sends a Buffer's bytes for the text that the server expects. These spell \x41.
my $escaped = q{bloom_add(NULL, '\x5c783431'::bytea)};
ask("$escaped @> \$1", ['bytes:5c783431'], 'true', asyncpg => $NEEDS_STRING, node => 'false');
ask("$escaped @> \$1::bytea", ['bytes:5c783431'], 'true');

# An untyped first value is a string, which a typed column refuses.
statement('INSERT INTO written (hll) VALUES (hll_add(NULL, $1)) RETURNING hll_count(hll)', ['int:7'], 1,
	asyncpg => $NEEDS_STRING, node => qr/string/);

# Weights.
for my $call (
	'cms_total(cms_add(cms, 1, #)) - 100', 'cms_total(cms_add(NULL, 1, #))',
	'topk_total(topk_add(topk, \'a\', #)) - 100', 'topk_total(topk_add(NULL, \'a\', weight => #))',
	'quantile_count(quantile_add(quantile, 1, #)) - 100', 'quantile_count(quantile_add(NULL, \'1\', #))',
	'sliding_sum(sliding_add(sliding_sum_new(), #, 1), 1, 1)', 'sliding_sum(sliding_sum_agg(#, 1), 1, 1)',
	'sliding_sum(sliding_sum_agg(#, now()), \'1 s\')', 'quantile_count(quantile_weighted_agg(1, #))',
	'sliding_sum(sliding_sum_agg(#, 1, 0.1), 1, 1)', 'quantile_count(quantile_weighted_agg(now(), #, 0.1))')
{
	ask(($call =~ s/#/\$1/r) . ', $1 / 2', ['int:3'], '3|1');
	ask($call =~ s/#/\$1/r, ['long:9007199254740993'], '9007199254740993');
}
for my $family ('cms', 'topk')
{
	ask("${family}_total(${family}_weighted_agg(1, \$1))", ['int:3'], 3, asyncpg => $NEEDS_STRING);
	ask("${family}_total(${family}_weighted_agg(1, \$1::numeric))", ['int:3'], 3);
}
ask('cms_total(cms_weighted_agg(1, $1))', ['string:12345678'], 12345678, map { $_ => $NEEDS_CAST } 'jdbc', 'psycopg_binary');
for my $call ('quantile_weighted_agg(now(), #)', 'quantile_add(NULL, now(), #)')
{
	ask("quantile_count($call)" =~ s/#/\$1/r, ['int:3'], 3, map { $_ => qr/is not unique/ } 'asyncpg', 'node');
	ask("quantile_count($call)" =~ s/#/\$1::numeric/r, ['int:3'], 3);
}
ask('quantile_count(quantile_add(times, now(), $1))', ['int:3'], 103);
ask('cms_total(cms_add(cms, 1, $1::numeric))', ['decimal:3.00'], 103);
ask('cms_total(cms_add(cms, 1, $1::numeric))', ['float:2.5'], qr/must be a whole number/);
# asyncpg truncates whatever it sends as a bigint.
ask('cms_total(cms_add(cms, 1, $1))', ['float:2.5'], qr/must be a whole number/,
	asyncpg => 102, node => qr/invalid input syntax for type bigint/);

# Percentiles.
ask('quantile_at(quantile, $1), quantile_bounds(quantile, $1)', ['float:0.5'], '50|(50,50)');
ask('quantile_at(quantile, $1)', $_->[0], $_->[1]) for [ ['int:1'], 100 ], [ ['decimal:0.99'], 99 ];
ask('quantile_at(quantile, $1)', ['string:0.5'], 50, asyncpg => qr/must be real number/);
ask('quantile_at(quantile, $1::text)', ['string:0.5'], 50);
ask('quantile_at(quantile, $1::text)', ['string:{0.5,0.99}'], qr/Cast it to an array, as in \$1::float8\[\]/);
ask('quantile_at(quantile, $1)', ['floats:0.5,0.99'], '{50,99}',
	asyncpg => qr/must be real number/, node => qr/invalid input syntax for type double precision/);
ask('quantile_at(quantile, $1::float8[])', ['floats:0.5,0.99'], '{50,99}');
ask('quantile_rank(quantile, $1), quantile_count(quantile, $1, $2)', [ 'int:25', 'float:30.5' ], '0.25|6');
ask('quantile_avg(quantile, $1, $2)', [ 'int:0', 'float:0.1' ], 5.5);
ask('quantile_max(quantile_add(quantile, $1))', ['float:100.5'], 100.5);
statement('SELECT sum(count) FROM t, quantile_histogram(quantile, $1)', ['int:4'], 100);
ask('quantile_at(waits, $1, NULL::interval), quantile_at(times, $1, NULL::timestamptz)', ['float:1'], '100|1767268800');
ask('quantile_rank(waits, $1)', ['seconds:25'], 0.25,
	asyncpg => qr/must be real number/, node => qr/invalid input syntax for type double precision/);
ask('quantile_rank(waits, $1::interval)', ['seconds:25'], 0.25);
ask('quantile_count(times, $1::timestamptz, $1::timestamptz)', [$_], 1) for $NOON, $LOCAL_NOON;
ask('quantile_rank(times, $1)', [$LOCAL_NOON], qr/(timestamptz|double precision|real number)/);

# Bounds, as a row and as columns.
ask('hll_bounds(hll, $1), theta_bounds(theta, $1), (bloom_bounds(bloom, $1)).low', ['float:0.9'], '(100,100)|(100,100)|100');
statement('SELECT low, high FROM t, cms_bounds(cms, $1::int, $2)', [ 'int:7', 'float:0.9' ], '10|10');

# Spans. Two untyped arguments may be positions, so asyncpg is told that they are text.
for (
	[ 'sliding_count(sums, #)', 10, 0 ],
	[ 'sliding_sum_bounds(sums, #)', '(55,55)', '(0,0)' ],
	[ 'sliding_max(extremes, #) IS NOT DISTINCT FROM 10', 'true', 'false' ],
	[ 'sliding_distinct(users, #)', 7, 0 ],
	[ 'sliding_frequency(urls, \'/1\', #)', 3, 0 ],
	[ 'sliding_info(sliding_trim(sums, #)) ->> \'trimmed_through\' IS NOT NULL', 'true', 'true' ])
{
	my ($call, $at_noon, $now) = @$_;
	for my $as_of ($NOON, $LOCAL_NOON)
	{
		ask($call =~ s/#/\$1, \$2/r, [ $_, $as_of ], $at_noon, asyncpg => $NEEDS_STRING)
		  for 'seconds:600', 'string:10 minutes';
		ask($call =~ s/#/\$1::interval, \$2/r, [ 'seconds:600', $as_of ], $at_noon);
	}
	ask($call =~ s/#/\$1, \$2/r, [ 'string:10 minutes', 'string:2026-01-01 12:00Z' ], $at_noon);
	ask($call =~ s/#/\$1/r, ['seconds:600'], $now);
	ask($call =~ s/#/\$1/r, ['string:10 minutes'], $now, asyncpg => qr/invalid input for query argument/);
}
# A time that starts a span must never pass for its length.
for my $start ('time:2026-01-01T11:50:00+00:00', 'local:2026-01-01T17:20:00')
{
	my $no_interval = qr/invalid input syntax for type interval/;
	my @untyped = (node => $no_interval, $start =~ /^local/ ? (jdbc => $no_interval) : ());
	ask('sliding_count(sums, $1)', [$start], 10, @untyped, asyncpg => qr/invalid input for query argument/);
	ask('sliding_count(sums, $1, $2)', [ $start, $NOON ], 10, @untyped, asyncpg => $NEEDS_STRING);
	ask('sliding_count(sums, $1::timestamptz, $2)', [ $start, $NOON ], 10);
}
ask('sliding_count(sums, $1, $2)', [ 'int:600', $NOON ], $NEEDS_CAST, asyncpg => $NEEDS_STRING, node => 10);
ask('sliding_sum(placed, $1, $2)', [ 'int:2', 'int:100' ], 199, asyncpg => $NEEDS_STRING);
ask('sliding_sum(placed, $1::bigint, $2)', [ 'int:2', 'int:100' ], 199);

# Events.
my $minute = q{'1 minute', '2026-01-01 12:00Z'};
for (
	[ "sliding_sum(sliding_add(sums, \$1, #), $minute)", 'int:5', 6 ],
	[ "sliding_max(sliding_add(extremes, \$1, #), $minute)", 'float:2.5', 2.5 ],
	[ "sliding_distinct(sliding_add(users, \$1, #), $minute)", 'string:8', 2 ],
	[ "sliding_frequency(sliding_add(urls, \$1, #), \$1, $minute)", 'string:/1', 2 ])
{
	my ($call, $value, $answer) = @$_;
	for my $at ($NOON, $LOCAL_NOON)
	{
		ask($call =~ s/#/\$2/r, [ $value, $at ], $answer, asyncpg => $NEEDS_STRING);
		ask($call =~ s/#/\$2::timestamptz/r, [ $value, $at ], $answer);
	}
}
ask('sliding_count(sliding_add(placed, $1), 1, 100)', ['int:100'], 2, asyncpg => $NEEDS_STRING);

sub output_of
{
	my ($command, $input) = @_;
	my ($output, $errors);
	local @ENV{qw(PGHOST PGPORT PGUSER PGDATABASE TZ)} = ('127.0.0.1', $node->port, 'app', 'postgres', 'Asia/Kolkata');
	IPC::Run::run($command, '<', \$input, '>', \$output, '2>', \$errors) or die "@$command failed: $errors";
	return $output;
}

my @python = ('/usr/bin/python3', '-B');
# These options make it start sooner.
my @java = ('java', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', '/usr/share/java/postgresql.jar');
my $here = "$FindBin::RealBin/drivers";
my %MODES = (
	(map { $_ => [ @python, "$here/calls.py", $_ ] } qw(psycopg psycopg_text psycopg_binary asyncpg)),
	node => [ 'node', "$here/calls.js" ],
	jdbc_text => [ @java, "$here/Calls.java", "$url&binaryTransfer=false" ],
	jdbc_binary => [ @java, "$here/Calls.java", "$url&prepareThreshold=-1" ]);

my $input = join '', map { join("\t", $_->[0], @{ $_->[1] }) . "\n" } @calls;
for my $mode (sort keys %MODES)
{
	my @answers = split /\n/, output_of($MODES{$mode}, $input);
	is(scalar @answers, scalar @calls, "$mode makes every call");
	for (@calls)
	{
		my ($sql, $parameters, $usual, %instead) = @$_;
		my $expected = $instead{$mode} // $instead{ $mode =~ s/_.*//r } // $usual;
		my ($answer, $label) = (shift @answers, "$mode: $sql with (@$parameters)");
		ref $expected ? like($answer, qr/^(?=error: ).*?$expected/, $label) : is($answer, $expected, $label);
	}
}

my $examples = "$FindBin::RealBin/../examples/drivers";
for ([ 'with_psycopg.py', @python ], [ 'with_asyncpg.py', @python ], [ 'with_node_postgres.cjs', 'node' ], [ 'WithJdbc.java', @java ])
{
	my ($program, @command) = @$_;
	$node->safe_psql('postgres', 'SET ROLE app; DROP TABLE IF EXISTS pages;' . slurp_file("$examples/pages.sql"));
	is(output_of([ @command, "$examples/$program", $url ], ''), slurp_file("$examples/$program" =~ s/\w+$/out/r), $program);
}

done_testing();
