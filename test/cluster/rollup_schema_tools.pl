# Tools and commands that work on all of a schema's tables don't come upon the storage of rollups.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SealedTest;
use SketchTest;
use Test::More;

my $node = new_server('main');
sub query { return $node->safe_psql('postgres', @_) }

# The first default is for every schema, and so for ours.
query(
	"CREATE ROLE app LOGIN; CREATE ROLE by_grant; CREATE ROLE by_default; CREATE ROLE by_schema_default;
	GRANT CREATE ON SCHEMA public TO app;
	SET ROLE app;
	ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO by_default;
	ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO by_schema_default;
	CREATE TABLE events ($EVENT_COLUMNS);"
	  . insert_events(1, 2000, 'id % 2 * (5 + id % 5)')
	  . "$CREATE_VIEWS $START $SEAL"
	  . delete_events('id % 11 = 0')
	  . 'GRANT SELECT ON ALL TABLES IN SCHEMA public TO by_grant');

sub storage_is_closed
{
	my ($label) = @_;
	local $Test::Builder::Level = $Test::Builder::Level + 1;
	for my $role ('by_grant', 'by_default', 'by_schema_default')
	{
		is( query(
				"SET ROLE $role;
				SELECT count(*) > 0, string_agg(relname, ', ') FILTER (
				  WHERE has_any_column_privilege(oid, 'SELECT, INSERT, UPDATE, REFERENCES')
				     OR has_table_privilege(oid, 'DELETE, TRUNCATE, TRIGGER'))
				FROM pg_class WHERE relnamespace = 'sketches_storage'::regnamespace AND relkind <> 'i';
				SELECT (SELECT sum(hits) FROM daily) = (SELECT sum(hits) FROM daily_oracle)"),
			"t|\nt",
			"$label: $role reads the view, and has no right to its storage");
	}
	return;
}

storage_is_closed('a new rollup');
like(($node->psql('postgres', 'SET ROLE by_grant; TABLE sketches_storage.public_daily_history'))[2],
	qr/permission denied/, 'the history cannot be read');
query("SET ROLE app; DROP VIEW daily; CREATE VIEW daily AS $ROLLUPS{daily}; CALL rollup_start('daily');
	GRANT SELECT ON ALL TABLES IN SCHEMA public TO by_grant");
storage_is_closed('a rollup that has taken up a history');

# It prints the steps of the migration to models that have just the user's tables.
my $AUTOGENERATE = <<'PYTHON';
import sys
import sqlalchemy
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

def include_name(name, kind, parents):
    return (kind, name) != ("schema", "sketches_storage")

with sqlalchemy.create_engine("postgresql+psycopg2://app@/postgres").connect() as connection:
    models = sqlalchemy.MetaData()
    models.reflect(connection, only=["events", "kept"])
    context = MigrationContext.configure(connection, opts=eval(sys.argv[1]))
    for step, subject in compare_metadata(context, models):
        print(step, subject)
PYTHON

sub migration
{
	my ($options) = @_;
	local $ENV{PGPORT} = $node->port;
	my ($steps, $errors);
	IPC::Run::run([ '/usr/bin/python3', '-B', '-c', $AUTOGENERATE, $options ], '>' => \$steps, '2>' => \$errors)
	  or die "Alembic failed: $errors";
	return $steps . $errors;
}

SKIP:
{
	skip 'Alembic or psycopg2 is not installed', 4 unless run_log([ '/usr/bin/python3', '-B', '-c', 'import alembic, psycopg2' ]);
	is(migration('{}'), '', "Alembic's migration is empty");
	like(migration('dict(include_schemas=True)'), qr/^remove_table sketches_storage\.public_daily_history$/m,
		'told to look at all schemas, it would drop the storage');
	is(migration('dict(include_schemas=True, include_name=include_name)'), '', 'unless ours is left out');
	query('SET ROLE app; DROP VIEW total');
	is(migration('{}'), '', 'it does not see a history that was left behind');
	query("SET ROLE app; CREATE VIEW total AS $ROLLUPS{total}; CALL rollup_start('total')");
}
rollups_are_right($node, 'the rollups are right');

done_testing();
