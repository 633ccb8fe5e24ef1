// sketch_cms: frequencies, exact by hash while the values are few and in a Count-Min grid after.
//
// Follows Cormode and Muthukrishnan, "An Improved Data Stream Summary: the Count-Min Sketch and its
// Applications" (2005).
#pragma once

#include "core/base/count_table.hpp"
#include "core/cms/counters.hpp"
#include "core/cms/shape.hpp"
#include "core/sketch.hpp"
#include "core/stats/counts.hpp"

namespace sketches {

class Cms {
 public:
  static constexpr Traits traits{
      .family = Family::cms, .format_version = 1, .is_linear = true, .reports_memory = true};
  using Hash = Xxh3;
  using Params = cms::Shape;

  enum class Form : uint8_t { exact, grid };

  // More distinct hashes than this go into the grid, which is about as large by then.
  static size_t exact_limit(Params params) { return std::max<size_t>(3, params.cells() / 16); }

  class View {
   public:
    explicit View(const Source& body) {
      constexpr size_t head_bytes = 16;
      const uint8_t* head = body.read(0, head_bytes).data();
      params_ = {head[0], head[1]};
      form_ = static_cast<Form>(head[2]);
      entries_ = load<uint32_t>(head + 4);
      total_ = load<uint64_t>(head + 8);
      require_intact(params_.is_valid(), "its width or depth is out of range");
      require_intact(form_ <= Form::grid, "its form is unknown");
      require_intact(total_ <= max_count, "its total is out of range");
      hashes_ = body.part(head_bytes, entries_ * sizeof(uint64_t));
      counters_ = cms::Counters(body.after(head_bytes + hashes_.size()), head[3],
                                form_ == Form::grid ? params_.cells() : entries_);
    }

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] bool empty() const { return total_ == 0; }
    [[nodiscard]] uint64_t total() const { return total_; }
    // The cells of the grid row by row, or the count of each hash.
    [[nodiscard]] const cms::Counters& counters() const { return counters_; }

    // Never below the truth.
    [[nodiscard]] uint64_t count(uint64_t hash) const {
      if (form_ == Form::exact) return exact_count(hash);
      return counters_.least_of(params_.depth, [&](int row) { return params_.cell(hash, row); });
    }

    // Only the exact form can be sure.
    [[nodiscard]] bool surely_holds(uint64_t hash) const {
      return form_ == Form::exact && exact_count(hash) > 0;
    }

    // In the exact form.
    template <class Visit>
    void for_each_hash(Visit visit) const {
      for (size_t i = 0; i < entries_; ++i) {
        poll_interrupts(i);
        visit(hashes_.element<uint64_t>(i), counters_.at(i));
      }
    }

    void verify() const;
    void describe(Info& info) const;

   private:
    [[nodiscard]] uint64_t exact_count(uint64_t hash) const;

    Params params_;
    Form form_;
    size_t entries_;
    uint64_t total_;
    Source hashes_;
    cms::Counters counters_;
  };

  explicit Cms(Params params) : params_(params) {}

  [[nodiscard]] Params params() const { return params_; }
  [[nodiscard]] size_t memory_bytes() const {
    return cells_.size() * sizeof(uint64_t) + exact_.memory_bytes();
  }

  // `weight` is not 0.
  void add(uint64_t hash, uint64_t weight = 1) {
    total_ = checked_total(total_, weight);
    if (cells_.empty()) return add_exact(hash, weight);
    add_to_grid(hash, weight);
  }

  void merge(const View& other);
  // Fails if a count would fall below zero, which shows that `part` was never merged in.
  void subtract(const View& part);
  // After a subtraction, whether it has values, and surely the form that adding just those would
  // give. A grid can't go back to the exact form.
  [[nodiscard]] bool has_form_of_its_values() const;
  [[nodiscard]] bool is_anchored_by(const View& part) const {
    return part.form() == Form::grid && part.params() == params_;
  }

  void encode(Buffer& out) const;

 private:
  void add_to_grid(uint64_t hash, uint64_t weight) {
    const Params params = params_;  // a copy, which the stores below can't be taken to change
    uint64_t* row_cells = cells_.data();
    for (int row = 0; row < params.depth; ++row, row_cells += params.width()) {
      row_cells[params.column(hash, row)] += weight;
    }
  }

  void add_exact(uint64_t hash, uint64_t weight);
  void leave_exact_form();
  void fold(Params params);
  void subtract_exact(const View& part);

  Params params_;
  uint64_t total_ = 0;
  Vector<uint64_t> cells_;  // empty in the exact form
  CountTable exact_;
};

}  // namespace sketches
