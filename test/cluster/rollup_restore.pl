# Every kind of dump brings a rollup back, with its history.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
my $folder = $node->basedir;
my $TABLES = qq{
	CREATE TABLE events ($EVENT_COLUMNS) PARTITION BY RANGE (at);
	CREATE TABLE a_morning PARTITION OF events FOR VALUES FROM (MINVALUE) TO ('2026-01-01 04:00Z');
	CREATE TABLE z_rest PARTITION OF events DEFAULT;
	CREATE TABLE typed (users sketch_hll(14, uuid), hits sketch_cms(64, 2, 'text[]'), took sketch_quantile(0.001, interval));
	CREATE TABLE kept ($EVENT_COLUMNS)};

# The partitions sort before and after the rollup's view. Both have lost some of their sealed rows.
my $BOUND = q{'2026-01-01 08:30Z'};
my $ORACLE = 'CREATE OR REPLACE VIEW oracle AS ' . $DAILY_QUERY =~ s/events/(TABLE events UNION ALL TABLE kept) AS e/r;
$node->safe_psql('postgres', "CREATE ROLE keeper; CREATE DATABASE origin OWNER keeper");
$node->safe_psql(
	'origin', qq{
	SET ROLE keeper; CREATE EXTENSION sketches;
	$TABLES; INSERT INTO events ${\ generate_events(1, 3000)};
	CREATE VIEW daily AS $DAILY_QUERY; $ORACLE; CALL rollup_start('daily');
	CALL rollup_seal('daily', $BOUND);
	INSERT INTO events ${\ generate_events(3001, 3020)};
	WITH gone AS (DELETE FROM events WHERE at < $BOUND AND id % 2 = 0 RETURNING *) INSERT INTO kept TABLE gone;
	DELETE FROM events WHERE id = 1});

sub dump_to
{
	my ($name, @options) = @_;
	$node->command_ok([ 'pg_dump', '--no-sync', '--file' => "$folder/$name", @options, 'origin' ], "pg_dump @options");
	return "$folder/$name";
}

sub load { return $node->psql($_[0], slurp_file($_[1])) }

sub restored
{
	my ($database, $restore) = @_;
	$node->safe_psql('postgres', "CREATE DATABASE $database OWNER keeper");
	my $error = $restore->($database);
	is($error, '', "$database: no error");
	daily_is_right($node, "$database: the rollup is back", $database);
	$node->safe_psql(
		$database, qq{
		INSERT INTO events ${\ generate_events(4001, 4100)};
		DELETE FROM events WHERE at > $BOUND AND id < 100;
		WITH gone AS (DELETE FROM events WHERE at < $BOUND RETURNING *) INSERT INTO kept TABLE gone;
		CALL rollup_compact('daily')});
	daily_is_right($node, "$database: it follows its table, and is sealed", $database);
	is( $node->safe_psql(
			$database, q{DROP VIEW daily; CALL rollup_drop_history('daily');
			SELECT (SELECT count(*) FROM pg_class WHERE relnamespace = 'sketches_storage'::regnamespace) + (SELECT count(*) FROM pg_trigger)}),
		0,
		"$database: it leaves only its history behind");
	return;
}

sub errors_of { return join '', map { (load($_[0], $_))[2] } @_[ 1 .. $#_ ] }

sub pg_restore
{
	my ($database, @options) = @_;
	my (undef, $error) = run_command([ 'pg_restore', '--dbname' => $node->connstr($database), @options ]);
	return $error;
}

my $plain = dump_to('plain');
my $archive = dump_to('archive', '--format=directory');
my $schema = dump_to('schema', '--schema-only');
my $data = dump_to('data', '--data-only');
restored('plain', sub { errors_of($_[0], $plain) });
restored('parallel', sub { pg_restore($_[0], '--jobs=4', $archive) });
restored('as_one', sub { pg_restore($_[0], '--single-transaction', '--no-owner', '--role=keeper', $archive) });
restored('cleaned', sub { pg_restore($_[0], $archive) . pg_restore($_[0], '--clean', '--if-exists', $archive) });
restored('by_section', sub { join '', map { pg_restore($_[0], "--section=$_", $archive) } qw(pre-data data post-data) });
restored('apart', sub { errors_of($_[0], $schema, $data) });
restored('apart_inserts', sub { errors_of($_[0], $schema, dump_to('inserts', '--data-only', '--rows-per-insert=50')) });
restored('apart_parallel', sub { errors_of($_[0], $schema) . pg_restore($_[0], '--data-only', '--jobs=4', $archive) });
my $rows = dump_to('only_rows', '--data-only', '--exclude-schema=sketches_storage');
my $history = dump_to('only_history', '--data-only', '--schema=sketches_storage');
restored('history_first', sub { errors_of($_[0], $schema, $history, $rows) });
restored('history_last', sub { errors_of($_[0], $schema, $rows, $history) });
restored('cleaned_strictly', sub { errors_of($_[0], $plain, dump_to('clean', '--clean')) });

# Nothing depends on the settings that a dump begins with.
sub edited { return slurp_file($_[0]) =~ s/^(SET |SELECT pg_catalog.set_config).*//mgr }
restored('edited', sub { ($node->psql($_[0], 'SET client_min_messages = warning; ' . edited($plain)))[2] });
restored('edited_apart', sub { errors_of($_[0], $schema) . ($node->psql($_[0], edited($data)))[2] });

restored(
	'by_owner',
	sub {
		my $dump = dump_to('owners', '--role=keeper', '--format=custom');
		return pg_restore($_[0], '--role=keeper', $dump) . pg_restore($_[0], '--role=keeper', '--clean', $dump);
	});

my $public = dump_to('public', '--schema=public');
sub load_schemas
{
	my ($database, @dumps) = @_;
	$node->safe_psql($database, 'CREATE EXTENSION sketches');
	return join '', map { ($node->psql($database, slurp_file($_) =~ s/^(CREATE|ALTER|COMMENT ON) SCHEMA .*//mgr))[2] } @dumps;
}
restored('both_schemas', sub { load_schemas($_[0], dump_to('both', '--schema=public', '--schema=sketches_storage')) });
restored('storage_later', sub { load_schemas($_[0], $public, dump_to('storage', '--schema=sketches_storage')) });
restored('apart_untriggered',
	sub { errors_of($_[0], $schema) . pg_restore($_[0], '--data-only', '--disable-triggers', $archive) });
restored(
	'migrated',
	sub {
		$node->safe_psql($_[0],
			"CREATE EXTENSION sketches; $TABLES; CREATE VIEW daily AS $DAILY_QUERY; $ORACLE; CALL rollup_start('daily')");
		return errors_of($_[0], $data);
	});

restored(
	'reloaded',
	sub {
		errors_of($_[0], $plain);
		$node->safe_psql($_[0], q{TRUNCATE events, kept; CALL rollup_forget('daily', '-infinity')});
		return errors_of($_[0], $data);
	});

$node->safe_psql('postgres', 'CREATE ROLE onlooker; CREATE DATABASE generous');
$node->safe_psql('generous', 'ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO onlooker');
is(errors_of('generous', $plain), '', 'a database with default privileges takes the dump');
is( $node->safe_psql(
		'generous', q{SELECT count(*) FILTER (WHERE has_table_privilege('onlooker', oid, 'SELECT')), count(*)
		FROM pg_class WHERE relnamespace = 'sketches_storage'::regnamespace AND relkind <> 'i'}),
	'0|4',
	'and they do not reach the storage');

# A partition whose concurrent detach was cancelled has its rows in history, and is dumped as attached.
$node->safe_psql('postgres', 'CREATE DATABASE pending; CREATE DATABASE was_pending');
$node->safe_psql(
	'pending', q{
	CREATE EXTENSION sketches; CREATE TABLE days (day date) PARTITION BY LIST (day);
	CREATE TABLE leaving PARTITION OF days FOR VALUES IN ('2026-01-01'); INSERT INTO days VALUES ('2026-01-01'), ('2026-01-01');
	CREATE VIEW by_day AS SELECT day, count(*) FROM days GROUP BY 1; CALL rollup_start('by_day'); CALL rollup_seal('by_day', 'infinity')});
my $reader = $node->background_psql('pending');
$reader->query_safe('BEGIN; LOCK ONLY days IN ACCESS SHARE MODE');
my $detacher = $node->background_psql('pending', on_error_stop => 0);
$detacher->query_until(qr/detaching/, "\\echo detaching\nALTER TABLE days DETACH PARTITION leaving CONCURRENTLY;\n");
$node->poll_query_until('pending', 'SELECT inhdetachpending FROM pg_inherits') or die 'the detach has not begun';
$node->safe_psql('pending', q{SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE query ~ '^ALTER TABLE days'});
$detacher->{run}->finish;
$reader->quit;
my $COUNT = 'SELECT count FROM by_day';
is(($node->psql('was_pending', (run_command([ 'pg_dump', $node->connstr('pending') ]))[0]))[2], '', 'a pending detach is restored');
my ($finishing) = ($node->psql('was_pending', $COUNT))[2] =~ /Finish that with (.*)\./;
is($finishing, 'ALTER TABLE public.days DETACH PARTITION public.leaving', 'a read says how to finish it');
is($node->safe_psql('was_pending', "DELETE FROM leaving WHERE ctid = '(0,1)'; $finishing; $COUNT"), 2, 'and then its rows count once');
is($node->safe_psql('pending', "$COUNT; BEGIN; TRUNCATE leaving; COMMIT; $COUNT; ALTER TABLE days DETACH PARTITION leaving FINALIZE; $COUNT"),
	"2\n2\n2", 'as they do if it is truncated while it is pending');

restored('updated',
	sub { errors_of($_[0], $plain) . ($node->psql($_[0], q{ALTER EXTENSION sketches UPDATE TO 'next'}))[2] });

$node->safe_psql('postgres', 'CREATE DATABASE filled');
errors_of('filled', $plain);
my $MODIFIERS = q{SELECT array_agg(atttypmod ORDER BY attnum) FROM pg_attribute WHERE attrelid = 'typed'::regclass AND attnum > 0};
is($node->safe_psql('filled', $MODIFIERS), $node->safe_psql('origin', $MODIFIERS), 'typed columns come back too');
is($node->safe_psql('filled', 'SELECT stale FROM rollup_status'), 0, 'a whole restore fills the rollup');

$node->safe_psql('origin', q{
	CREATE TABLE days (day int) PARTITION BY LIST (day); CREATE TABLE one_day PARTITION OF days DEFAULT;
	INSERT INTO days VALUES (1), (1); CREATE VIEW total AS SELECT count(*) FROM days; CALL rollup_start('total')});
is(errors_of('origin', dump_to('partition', '--clean', '--table=one_day')), '', 'one partition is restored over itself');
is($node->safe_psql('origin', 'TABLE total; INSERT INTO one_day VALUES (2); TABLE total'), "2\n3", 'and counts once');
$node->safe_psql('origin', 'DROP TABLE days CASCADE');

# The grant that lets this owner read the table comes last in a dump.
$node->safe_psql('postgres', 'CREATE ROLE analyst; CREATE DATABASE granted; CREATE DATABASE regranted');
$node->safe_psql('granted', q{
	CREATE EXTENSION sketches; CREATE TABLE visits AS SELECT date '2026-01-01' AS day; GRANT SELECT ON visits TO analyst;
	CREATE VIEW total AS SELECT day, count(*) FROM visits GROUP BY 1; ALTER VIEW total OWNER TO analyst;
	CALL rollup_start('total'); CALL rollup_seal('total', '2026-02-01'); DELETE FROM visits});
is($node->safe_psql('regranted', (run_command([ 'pg_dump', $node->connstr('granted') ]))[0] . "\nSELECT count FROM public.total") =~ s/\s//gr,
	1, "a sealed rollup of another's table is restored");

like(errors_of('filled', $history), qr/has this history already/, 'a history cannot be restored twice');
daily_is_right($node, 'and that did no harm', 'filled');
$node->safe_psql('postgres', 'CREATE DATABASE late');
errors_of('late', $schema);
$node->safe_psql('late', slurp_file($data) . 'INSERT INTO public.events ' . generate_events(5001, 5200));
daily_is_right($node, 'late rows count, from the connection that has loaded a dump', 'late');

# Dumps that leave our schema out.
$node->safe_psql('origin', q{CREATE VIEW unsealed AS SELECT site, count(*) FROM events GROUP BY 1; CALL rollup_start('unsealed')});
$node->safe_psql('postgres', 'CREATE DATABASE no_storage; CREATE DATABASE one_table');
is(load_schemas('no_storage', dump_to('public', '--schema=public')), '', 'one schema is restored');
my $SITES = 'SELECT sum(count) = (SELECT count(*) FROM events) FROM unsealed';
is($node->safe_psql('no_storage', "DELETE FROM events WHERE id = 3; $SITES; CALL rollup_start('unsealed'); DELETE FROM events WHERE id = 5; $SITES"),
	"t\nt", 'a view with no history works, and can be started again');
like(($node->psql('no_storage', $_))[2], qr/is missing: there is no table sketches_storage.public_daily_history/, "$_ says what is missing")
  for 'TABLE daily', q{CALL rollup_start('daily')};
is($node->safe_psql('no_storage', q{CALL rollup_start('daily', history_of => ''); SELECT sum(hits) = (SELECT count(*) FROM events) FROM daily}),
	't', 'until its history is given up');
is(load_schemas('one_table', dump_to('table', map { "--table=$_" } qw(events a_morning z_rest))), '', 'one table is restored');
is($node->safe_psql('one_table', 'DELETE FROM events WHERE id > 9; UPDATE events SET site = 1; TRUNCATE z_rest; DROP TABLE a_morning; TABLE events'),
	'', 'and is a plain table');

# Its triggers give a role no rights that it lacks.
$node->safe_psql('one_table', 'GRANT SELECT ON events TO analyst; GRANT CREATE ON SCHEMA public TO analyst');
my $view_and_storage = slurp_file(dump_to('view', '--no-owner', '--schema-only', '--table=unsealed', '--table=sketches_storage.public_unsealed_*'));
like(($node->psql('one_table', "SET ROLE analyst; $view_and_storage"))[2], qr/permission denied for table events/, 'they serve no rollup of a role that may not add triggers');
$node->safe_psql('origin', 'DROP VIEW unsealed');

# The schema is restored over itself, and the history stays.
is(errors_of('filled', dump_to('clean_public', '--clean', '--if-exists', map { "--table=$_" } qw(events a_morning z_rest daily oracle kept))), '', 'the tables and the view are restored over themselves');
daily_is_right($node, 'and meet their history again', 'filled');

$node->safe_psql('postgres', 'CREATE DATABASE unfinished');
pg_restore('unfinished', '--section=pre-data', '--section=data', $archive);
like(($node->psql('unfinished', 'TABLE daily'))[2], qr/lacks its triggers/, 'a rollup without its triggers cannot be read');
like(($node->psql('unfinished', 'REFRESH MATERIALIZED VIEW sketches_storage.public_daily_parts; TABLE daily'))[2],
	qr/lacks its triggers/, 'not even once refreshed');
$node->safe_psql('unfinished', q{CALL rollup_start('daily')});
daily_is_right($node, 'until it is started again', 'unfinished');

$node->safe_psql('postgres', 'CREATE DATABASE emptied');
errors_of('emptied', dump_to('no_rows', '--exclude-table-data=z_rest'));
is($node->safe_psql('emptied', "SELECT count(*) FROM daily WHERE hour >= $BOUND"), 0, 'rows left out of a dump are not counted');

done_testing();
