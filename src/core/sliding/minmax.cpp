#include "core/sliding/minmax.hpp"

namespace sketches::sliding {

MinMax::View::View(const Source& body) {
  Reader reader(body.all());
  timeline_ = Timeline(reader);
  params_.epsilon = read_epsilon(reader);
  minima_ = StaircaseView(reader);
  maxima_ = StaircaseView(reader);
}

std::optional<Extreme> MinMax::View::extreme(Span span, int sign) const {
  const Age newest = maxima_.newest();
  const Ages ages = timeline_.ages_of(span, newest);
  if (ages.empty() || newest >= ages.reach) return std::nullopt;
  const Resolution bands = bands_for(params_.epsilon);
  const Peak peak = (sign > 0 ? maxima_ : minima_).peak_within(ages, bands);

  std::optional<double> value;
  FloatKey at_least = 0;
  if (peak.steps) {
    at_least = peak.steps->last;
    value = value_of(sign * at_least);
  } else {
    const Peak opposite = (sign > 0 ? minima_ : maxima_).peak_within(ages, bands);
    at_least = -(opposite.steps ? opposite.steps->first : opposite.at_most);
  }
  const auto [low, high] = std::minmax({sign * at_least, sign * peak.at_most});
  return Extreme{value, value_of(low), value_of(high)};
}

void MinMax::View::verify() const {
  const Vector<Step> minima = minima_.steps();
  const Vector<Step> maxima = maxima_.steps();
  if (minima.empty() && maxima.empty()) return;
  require_intact(timeline_.has_clock(), "it has no clock");
  require_intact(!minima.empty() && !maxima.empty() && minima[0].age == maxima[0].age &&
                     -minima[0].height <= maxima[0].height,
                 "its minima and maxima disagree");
  require_intact(minima.back().height != nan_key && maxima[0].height != -nan_key,
                 "a value is out of range");
}

void MinMax::View::describe(Info& info) const {
  timeline_.describe(info);
  info.add("form", "staircase");
  info.add("steps", minima_.steps().size() + maxima_.steps().size());
  info.add("expected_error", params_.epsilon);
}

void MinMax::merge(const View& other) {
  timeline_.merge(other.timeline_);
  if (other.params_.epsilon > params_.epsilon) {
    params_ = other.params_;
    bands_ = bands_for(params_.epsilon);
  }
  minima_.merge(other.minima_, bands_);
  maxima_.merge(other.maxima_, bands_);
}

void MinMax::encode(Buffer& out) const {
  timeline_.encode(out);
  out.put<double>(params_.epsilon);
  minima_.encode(bands_, timeline_.horizon(), out);
  maxima_.encode(bands_, timeline_.horizon(), out);
}

}  // namespace sketches::sliding
