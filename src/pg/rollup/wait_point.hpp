// Places where a test can stop a process, so that it hits a race every time. They exist only in a
// build for a server with assertions.
#pragma once

namespace sketches::pg::rollup {

// A test stops all who reach a point with pg_advisory_lock(7468, number), and lets them go by
// unlocking it. test/cluster/SketchTest.pm repeats their names, and
// test/cluster/histories/upkeep.py their count.
enum class WaitPoint {
  before_compaction_snapshot = 1,
  after_compaction_snapshot = 2,
  after_parts_removed = 3,  // by compaction, which has yet to add what they amount to
  before_stale_read = 4,    // a reader has its snapshot, and has yet to compute stale groups
  before_ddl = 5,           // the event trigger has seen a command, which has no lock yet
  after_log_emptied = 6,    // by compaction, which has yet to aggregate the entries
};

void wait_at(WaitPoint point);

}  // namespace sketches::pg::rollup
