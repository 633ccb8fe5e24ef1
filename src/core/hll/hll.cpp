#include "core/hll/hll.hpp"

#include "core/hll/estimate.hpp"

namespace sketches {
namespace {

using hll::Column;

void write_head(int precision, Hll::Form form, int full_ranks, int used_ranks, Buffer& out) {
  out.put<uint8_t>(precision);
  out.put<Hll::Form>(form);
  out.put<uint8_t>(full_ranks);
  out.put<uint8_t>(used_ranks);
}

void write_tokens(int precision, std::span<uint32_t> sorted, Buffer& out) {
  const int used_ranks = sorted.empty() ? 0 : hll::token_rank(sorted.back()) + 1;
  write_head(precision, Hll::Form::tokens, 0, used_ranks, out);
  for (int rank = 0; rank < used_ranks; ++rank) {
    size_t count = 0;
    while (count < sorted.size() && hll::token_rank(sorted[count]) == rank) ++count;
    Column::write_rows(1U << hll::token_precision, sorted.first(count), out);
    sorted = sorted.subspan(count);
  }
}

void write_matrix(const hll::Matrix& matrix, Buffer& out) {
  const hll::RankCounts counts = matrix.counts();
  const uint32_t rows = 1U << counts.precision;
  int full_ranks = 0;
  while (full_ranks < counts.used_ranks && counts.ones[full_ranks] == rows) ++full_ranks;
  out.reserve_more(rows * 2 / 3 + 64);  // a little over the usual size
  write_head(counts.precision, Hll::Form::matrix, full_ranks, counts.used_ranks, out);
  for (int rank = full_ranks; rank < counts.used_ranks; ++rank) {
    Column::write(matrix.bits_of(rank), counts.ones[rank], out);
  }
}

}  // namespace

Hll::View::View(const Source& body) {
  Reader reader(body.all());
  params_.precision = reader.get<uint8_t>();
  form_ = reader.get<Form>();
  full_ranks_ = reader.get<uint8_t>();
  used_ranks_ = reader.get<uint8_t>();
  columns_ = reader.rest();
  require_intact(Params::ranges[0].holds(params_.precision), "its precision is out of range");
  require_intact(form_ == Form::matrix || (form_ == Form::tokens && full_ranks_ == 0),
                 "its form is unknown");
  require_intact(full_ranks_ <= used_ranks_ && used_ranks_ <= hll::ranks,
                 "its ranks are out of range");
}

hll::RankCounts Hll::View::counts() const {
  hll::RankCounts counts{.precision = column_precision(), .used_ranks = used_ranks_};
  std::fill_n(counts.ones.begin(), full_ranks_, 1U << counts.precision);
  for_each_column([&](int rank, const Column& column) { counts.ones[rank] = column.ones(); });
  return counts;
}

void Hll::View::describe(Info& info) const {
  info.add("form", form_ == Form::tokens ? "sparse" : "dense");
  info.add("expected_error", hll::relative_standard_error(counts()));
}

const hll::Matrix& Hll::to_matrix() {
  tokens_.for_each([&](uint32_t token) { matrix_.set(hll::token_rank(token), token); });
  tokens_ = {};
  return matrix_;
}

void Hll::add_token(uint32_t token) {
  if (!matrix_.empty()) return matrix_.set(hll::token_rank(token), token);
  tokens_.add(token);
  if (tokens_.known_distinct() > hll::token_limit(matrix_.precision())) to_matrix();
}

void Hll::add_cell(int rank, uint32_t row) {
  if (matrix_.empty()) to_matrix();
  matrix_.set(rank, row);
}

void Hll::fold(Params params) {
  if (params.precision > matrix_.precision() && !matrix_.empty()) {
    fail_with_hint(Cause::invalid_parameter, "Build the sketch at the finer precision.",
                   "a sketch_hll of precision %d cannot be refined to precision %d",
                   matrix_.precision(), params.precision);
  }
  if (params.precision != matrix_.precision()) matrix_.fold(params.precision);
}

void Hll::merge(const View& other) {
  if (other.params_.precision < matrix_.precision()) fold(other.params_);
  if (other.form_ == Form::matrix) {
    if (matrix_.empty()) to_matrix();
    matrix_.fill_ranks(other.full_ranks_);
  }
  const int full_ranks = matrix_.full_ranks();
  if (other.used_ranks_ <= full_ranks) return;
  other.for_each_column([&](int rank, const Column& column) {
    if (rank < full_ranks) return;
    if (other.form_ == Form::tokens) {
      require_intact(column.ones() <= hll::token_limit(other.params_.precision),
                     "it has too many tokens");
      if (matrix_.empty()) {
        return column.for_each_listed([&](uint32_t row) {
          add_token(hll::make_token(rank, hll::row_of(row, hll::token_precision)));
        });
      }
    }
    matrix_.merge(rank, column, other.column_precision());
  });
}

void Hll::encode(Buffer& out) const {
  if (!matrix_.empty()) return write_matrix(matrix_, out);
  Vector<uint32_t> sorted = tokens();
  if (sorted.size() > hll::token_limit(matrix_.precision())) {
    return write_matrix(Hll(*this).to_matrix(), out);
  }
  write_tokens(matrix_.precision(), sorted, out);
}

}  // namespace sketches
