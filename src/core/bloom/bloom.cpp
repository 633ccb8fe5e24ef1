#include "core/bloom/bloom.hpp"

#include "core/bloom/fill.hpp"

namespace sketches {
namespace {

using bloom::Filter;
using bloom::Tally;

bloom::Tallied tallied(const Bloom::View& filter) {
  const Filter::View& content = filter;
  return {content, filter.has_own_tally() ? std::optional(filter.tally()) : std::nullopt};
}

// Whoever built a growing filter chose no capacity, and counts on it never to overfill.
void require_room(const Filter::View& merged) {
  if (!bloom::is_overfilled(merged)) return;
  // A very small filter can be over its rate by bad luck alone.
  if (Tally::of_content(merged).estimate <= static_cast<double>(merged.params().capacity)) return;
  fail_with_hint(Cause::invalid_parameter,
                 "Build all of the filters with no capacity, or with a larger one.",
                 "the values of a growing Bloom filter would overfill one of %s",
                 params_text(merged.params()).c_str());
}

}  // namespace

Tally Bloom::View::tally() const {
  if (!has_own_tally()) return Tally::of_content(*this);
  require_intact(!empty(), "it is empty, but has a tally");
  return Tally::read(tally_.read(0, Tally::stored_bytes));
}

void Bloom::View::describe(Info& info) const {
  info.add("form", form() == Form::list ? "sparse" : "dense");
  if (!params().is_growing()) {
    info.add("bits", params().bitmap_bytes() * 8);
    info.add("hashes", params().probes);
  }
  info.add("expected_error", bloom::false_positive_rate(*this));
}

Bloom Bloom::fitted(const View& values, double rate) {
  if (values.form() != Form::list) {
    fail_with_hint(Cause::invalid_parameter, "Fit a filter that was built with no capacity.",
                   "a Bloom filter of %s holds only bits now, and cannot be resized",
                   params_text(values.params()).c_str());
  }
  Bloom fitted(Params::from(static_cast<double>(std::max<uint64_t>(values.listed(), 1)), rate));
  if (!values.has_own_tally()) {
    fitted.plain_.add_listed(values);
    return fitted;
  }
  Filter content(fitted.params());
  content.add_listed(values);
  fitted.merge_tallied(Filter::View(content.encoded().bytes()), values.tally());
  return fitted;
}

Bloom Bloom::intersection(const View& a, const View& b) {
  uint64_t matched = 0;
  const Buffer encoded = Filter::intersection(a, b, matched).encoded();
  const Filter::View content(encoded.bytes());
  const Tally tally = tally_of_intersection(tallied(a), tallied(b), matched);
  Bloom both(content.params());
  if (tally.is_told_by(Tally::of_content(content))) {
    both.plain_.merge(content);
  } else {
    both.merge_tallied(content, tally);
  }
  return both;
}

void Bloom::merge_tallied(const Filter::View& content, const Tally& tally) {
  plain_.adopt_params(content.params());
  if (tallied_.empty()) tallied_.push_back({Filter(params()), {}});
  tallied_[0].content.merge(content);
  tallied_[0].tally.add(tally, Tally::of_content(content));
}

void Bloom::merge(const View& other) {
  has_growing_part_ |= other.params().is_growing() && !other.empty();
  if (other.has_own_tally()) return merge_tallied(other, other.tally());
  if (!tallied_.empty()) tallied_[0].content.adopt_params(other.params());
  plain_.merge(other);
}

void Bloom::encode_with_tally(Buffer& out) const {
  const auto& [content, tally] = tallied_[0];
  const Buffer encoded_plain = plain_.encoded();
  const Filter::View plain(encoded_plain.bytes());
  const size_t start = out.size();
  if (plain.empty()) {
    content.encode(out);
    if (const std::optional<Tally> only = tally.only()) return only->write(out);
  } else {
    Filter whole = content;
    whole.merge(plain);
    whole.encode(out);
  }
  const Filter::View whole(out.bytes().subspan(start));
  tally.total(Tally::of_content(plain), Tally::of_content(whole)).write(out);
}

void Bloom::encode(Buffer& out) const {
  const size_t start = out.size();
  if (tallied_.empty()) {
    plain_.encode(out);
  } else {
    encode_with_tally(out);
  }
  if (has_growing_part_) require_room(Filter::View(out.bytes().subspan(start)));
}

}  // namespace sketches
