# The Python example, which follows docs/format.md, builds the very bytes that SQL does.
use strict;
use warnings;
use FindBin;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $examples = "$FindBin::Bin/../examples/python";

# The value of row i, in Python and in SQL.
my @values = (
	[ '(i - 50) * 1000003', '(i - 50) * 1000003' ],
	[ '(i - 50) / 10 * float(f"1e{i % 40 - 10}")', q{(i - 50)::float8 / 10 * ('1e' || i % 40 - 10)::float8} ],
	[ 'Decimal(f"{i - 50}0e{i % 40 - 10}")', q{((i - 50) || '0e' || i % 40 - 10)::numeric} ],
	[ '[float("nan"), float("inf"), -float("inf"), -0.0][i % 4]', q{('{NaN,inf,-inf,-0}'::float8[])[i % 4 + 1]} ],
	[ '"\u00e9" * (i % 200) + str(i)', 'repeat(chr(233), i::int % 200) || i' ],
	[ 'i % 2 == 0', 'i % 2 = 0' ],
	[ 'UUID(int=i)', q{lpad(to_hex(i), 32, '0')::uuid} ],
	[ 'i.to_bytes(8, "big")', 'int8send(i)' ],
	[ 'date(1999, 1, 1) + timedelta(i)', q{date '1999-01-01' + i::int} ],
	[ 'datetime(1999, 12, 31) + timedelta(minutes=i)', q{timestamp '1999-12-31' + i * interval '1 min'} ],
	[ 'datetime.fromtimestamp(i, timezone(timedelta(hours=2)))', 'to_timestamp(i)' ],
	[ '(i, (str(i), True))', '(i, (i::text, true))' ]);

# The number of rows, the sketch in Python and in SQL, and its form where all rows differ.
my @sketches = (
	[ 512, 'hll(rows)', 'hll_agg(v)', 'sparse' ],
	[ 513, 'hll(rows)', 'hll_agg(v)', 'dense' ],
	[ 3000, 'hll(rows, 7)', 'hll_agg(v, 7)', 'dense' ],
	[ 1, 'growing_bloom(rows)', 'bloom_agg(v)', 'sparse' ],
	[ 300, 'growing_bloom(rows)', 'bloom_agg(v)', 'sparse' ],
	[ 16, 'fixed_bloom(rows, 100)', 'bloom_agg(v, 100, 0.01)', 'sparse' ],
	[ 17, 'fixed_bloom(rows, 100)', 'bloom_agg(v, 100, 0.01)', 'dense' ],
	[ 500, 'fixed_bloom(rows, 500, 0.5)', 'bloom_agg(v, 500, 0.5)', 'dense' ],
	# These have 64-bit fingerprints.
	[ 3, 'fixed_bloom(rows, 10**8, 1e-6)', 'bloom_agg(v, 1e8, 1e-6)', 'sparse' ],
	[ 500, 'fixed_bloom(rows, 300, 1e-9)', 'bloom_agg(v, 300, 1e-9)', 'dense' ]);

my $node = new_server('main');

foreach my $value (@values)
{
	my ($python_value, $sql_value) = @$value;
	my $program = "import sys; sys.path[0] = '$examples'\n"
	  . "from datetime import *; from decimal import *; from uuid import *; from sketches import *\n";
	$program .= "rows = [$python_value for i in range(1, $_->[0] + 1)]; print($_->[1].hex())\n"
	  foreach @sketches;
	my ($output, $errors) = run_command([ '/usr/bin/python3', '-B', '-c', $program ]);
	is($errors, '', "Python builds sketches of $python_value");

	my @built = split /\n/, $output;
	my ($queries, @expected) = ('');
	foreach my $sketch (@sketches)
	{
		my ($count, undef, $aggregate, $form) = @$sketch;
		my ($family) = $aggregate =~ /^([a-z]+)/;
		$queries .= qq{
			SELECT '$aggregate', decode('@{[ shift @built ]}', 'hex')::sketch_$family = $aggregate,
			       count(DISTINCT v) < $count OR ${family}_info($aggregate) ->> 'form' = '$form'
			FROM generate_series(1::bigint, $count) AS i, LATERAL (SELECT $sql_value) AS t (v);};
		push @expected, "$aggregate|t|t";
	}
	is($node->safe_psql('postgres', $queries), join("\n", @expected), "they equal those of $sql_value");
}

my $printed;
IPC::Run::run([ "$examples/sketches.py" ], '<', \"a\nb\na\n", '>', \$printed);
chomp $printed;
is($node->safe_psql('postgres', "SELECT '$printed' = hll_agg(v) FROM unnest('{a,b}'::text[]) AS v"),
	't', 'the program prints the sketch of its lines');

done_testing();
