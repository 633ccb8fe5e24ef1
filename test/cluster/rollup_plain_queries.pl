# Seeded random rollups, writes and queries, each of which must give the same with
# sketches.enable_rollups on and off. plain_queries/ generates them.
#
# SOAK_SECONDS repeats that with new seeds for so long, and HISTORY_SEED gives the first seed.
use strict;
use warnings;
use FindBin;
use JSON::PP;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main', conf => "sketches.enable_rollups = on\njit = off");
$node->safe_psql('postgres', 'CREATE ROLE tenant');
my $deadline = time + ($ENV{SOAK_SECONDS} // 0);
my $seed = $ENV{HISTORY_SEED} // ($ENV{SOAK_SECONDS} ? time : 0);

my %counts;
for (my $runs = 0; ($runs < 6 || time < $deadline) && Test::More->builder->is_passing; ++$runs, ++$seed)
{
	$node->safe_psql('postgres', 'DROP DATABASE IF EXISTS compared WITH (FORCE); CREATE DATABASE compared');
	my ($output, $fault);
	my $succeeded = IPC::Run::run(
		[ '/usr/bin/python3', '-B', "$FindBin::RealBin/plain_queries/compare.py", $node->connstr('compared'), '--seed' => $seed ],
		'>' => \$output,
		'2>' => \$fault,
		IPC::Run::timeout($PostgreSQL::Test::Utils::timeout_default * 2));
	ok($succeeded, "seed $seed: every answer is the same")
	  or diag($fault, slurp_file($node->logfile) =~ /^.*(?:TRAP|by signal).*\n/mg), next;
	my $own = decode_json($output);
	$counts{$_} += $own->{$_} for keys %$own;
}
is(join("\n", slurp_file($node->logfile) =~ /(?:WARNING|PANIC|TRAP):.*/g), '', 'the server gave no warning');

done_testing(), exit unless Test::More->builder->is_passing;

sub share_of { return sprintf '%d of %d', $counts{"$_[0], from a rollup"} // 0, $counts{ $_[0] } // 0 }
diag share_of('all') . ' queries were answered from a rollup';
cmp_ok($counts{'all, from a rollup'}, '>', $counts{all} / 2, 'which is most');
cmp_ok($counts{"$_, from a rollup"}, '>', 0, "a rollup answered some with $_: " . share_of($_))
  for 'days in a zone', 'weeks and months', 'fields', 'short buckets', 'ragged range', 'now()', 'equality on time', 'no rows',
  'OR', "the view's WHERE", 'HAVING', 'count of a column', 'DISTINCT', 'aggregates of a key', 'FILTER', 'join', 'subqueries',
  'grouping sets', 'window', 'view', 'CTE', 'correlated subquery', 'cached plan', 'cached plan across SET ROLE', 'row security', 'uncommitted write',
  'failing row', 'history';
like(share_of($_), qr/^0 of [1-9]/, "and none with $_") for 'TABLESAMPLE', 'security barrier', 'being filled';
cmp_ok($counts{$_}, '>', 0, "there were some with $_") for 'ONLY', 'equal keys', 'error', 'trigger';

done_testing();
