#include "pg/rollup/history/forgetting.hpp"

#include "pg/rollup/compact/tier_upkeep.hpp"
#include "pg/rollup/history/checked.hpp"
#include "pg/rollup/write/archiving.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <storage/lmgr.h>
#include <utils/fmgrprotos.h>
}

namespace sketches::pg::rollup {
namespace {

// The values that one key must have. They pass through its type's input function, as those of COPY
// do, and through no parser of SQL.
class WantedValues {
 public:
  WantedValues(const Definition& definition, int key, JsonbValue* given)
      : key_(key),
        type_(exprType(nth<Node>(definition.keys, key))),
        collation_(exprCollation(nth<Node>(definition.keys, key))),
        equality_(static_cast<FmgrInfo*>(palloc(sizeof(FmgrInfo)))) {
    fmgr_info(get_opcode(nth<SortGroupClause>(definition.clauses, key)->eqop), equality_);
    if (given->type != jbvBinary || !JsonContainerIsArray(given->val.binary.data)) {
      add(given);
      return;
    }
    for (uint32 i = 0; i < JsonContainerSize(given->val.binary.data); ++i)
      add(getIthJsonbValueFromContainer(given->val.binary.data, i));
  }

  [[nodiscard]] bool include(Row keys) const {
    if (keys.nulls[key_]) return has_null_;
    return std::ranges::any_of(values_, [&](Datum value) {
      return DatumGetBool(FunctionCall2Coll(equality_, collation_, keys.values[key_], value));
    });
  }

 private:
  void add(JsonbValue* given) {
    if (given->type == jbvNull) {
      has_null_ = true;
      return;
    }
    char* text = given->type == jbvString && type_ != JSONBOID
                     ? pnstrdup(given->val.string.val, given->val.string.len)
                     : JsonbToCString(nullptr, &JsonbValueToJsonb(given)->root, 0);
    Oid input = InvalidOid;
    Oid parameter = InvalidOid;
    getTypeInputInfo(type_, &input, &parameter);
    values_.push_back(OidInputFunctionCall(input, text, parameter, -1));
  }

  int key_;
  Oid type_;
  Oid collation_;
  FmgrInfo* equality_;
  PlainArray<Datum> values_;
  bool has_null_ = false;
};

int key_shown_as(const char* name, const Rollup& rollup) {
  for (const TargetEntry* column : Each<TargetEntry>(Outputs::of(rollup.query).columns)) {
    if (column->resjunk || get_attnum(rollup.objects.view, name) != column->resno) continue;
    const int key =
        Definition::of(rollup.query, rollup.objects.view).place_of_key(as_node(column->expr));
    if (key >= 0) return key;
  }
  ereport(ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
          errmsg("\"%s\" is not a key of rollup \"%s\"", name, rollup.name()),
          errhint("Name a column of the view that it groups by. A history can't forget less than "
                  "a group."));
  pg_unreachable();
}

PlainArray<WantedValues> wanted_values(const Rollup& rollup, Jsonb* keys) {
  PlainArray<WantedValues> wanted;
  if (keys == nullptr) return wanted;
  JsonbIterator* members = JsonbIteratorInit(&keys->root);
  JsonbValue name;
  JsonbValue value;
  for (JsonbIteratorToken token; (token = JsonbIteratorNext(&members, &name, true)) != WJB_DONE;) {
    if (token != WJB_KEY) continue;
    JsonbIteratorNext(&members, &value, true);
    const int key = key_shown_as(pnstrdup(name.val.string.val, name.val.string.len), rollup);
    wanted.push_back({rollup.definition, key, &value});
  }
  return wanted;
}

KeyTime first_key_from(TimestampTz time, const Rollup& rollup) {
  const bool has_zone = rollup.time_type() == TIMESTAMPTZOID;
  const Seal as_bound{
      .before =
          has_zone ? time : DatumGetTimestamp(DirectFunctionCall1(timestamptz_timestamp, time))};
  return as_bound.bound_for(nth<Node>(rollup.definition.keys, rollup.time_key));
}

void tell_subscribers(Oid history, const Forgetting& what) {
  NoteBuilder note;
  note.add("first", what.times.first);
  note.add("last", what.times.last);
  note.add("keys", what.keys != nullptr ? JsonbToCString(nullptr, &what.keys->root, 0) : nullptr);
  add_note(history, Level::forgetting, note.finish(), true);
  remove_notes(history, Level::forgetting);
}

void remove_groups(const Rollup& rollup, const Forgetting& what) {
  const PlainArray<WantedValues> wanted = wanted_values(rollup, what.keys);
  Rows removed = rollup.stored_rows();
  Storage history(rollup, rollup.objects.history, RowExclusiveLock);
  for (const Level level : part_levels) {
    history.scan(GetActiveSnapshot(), level, [&](const StoredRow& part) {
      const auto has_value = [&](const WantedValues& one) { return one.include(part.content()); };
      if (!rollup.is_within(part.content(), what.times) || !std::ranges::all_of(wanted, has_value))
        return;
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
  settle_journal(parts);
  const Rollup& rollup = Rollup::of(parts);
  PushCopiedSnapshot(GetLatestSnapshot());
  rollup.as_owner([&] { remove_groups(rollup, what); });
  PopActiveSnapshot();
  tell_subscribers(rollup.objects.history, what);
}

}  // namespace sketches::pg::rollup
