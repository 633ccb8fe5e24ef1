// A partition that a publisher detaches stays attached on its subscriber, so the history that it
// made is not replicated. But deletes on the detached table still are. The subscriber is therefore
// told of the partition, and builds its own history from the rows that those deletes remove.
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

enum class PartitionState : bool { attached, detached };

void tell_subscribers_of(const Rollup& rollup, Oid partition, PartitionState state);

// On a subscriber, records in the label what a note from tell_subscribers_of() says.
void follow_departure(const Rollup& rollup, const Note& note);
// Whether the publisher has detached the table or one of its ancestors.
bool has_left_publisher(const Rollup& rollup, Oid table);

}  // namespace sketches::pg::rollup
