// set_values(): the values of a set as rows, one for each call, so that none has to be stored.
#include "core/set/set.hpp"
#include "pg/generic/stored.hpp"
#include "pg/value/value_reader.hpp"
#include "pg/value/value_text.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <funcapi.h>
#include <utils/builtins.h>
}

namespace sketches::pg {
namespace {

class Listing {
 public:
  explicit Listing(FunctionCallInfo fcinfo)
      : type_(argument_type(fcinfo, 1).type),
        reader_(argument_type(fcinfo, 1)),
        stored_(sketch_arg<Set>(fcinfo, 0)),
        cursor_(stored_.body) {
    require_compatible_kinds(stored_.kind, ValueType(type_, InvalidOid).kind_of_null(stored_.kind));
  }

  // Nothing after the last value.
  std::optional<Datum> next() {
    const std::optional<Bytes> value = next_bytes();
    return value ? std::optional(datum_of(*value)) : std::nullopt;
  }

 private:
  std::optional<Bytes> next_bytes() {
    const MemoryScope scope(context_);
    return cursor_.next();
  }

  // The common types are converted directly, and the others through text.
  [[nodiscard]] Datum datum_of(Bytes value) {
    if (value.size() == sizeof(int64_t) && (type_ == INT8OID || type_ == INT4OID)) {
      const auto integer = load<int64_t>(value.data());
      if (type_ == INT8OID || integer == static_cast<int32_t>(integer))
        return Int64GetDatum(integer);
    }
    if (value.size() == set::Uuid::bytes && type_ == UUIDOID)
      return PointerGetDatum(std::memcpy(host::allocate(value.size()), value.data(), value.size()));
    if (type_ == TEXTOID && code_of(stored_.kind) == KindCode::string)
      return varlena_datum(bytes_of(value_text(stored_.kind, value)));
    const Datum parsed = value_as(type_, stored_.kind, value);
    if (type_ != TEXTOID && type_ != VARCHAROID) require_unchanged(parsed, value);
    return parsed;
  }

  // The input of a type such as real or name rounds or cuts a value, and doesn't say so.
  void require_unchanged(Datum parsed, Bytes value) {
    const MemoryScope scope(context_);
    if (same_bytes(reader_.bytes(parsed, stored_.kind), value)) return;
    fail(Cause::invalid_parameter, "the set has a value that type %s can't hold",
         guarded([this] { return format_type_be(type_); }));
  }

  MemoryContext context_ = CurrentMemoryContext;
  Oid type_;
  ValueReader reader_;
  Stored<Set> stored_;
  Set::Cursor cursor_;
};

}  // namespace

SKETCHES_FUNCTION(sketches_set_values) {
  if (SRF_IS_FIRSTCALL()) {
    FuncCallContext* first = guarded([=] { return SRF_FIRSTCALL_INIT(); });
    first->user_fctx = make_in<Listing>(first->multi_call_memory_ctx, fcinfo);
  }
  FuncCallContext* call = SRF_PERCALL_SETUP();
  const std::optional<Datum> value = static_cast<Listing*>(call->user_fctx)->next();
  return guarded([=]() -> Datum {
    if (value) SRF_RETURN_NEXT(call, *value);
    SRF_RETURN_DONE(call);
  });
}

}  // namespace sketches::pg
