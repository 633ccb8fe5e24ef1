#include "pg/rollup/history/forgetting.hpp"

#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/history/checked.hpp"
#include "pg/rollup/history/chosen_groups.hpp"
#include "pg/rollup/write/changes.hpp"
#include "pg/rollup/write/detached.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <storage/lmgr.h>
#include <utils/fmgrprotos.h>
}

namespace sketches::pg::rollup {
namespace {

// The time may have been written as the view shows it, or as an instant. Where the key has a zone
// of its own, those can be different groups, and nothing tells which was meant.
KeyTime first_key_from(TimestampTz time, const Rollup& rollup) {
  Node* key = nth<Node>(rollup.definition.keys, rollup.time_key);
  if (rollup.time_type() == TIMESTAMPTZOID) return time;
  const KeyTime first = bound_at(time, key);
  if (first == Seal{.before = local_time(time, nullptr)}.bound_for(key)) return first;
  ereport(
      ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
      errmsg("the time key of rollup \"%s\" is the local time of another zone than the session's",
             rollup.name()),
      errdetail("So since and before could mean other groups than you do."),
      errhint("First set timezone to the zone of the key, which is %s.",
              Label::describing(rollup.objects.view).keys[rollup.time_key].meaning));
  pg_unreachable();
}

void tell_subscribers(Oid history, const Forgetting& what) {
  NoteBuilder note;
  note.add("first", what.times.first);
  note.add("last", what.times.last);
  note.add("keys", what.keys != nullptr ? JsonbToCString(nullptr, &what.keys->root, 0) : nullptr);
  add_note(history, Level::forgetting, note.finish(), true);
  remove_notes(history, Level::forgetting);
}

// The other groups stay in the journal, so that their rows can still come back.
void remove_from_journal(const Rollup& rollup, const Forgetting& what) {
  Journal* journal = Journal::find(rollup.objects.parts);
  if (journal == nullptr) return;
  Changes::flush(rollup.objects.parts);
  read_detached_rows(rollup.objects.parts);
  rollup.as_owner([&] { journal->forget(rollup, what); });
}

void remove_groups(const Rollup& rollup, const Forgetting& what) {
  const ChosenGroups chosen(rollup, what);
  Rows removed = rollup.stored_rows();
  Storage history(rollup, rollup.objects.history, RowExclusiveLock);
  for (const Level level : part_levels) {
    history.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      if (!chosen.include(rollup, part.content())) return;
      removed.add_stored(part.content(), 0, rollup.definition.key_count());
      history.remove(part);
    });
  }
  history.close();
  Compacted done;
  if (CheckedHistory::of(rollup, GetActiveSnapshot()))
    return rebuild_in_tiers(rollup, rollup.objects.history, removed, done);
  removed.discard();
  restart_tiers(rollup, rollup.objects.history, done);
}

}  // namespace

Forgetting Forgetting::of(const Rollup& rollup, std::optional<TimestampTz> since,
                          std::optional<TimestampTz> before, Jsonb* keys) {
  if (keys != nullptr && !JB_ROOT_IS_OBJECT(keys)) {
    ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
            errmsg("keys must be a JSON object, such as {\"site\": 7}"));
  }
  if (!since && !before && (keys == nullptr || JB_ROOT_COUNT(keys) == 0)) {
    ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
            errmsg("rollup_forget() needs since, before or keys"),
            errhint("To forget all of the history, pass since => '-infinity'."));
  }
  Forgetting what{.keys = keys};
  if (since == DT_NOBEGIN) since.reset();
  if (before == DT_NOEND) before.reset();
  if (!since && !before) return what;
  if (rollup.time_key < 0) {
    ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
            errmsg("rollup \"%s\" has no time key, so its history has no times", rollup.name()),
            errhint("Pass keys, or since => '-infinity' to forget all of it."));
  }
  // A NULL counts as the earliest time of all, and is neither since nor before any.
  what.times.first = since ? first_key_from(*since, rollup) : all_time.first + 1;
  if (before) what.times.last = std::max(first_key_from(*before, rollup), all_time.first + 1) - 1;
  return what;
}

Forgetting Forgetting::in(const Note& note) {
  const char* keys = note.text("keys");
  return {{note.number("first").value_or(0), note.number("last").value_or(-1)},
          keys != nullptr ? DatumGetJsonbP(DirectFunctionCall1(jsonb_in, CStringGetDatum(keys)))
                          : nullptr};
}

void forget(Oid parts, const Forgetting& what) {
  lock_compaction(parts);
  const Rollup& rollup = Rollup::of(parts);
  remove_from_journal(rollup, what);
  CommandCounterIncrement();
  PushCopiedSnapshot(GetLatestSnapshot());
  rollup.as_owner([&] { remove_groups(rollup, what); });
  PopActiveSnapshot();
  tell_subscribers(rollup.objects.history, what);
}

}  // namespace sketches::pg::rollup
