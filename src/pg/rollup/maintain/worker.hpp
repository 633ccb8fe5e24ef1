// Compaction in the background. A database's writers start its worker, and that stays for as long
// as it finds work.
#pragma once

#include "pg/server/postgres.hpp"

namespace sketches::pg::rollup {

// False if there is none, and none is free.
bool summon_worker();

// Has the end of the transaction see to the rows and marks that it has appended.
void note_writes(Oid parts, int64 rows, bool has_marks);
void listen_for_commits();

// Reports a failed compaction, unless it only met a lock. Returns whether it did.
bool report_failure(const ErrorData* error, Oid parts);

}  // namespace sketches::pg::rollup
