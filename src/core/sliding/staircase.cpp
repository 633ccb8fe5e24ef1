#include "core/sliding/staircase.hpp"

namespace sketches::sliding {
namespace {

// This many of the newest steps are all kept, which makes small sets and short spans exact.
constexpr size_t exact_steps = 128;

// A stored step has the bits in which its height differs from the one before, less their trailing
// zeros: round numbers have many. Its first byte has the number of those zeros, and `hides_flag`.
constexpr int max_shift = 63;
constexpr uint8_t hides_flag = 0x40;

}  // namespace

template <class Visit>
void StaircaseView::for_each(Visit visit, Age reach) const {
  Reader reader(bytes_);
  Step previous{};
  for (size_t i = 0; !reader.rest().empty(); ++i) {
    poll_interrupts(i);
    const auto head = reader.get<uint8_t>();
    const Age age = read_next_age(reader, previous.age);
    const FloatKey height =
        previous.height ^ static_cast<FloatKey>(reader.varint() << (head & max_shift));
    require_intact(is_key(height) || height == -nan_key, "a value is out of range");
    require_intact(i == 0 || (age > previous.age && height > previous.height),
                   "its steps are out of order");
    if (age >= reach) return;
    previous = {age, height, (head & hides_flag) != 0};
    visit(previous);
  }
}

Vector<Step> StaircaseView::steps() const {
  Vector<Step> steps;
  for_each([&](const Step& step) { steps.push_back(step); });
  return steps;
}

Age StaircaseView::newest() const {
  if (empty()) return UINT64_MAX;
  Reader reader(bytes_.subspan(1));
  return read_next_age(reader, 0);
}

Peak StaircaseView::peak_within(Ages ages, Resolution bands) const {
  Peak peak;
  for_each(
      [&](const Step& step) {
        peak.at_most = std::max(peak.at_most, step.hides ? bands.top(step.height) : step.height);
        if (step.age < ages.first) return;
        peak.steps = {peak.steps ? peak.steps->first : step.height, step.height};
      },
      ages.reach);
  return peak;
}

void Staircase::Climb::operator()(std::span<Step> by_age, Vector<Step>& out) const {
  out.push_back(by_age[0]);
  for (const Step& step : by_age.subspan(1)) {
    poll_interrupts(&step - by_age.data());
    Step& last = out.back();
    if (step.height <= last.height && !step.hides) continue;
    const bool same_band = bands.top(step.height) == bands.top(last.height);
    if (step.height <= last.height) {
      last.hides |= same_band;
    } else if (step.age == last.age) {
      last = {step.age, step.height, step.hides || (last.hides && same_band)};
    } else {
      // A step is dropped only once a higher one follows, so the highest of all stays exact.
      if (out.size() > exact_steps && bands.top(out.end()[-2].height) == bands.top(last.height)) {
        out.pop_back();
        out.back().hides = true;
      }
      out.push_back(step);
    }
  }
}

void Staircase::merge(const StaircaseView& other, Resolution bands) {
  steps_.add_stored([&](const auto& visit) { other.for_each(visit); }, Climb{bands});
}

void Staircase::encode(Resolution bands, Age horizon, Buffer& out) const {
  Buffer steps;
  Step previous{};
  size_t written = 0;
  for (const Step& step : steps_.finished(horizon, Climb{bands})) {
    poll_interrupts(written++);
    const auto change = static_cast<uint64_t>(step.height ^ previous.height);
    const int shift = change == 0 ? 0 : std::countr_zero(change);
    steps.put<uint8_t>(shift | (step.hides ? hides_flag : 0));
    steps.varint(step.age - previous.age);
    steps.varint(change >> shift);
    previous = step;
  }
  out.varint(steps.size());
  out.append(steps.bytes());
}

}  // namespace sketches::sliding
