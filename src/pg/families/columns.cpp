// What a column of each type can declare. generic/modifier.hpp says what these structs are.
#include "core/bloom/bloom.hpp"
#include "core/classic/classic_hll.hpp"
#include "core/cms/cms.hpp"
#include "core/hll/hll.hpp"
#include "core/quantile/quantile.hpp"
#include "core/set/set.hpp"
#include "core/sliding/distinct.hpp"
#include "core/sliding/frequency.hpp"
#include "core/theta/theta.hpp"
#include "core/topk/topk.hpp"
#include "core/topk_distinct/topk_distinct.hpp"
#include "pg/generic/io.hpp"
#include "pg/generic/modifier.hpp"

namespace sketches::pg {
namespace {

template <Summary Family>
struct KindOnly {
  using S = Family;
  static constexpr std::array<Range, 0> ranges{};
  static uint32_t pack(std::span<const double> /*sizes*/) { return 0; }
  static std::array<double, 0> unpack(uint32_t /*size*/) { return {}; }
};

template <Summary Family>
struct OneInteger {
  using S = Family;
  static constexpr std::array ranges = S::Params::ranges;
  static uint32_t pack(std::span<const double> sizes) { return static_cast<uint32_t>(sizes[0]); }
  static std::array<double, 1> unpack(uint32_t size) { return {static_cast<double>(size)}; }
};

// A merge takes the coarser parameters.
template <Summary S>
std::optional<S> folded(const typename S::View& body, const typename S::Params& params) {
  S result(params);
  result.merge(body);
  return result.params() == params ? std::optional(std::move(result)) : std::nullopt;
}

// For a family with a fold(), which accepts even a finer precision while the sketch is exact.
template <Summary S>
struct Precision : OneInteger<S> {
  static std::optional<S> resized(const typename S::View& body, typename S::Params params) {
    S result(body.params());
    result.merge(body);
    result.fold(params);
    return result;
  }
};

struct TopKColumn : OneInteger<TopK> {
  static std::optional<TopK> resized(const TopK::View& body, TopK::Params params) {
    if (body.offset() > 0) return folded<TopK>(body, params);
    TopK result(params);
    body.for_each_item(SIZE_MAX, [&](const TopK::Item& item) { result.add(item.value, item.low); });
    return result;
  }
};

struct TopKDistinctColumn {
  using S = TopKDistinct;
  static constexpr std::array ranges = S::Params::ranges;
  static constexpr int precision_bits = 5;

  static uint32_t pack(std::span<const double> sizes) {
    const S::Params params = S::Params::from(sizes[0], sizes[1]);
    return params.k << precision_bits | params.precision;
  }
  static std::array<double, 2> unpack(uint32_t size) {
    return {static_cast<double>(size >> precision_bits),
            static_cast<double>(size % (1 << precision_bits))};
  }
  static constexpr auto resized = S::resized;
};

struct CmsColumn {
  using S = Cms;
  static constexpr std::array ranges = Cms::Params::ranges;
  static constexpr int depth_bits = 8;

  static uint32_t pack(std::span<const double> sizes) {
    const Cms::Params shape = Cms::Params::from(sizes[0], sizes[1]);
    return shape.width_bits << depth_bits | shape.depth;
  }
  static std::array<double, 2> unpack(uint32_t size) {
    return {std::ldexp(1, static_cast<int>(size >> depth_bits)),
            static_cast<double>(size % (1 << depth_bits))};
  }
  static std::optional<Cms> resized(const Cms::View& body, Cms::Params params) {
    if (body.form() != Cms::Form::exact) return folded<Cms>(body, params);
    Cms result(params);
    body.for_each_hash([&](uint64_t hash, uint64_t count) { result.add(hash, count); });
    return result;
  }
};

struct ClassicColumn {
  using S = ClassicHll;
  static constexpr std::array ranges = classic::Shape::ranges;

  static uint32_t pack(std::span<const double> sizes) {
    return static_cast<uint32_t>(sizes[0] * 256 + sizes[1]);
  }
  static std::array<double, 2> unpack(uint32_t size) {
    return {static_cast<double>(size >> 8), static_cast<double>(size % 256)};
  }
  static std::optional<ClassicHll> resized(const ClassicHll::View& body, classic::Shape shape) {
    return body.empty() ? ClassicHll(shape) : folded<ClassicHll>(body, shape);
  }
};

struct QuantileColumn {
  using S = Quantile;
  static constexpr std::array ranges = Quantile::Params::ranges;
  static constexpr double steps = 1e7;

  static uint32_t pack(std::span<const double> sizes) {
    const auto size = static_cast<uint32_t>(std::lround(sizes[0] * steps));
    if (unpack(size)[0] != sizes[0])
      fail(Cause::invalid_parameter, "a column's accuracy can have at most 7 decimal places");
    return size;
  }
  static std::array<double, 1> unpack(uint32_t size) { return {size / steps}; }
  static std::optional<Quantile> resized(const Quantile::View& body, Quantile::Params params) {
    return Quantile::at_accuracy(body, params);
  }
};

}  // namespace

Datum fitted_to_column(Family family, Datum sketch, int32 typmod) {
  if (typmod < 0) return sketch;
  const Modifier modifier(typmod);
  switch (family) {
    case Family::hll: return fitted<Precision<Hll>>(sketch, modifier);
    case Family::cms: return fitted<CmsColumn>(sketch, modifier);
    case Family::bloom: return fitted<KindOnly<Bloom>>(sketch, modifier);
    case Family::topk: return fitted<TopKColumn>(sketch, modifier);
    case Family::topk_distinct: return fitted<TopKDistinctColumn>(sketch, modifier);
    case Family::quantile: return fitted<QuantileColumn>(sketch, modifier);
    case Family::sliding_hll: return fitted<KindOnly<sliding::Distinct>>(sketch, modifier);
    case Family::sliding_cms: return fitted<KindOnly<sliding::Frequency>>(sketch, modifier);
    case Family::theta: return fitted<Precision<Theta>>(sketch, modifier);
    case Family::classic_hll: return fitted<ClassicColumn>(sketch, modifier);
    case Family::set: return fitted<KindOnly<Set>>(sketch, modifier);
    case Family::sliding_sum:
    case Family::sliding_minmax: break;
  }
  return sketch;
}

SKETCHES_FUNCTION(sketches_quantile_typmod_in) {
  const Modifier modifier(DatumGetInt32(modifier_input<QuantileColumn>(fcinfo)));
  const quantile::Scale scale(modifier.code());
  if (modifier.code() != KindCode::none &&
      (modifier.is_array() ||
       !(scale.is_number() || scale.is_interval() || scale.is_of_points()))) {
    fail(Cause::unsupported, "a sketch_quantile holds numbers, intervals, dates or timestamps");
  }
  return Int32GetDatum(modifier.typmod());
}

// The cast of every type to itself.
SKETCHES_FUNCTION(sketches_apply_typmod) {
  const Datum sketch = PointerGetDatum(unpacked(PG_GETARG_DATUM(0)));
  return fitted_to_column(family_of(varlena_bytes(sketch)), sketch, PG_GETARG_INT32(1));
}

// The SQL objects of 0.1.0 call the same function by this name.
SKETCHES_EXPORT(sketches_hll_apply_typmod, sketches_apply_typmod_body)

SKETCHES_EXPORT(sketches_hll_typmod_in, modifier_input<Precision<Hll>>)
SKETCHES_EXPORT(sketches_hll_typmod_out, modifier_output<Precision<Hll>>)
SKETCHES_EXPORT(sketches_theta_typmod_in, modifier_input<Precision<Theta>>)
SKETCHES_EXPORT(sketches_theta_typmod_out, modifier_output<Precision<Theta>>)
SKETCHES_EXPORT(sketches_classic_hll_typmod_in, modifier_input<ClassicColumn>)
SKETCHES_EXPORT(sketches_classic_hll_typmod_out, modifier_output<ClassicColumn>)
SKETCHES_EXPORT(sketches_cms_typmod_in, modifier_input<CmsColumn>)
SKETCHES_EXPORT(sketches_cms_typmod_out, modifier_output<CmsColumn>)
SKETCHES_EXPORT(sketches_bloom_typmod_in, modifier_input<KindOnly<Bloom>>)
SKETCHES_EXPORT(sketches_bloom_typmod_out, modifier_output<KindOnly<Bloom>>)
SKETCHES_EXPORT(sketches_set_typmod_in, modifier_input<KindOnly<Set>>)
SKETCHES_EXPORT(sketches_set_typmod_out, modifier_output<KindOnly<Set>>)
SKETCHES_EXPORT(sketches_topk_typmod_in, modifier_input<TopKColumn>)
SKETCHES_EXPORT(sketches_topk_typmod_out, modifier_output<TopKColumn>)
SKETCHES_EXPORT(sketches_topk_distinct_typmod_in, modifier_input<TopKDistinctColumn>)
SKETCHES_EXPORT(sketches_topk_distinct_typmod_out, modifier_output<TopKDistinctColumn>)
SKETCHES_EXPORT(sketches_quantile_typmod_out, modifier_output<QuantileColumn>)
SKETCHES_EXPORT(sketches_sliding_hll_typmod_in, modifier_input<KindOnly<sliding::Distinct>>)
SKETCHES_EXPORT(sketches_sliding_hll_typmod_out, modifier_output<KindOnly<sliding::Distinct>>)
SKETCHES_EXPORT(sketches_sliding_cms_typmod_in, modifier_input<KindOnly<sliding::Frequency>>)
SKETCHES_EXPORT(sketches_sliding_cms_typmod_out, modifier_output<KindOnly<sliding::Frequency>>)

}  // namespace sketches::pg
