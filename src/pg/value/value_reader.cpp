#include "pg/value/value_reader.hpp"

#include "pg/server/memory.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <catalog/pg_collation.h>
#include <catalog/pg_proc.h>
#include <mb/pg_wchar.h>
#include <nodes/nodeFuncs.h>
#include <utils/lsyscache.h>
#include <utils/memutils.h>
}

namespace sketches::pg {
namespace {

// The executor passes a column of an outer query, or a subquery's result, as a parameter.
bool holds_column(Node* node, void* context) {
  if (node == nullptr) return false;
  if (IsA(node, Var) || IsA(node, SubPlan)) return true;
  if (IsA(node, Param)) return castNode(Param, node)->paramkind != PARAM_EXTERN;
  return expression_tree_walker(node, as_callback(holds_column), context);
}

// A column that only converts to text, such as a citext, has an equality of its own and must not
// pass for text. A constant or a parameter must pass, since some plans fold its cast away, and
// others don't.
Oid type_as_written(FmgrInfo* function, int argument) {
  const Oid type = get_fn_expr_argtype(function, argument);
  Node* call = function->fn_expr;
  if (!OidIsValid(type) || (!IsA(call, FuncExpr) && !IsA(call, OpExpr))) return type;
  const List* arguments =
      IsA(call, FuncExpr) ? castNode(FuncExpr, call)->args : castNode(OpExpr, call)->args;
  auto* node = static_cast<Node*>(list_nth(arguments, argument));
  if (!IsA(node, RelabelType)) return type;
  const RelabelType* cast = castNode(RelabelType, node);
  auto* written = reinterpret_cast<Node*>(cast->arg);
  // The planner turns `e::text COLLATE "C"` into one implicit cast.
  const Oid own =
      OidIsValid(exprCollation(written)) ? exprCollation(written) : DEFAULT_COLLATION_OID;
  const bool is_explicit = cast->relabelformat != COERCE_IMPLICIT_CAST || cast->resultcollid != own;
  return !is_explicit && holds_column(written, nullptr) ? exprType(written) : type;
}

}  // namespace

ArgumentType argument_type(FunctionCallInfo fcinfo, int argument) {
  const Oid type = guarded([=] { return type_as_written(fcinfo->flinfo, argument); });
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
    rethrow_with_prefix(("the sketch holds " + kind_name(wanted) + " values").c_str());
  }
  require_kind_fits(kind);
  kind_bytes_.truncate(0);
  kind_bytes_.append(kind);
  kind_ = text_of(kind_bytes_.bytes());
  return bytes_.bytes();
}

std::span<const ValueReader::Probe> ValueReader::last_probes() const {
  const Bytes held = probes_.bytes();
  return {reinterpret_cast<const Probe*>(held.data()), held.size() / sizeof(Probe)};
}

std::span<const ValueReader::Probe> ValueReader::probes(Datum value, KindView sketch_kind,
                                                        HashFunction hash_of,
                                                        const VisitProbe& visit) {
  Readings readings;
  const auto add_probe = [&] {
    const Bytes canonical = copied_bytes(value, sketch_kind, &readings);
    const uint64_t hash = hash_of(canonical);
    if (std::ranges::count(last_probes(), hash, &Probe::hash) > 0) return;
    new (probes_.extend(sizeof(Probe))) Probe{hash, readings.is_fallback()};
    if (visit) visit(canonical, readings.is_fallback());
  };
  probes_.truncate(0);
  add_probe();
  require_compatible_kinds(sketch_kind, kind());
  if (!readings.has_others()) return last_probes();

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
  return last_probes();
}

}  // namespace sketches::pg
