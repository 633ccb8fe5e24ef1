// sketch_sliding_cms: a histogram for each value while they are few, and after that a Count-Min
// grid with a histogram for each counter.
//
// Follows Papapetrou, Garofalakis and Deligiannakis, "Sketch-based Querying of Distributed
// Sliding-Window Data Streams" (2012).
#pragma once

#include "core/cms/shape.hpp"
#include "core/sketch.hpp"
#include "core/sliding/epsilon.hpp"
#include "core/sliding/histogram.hpp"
#include "core/stats/confidence.hpp"

namespace sketches::sliding {

class Frequency {
 public:
  static constexpr Traits traits{.family = Family::sliding_cms, .format_version = 1};
  using Hash = Xxh3;

  // Fewer than a sketch_cms may have, as each is a whole histogram.
  static constexpr size_t max_cells = size_t{1} << 20;

  struct Params {
    cms::Shape shape{.width_bits = 9, .depth = 3};
    double epsilon = 0.2;

    static constexpr std::array ranges{Range{"width", 1, max_cells}, cms::depth_range,
                                       epsilon_range};
    static Params from(double width, double depth, double epsilon);
    bool operator==(const Params&) const = default;
    void describe(Info& info) const {
      shape.describe(info);
      info.add("epsilon", epsilon);
    }
  };

  enum class Form : uint8_t { exact, grid };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] bool empty() const { return histograms_.size() == 0; }
    // Never below the truth. Fails if the events after the span blur it by more than epsilon.
    [[nodiscard]] int64_t count(uint64_t hash, Span span) const;
    [[nodiscard]] Bounds bounds(uint64_t hash, Span span, Confidence confidence) const;
    // At any time. Only the exact form can be sure.
    [[nodiscard]] bool surely_holds(uint64_t hash) const {
      return form_ == Form::exact && place_of(hash) < count_;
    }
    void verify() const;
    void describe(Info& info) const;

   private:
    friend class Frequency;

    [[nodiscard]] HistogramView histogram(size_t index) const;
    // In the exact form: the index of its histogram, or their count if it has none.
    [[nodiscard]] size_t place_of(uint64_t hash) const;
    // The age of the newest event, or the largest age if there is none.
    [[nodiscard]] Age newest() const;
    // Of a counter, in the span.
    [[nodiscard]] Bounds weight_of(size_t index, Span span) const;
    // Of the least counter that the value adds to.
    [[nodiscard]] Bounds counter_bounds(uint64_t hash, Span span) const;

    Params params_;
    Timeline timeline_;
    Form form_;
    size_t count_;  // of histograms: one for each hash, or for each cell and then one of all events
    Source hashes_;
    Source ends_;
    Source histograms_;
  };

  explicit Frequency(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }

  void add(uint64_t hash, Moment at);
  void trim(Moment cutoff) { timeline_.trim(cutoff); }
  void merge(const View& other);
  void encode(Buffer& out) const;

 private:
  struct Tracked {
    uint64_t hash;
    Histogram events;
  };

  template <class Change>
  void for_histograms_of(uint64_t hash, const Change& change);
  void leave_exact_form();
  void fold(Params params);
  template <class Cell>
  void merge_grid(cms::Shape shape, const Cell& cell);

  Params params_;
  Timeline timeline_;
  Vector<Tracked> exact_;   // by hash
  Vector<Histogram> grid_;  // row by row, then all events; empty in the exact form
};

}  // namespace sketches::sliding
