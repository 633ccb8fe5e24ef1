// sketch_summary(): one short line about a sketch of any type.
#include "core/bloom/estimate.hpp"
#include "core/bloom/fill.hpp"
#include "core/classic/classic_hll.hpp"
#include "core/classic/estimate.hpp"
#include "core/cms/cms.hpp"
#include "core/hll/estimate.hpp"
#include "core/hll/hll.hpp"
#include "core/quantile/distribution.hpp"
#include "core/set/set.hpp"
#include "core/sliding/distinct.hpp"
#include "core/sliding/frequency.hpp"
#include "core/sliding/minmax.hpp"
#include "core/sliding/sum.hpp"
#include "core/theta/estimate.hpp"
#include "core/topk/topk.hpp"
#include "core/topk_distinct/estimate.hpp"
#include "core/topk_distinct/topk_distinct.hpp"
#include "pg/generic/phrases.hpp"
#include "pg/generic/stored.hpp"
#include "pg/value/value_text.hpp"

extern "C" {
#include <datatype/timestamp.h>
}

namespace sketches::pg {
namespace {

const Confidence usual(0.95);

double expected_error(const auto& body) {
  Info info;
  body.describe(info);
  const auto entry =
      std::ranges::find(info.entries(), std::string_view("expected_error"), &Info::Entry::name);
  return std::get<double>(entry->value);
}

Text about(const Stored<Hll>& sketch) {
  const auto counts = sketch.body.counts();
  return estimate_text({nearest_count(hll::estimate(counts)), hll::bounds(counts, usual)},
                       "distinct");
}

Text about(const Stored<Bloom>& sketch) {
  const Estimate count{nearest_count(bloom::count(sketch.body)), bloom::bounds(sketch.body, usual)};
  constexpr double negligible = 1e-4;
  const double rate = bloom::false_positive_rate(sketch.body);
  return estimate_text(count, "distinct") +
         (rate < negligible ? "" : ", " + percent_text(rate) + " false positives");
}

Text about(const Stored<Cms>& sketch) {
  const auto total = static_cast<int64_t>(sketch.body.total());
  const double excess = std::min(1.0, expected_error(sketch.body)) * static_cast<double>(total);
  return count_text(total) + " in all, counts " +
         (excess == 0 ? "exact" : "usually within " + count_text(nearest_count(std::ceil(excess))));
}

Text about(const Stored<TopK>& sketch) {
  Text text = count_text(static_cast<int64_t>(sketch.body.total())) + " in all";
  sketch.body.for_each_item(1, [&](const TopK::Item& top) {
    text += ", top " + shortened(value_text(sketch.kind, top.value)) + " (" +
            (top.high > top.low ? "at least " : "") + count_text(static_cast<int64_t>(top.low)) +
            ")";
  });
  return text;
}

Text about(const Stored<TopKDistinct>& sketch) {
  const auto [value, count] = top_items(sketch.body, 1, usual).at(0);
  return "top " + shortened(value_text(kinds_of_pair(sketch.kind)[0], value)) + " with " +
         estimate_text(count, "distinct");
}

Text about(const Stored<Theta>& sketch) {
  return estimate_text({theta::count(sketch.body), theta::bounds(sketch.body, usual)}, "distinct");
}

Text about(const Stored<ClassicHll>& sketch) {
  const classic::Census census = sketch.body.census();
  const Bounds bounds = classic::bounds(census, usual);
  if (classic::is_saturated(census)) return "at least " + count_text(bounds.low) + " distinct";
  return estimate_text({sketch.body.count(), bounds}, "distinct");
}

Text about(const Stored<Set>& sketch) {
  return count_text(static_cast<int64_t>(sketch.body.size())) + " distinct";
}

Text key_text(quantile::Scale scale, quantile::Key key) {
  if (scale.is_number()) return rounded_text(value_of(key));
  if (!scale.is_finite(key)) return key < 0 ? "-infinity" : "infinity";
  Buffer canonical;
  if (scale.is_interval()) {
    const double days = std::floor(value_of(key) / USECS_PER_DAY);
    const double rest =
        std::clamp<double>(value_of(key) - days * USECS_PER_DAY, 0, USECS_PER_DAY - 1);
    canonical.put<int64_t>(static_cast<int64_t>(days));
    canonical.put<int64_t>(static_cast<int64_t>(rest));
  } else {
    canonical.put<int64_t>(key);
  }
  return value_text(scalar_kind(scale.kind()), canonical.bytes());
}

Text about(const Stored<Quantile>& sketch) {
  const quantile::Distribution all(sketch.body);
  const auto at = [&](double fraction) {
    const quantile::Answer answer = all.at(fraction);
    const Text text = key_text(all.scale(), answer.value);
    return answer.low == answer.high ? text : approximately(text);
  };
  return count_text(static_cast<int64_t>(all.total())) + " in all" +
         (all.scale().is_of_points() ? ", from " + at(0) + " to " + at(1)
                                     : ", median " + at(0.5) + ", p99 " + at(0.99));
}

Text about(const Stored<sliding::Sum>& sketch) {
  const sliding::Span all = sketch.body.all_kept();
  const Text events = estimate_text(sketch.body.count(all), "in all");
  return sketch.body.only_counts() ? events
                                   : events + ", " + estimate_text(sketch.body.sum(all), "in sum");
}

Text about(const Stored<sliding::MinMax>& sketch) {
  const sliding::Span all = sketch.body.all_kept();
  const auto least = sketch.body.min(all);
  const auto most = sketch.body.max(all);
  if (!least || !most) return "empty";
  return "from " + approximately(rounded_text(least->value.value_or(least->low))) + " to " +
         approximately(rounded_text(most->value.value_or(most->high)));
}

Text about(const Stored<sliding::Distinct>& sketch) {
  const sliding::Span all = sketch.body.all_kept();
  return estimate_text({sketch.body.count(all), sketch.body.bounds(all, usual)}, "distinct");
}

Text about(const Stored<sliding::Frequency>& sketch) {
  const double error = expected_error(sketch.body);
  return error == 0 ? "counts exact"
                    : "counts usually within " + percent_text(error) + " of a span's events";
}

template <Summary S>
Text line_about(Bytes bytes) {
  const Stored<S> sketch(bytes);
  return (sketch.body.empty() ? "empty" : about(sketch)) + ", " + bytes_text(bytes.size());
}

Text summary(Bytes bytes) {
  switch (family_of(bytes)) {
    case Family::hll: return line_about<Hll>(bytes);
    case Family::cms: return line_about<Cms>(bytes);
    case Family::bloom: return line_about<Bloom>(bytes);
    case Family::topk: return line_about<TopK>(bytes);
    case Family::topk_distinct: return line_about<TopKDistinct>(bytes);
    case Family::quantile: return line_about<Quantile>(bytes);
    case Family::theta: return line_about<Theta>(bytes);
    case Family::classic_hll: return line_about<ClassicHll>(bytes);
    case Family::set: return line_about<Set>(bytes);
    case Family::sliding_sum: return line_about<sliding::Sum>(bytes);
    case Family::sliding_minmax: return line_about<sliding::MinMax>(bytes);
    case Family::sliding_hll: return line_about<sliding::Distinct>(bytes);
    case Family::sliding_cms: return line_about<sliding::Frequency>(bytes);
  }
  fail(Cause::damaged, "the sketch is of no known type");
}

}  // namespace

SKETCHES_FUNCTION(sketches_summary) {
  return varlena_datum(bytes_of(summary(varlena_bytes(PG_GETARG_DATUM(0)))));
}

}  // namespace sketches::pg
