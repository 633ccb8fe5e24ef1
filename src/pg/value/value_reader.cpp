#include "pg/value/value_reader.hpp"

#include "pg/server/memory.hpp"

extern "C" {
#include <catalog/pg_proc.h>
#include <mb/pg_wchar.h>
#include <utils/lsyscache.h>
#include <utils/memutils.h>
}

namespace sketches::pg {

// A citext that the parser has cast to text is text. The planner folds such casts away in some
// plans and not in others, so looking behind them would make the outcome depend on the plan.
ArgumentType argument_type(FunctionCallInfo fcinfo, int argument) {
  const Oid type = guarded([=] { return get_fn_expr_argtype(fcinfo->flinfo, argument); });
  if (!OidIsValid(type)) fail(Cause::unsupported, "the type of the value is not known");
  const char volatility = guarded([=] { return func_volatile(fcinfo->flinfo->fn_oid); });
  return {type, PG_GET_COLLATION(), volatility != PROVOLATILE_IMMUTABLE};
}

ValueReader::ValueReader(ArgumentType argument)
    : follows_settings_(argument.follows_settings),
      kind_(scalar_kind(KindCode::none)),
      type_(argument.type, argument.collation) {
  if (const ScalarType* scalar = type_.scalar()) {
    shortcut_ = scalar->shortcut;
    unused_bits_ = scalar->unused_bits;
  }
  if (shortcut_ == Shortcut::string && GetDatabaseEncoding() == PG_UTF8)
    shortcut_ = Shortcut::bytes;
}

Bytes ValueReader::bytes(Datum value, KindView wanted) {
  if (has_bytes_in_place(value) && !type_.is_read_as(wanted)) {
    kind_ = scalar_kind(type_.scalar()->kind);
    return bytes_in_place(varlena_of(value));
  }
  return copied_bytes(value, wanted, nullptr);
}

Bytes ValueReader::copied_bytes(Datum value, KindView wanted, Readings* readings) {
  bytes_.truncate(0);
  MemoryContext context = CurrentMemoryContext;
  Kind kind;
  try {
    kind = type_.append(value, wanted, {follows_settings_, readings}, bytes_);
  } catch (const ServerError&) {
    if (code_of(wanted) == KindCode::none) throw;
    MemoryContextSwitchTo(context);
    rethrow_with_lead(("the sketch holds " + kind_name(wanted) + " values").c_str());
  }
  require_kind_fits(kind);
  kind_bytes_.truncate(0);
  kind_bytes_.append(kind);
  kind_ = text_of(kind_bytes_.bytes());
  return bytes_.bytes();
}

std::span<const uint64_t> ValueReader::hashes() const {
  const Bytes held = hashes_.bytes();
  return {reinterpret_cast<const uint64_t*>(held.data()), held.size() / sizeof(uint64_t)};
}

std::span<const uint64_t> ValueReader::probes(Datum value, KindView sketch_kind,
                                              HashFunction hash_of) {
  Readings readings;
  const auto add_probe = [&] {
    const uint64_t hash = hash_of(copied_bytes(value, sketch_kind, &readings));
    if (std::ranges::count(hashes(), hash) > 0) return;
    std::memcpy(hashes_.extend(sizeof hash), &hash, sizeof hash);
  };
  hashes_.truncate(0);
  add_probe();
  require_compatible_kinds(sketch_kind, kind());
  if (!readings.has_others()) return hashes();

  // Each pass parses the whole value again.
  MemoryContext scratch = guarded(
      [] { return AllocSetContextCreate(CurrentMemoryContext, "probe", ALLOCSET_DEFAULT_SIZES); });
  while (readings.advance()) {
    host::check_interrupts();
    MemoryContextReset(scratch);
    const MemoryScope scope(scratch);
    add_probe();
  }
  MemoryContextDelete(scratch);
  return hashes();
}

}  // namespace sketches::pg
