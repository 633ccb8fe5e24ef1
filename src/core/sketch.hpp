// The concept that every family implements, and what is written once on top of it.
#pragma once

#include <concepts>

#include "core/format/envelope.hpp"
#include "core/stats/range.hpp"

namespace sketches {

// A family's summary of its values, without the envelope.
//
// Params   the defaults when default-constructed; always valid. `ranges` lists them in SQL's order,
//          and `from` makes them out of one number for each, already checked against its range.
// View     reads a stored body in place. It is cheap to make, and on any bytes it either works or
//          fails as damaged, with time and memory in proportion to their length.
// merge    folds to the coarser parameters, or fails naming both. Merging a view into a new summary
//          with the view's parameters must give back the very bytes: input is validated that way.
//
// Optional: `View::verify()` for what that round trip can't see; `S::fixed_kind` where the kind of
// value is always the same; and `try_add`, which adds only if that needs no allocation.
template <class S>
concept Summary = requires(S summary, const S finished, const typename S::Params params,
                           const typename S::View view, Buffer out, Info info) {
  { S::family } -> std::convertible_to<Family>;
  { params == typename S::Params() } -> std::same_as<bool>;
  { S::Params::ranges[0] } -> std::convertible_to<Range>;
  params.describe(info);

  requires std::constructible_from<typename S::View, Source>;
  { view.params() } -> std::convertible_to<typename S::Params>;
  { view.empty() } -> std::same_as<bool>;
  view.describe(info);

  S(params);
  { finished.params() } -> std::convertible_to<typename S::Params>;
  summary.merge(view);
  finished.encode(out);
};

template <class S>
concept FixedKind = requires {
  S::fixed_kind;
};

// A stored sketch, read in place.
template <Summary S>
struct Stored {
  KindView kind;
  typename S::View body;

  explicit Stored(const Source& bytes) : Stored(open_envelope(S::family, bytes)) {}

 private:
  explicit Stored(const Envelope& envelope) : kind(envelope.kind), body(envelope.body) {}
};

// A sketch that is being built or merged.
template <Summary S>
struct Sketch {
  S body;
  Kind kind{initial_kind()};

  explicit Sketch(const typename S::Params& params = {}) : body(params) {}
  Sketch(S summary, KindView kind) : body(std::move(summary)), kind(kind) {}
  explicit Sketch(const Stored<S>& stored) : body(stored.body.params()) { merge(stored); }

  void merge(const Stored<S>& other) {
    absorb_kind(kind, other.kind);
    body.merge(other.body);
  }

  void encode(Buffer& out) const {
    const size_t start = out.size();
    begin_envelope(S::family, kind, out);
    body.encode(out);
    end_envelope(start, out);
  }

  [[nodiscard]] Buffer encoded() const {
    Buffer out;
    encode(out);
    return out;
  }

  static KindView initial_kind() {
    if constexpr (FixedKind<S>) return scalar_kind(S::fixed_kind);
    return scalar_kind(KindCode::none);
  }
};

// Accepts only bytes that this code would write itself, so equal sketches have equal bytes.
template <Summary S>
void validate(Bytes bytes) {
  open_envelope(S::family, bytes);  // first, since it names a wrong family or a newer format
  verify_checksum(bytes);
  const Stored<S> stored(bytes);
  if constexpr (FixedKind<S>) {
    require_intact(code_of(stored.kind) == S::fixed_kind, "its kind of value is wrong");
  } else {
    require_intact(code_of(stored.kind) != KindCode::none || stored.body.empty(),
                   "its values have no kind");
  }
  if constexpr (requires { stored.body.verify(); }) stored.body.verify();
  require_intact(same_bytes(Sketch<S>(stored).encoded().bytes(), bytes),
                 "it is not in canonical form");
}

template <Summary S>
Info describe(Bytes bytes) {
  const Stored<S> stored(bytes);
  Info info;
  info.add("type", type_name(S::family));
  info.add("version", format_version);
  info.add("kind", kind_name(stored.kind));
  info.add("bytes", bytes.size());
  stored.body.params().describe(info);
  stored.body.describe(info);
  return info;
}

}  // namespace sketches
