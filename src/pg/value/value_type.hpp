// An SQL type, resolved once, that writes the canonical bytes of its values.
//
// An array is its number of dimensions, the length and lower bound of each, and its elements. A row
// is its fields. Each element or field is a 32-bit length, or null_length, and its bytes.
#pragma once

#include <memory>
#include <optional>

#include "pg/server/arrays.hpp"
#include "pg/value/readings.hpp"

struct TupleDescData;
struct TypeCacheEntry;

namespace sketches::pg {

constexpr uint32_t null_length = UINT32_MAX;

// How one pass reads a value.
struct ReadMode {
  bool follows_settings = false;  // whether text may be read by DateStyle and the like
  Readings* readings = nullptr;   // in a lookup
};

class ValueType {
 public:
  // Refuses a type or a collation whose equality no stable bytes can follow.
  ValueType(Oid type, Oid collation, int depth = 0);

  // Nothing for arrays and rows.
  [[nodiscard]] const ScalarType* scalar() const { return scalar_; }

  // Whether this is text that stands for a value of the other kind that is wanted.
  [[nodiscard]] bool is_read_as(KindView wanted) const {
    return is_text_ && code_of(wanted) != KindCode::string && code_of(wanted) != KindCode::none;
  }

  // As much of the kind as the type alone tells.
  [[nodiscard]] Kind kind_of_null(KindView wanted) const;

  // Returns the value's kind, which for an anonymous row only the value itself can tell.
  Kind append(Datum value, KindView wanted, ReadMode mode, Buffer& out);

 private:
  struct Release {
    void operator()(TupleDescData* descriptor) const;
    void operator()(bool* nulls) const { host::release(nulls); }
  };

  // One call site can meet another shape in every row, so each frees what it holds.
  struct RowShape {
    Oid type = InvalidOid;
    int32 typmod = -1;
    TypeCacheEntry* named = nullptr;  // ALTER TYPE changes its identifier
    uint64 identifier = 0;
    std::unique_ptr<TupleDescData, Release> descriptor;
    Vector<Datum> values;
    std::unique_ptr<bool, Release> nulls;
  };

  Kind append_part(Datum value, bool is_null, KindView wanted, ReadMode mode, Buffer& out);
  Kind append_array(Datum value, KindView wanted, ReadMode mode, Buffer& out);
  Kind append_row(Datum value, KindView wanted, ReadMode mode, Buffer& out);
  Kind append_parsed(std::string_view text, KindView wanted, ReadMode mode, Buffer& out) const;
  void resolve_row(Oid type, int32 typmod);

  MemoryContext context_ = CurrentMemoryContext;
  int depth_;
  const ScalarType* scalar_ = nullptr;
  bool is_text_ = false;
  std::optional<TypeLayout> element_;  // of an array
  RowShape row_;
  Vector<ValueType> parts_;  // an array's element, or a row's fields less the dropped ones
};

// Tells the types of extensions apart, in whichever schema they are.
std::string_view output_function_name(Oid type);
// For a sketch that is given where a value belongs.
void refuse_if_sketch(Oid type);

// The typmod of an anonymous row of that many text fields.
int32 text_row_typmod(size_t fields);

}  // namespace sketches::pg
