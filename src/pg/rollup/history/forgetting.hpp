// rollup_forget()
#pragma once

#include "pg/rollup/catalog/rollup.hpp"

namespace sketches::pg::rollup {

// Which groups of the history to discard.
struct Forgetting {
  // `since` and `before` are compared with the time key as by `<`, in the session's zone. It fails
  // if the key's own zone would choose other groups.
  static Forgetting of(const Rollup& rollup, std::optional<TimestampTz> since,
                       std::optional<TimestampTz> before, Jsonb* keys);
  // What a publisher has forgotten.
  static Forgetting in(const Note& note);

  // The values of the time key to forget. `all_time` includes NULL.
  Period times = all_time;
  // The names of the view's columns, each with a value or an array of them.
  Jsonb* keys = nullptr;
};

// Don't call it at REPEATABLE READ or above, where the snapshot could still see the forgotten
// groups.
void forget(Oid parts, const Forgetting& what);

}  // namespace sketches::pg::rollup
