# Seeded random histories from several connections, in which every read of a rollup is compared with
# the plain query at the same snapshot. histories/ has what the clients do.
#
# SOAK_SECONDS repeats them with new seeds for that long, and HISTORY_SEED gives the first seed.
use strict;
use warnings;
use FindBin;
use JSON::PP;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

# With autovacuum, a client could wait while it shortens a table, as on any table.
my $node = new_server('main', conf => "max_prepared_transactions = 8\nautovacuum = off\njit = off");
my $deadline = time + ($ENV{SOAK_SECONDS} // 0);
my $seed = $ENV{HISTORY_SEED} // ($ENV{SOAK_SECONDS} ? time : 1);

my %all_counts;

sub log_since { return slurp_file($node->logfile, $_[0]) }

# The server logs a wait once it has lasted deadlock_timeout. Adding a page to a table or an index is
# the one thing that writers take turns at, but for the test's own lock in histories/seals.py.
my $LOGGING_EVERY_WAIT = "log_lock_waits = on\ndeadlock_timeout = 1ms";
sub waits_in { return join "\n", grep { !/extension of relation|advisory lock \[\d+,7469,/ } $_[0] =~ /(?:writer|reader) LOG: .* still waiting .*/g }

sub run_history
{
	my (%options) = @_;
	# In a soak, each kind of history has its turn at going unsealed.
	$options{sealed} = $seed % 6 != 4;
	my @flags = grep { $options{$_} } qw(partitioned ddl sealed);
	my $label = join ', ', "seed $seed", @flags, "$options{workers} workers";
	$node->append_conf('postgresql.conf', "max_worker_processes = $options{workers}\n"
		  . ($options{ddl} ? "log_lock_waits = off\ndeadlock_timeout = 100ms" : $LOGGING_EVERY_WAIT));
	$node->restart;
	$node->safe_psql('postgres', 'DROP DATABASE IF EXISTS history; CREATE DATABASE history');
	my $start = -s $node->logfile;

	my ($output, $faults);
	my $succeeded = IPC::Run::run(
		[
			'/usr/bin/python3', '-B', "$FindBin::RealBin/histories/history.py", $node->connstr('history'),
			'--seed' => $seed++, '--steps' => 70, map { "--$_" } @flags
		],
		'>' => \$output,
		'2>' => \$faults,
		IPC::Run::timeout($PostgreSQL::Test::Utils::timeout_default * 2));
	ok($succeeded, "$label: every answer is right") or return diag($faults, log_since($start) =~ /^.*(?:TRAP|by signal).*\n/mg);
	note $output;

	my $counts = decode_json($output);
	$all_counts{$_} += $counts->{$_} for keys %$counts;
	my @unchecked = grep { !$counts->{"checked $_"} }
	  'whole', 'cached plan', 'some groups', 'rescans', 'in parallel', 'merged', 'looked up', 'cursor', 'cursor backwards', 'at rest';
	is("@unchecked", '', "$label: each way of reading was checked");
	cmp_ok($counts->{'steps given up'} // 0, '<', $counts->{'steps done'} / 3, "$label: most steps went through");

	my $log = log_since($start);
	# A new spare partition has the groups of those before it.
	my @warnings = grep { !($options{sealed} && /"spare" has rows of groups for which/) } $log =~ /(?:WARNING|PANIC|TRAP):.*/g;
	is(join("\n", @warnings), '', "$label: the server gave no warning");
	return if $options{ddl};
	is(waits_in($log), '', "$label: no writer or reader waited for a lock");
	# With no worker, a writer compacts as it commits, at its own isolation level.
	is(join("\n", grep { !m{read/write dependencies} } $log =~ /could not compact.*/g), '', "$label: no compaction failed");
	return;
}

do
{
	run_history(workers => 8, partitioned => 1);
	run_history(workers => 0);
	run_history(workers => 8, partitioned => 1, ddl => 1);
	run_history(workers => 0, partitioned => 1, ddl => 1);
	run_history(workers => 8, ddl => 1);
} while (time < $deadline && Test::More->builder->is_passing);
cmp_ok($all_counts{$_}, '>', 0, "there were $_")
  for 'workers stopped', 'parallel plans', 'bounds moved', 'rows in history', 'rows forgotten',
  map { "reads of $_" } 'tiers', 'pending rows', 'subtracted groups', 'the table from a rollup';

# The check on waits can fail: it sees one that is cut off after 20 ms.
$node->append_conf('postgresql.conf', $LOGGING_EVERY_WAIT);
$node->restart;
my $start = -s $node->logfile;
$node->safe_psql('postgres', q{CREATE TABLE held (); BEGIN; LOCK held; PREPARE TRANSACTION 'holding'});
$node->psql('postgres', q{SET application_name = writer; SET lock_timeout = '20ms'; TABLE held});
like(waits_in(log_since($start)), qr/still waiting for AccessShareLock/, 'a short wait shows');

done_testing();
