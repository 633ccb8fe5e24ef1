#include "pg/families/classic_hash.hpp"

extern "C" {
#include <catalog/pg_type.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

// Whether the type is a row type, or an array of one.
bool holds_rows(Oid base_type) {
  return guarded([=] {
    const Oid element = get_element_type(base_type);
    return type_is_rowtype(OidIsValid(element) ? element : base_type);
  });
}

}  // namespace

ClassicHasher::ClassicHasher(Oid type) {
  const Oid base = guarded([=] { return getBaseType(type); });
  refuse_if_sketch(base);
  const std::string_view output = output_function_name(base);
  if (output == "hll_out") {
    fail_with_hint(Cause::unsupported,
                   "Write classic_hll_merge_agg(classic_hll_import(value::text::bytea)).",
                   "an hll is not a value: import it, and merge");
  }
  is_hash_already_ = output == "hll_hashval_out" || output == "classic_hll_hashval_out";

  const TypeLayout stored(base);
  // A row's bytes include type identifiers that can vary by session. For a macaddr8, postgresql-hll
  // hashes the pointer instead of the value.
  const bool is_word = stored.length > 0 && stored.length <= 8 &&
                       std::has_single_bit(static_cast<unsigned>(stored.length));
  if (holds_rows(base) || (is_word && !stored.by_value)) {
    fail_with_hint(Cause::unsupported, "Cast the value to text.",
                   "postgresql-hll has no lasting hash for values of type %.200s",
                   guarded([=] { return format_type_be(base); }));
  }
  switch (stored.length) {
    case 8: layout_ = Layout::eight_bytes; return;
    case 4: layout_ = Layout::four_bytes; return;
    case 2: layout_ = Layout::two_bytes; return;
    case 1: layout_ = Layout::one_byte; return;
    case -1: layout_ = Layout::varlena; return;
    case -2: layout_ = Layout::terminated; return;  // as from sketch_text()
    default: break;
  }
  if (base == UUIDOID) {
    layout_ = Layout::uuid;
  } else if (base == NAMEOID) {
    layout_ = Layout::terminated;  // sending it would depend on the client's encoding
  } else {
    guarded([&] {
      Oid send = InvalidOid;
      bool is_varlena = false;
      getTypeBinaryOutputInfo(base, &send, &is_varlena);
      fmgr_info(send, &send_);
    });
  }
}

uint64_t ClassicHasher::hash(Datum value, uint32_t seed) {
  uint64_t hash = 0;
  if (try_hash(value, seed, hash)) return hash;
  if (layout_ == Layout::sent)
    value = guarded([&] { return PointerGetDatum(SendFunctionCall(&send_, value)); });
  return murmur3(
      layout_ == Layout::terminated ? bytes_of(DatumGetCString(value)) : varlena_bytes(value),
      seed);
}

}  // namespace sketches::pg
