// The concept that every family implements, and what is written once on top of it.
#pragma once

#include <concepts>
#include <optional>

#include "core/base/hash.hpp"
#include "core/format/envelope.hpp"
#include "core/stats/range.hpp"

namespace sketches {

// What a family declares about itself. An optional hook is called because it is declared here, not
// because it exists, so a misspelt one fails to compile.
struct Traits {
  Family family;
  // The newest. Above 1, the view's `format_version` names the oldest that can express its body.
  uint8_t format_version;
  // Where the kind of value is always the same, or always none.
  std::optional<KindCode> fixed_kind = std::nullopt;
  // `kind` of the summary and of its view, for a body that depends on its kind of value. An empty
  // one is stored with a kind too, but takes values of any.
  bool has_kind_in_body = false;
  // Each row gives two values. The sketch's kind is then that of a row of both: see
  // `kinds_of_pair`.
  bool holds_pairs = false;
  // `try_add`, which adds only if that needs no allocation, and says whether it did.
  bool has_try_add = false;
  // `subtract` and `is_anchored_by`: a part can be taken out again, with the bytes of a merge that
  // never had it, as long as another part that "anchors" its form and parameters stays in.
  bool is_linear = false;
  // `memory_bytes`, for a family whose `add` reaches all over that memory.
  bool reports_memory = false;
  // An imported sketch has values of no kind, until it meets a sketch or a value that has one.
  bool may_lack_kind = false;
  // A merge mostly needs a small part of the view, so a stored sketch is fetched in slices.
  bool merges_from_slices = false;
};

// A family's summary of its values, without the envelope.
//
// Hash     of a value's canonical bytes.
// Params   the defaults when default-constructed; always valid. `ranges` lists them in SQL's order,
//          and `from` makes them out of one number for each, already checked against its range.
// View     reads a stored body in place. It is cheap to make, and on any bytes it either works or
//          fails as damaged, with time and memory in proportion to their length.
// merge    folds to the coarser parameters, or fails naming both. Merging a view into a new summary
//          with the view's parameters must give back the very bytes: input is validated that way.
// verify   of a view checks what that round trip can't see.
template <class S>
concept Summary = requires(S summary, const S finished, const typename S::Params params,
                           const typename S::View view, Buffer out, Info info) {
  { S::traits } -> std::convertible_to<Traits>;
  { S::Hash::of(Bytes()) } -> std::same_as<uint64_t>;
  { params == typename S::Params() } -> std::same_as<bool>;
  { S::Params::ranges[0] } -> std::convertible_to<Range>;
  params.describe(info);

  requires std::constructible_from<typename S::View, Source>;
  { view.params() } -> std::convertible_to<typename S::Params>;
  { view.empty() } -> std::same_as<bool>;
  view.verify();
  view.describe(info);

  S(params);
  { finished.params() } -> std::convertible_to<typename S::Params>;
  summary.merge(view);
  finished.encode(out);
};

template <class S>
concept FixedKind = S::traits.fixed_kind.has_value();

template <Summary S>
constexpr Format format_of{S::traits.family, S::traits.format_version, S::Hash::id};

// A stored sketch, read in place.
template <Summary S>
struct Stored {
  KindView kind;
  typename S::View body;
  bool is_dumpable;

  explicit Stored(const Source& bytes) : Stored(open_envelope(format_of<S>, bytes), bytes.size()) {}

 private:
  Stored(const Envelope& envelope, size_t size)
      : kind(envelope.kind), body(envelope.body), is_dumpable(size <= max_dumpable_bytes) {
    if constexpr (S::traits.has_kind_in_body) {
      require_intact(kind == body.kind(), "its kind of value is wrong");
      if (body.empty()) kind = scalar_kind(KindCode::none);
    }
  }
};

// A sketch that is being built or merged.
template <Summary S>
struct Sketch {
  S body;
  Kind kind{scalar_kind(S::traits.fixed_kind.value_or(KindCode::none))};
  // Release 0.1 could store a sketch too large to dump. Such a one must still load and merge.
  bool must_be_dumpable = true;

  explicit Sketch(const typename S::Params& params = {}) : body(params) {}
  Sketch(S summary, KindView kind) : body(std::move(summary)), kind(kind) {}
  explicit Sketch(const Stored<S>& stored) : body(stored.body.params()) { merge(stored); }

  void merge(const Stored<S>& other) {
    absorb_kind(kind, other.kind);
    must_be_dumpable &= other.is_dumpable;
    body.merge(other.body);
  }

  void encode(Buffer& out) const {
    const size_t start = out.size();
    if constexpr (S::traits.has_kind_in_body) {
      begin_envelope(format_of<S>, body.kind(), out);
    } else {
      begin_envelope(format_of<S>, kind, out);
    }
    [[maybe_unused]] const size_t body_start = out.size();
    body.encode(out);
    if constexpr (S::traits.format_version > 1) {
      const typename S::View written(out.bytes().subspan(body_start));
      out.data()[start + version_offset] = written.format_version();
    }
    end_envelope(start, must_be_dumpable ? max_dumpable_bytes : max_stored_bytes, out);
  }

  [[nodiscard]] Buffer encoded() const {
    Buffer out;
    encode(out);
    return out;
  }
};

// Accepts only bytes that this code would write itself, so equal sketches have equal bytes.
template <Summary S>
void validate(Bytes bytes) {
  open_envelope(format_of<S>, bytes);  // first, since it names a wrong family or a newer format
  verify_checksum(bytes);
  const Stored<S> stored(bytes);
  if constexpr (FixedKind<S>) {
    require_intact(code_of(stored.kind) == S::traits.fixed_kind, "its kind of value is wrong");
  } else if constexpr (S::traits.holds_pairs) {
    for (const KindView kind : kinds_of_pair(stored.kind))
      require_intact(code_of(kind) != KindCode::none || stored.body.empty(),
                     "its values have no kind");
  } else if constexpr (!S::traits.may_lack_kind) {
    require_intact(code_of(stored.kind) != KindCode::none || stored.body.empty(),
                   "its values have no kind");
  }
  stored.body.verify();
  require_intact(same_bytes(Sketch<S>(stored).encoded().bytes(), bytes),
                 "it is not in canonical form");
}

template <Summary S>
Info describe(Bytes bytes) {
  const Stored<S> stored(bytes);
  Info info;
  info.add("type", type_name(S::traits.family));
  info.add("version", bytes[version_offset]);
  info.add("kind", kind_name(open_envelope(format_of<S>, bytes).kind));
  info.add("bytes", bytes.size());
  stored.body.params().describe(info);
  stored.body.describe(info);
  return info;
}

}  // namespace sketches
