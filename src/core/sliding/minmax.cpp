#include "core/sliding/minmax.hpp"

namespace sketches::sliding {

MinMax::View::View(const Source& body) {
  Reader reader(body.all());
  timeline_ = Timeline(reader);
  params_.epsilon = read_epsilon(reader);
  minima_ = StaircaseView(reader);
  maxima_ = StaircaseView(reader);
}

std::optional<Extreme> MinMax::View::min(Moment cutoff) const {
  const auto peak = minima_.peak_within(timeline_.reach(cutoff), bands_for(params_.epsilon));
  if (!peak) return std::nullopt;
  return Extreme{value_of(-peak->seen), value_of(-peak->at_most), value_of(-peak->seen)};
}

std::optional<Extreme> MinMax::View::max(Moment cutoff) const {
  const auto peak = maxima_.peak_within(timeline_.reach(cutoff), bands_for(params_.epsilon));
  if (!peak) return std::nullopt;
  return Extreme{value_of(peak->seen), value_of(peak->seen), value_of(peak->at_most)};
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
