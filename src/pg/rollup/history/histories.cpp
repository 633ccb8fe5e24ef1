#include "pg/rollup/history/histories.hpp"

#include "pg/rollup/catalog/marker.hpp"
#include "pg/rollup/catalog/registry.hpp"
#include "pg/rollup/history/mapping.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <catalog/pg_namespace.h>
#include <miscadmin.h>
#include <storage/lmgr.h>
#include <utils/acl.h>
#include <utils/builtins.h>
#include <utils/varlena.h>
}

namespace sketches::pg::rollup {
namespace {

PlainArray<Oid> all_tables() {
  PlainArray<Oid> tables;
  for (const Oid table : dependents_of(NamespaceRelationId, storage_schema(), RelationRelationId)) {
    if (get_rel_relkind(table) == RELKIND_RELATION && has_form_of_history(table) &&
        Objects::of_storage_with(table))
      tables.push_back(table);
  }
  return tables;
}

// Whether the schema-qualified name `full` matches `given`, which may lack the schema.
bool is_called(const char* full, List* given) {
  const char* last = strVal(llast(given));
  if (list_length(given) == 2) return strcmp(full, sql_name(strVal(linitial(given)), last)) == 0;
  return list_length(given) == 1 &&
         std::string_view(full).ends_with(psprintf(".%s", sql_name(nullptr, last)));
}

[[noreturn]] void refuse_choice(std::span<const History> histories) {
  const char* names = nullptr;
  for (const History& history : histories) {
    const char* one = psprintf("%s, of %s", sql_name(history.table), history.label.view);
    names = names == nullptr ? one : psprintf("%s; %s", names, one);
  }
  ereport(ERROR, errcode(ERRCODE_AMBIGUOUS_PARAMETER), errmsg("several histories may be meant"),
          errdetail("They are %s.", names),
          errhint("Name the table of one. rollup_start() takes it as history_of, or '' for none."));
  pg_unreachable();
}

bool is_of_table(const Label& label, Oid source) {
  return std::ranges::any_of(tree_of(source, NoLock), [&](Oid table) {
    return exists(table) && strcmp(label.table, sql_name(table)) == 0;
  });
}

// A superuser who starts the view of one role must not hand it the history of another.
bool may_have(Oid view, const History& history) {
  return has_privs_of_role(owner_of(view), owner_of(history.table));
}

// How closely a history matches a view, from the weakest to the strongest.
enum class Claim { none, same_query, once_same_name, renamed_rollup, same_name };

Claim claim_on(const History& history, const Label& present, Oid source) {
  const Label& label = history.label;
  if (strcmp(label.view, present.view) == 0) return Claim::same_name;
  if (!is_of_table(label, source)) return Claim::none;
  if (strcmp(label.sealed_as, present.view) == 0)
    return history.view != InvalidOid ? Claim::renamed_rollup : Claim::once_same_name;
  return Mapping(label, present).is_complete() ? Claim::same_query : Claim::none;
}

// The user's histories, and those that other roles have left behind, which a view must not pass
// over unnoticed.
PlainArray<History> histories_to_consider() {
  PlainArray<History> histories = histories_of_user();
  for (const Oid table : tables_left_behind()) {
    const auto history = is_owned_by_user(table) ? std::nullopt : History::in(table);
    if (history) histories.push_back(*history);
  }
  return histories;
}

}  // namespace

std::optional<History> History::in(Oid table) {
  LockRelationOid(table, AccessShareLock);
  std::optional<Label> label = exists(table) ? Label::of(table) : std::nullopt;
  const auto rollup = rollup_that_includes(table);
  const Oid view = rollup ? rollup->objects.view : InvalidOid;
  if (!label && exists(table) && has_groups(table))
    label = rollup ? Label::describing(view) : Label{.view = sql_name(table)};
  if (label && rollup) label = label->described_anew(view);
  UnlockRelationOid(table, AccessShareLock);
  return label ? std::optional(History{table, *label, view}) : std::nullopt;
}

PlainArray<History> histories_of_user() {
  PlainArray<History> histories;
  for (const Oid table : all_tables()) {
    if (!is_owned_by_user(table)) continue;
    if (const auto history = History::in(table)) histories.push_back(*history);
  }
  return histories;
}

PlainArray<Oid> tables_left_behind() {
  PlainArray<Oid> in_use;
  for (const Registered& rollup : all_rollups()) in_use.push_back(rollup.objects.history);
  in_use.sort_distinct();
  PlainArray<Oid> tables;
  for (const Oid table : all_tables()) {
    if (!std::ranges::binary_search(in_use, table)) tables.push_back(table);
  }
  return tables;
}

History history_named(const char* name) {
  List* given = textToQualifiedNameList(cstring_to_text(name));
  std::array<PlainArray<History>, 2> found;  // those left behind go first
  for (const Oid table : all_tables()) {
    if (!is_owned_by_user(table)) continue;
    const auto rollup = rollup_that_includes(table);
    const Oid view = rollup ? rollup->objects.view : InvalidOid;
    const History history = History::in(table).value_or(
        History{table, {.view = sql_name(rollup ? view : table)}, view});
    if (is_called(sql_name(table), given)) return history;
    if (is_called(history.label.view, given)) found[rollup ? 1 : 0].push_back(history);
  }
  for (const PlainArray<History>& some : found) {
    if (some.size() > 1) refuse_choice(some);
    if (!some.empty()) return some[0];
  }
  ereport(ERROR, errcode(ERRCODE_UNDEFINED_OBJECT),
          errmsg("you own no history of a rollup \"%s\"", name),
          errhint("rollup_status lists them."));
  pg_unreachable();
}

void require_right_to(Oid view, const History& history) {
  if (may_have(view, history)) return;
  const char* heir = quote_identifier(GetUserNameFromId(owner_of(view), false));
  ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
          errmsg("the history of %s belongs to another role than view \"%s\" does",
                 history.label.view, get_rel_name(view)),
          errhint("To hand it over, run ALTER TABLE %s OWNER TO %s. To start with none, pass "
                  "history_of => ''.",
                  sql_name(history.table), heir));
}

std::optional<History> history_for(Oid view) {
  const PlainArray<History> histories = histories_to_consider();
  if (histories.empty()) return std::nullopt;
  const Label present = Label::describing(view);
  const Oid source = Definition::of(users_query_of(view), view).source;
  Claim strongest = Claim::same_query;
  PlainArray<History> chosen;
  std::optional<History> of_other_role;
  for (const History& history : histories) {
    const Claim claim = claim_on(history, present, source);
    if (!may_have(view, history)) {
      if (claim > Claim::same_query && is_of_table(history.label, source)) of_other_role = history;
      continue;
    }
    if (claim > strongest) chosen.clear();
    strongest = std::max(strongest, claim);
    if (claim == strongest) chosen.push_back(history);
  }
  if (of_other_role && strongest == Claim::same_query) require_right_to(view, *of_other_role);
  if (chosen.empty()) return std::nullopt;
  // Among copies of one history, prefer the one that a rollup still has, since it has gone on
  // growing.
  const History history =
      *std::ranges::max_element(chosen, {}, [](const History& one) { return one.view; });
  for (const History& other : chosen) {
    if (other.table != history.table &&
        (other.label.identity != history.label.identity || history.view == InvalidOid))
      refuse_choice(chosen);
  }
  if (is_of_table(history.label, source) || !has_groups(history.table)) return history;
  ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
          errmsg("a view of this name has left behind a history of another table, %s",
                 history.label.table),
          errhint("To take it up all the same, pass history_of => %s. To start with none, pass "
                  "history_of => ''.",
                  quote_literal_cstr(history.label.view)));
  pg_unreachable();
}

}  // namespace sketches::pg::rollup
