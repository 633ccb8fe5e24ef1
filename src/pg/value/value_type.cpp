#include "pg/value/value_type.hpp"

#include "pg/server/memory.hpp"
#include "pg/server/type_io.hpp"
#include "pg/server/versions.hpp"
#include "pg/value/portable_text.hpp"

extern "C" {
#include <access/htup_details.h>
#include <catalog/pg_type.h>
#include <funcapi.h>
#include <utils/array.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
#include <utils/typcache.h>
}

namespace sketches::pg {
namespace {

void require_deterministic(Oid collation) {
  if (!OidIsValid(collation) || guarded([=] { return get_collation_isdeterministic(collation); })) {
    return;
  }
  fail_with_hint(Cause::unsupported,
                 "Normalize the text yourself, for example with lower(value) COLLATE \"C\".",
                 "sketches cannot follow the equality of nondeterministic collation \"%.100s\"",
                 guarded([=] { return get_collation_name(collation); }));
}

[[noreturn]] void refuse_type(Oid type) {
  refuse_if_sketch(type);
  fail_with_hint(
      Cause::unsupported, "Cast the value to a supported type, such as text, numeric or jsonb.",
      "sketches cannot hold values of type %.200s", guarded([=] { return format_type_be(type); }));
}

KindView wanted_element(KindView wanted) {
  return code_of(wanted) == KindCode::array ? element_kind(wanted) : scalar_kind(KindCode::none);
}

// The kinds wanted of a row's fields: none in particular unless a row of that width is wanted.
class WantedFields {
 public:
  WantedFields(KindView wanted, size_t count) {
    if (code_of(wanted) == KindCode::row && FieldKinds(wanted).count() == count) {
      fields_.emplace(wanted);
    }
  }
  KindView next() { return fields_ ? fields_->next() : scalar_kind(KindCode::none); }

 private:
  std::optional<FieldKinds> fields_;
};

Kind array_kind(KindView element) { return Kind(1, static_cast<char>(KindCode::array)) += element; }

}  // namespace

std::string_view output_function_name(Oid type) {
  return guarded([=] {
    Oid output = InvalidOid;
    bool is_varlena = false;
    getTypeOutputInfo(type, &output, &is_varlena);
    return get_func_name(output);
  });
}

// The output function of sketch_FAMILY is sketches_FAMILY_out.
void refuse_if_sketch(Oid type) {
  std::string_view family = output_function_name(type);
  constexpr std::string_view prefix = "sketches_";
  if (!family.starts_with(prefix)) return;
  family.remove_prefix(prefix.size());
  family = family.substr(0, family.rfind('_'));
  const char* name = guarded([=] { return format_type_be(type); });
  if (!std::string_view(name).ends_with("sketch_" + Text(family))) return;
  fail(Cause::unsupported, "a %.200s is not a value: merge sketches with %s_merge_agg or ||", name,
       family.starts_with("sliding_") ? "sliding" : Text(family).c_str());
}

ValueType::ValueType(Oid type, Oid collation, int depth) : depth_(depth) {
  const Oid base = guarded([=] { return getBaseType(type); });
  const bool is_enum = guarded([=] { return type_is_enum(base); });
  scalar_ = find_scalar(is_enum ? ANYENUMOID : base);
  if (scalar_ != nullptr) {
    is_text_ = scalar_->kind == KindCode::string && !is_enum;
    if (is_text_) require_deterministic(collation);
    return;
  }

  const Oid element = guarded([=] { return get_element_type(base); });
  if (!OidIsValid(element) && !guarded([=] { return type_is_rowtype(base); })) {
    refuse_type(base);
  }
  if (depth >= max_nesting) {
    fail(Cause::limit, "arrays and rows may be nested at most %d deep", max_nesting);
  }
  if (OidIsValid(element)) {
    element_.emplace(element);
    parts_.emplace_back(element, collation, depth + 1);
  } else if (base != RECORDOID) {
    resolve_row(base, -1);
  }
}

void ValueType::Release::operator()(TupleDescData* descriptor) const { FreeTupleDesc(descriptor); }

void ValueType::resolve_row(Oid type, int32 typmod) {
  const MemoryScope scope(context_);
  row_ = {};  // so that an error below leaves it unresolved
  parts_.clear();

  RowShape row;
  row.type = type;
  row.typmod = typmod;
  row.descriptor.reset(guarded([=] { return lookup_rowtype_tupdesc_copy(type, typmod); }));
  row.values.resize(row.descriptor->natts);
  row.nulls.reset(static_cast<bool*>(host::allocate(row.values.size())));
  guarded([&] {
    if (type != RECORDOID) {
      row.named = lookup_type_cache(type, TYPECACHE_TUPDESC);
      row.identifier = row.named->tupDesc_identifier;
    }
  });
  for (int i = 0; i < row.descriptor->natts; ++i) {
    const auto* field = TupleDescAttr(row.descriptor.get(), i);
    if (field->attisdropped) continue;
    host::check_interrupts();
    parts_.emplace_back(field->atttypid, field->attcollation, depth_ + 1);
  }
  row_ = std::move(row);
  require_kind_fits(kind_of_null(scalar_kind(KindCode::none)));
}

Kind ValueType::kind_of_null(KindView wanted) const {
  if (is_read_as(wanted)) return Kind(wanted);
  if (scalar_ != nullptr) return Kind(scalar_kind(scalar_->kind));
  if (element_) return array_kind(parts_[0].kind_of_null(wanted_element(wanted)));
  if (row_.named == nullptr) return Kind(scalar_kind(KindCode::none));
  Kind kind = row_kind(parts_.size());
  WantedFields fields(wanted, parts_.size());
  for (const ValueType& part : parts_) kind += part.kind_of_null(fields.next());
  return kind;
}

Kind ValueType::append(Datum value, KindView wanted, ReadMode mode, Buffer& out) {
  if (scalar_ == nullptr) {
    return element_ ? append_array(value, wanted, mode, out) : append_row(value, wanted, mode, out);
  }
  const size_t start = out.size();
  Kind kind(scalar_kind(scalar_->kind));
  if (is_read_as(wanted)) {
    kind = append_parsed(string_of(value, scalar_->type), wanted, mode, out);
  } else {
    scalar_->append(value, out);
  }
  if (mode.readings != nullptr && code_of(wanted) < KindCode::array) {
    mode.readings->reread({*scalar_, value, wanted, start}, out);
  }
  return kind;
}

Kind ValueType::append_part(Datum value, bool is_null, KindView wanted, ReadMode mode,
                            Buffer& out) {
  const size_t start = out.size();
  out.put<uint32_t>(null_length);
  if (is_null) return kind_of_null(wanted);
  Kind kind = append(value, wanted, mode, out);
  require_storable(out.size());
  store<uint32_t>(out.data() + start, out.size() - start - sizeof(uint32_t));
  return kind;
}

Kind ValueType::append_array(Datum value, KindView wanted, ReadMode mode, Buffer& out) {
  varlena* flat = unpacked(value);
  auto* array = reinterpret_cast<ArrayType*>(flat);
  out.put<uint8_t>(ARR_NDIM(array));
  for (int i = 0; i < ARR_NDIM(array); ++i) {
    out.put<int32_t>(ARR_DIMS(array)[i]);
    out.put<int32_t>(ARR_LBOUND(array)[i]);
  }
  ValueType& element = parts_[0];
  const KindView wanted_of_each = wanted_element(wanted);
  Kind kind = element.kind_of_null(wanted_of_each);
  const ArrayItems items = array_items(flat, *element_);
  for (size_t i = 0; i < items.values.size(); ++i) {
    poll_interrupts(i);
    absorb_kind(kind,
                element.append_part(items.values[i], items.nulls[i], wanted_of_each, mode, out));
  }
  return array_kind(kind);
}

Kind ValueType::append_row(Datum value, KindView wanted, ReadMode mode, Buffer& out) {
  auto* header = reinterpret_cast<HeapTupleHeader>(unpacked(value));
  const Oid type = HeapTupleHeaderGetTypeId(header);
  const int32 typmod = HeapTupleHeaderGetTypMod(header);
  if (type != row_.type || typmod != row_.typmod ||
      (row_.named != nullptr && row_.named->tupDesc_identifier != row_.identifier)) {
    resolve_row(type, typmod);
  }
  HeapTupleData tuple{};
  tuple.t_len = HeapTupleHeaderGetDatumLength(header);
  tuple.t_data = header;
  Assert(GetMemoryChunkContext(row_.descriptor.get()) == context_);
  // This needs a guard, since it allocates for the default of a column that is newer than the row.
  guarded([&] {
    heap_deform_tuple(&tuple, row_.descriptor.get(), row_.values.data(), row_.nulls.get());
  });

  Kind kind = row_kind(parts_.size());
  WantedFields fields(wanted, parts_.size());
  auto part = parts_.begin();
  for (int i = 0; i < row_.descriptor->natts; ++i) {
    if (TupleDescAttr(row_.descriptor.get(), i)->attisdropped) continue;
    kind += (part++)->append_part(row_.values[i], row_.nulls.get()[i], fields.next(), mode, out);
  }
  return kind;
}

// The server splits an array or a row into text parts, and each is then read as its own kind.
Kind ValueType::append_parsed(std::string_view text, KindView wanted, ReadMode mode,
                              Buffer& out) const {
  const Text terminated(text);
  const KindCode code = code_of(wanted);
  if (code < KindCode::array) {
    if (!mode.follows_settings) require_portable(text, code);
    const ScalarType& scalar = widest_scalar(code);
    scalar.append(parse_as(scalar.type, terminated.c_str()), out);
    return Kind(wanted);
  }
  const Oid type = code == KindCode::array ? TEXTARRAYOID : RECORDOID;
  const int32 typmod = code == KindCode::array ? -1 : text_row_typmod(FieldKinds(wanted).count());
  return ValueType(type, InvalidOid, depth_)
      .append(parse_as(type, terminated.c_str(), typmod), wanted, mode, out);
}

int32 text_row_typmod(size_t fields) {
  return guarded([=] {
    TupleDesc descriptor =
        make_descriptor(static_cast<int>(fields), [](TupleDesc row, AttrNumber field) {
          TupleDescInitEntry(row, field, nullptr, TEXTOID, -1, 0);
        });
    return BlessTupleDesc(descriptor)->tdtypmod;
  });
}

}  // namespace sketches::pg
