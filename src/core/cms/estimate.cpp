#include "core/cms/estimate.hpp"

namespace sketches::cms {
namespace {

// A sum of products is at most the product of two totals, so it fits.
using Wide = unsigned __int128;

// The estimate is the least of the rows, so it is too high only if every row is.
double chance_for_each_row(int depth, Confidence confidence) {
  return std::pow(1 - confidence.level(), 1.0 / depth);
}

Vector<uint64_t> folded_row(const Cms::View& sketch, Shape shape, int row) {
  Vector<uint64_t> cells(shape.width());
  sketch.counters().add_to(cells, row * sketch.params().width(),
                           sketch.params().width_bits - shape.width_bits);
  return cells;
}

Wide wide_inner_product(const Cms::View& a, const Cms::View& b) {
  if (a.form() == Cms::Form::exact) {
    Wide sum = 0;
    a.for_each_hash([&](uint64_t hash, uint64_t count) { sum += Wide{count} * b.count(hash); });
    return sum;
  }
  if (b.form() == Cms::Form::exact) return wide_inner_product(b, a);

  const Shape shape = a.params().common(b.params());
  Wide least = ~Wide{0};
  for (int row = 0; row < shape.depth; ++row) {
    host::check_interrupts();
    const Vector<uint64_t> left = folded_row(a, shape, row);
    const Vector<uint64_t> right = folded_row(b, shape, row);
    Wide sum = 0;
    for (size_t i = 0; i < left.size(); ++i) sum += Wide{left[i]} * right[i];
    least = std::min(least, sum);
  }
  return least;
}

}  // namespace

// What other values add to a value's cell is distributed as any cell is. So a quantile of the cells
// bounds it, far more tightly on skewed data than e / width of the total.
uint64_t overcount(const Cms::View& sketch, Confidence confidence) {
  if (sketch.form() == Cms::Form::exact) return 0;
  constexpr size_t sample_size = 2048;  // columns are random, so the first cells are a fair sample
  Vector<uint64_t> sample(std::min(sample_size, sketch.params().cells()));
  sketch.counters().add_to(sample, 0, 0);

  const double above = chance_for_each_row(sketch.params().depth, confidence);
  const auto size = static_cast<double>(sample.size());
  const double sampling_error = std::sqrt(size * above * (1 - above));
  const auto rank = static_cast<size_t>(std::ceil(size * (1 - above) + 2 * sampling_error));
  if (rank >= sample.size()) return sketch.total();
  std::nth_element(sample.begin(), sample.begin() + static_cast<ptrdiff_t>(rank), sample.end());
  return sample[rank];
}

Bounds bounds(const Cms::View& sketch, uint64_t hash, Confidence confidence) {
  const uint64_t count = sketch.count(hash);
  const uint64_t over = std::min(count, overcount(sketch, confidence));
  return {static_cast<int64_t>(count - over), static_cast<int64_t>(count)};
}

int64_t inner_product(const Cms::View& a, const Cms::View& b) {
  const Wide product = wide_inner_product(a, b);
  if (product > max_count) {
    fail(Cause::overflow, "an inner product must be at most %" PRIu64, max_count);
  }
  return static_cast<int64_t>(product);
}

Bounds inner_product_bounds(const Cms::View& a, const Cms::View& b, Confidence confidence) {
  const int64_t high = inner_product(a, b);
  if (a.form() == Cms::Form::exact && b.form() == Cms::Form::exact) return {high, high};
  // Markov's inequality: a row is over by the product of the totals / width, on average.
  const Shape shape = a.params().common(b.params());
  const double mean =
      static_cast<double>(Wide{a.total()} * b.total()) / static_cast<double>(shape.width());
  const int64_t over =
      nearest_count(std::floor(mean / chance_for_each_row(shape.depth, confidence)));
  return {std::max<int64_t>(0, high - over), high};
}

}  // namespace sketches::cms
