#include "pg/rollup/catalog/objects.hpp"

#include "pg/rollup/catalog/marker.hpp"

extern "C" {
#include <catalog/namespace.h>
#include <mb/pg_wchar.h>
#include <utils/builtins.h>
}

namespace sketches::pg::rollup {
namespace {

struct Internal {
  const char* suffix;
  char kind;
  Oid Objects::*member;
};

constexpr std::array<Internal, 4> internal_kinds{{
    {"parts", RELKIND_MATVIEW, &Objects::parts},
    {"history", RELKIND_RELATION, &Objects::history},
    {"groups", RELKIND_FOREIGN_TABLE, &Objects::groups},
    {"log", RELKIND_MATVIEW, &Objects::log},
}};

// Leaves room in a name for a number and a suffix.
constexpr int longest_base_name = NAMEDATALEN - 16;

Oid relation_named(const Objects& objects, const Internal& internal) {
  const char* name = objects.name_of(internal.suffix);
  return strlen(name) < NAMEDATALEN ? get_relname_relid(name, storage_schema()) : InvalidOid;
}

}  // namespace

Oid storage_schema() { return get_namespace_oid(storage_schema_name, true); }

Objects Objects::of_storage(const char* name) {
  Objects objects;
  namestrcpy(&objects.storage, name);
  for (const Internal& internal : internal_kinds) {
    const Oid relation = relation_named(objects, internal);
    if (get_rel_relkind(relation) == internal.kind) objects.*internal.member = relation;
  }
  return objects;
}

std::optional<Objects> Objects::of_storage_with(Oid relation) {
  if (get_rel_namespace(relation) != storage_schema()) return std::nullopt;
  char* name = get_rel_name(relation);
  char* suffix = name != nullptr ? strrchr(name, '_') : nullptr;
  if (suffix == nullptr) return std::nullopt;
  *suffix = '\0';
  const Objects objects = of_storage(name);
  return objects.includes(relation) ? std::optional(objects) : std::nullopt;
}

PlainArray<Oid> Objects::internals() const {
  PlainArray<Oid> relations;
  for (const Internal& internal : internal_kinds) {
    if (this->*internal.member != InvalidOid) relations.push_back(this->*internal.member);
  }
  return relations;
}

Objects Objects::owned_by_user() const {
  Objects owned = *this;
  for (const Internal& internal : internal_kinds) {
    if (!is_owned_by_user(owned.*internal.member)) owned.*internal.member = InvalidOid;
  }
  return owned;
}

const char* free_storage_name(Oid view) {
  char* base = psprintf("%s_%s", get_namespace_name(get_rel_namespace(view)), get_rel_name(view));
  base[pg_mbcliplen(base, static_cast<int>(strlen(base)), longest_base_name)] = '\0';
  for (int number = 0;; ++number) {
    const char* name = number > 0 ? psprintf("%s%d", base, number) : base;
    const Objects objects = Objects::of_storage(name);
    const auto is_taken = [&](const Internal& one) { return relation_named(objects, one) != 0; };
    if (std::ranges::none_of(internal_kinds, is_taken) && !is_named_by_other_view(name, view))
      return name;
  }
}

}  // namespace sketches::pg::rollup
