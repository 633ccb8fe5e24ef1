# Views that 0.1.0 made over sliding functions tell a missing as_of from a given one, before
# ALTER EXTENSION UPDATE and after it.
use strict;
use warnings;
use PostgreSQL::Test::Cluster;
use PostgreSQL::Test::Utils;
use SketchTest;
use Test::More;

my $node = new_server('main');
$node->safe_psql(
	'postgres', q{
	DROP EXTENSION sketches;
	CREATE EXTENSION sketches VERSION '0.1.0';
	CREATE VIEW built AS
	  SELECT sliding_count_agg(now() + shift) AS c, sliding_hll_agg(shift, now() + shift) AS h
	  FROM unnest('{-2 hours, -10 min, 10 min}'::interval[]) shift;
	CREATE VIEW asked AS
	  SELECT sliding_count(c, '1 hour') AS no_as_of, (sliding_distinct_bounds(h, '1 hour', confidence => 0.9)).low,
	         sliding_count(c, '1 hour', now() - interval '1 min') AS earlier, sliding_count(c, '1 hour', now()) AS at_now
	  FROM built});

# 0.1.0's default is now() itself, so that one as_of looks like none.
is($node->safe_psql('postgres', 'TABLE asked'), '2|2|1|2', 'before the update');
$node->safe_psql('postgres', 'ALTER EXTENSION sketches UPDATE');
is($node->safe_psql('postgres', 'TABLE asked'), '2|2|1|1', 'after the update');

done_testing();
