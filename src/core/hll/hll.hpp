// sketch_hll: distinct counts, from tokens while the set is small and from a rank matrix after.
//
// Follows Flajolet and Martin, "Probabilistic Counting Algorithms for Data Base Applications"
// (1985), with the matrix compressed as in Lang, "Back to the Future: an Even More Nearly Optimal
// Cardinality Estimation Algorithm" (2017).
#pragma once

#include "core/hll/matrix.hpp"
#include "core/hll/token_set.hpp"
#include "core/sketch.hpp"

namespace sketches {

class Hll {
 public:
  static constexpr Traits traits{
      .family = Family::hll, .format_version = 1, .has_try_add = true, .reports_memory = true};
  using Hash = Xxh3;

  struct Params {
    int precision = 12;

    static constexpr std::array ranges{Range{"precision", hll::min_precision, hll::max_precision}};
    static Params from(double precision) { return {static_cast<int>(precision)}; }
    bool operator==(const Params&) const = default;
    void describe(Info& info) const { info.add("precision", precision); }
  };

  enum class Form : uint8_t { tokens, matrix };

  class View {
   public:
    explicit View(const Source& body);

    [[nodiscard]] Params params() const { return params_; }
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] bool empty() const { return used_ranks_ == 0; }
    // Reads the head of each column, and decodes none.
    [[nodiscard]] hll::RankCounts counts() const;
    void verify() const {}  // encoding it again checks everything
    void describe(Info& info) const;

   private:
    friend class Hll;

    [[nodiscard]] int column_precision() const {
      return form_ == Form::tokens ? hll::token_precision : params_.precision;
    }

    template <class Visit>
    void for_each_column(Visit visit) const {
      Reader reader(columns_);
      for (int rank = full_ranks_; rank < used_ranks_; ++rank) {
        visit(rank, hll::Column(reader, column_precision()));
      }
    }

    Params params_;
    Form form_;
    int full_ranks_;
    int used_ranks_;
    Bytes columns_;
  };

  explicit Hll(Params params) : matrix_(params.precision) {}

  // At these parameters, or the stored ones if those are coarser.
  Hll(const View& stored, Params params) : Hll(params) { merge(stored); }

  [[nodiscard]] Params params() const { return {matrix_.precision()}; }
  [[nodiscard]] size_t memory_bytes() const {
    return matrix_.memory_bytes() + tokens_.memory_bytes();
  }

  bool try_add(uint64_t hash) {
    return matrix_.try_set(hll::rank_of(hash), hash) || tokens_.try_add(hll::token_of(hash));
  }
  void add(uint64_t hash) {
    if (!try_add(hash)) add_token(hll::token_of(hash));
  }

  void add_token(uint32_t token);

  // For a set that is known to be past the token limit.
  void add_cell(int rank, uint32_t row);

  void merge(const View& other);
  // To a coarser precision, or from the token form to any.
  void fold(Params params);
  void encode(Buffer& out) const;

  // Leaves the token form, whatever the size of the set.
  const hll::Matrix& to_matrix();
  // Empty while the set is in the token form.
  [[nodiscard]] const hll::Matrix& matrix() const { return matrix_; }
  [[nodiscard]] size_t token_count() const {
    return tokens_.known_distinct() > 0 ? tokens_.known_distinct() : tokens().size();
  }
  // Empty once the set has left the token form.
  [[nodiscard]] Vector<uint32_t> tokens() const { return tokens_.sorted(); }

 private:
  hll::Matrix matrix_;    // empty in the token form
  hll::TokenSet tokens_;  // empty, with no room, in the matrix form
};

}  // namespace sketches
