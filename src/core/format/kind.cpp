#include "core/format/kind.hpp"

namespace sketches {
namespace {

void skip_kind(Reader& reader, int depth) {
  const auto code = static_cast<KindCode>(reader.get<uint8_t>());
  require_intact(code <= KindCode::row, "its kind of value is unknown");
  if (code < KindCode::array) return;
  require_intact(depth < max_nesting, "its kind of value is nested too deeply");
  const size_t parts = code == KindCode::row ? reader.get<uint16_t>() : 1;
  for (size_t i = 0; i < parts; ++i) skip_kind(reader, depth + 1);
}

int nesting_of(KindView kind) {
  if (code_of(kind) < KindCode::array) return 0;
  if (code_of(kind) == KindCode::array) return 1 + nesting_of(element_kind(kind));
  int deepest = 0;
  FieldKinds fields(kind);
  for (size_t i = 0; i < fields.count(); ++i)
    deepest = std::max(deepest, nesting_of(fields.next()));
  return 1 + deepest;
}

// Appends the kind that covers both, or returns false.
bool append_unified(KindView a, KindView b, Kind& out) {
  if (code_of(a) == KindCode::none) std::swap(a, b);
  if (code_of(b) == KindCode::none || a == b) {
    out += a;
    return true;
  }
  if (code_of(a) != code_of(b)) return false;
  if (code_of(a) == KindCode::array) {
    out += a[0];
    return append_unified(element_kind(a), element_kind(b), out);
  }
  FieldKinds left(a);
  FieldKinds right(b);
  if (left.count() != right.count()) return false;
  out += row_kind(left.count());
  for (size_t i = 0; i < left.count(); ++i) {
    if (!append_unified(left.next(), right.next(), out)) return false;
  }
  return true;
}

}  // namespace

Kind row_kind(size_t fields) {
  return {static_cast<char>(KindCode::row), static_cast<char>(fields & 0xff),
          static_cast<char>(fields >> 8)};
}

KindView FieldKinds::next() { return read_kind(reader_); }

Kind pair_kind(KindView first, KindView second) {
  if (std::max(nesting_of(first), nesting_of(second)) >= max_nesting) {
    fail(Cause::limit, "arrays and rows in a pair of values may be nested at most %d deep",
         max_nesting - 1);
  }
  Kind pair = row_kind(2).append(first).append(second);
  require_kind_fits(pair);
  return pair;
}

std::array<KindView, 2> kinds_of_pair(KindView pair) {
  if (code_of(pair) == KindCode::none) return {pair, pair};
  require_intact(pair.starts_with(row_kind(2)), "its kind of value is wrong");
  FieldKinds fields(pair);
  return {fields.next(), fields.next()};
}

KindView read_nested_kind(Reader& reader) {
  const Bytes start = reader.rest();
  skip_kind(reader, 0);
  const size_t size = start.size() - reader.rest().size();
  require_intact(size <= max_kind_bytes, "its kind of value is too long");
  return text_of(start.first(size));
}

Text kind_name(KindView kind) {
  static constexpr std::array scalar_names{
      "none",   "number",    "string",      "boolean",  "uuid", "bytea",   "date", "time",
      "timetz", "timestamp", "timestamptz", "interval", "inet", "macaddr", "jsonb"};
  if (code_of(kind) == KindCode::array) return kind_name(element_kind(kind)) + "[]";
  if (code_of(kind) != KindCode::row) return scalar_names.at(static_cast<size_t>(code_of(kind)));
  Text name = "(";
  FieldKinds fields(kind);
  for (size_t i = 0; i < fields.count(); ++i) {
    if (i > 0) name += ", ";
    name += kind_name(fields.next());
  }
  return name + ")";
}

void require_kind_fits(KindView kind) {
  if (kind.size() > max_kind_bytes) {
    fail(Cause::limit, "a value may have at most about %zu fields, nested ones included",
         max_kind_bytes);
  }
}

Kind unify_kinds(KindView a, KindView b) {
  Kind unified;
  if (!append_unified(a, b, unified)) {
    fail(Cause::mixed_kinds, "a sketch of %.150s values cannot be used with %.150s values",
         kind_name(a).c_str(), kind_name(b).c_str());
  }
  require_kind_fits(unified);
  return unified;
}

}  // namespace sketches
