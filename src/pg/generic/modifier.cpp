#include "pg/generic/modifier.hpp"

#include <charconv>
#include <cmath>

extern "C" {
#include <catalog/pg_type.h>
#include <parser/parse_type.h>
#include <utils/builtins.h>
#include <utils/lsyscache.h>
}

namespace sketches::pg {
namespace {

// A modifier has no room for a row's fields, so it can only declare a row of any fields.
constexpr std::string_view any_row = "record";

std::optional<double> number_in(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

[[noreturn]] void refuse_list(const Modifier::Syntax& syntax) {
  const char* type = type_name(syntax.family);
  Text sizes;
  for (const Range& range : syntax.ranges) sizes += Text(sizes.empty() ? "" : " and ") + range.name;
  if (!syntax.takes_kind)
    fail(Cause::invalid_parameter, "%s takes its %s, and no kind of value", type, sizes.c_str());
  if (syntax.takes_second_kind) {
    fail(Cause::invalid_parameter,
         "%s takes its %s, then the kinds of its items and of their values", type, sizes.c_str());
  }
  if (sizes.empty()) fail(Cause::invalid_parameter, "%s takes one modifier, a kind of value", type);
  fail(Cause::invalid_parameter, "%s takes its %s, then a kind of value, or one of the two", type,
       sizes.c_str());
}

// `name` is a kind as F_info() prints it, or the name of a type.
Kind kind_named(const char* name) {
  for (uint8_t code = 1; code < static_cast<uint8_t>(KindCode::array); ++code) {
    const Kind scalar(scalar_kind(KindCode{code}));
    for (const Kind& kind : {scalar, static_cast<char>(KindCode::array) + scalar}) {
      if (kind_name(kind) == name) return kind;
    }
  }
  const Oid type = guarded([=] {
    Oid found = InvalidOid;
    int32 typmod = -1;
    parseTypeString(name, &found, &typmod, {});
    return found;
  });
  if (type == RECORDOID) return row_kind(0);
  if (guarded([=] { return type_is_rowtype(type); })) {
    fail_with_hint(Cause::unsupported, "Write record, which takes any row.",
                   "a modifier cannot check the fields of %.100s", name);
  }
  return ValueType(type, InvalidOid).kind_of_null(scalar_kind(KindCode::none));
}

}  // namespace

uint32_t Modifier::bits_of_kind(const char* name) {
  const Kind kind = kind_named(name);
  const bool is_array = code_of(kind) == KindCode::array;
  const KindCode code = code_of(is_array ? element_kind(kind) : KindView(kind));
  if (is_array && (code == KindCode::none || code >= KindCode::array))
    fail(Cause::unsupported, "a modifier can name a scalar, an array of those or a row, not %.100s",
         name);
  return static_cast<uint32_t>(code) << size_bits | (is_array ? array_flag : 0);
}

Modifier Modifier::parse(Datum list, const Syntax& syntax,
                         uint32_t (*pack)(std::span<const double>)) {
  const std::span<const Range> ranges = syntax.ranges;
  Vector<double> sizes;
  Modifier modifier(0);
  const ArrayItems items = array_items(unpacked(list), TypeLayout(CSTRINGOID));
  for (size_t i = 0; i < items.values.size(); ++i) {
    if (items.nulls[i]) refuse_list(syntax);
    const char* item = DatumGetCString(items.values[i]);
    const auto number = number_in(item);
    if (modifier.bits_ != 0) {
      if (number || !syntax.takes_second_kind || (modifier.bits_ & second_kind_mask) != 0)
        refuse_list(syntax);
      modifier.bits_ |= bits_of_kind(item) >> second_kind_shift;
      continue;
    }
    if (!number) {
      if (!syntax.takes_kind) refuse_list(syntax);
      modifier.bits_ = bits_of_kind(item);
      continue;
    }
    if (sizes.size() == ranges.size()) refuse_list(syntax);
    const Range& range = ranges[sizes.size()];
    if (range.type == Range::Type::integer && *number != std::floor(*number))
      fail(Cause::invalid_parameter, "%s must be an integer, not %.100s", range.name, item);
    sizes.push_back(range.checked(*number));
  }
  if (sizes.empty()) return modifier;
  while (sizes.size() < ranges.size()) {
    const std::optional<double> size = ranges[sizes.size()].if_omitted;
    if (!size) refuse_list(syntax);
    sizes.push_back(*size);
  }
  modifier.bits_ |= pack(sizes);
  return modifier;
}

Modifier Modifier::of_pairs() const {
  Modifier split(static_cast<int32>(bits_ & ~second_kind_mask));
  split.second_kind_ = static_cast<int32>((bits_ & second_kind_mask) << second_kind_shift);
  return split;
}

Kind Modifier::kind() const {
  if (code() >= KindCode::array)
    fail(Cause::invalid_parameter, "type modifier %u is not valid", bits_);
  const Kind scalar(scalar_kind(code()));
  return is_array() ? static_cast<char>(KindCode::array) + scalar : scalar;
}

Kind Modifier::admitted(KindView given) const {
  if (code() == KindCode::none) return Kind(given);
  if (second_kind_) {
    const auto [first, second] = kinds_of_pair(given);
    return pair_kind(Modifier(typmod()).admitted(first), Modifier(*second_kind_).admitted(second));
  }
  const bool is_unknown = code_of(given) == KindCode::none;
  if (code() == KindCode::row && (is_unknown || code_of(given) == KindCode::row))
    return Kind(given);
  if (code() != KindCode::row) {
    // An empty sketch takes the column's kind, and then reads text as that.
    Kind own = kind();
    const bool has_only_nulls = code_of(own) == KindCode::array &&
                                code_of(given) == KindCode::array &&
                                code_of(element_kind(given)) == KindCode::none;
    if (is_unknown || has_only_nulls || given == own) return own;
  }
  const Text own = code() == KindCode::row ? Text(any_row) : kind_name(kind());
  fail_with_hint(Cause::mixed_kinds, "Cast each value to the column's type before it is added.",
                 "a sketch of %.150s values cannot be stored as one of %s values",
                 kind_name(given).c_str(), own.c_str());
}

Text Modifier::kind_text() const {
  if (code() == KindCode::none) return "";
  if (code() == KindCode::row) return Text(any_row);
  return is_array() ? "'" + kind_name(kind()) + "'" : kind_name(kind());
}

Datum Modifier::text(std::span<const double> sizes) const {
  Text list;
  for (const double size : sizes) list += number_text(size) + ",";
  list += kind_text() + "," + Modifier(second_kind_.value_or(0)).kind_text();
  while (list.ends_with(',')) list.pop_back();
  return CStringGetDatum(guarded([&] { return psprintf("(%s)", list.c_str()); }));
}

}  // namespace sketches::pg
