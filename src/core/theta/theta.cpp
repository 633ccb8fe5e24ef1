#include "core/theta/theta.hpp"

#include <cmath>

#include "core/base/sort.hpp"

namespace sketches {

using theta::Hashes;
using theta::max_theta;
using theta::Sample;

Theta::View::View(const Source& body) {
  constexpr size_t max_head_bytes = 11;
  const Bytes head = body.head(max_head_bytes);
  Reader reader(head);
  params_.precision = reader.get<uint8_t>();
  require_intact(Params::ranges[0].holds(params_.precision), "its precision is out of range");
  const uint64_t unsampled = reader.varint();
  require_intact(unsampled < max_theta, "its theta is out of range");
  theta_ = max_theta - unsampled;
  list_ = theta::GapList(body.after(head.size() - reader.rest().size()), theta_);
  require_intact(size() <= params_.capacity(), "it has too many hashes");
}

void Theta::View::describe(Info& info) const {
  info.add("form", is_exact() ? "exact" : "sampled");
  info.add("hashes", size());
  info.add("theta", sampled_share());
  info.add("expected_error",
           std::sqrt((1 - sampled_share()) / static_cast<double>(std::max<size_t>(size(), 1))));
}

Theta::Theta(Params params, Sample sample) : settled_(std::move(sample)), params_(params) {
  settled_.keep_smallest(params_.capacity());
}

// The table has room for a whole sample, so a set that has stopped growing never fills it again.
void Theta::make_room_and_keep(uint64_t hash) {
  if (recent_.size() < params_.capacity()) {
    recent_.grow(params_.capacity());
  } else {
    settle();
  }
  try_keep(hash);
}

Sample Theta::settled_with(Hashes rising) const {
  Sample sample{settled_.theta, settled_.hashes.empty() ? std::move(rising)
                                                        : theta::in_either(settled_.hashes, rising,
                                                                           params_.capacity() + 1)};
  sample.keep_smallest(params_.capacity());
  return sample;
}

Sample Theta::whole_sample() const {
  Hashes recent = recent_.below(settled_.theta);
  sort_by_key(std::span(recent), [](uint64_t hash) { return hash; });
  return settled_with(std::move(recent));
}

void Theta::settle() {
  settled_ = whole_sample();
  recent_.clear();
}

void Theta::merge(const View& other) {
  host::check_interrupts();
  if (other.params().precision < params_.precision) fold(other.params());
  settled_.lower_theta(other.theta());
  Hashes theirs = other.hashes_below(settled_.theta);
  // A few hashes go into the table, since a pass over our whole sample for each small sketch would
  // make many merges quadratic.
  constexpr size_t steps_for_one_in_the_table = 8;
  if (theirs.size() * steps_for_one_in_the_table >= settled_.hashes.size()) {
    settled_ = settled_with(std::move(theirs));
    return;
  }
  for (const uint64_t hash : theirs) {
    if (!try_keep(hash)) make_room_and_keep(hash);
  }
}

void Theta::fold(Params params) {
  Sample sample = whole_sample();
  if (params.precision > params_.precision && sample.theta != max_theta) {
    fail_with_hint(Cause::invalid_parameter, "Build the sketch at the finer precision.",
                   "a sketch_theta of precision %d cannot be refined to precision %d",
                   params_.precision, params.precision);
  }
  *this = Theta(params, std::move(sample));
}

void Theta::encode(Buffer& out) const {
  const auto write = [&](const Sample& sample) {
    out.put<uint8_t>(params_.precision);
    out.varint(max_theta - sample.theta);
    theta::GapList::write(sample.hashes, out);
  };
  if (recent_.size() == 0) return write(settled_);
  write(whole_sample());
}

}  // namespace sketches
