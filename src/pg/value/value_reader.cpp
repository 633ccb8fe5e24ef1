#include "pg/value/value_reader.hpp"

#include <charconv>

#include "core/format/number.hpp"

extern "C" {
#include <common/shortest_dec.h>
#include <mb/pg_wchar.h>
#include <nodes/nodeFuncs.h>
}

namespace sketches::pg {
namespace {

// The type as the user wrote it. One that only converts to text, such as citext, has an equality
// of its own, and must not pass for text.
Oid written_type(FunctionCallInfo fcinfo, int argument) {
  const Oid type = guarded([=] { return get_fn_expr_argtype(fcinfo->flinfo, argument); });
  if (!OidIsValid(type)) fail(Cause::unsupported, "the type of the value is not known");
  auto* call = reinterpret_cast<Node*>(fcinfo->flinfo->fn_expr);
  if (!IsA(call, FuncExpr) && !IsA(call, OpExpr)) return type;
  const List* arguments =
      IsA(call, FuncExpr) ? castNode(FuncExpr, call)->args : castNode(OpExpr, call)->args;
  auto* node = static_cast<Node*>(list_nth(arguments, argument));
  if (!IsA(node, RelabelType)) return type;
  const RelabelType* relabel = castNode(RelabelType, node);
  if (relabel->relabelformat != COERCE_IMPLICIT_CAST) return type;
  return guarded([=] { return exprType(reinterpret_cast<Node*>(relabel->arg)); });
}

// The float that the server prints as exactly this text, if there is one.
template <class Float>
std::optional<Float> float_printed_as(std::string_view text, int (*print)(Float, char*)) {
  Float value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  std::array<char, DOUBLE_SHORTEST_DECIMAL_LEN> printed{};
  const size_t length = print(value, printed.data());
  return text == std::string_view(printed.data(), length) ? std::optional(value) : std::nullopt;
}

}  // namespace

ArgumentType argument_type(FunctionCallInfo fcinfo, int argument) {
  return {written_type(fcinfo, argument), PG_GET_COLLATION()};
}

ValueReader::ValueReader(ArgumentType argument)
    : kind_(scalar_kind(KindCode::none)), type_(argument.type, argument.collation) {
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
  bytes_.truncate(0);
  const Kind kind = type_.append(value, wanted, bytes_);
  require_kind_fits(kind);
  kind_bytes_.truncate(0);
  kind_bytes_.append(kind);
  kind_ = text_of(kind_bytes_.bytes());
  return bytes_.bytes();
}

ValueReader::Probes ValueReader::probes(Datum value, KindView sketch_kind, HashFunction hash_of) {
  Probes probes{{hash_of(bytes(value, sketch_kind))}, 1};
  require_compatible_kinds(sketch_kind, kind());
  if (type_.is_read_as(sketch_kind) && code_of(sketch_kind) == KindCode::number) {
    other_readings(value, hash_of, probes);
  }
  return probes;
}

// A real that prints as 0.1 is not the decimal 0.1, and a sketch doesn't know which type its
// numbers had. So text that is how a float prints is also looked up as that float.
void ValueReader::other_readings(Datum text, HashFunction hash_of, Probes& probes) {
  const std::string_view digits = string_of(text, type_.scalar()->type);
  const auto add = [&](double value) {
    bytes_.truncate(0);
    append_number(value, bytes_);
    const uint64_t hash = hash_of(bytes_.bytes());
    if (hash != probes.hashes[0]) probes.hashes.at(probes.count++) = hash;
  };
  if (const auto real = float_printed_as<float>(digits, float_to_shortest_decimal_bufn)) add(*real);
  if (const auto real = float_printed_as<double>(digits, double_to_shortest_decimal_bufn))
    add(*real);
}

}  // namespace sketches::pg
