// sketch_sliding_cms: a histogram for each value while they are few, and after that a Count-Min
// grid with a histogram for each counter.
//
// With an epsilon of the user's, every counter is that precise. Otherwise counters are precise "by
// share": each has a fine epsilon, and slack in proportion to all events. Only the few heavy
// counters are then large, which pays for a wider grid.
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
  static constexpr Traits traits{.family = Family::sliding_cms, .format_version = 2};
  using Hash = Xxh3;

  // Fewer cells than a sketch_cms may have, as each is a whole histogram.
  static constexpr size_t max_cells = size_t{1} << 20;

  struct Params {
    cms::Shape shape{.width_bits = 11, .depth = 3};
    double epsilon = 0.01;
    bool is_by_share = true;

    static constexpr std::array ranges{
        Range{"width", 1, max_cells}, cms::depth_range,
        Range{epsilon_range.name, epsilon_range.min, epsilon_range.max, epsilon_range.type,
              /*if_omitted=*/0}};
    // An epsilon of 0 stands for none.
    static Params from(double width, double depth, double epsilon);
    bool operator==(const Params&) const = default;
    void describe(Info& info) const {
      shape.describe(info);
      info.add("epsilon", epsilon);
      if (is_by_share) info.add("span_epsilon", span_epsilon());
    }

    // The slack, as a share of all events. It adds up when neighbouring columns are folded.
    [[nodiscard]] double span_epsilon() const {
      return is_by_share ? 0.75 / static_cast<double>(shape.width()) : 0;
    }
    // Any number of values may come to share a counter, and their slack would add up. So in the
    // exact form a value also keeps within this share of its own count.
    [[nodiscard]] double exact_form_epsilon() const {
      return is_by_share ? std::max(epsilon, coarse_epsilon) : epsilon;
    }
    // Up to a value for each column, the exact form is no larger than one row of the grid. It is a
    // sorted list, which must stay short.
    [[nodiscard]] size_t exact_limit() const { return std::clamp<size_t>(shape.width(), 4, 1024); }
  };

  enum class Form : uint8_t { exact, grid };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] uint8_t format_version() const { return params_.is_by_share ? 2 : 1; }
    [[nodiscard]] bool empty() const { return histograms_.size() == 0; }
    // Never below the truth. Fails if the events after the span blur it beyond its stated error.
    [[nodiscard]] int64_t count(uint64_t hash, Span span) const;
    [[nodiscard]] Bounds bounds(uint64_t hash, Span span, Confidence confidence) const;
    // Whether the value surely occurred, at any time. Only the exact form can tell.
    [[nodiscard]] bool surely_holds(uint64_t hash) const {
      return form_ == Form::exact && place_of(hash) < count_values();
    }
    void verify() const;
    void describe(Info& info) const;

   private:
    friend class Frequency;

    [[nodiscard]] size_t count_values() const { return hashes_.size() / sizeof(uint64_t); }
    // Whether the last histogram is the total, which counts all events.
    [[nodiscard]] bool has_total() const { return count_ > count_values(); }
    [[nodiscard]] HistogramView histogram(size_t index) const;
    // In the exact form: the index of the value's histogram, or the count of values if it has none.
    [[nodiscard]] size_t place_of(uint64_t hash) const;
    // The age of the newest event, or the largest age if there is none.
    [[nodiscard]] Age newest() const;
    // The weight of one counter within the span.
    [[nodiscard]] Bounds weight_of(size_t index, Span span) const;
    // The bounds of the least counter that the value adds to.
    [[nodiscard]] Bounds counter_bounds(uint64_t hash, Span span) const;

    Params params_;
    Timeline timeline_;
    Form form_;
    size_t count_;  // of histograms
    Layout layout_;
    Source body_;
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
  using End = uint32_t;  // of a histogram's bytes; a stored sketch is under 1 GB
  static constexpr uint8_t by_share_flag = 2;  // beside the form
  static constexpr double coarse_epsilon = 0.2;

  class CellReader;
  class Writer;

  struct Tracked {
    uint64_t hash;
    Histogram events;
  };

  template <class Change>
  void for_histograms_of(uint64_t hash, const Change& change);
  template <class Change>
  void change_total(const Change& change);
  [[nodiscard]] Form form() const { return grid_.empty() ? Form::exact : Form::grid; }
  [[nodiscard]] bool keeps_total() const { return params_.is_by_share || form() == Form::grid; }
  [[nodiscard]] Tolerance tolerance(Form form, const Slack& slack) const;
  void total_up_exact_form();
  void leave_exact_form();
  void fold(Params params);
  void defer(Bytes grid);
  void encode_own(Buffer& out) const;
  void encode_union(Vector<View> grids, Buffer& out) const;
  [[nodiscard]] Vector<View> deferred_grids() const;

  Params params_;
  Timeline timeline_;
  Vector<Tracked> exact_;   // by hash
  Vector<Histogram> grid_;  // row by row; empty in the exact form
  Histogram total_;
  // Derived from the settled part of `total_`. Events enter their counters before the total, so
  // that no counter spends slack which a histogram that is being merged in has spent already.
  Slack slack_;
  // Stored grids wait here whole, since joining many at once is several times faster than one by
  // one. The members above know nothing of their events.
  Vector<UnsetVector<uint8_t>> deferred_;  // each is padded for a HistogramUnion
};

}  // namespace sketches::sliding
