#include "core/sliding/distinct.hpp"

#include "core/base/count_table.hpp"
#include "core/hll/estimate.hpp"

namespace sketches::sliding {
namespace {

using Sighting = Distinct::Sighting;

size_t listed_tokens(int precision) { return hll::token_limit(precision) + 1; }

uint32_t cell_of(uint32_t token, int precision) {
  return static_cast<uint32_t>(hll::token_rank(token)) << precision | hll::row_of(token, precision);
}

// Orders the sightings that share the first one's age, so that the order of rows leaves no trace.
std::span<Sighting> sort_first_ties(std::span<Sighting> by_age) {
  size_t count = 1;
  while (count < by_age.size() && by_age[count].age == by_age[0].age) ++count;
  if (count > 1) {
    sort_by_key(by_age.first(count),
                [](const Sighting& one) { return uint64_t{one.is_cell} << 32 | one.token; });
  }
  return by_age.first(count);
}

}  // namespace

Distinct::View::View(const Source& body) {
  Reader reader(body.all());
  timeline_ = Timeline(reader);
  params_.precision = reader.get<uint8_t>();
  require_intact(Params::ranges[0].holds(params_.precision), "its precision is out of range");
  count_ = reader.varint();
  sightings_ = reader.rest();
}

template <class Visit>
void Distinct::View::for_each(Visit visit, Age reach) const {
  const int precision = params_.precision;
  Reader reader(sightings_);
  Age age = 0;
  for (uint64_t i = 0; i < count_; ++i) {
    poll_interrupts(i);
    age = read_next_age(reader, age);
    if (age >= reach) return;
    const bool is_cell = i >= listed_tokens(precision);
    const uint64_t code = is_cell ? reader.varint() : reader.get<uint32_t>();
    const int row_bits = is_cell ? precision : hll::token_precision;
    require_intact(code >> row_bits < hll::ranks, "a rank is out of range");
    const auto rank = static_cast<int>(code >> row_bits);
    visit(Sighting{age, hll::make_token(rank, hll::row_of(code, row_bits)), is_cell});
  }
}

Ages Distinct::View::ages_of(Span span) const {
  Reader reader(sightings_);
  const Ages ages = timeline_.ages_of(span, empty() ? UINT64_MAX : read_next_age(reader, 0));
  return ages.empty() ? Ages{0, 0} : ages;
}

std::optional<Hll> Distinct::View::hll_below(Age reach) const {
  std::optional<Hll> hll;
  for_each(
      [&](const Sighting& one) {
        if (!hll) hll.emplace(params_);
        if (!one.is_cell) return hll->add_token(one.token);
        hll->add_cell(hll::token_rank(one.token), one.token);
      },
      reach);
  return hll;
}

// Goes through the stored form, so that the estimate is always that of the sketch_hll.
hll::RankCounts Distinct::View::counts_below(Age reach) const {
  Buffer stored;
  hll_below(reach).value_or(Hll(params_)).encode(stored);
  return Hll::View(stored.bytes()).counts();
}

std::optional<Hll> Distinct::View::within(Span span) const {
  const Ages ages = ages_of(span);
  if (ages.is_open()) return hll_below(ages.reach);
  fail(Cause::hll_of_past_span,
       "the sketch has events after as_of, so it cannot give the sketch_hll of the span");
}

// A value keeps only its last time, so one that came after the span may or may not be in it too.
int64_t Distinct::View::count(Span span) const {
  const Ages ages = ages_of(span);
  const hll::RankCounts since_start = counts_below(ages.reach);
  const double all = hll::estimate(since_start);
  if (ages.is_open()) return nearest_count(all);
  // Tolerate later values up to a quarter of the standard error, which adds only 3% to that error.
  const double later = hll::estimate(counts_below(ages.first));
  if (!(later <= all * hll::relative_standard_error(since_start) / 4)) {
    refuse_blurred("the distinct count");
  }
  return nearest_count(all - later);
}

Bounds Distinct::View::bounds(Span span, Confidence confidence) const {
  const Ages ages = ages_of(span);
  if (ages.is_open()) return hll::bounds(counts_below(ages.reach), confidence);
  // Three bounds must hold here, where the confidence allows for two.
  const Confidence each(1 - (1 - confidence.level()) * 2 / 3);
  const Bounds all = hll::bounds(counts_below(ages.reach), each);
  const Bounds later = hll::bounds(counts_below(ages.first), each);
  int64_t last_seen_inside = 0;
  for_each([&](const Sighting& one) { last_seen_inside += one.age >= ages.first ? 1 : 0; },
           ages.reach);
  return {std::max(last_seen_inside, all.low - later.high), std::max(last_seen_inside, all.high)};
}

void Distinct::View::describe(Info& info) const {
  timeline_.describe(info);
  Hll all(params_);
  for_each([&](const Sighting& one) { all.add_token(one.token); });
  Buffer stored;
  all.encode(stored);
  Hll::View(stored.bytes()).describe(info);
}

void Distinct::Newest::operator()(std::span<Sighting> by_age, Vector<Sighting>& out) const {
  const size_t wanted = listed_tokens(precision);
  CountTable tokens;
  while (!by_age.empty() && out.size() < wanted) {
    size_t used = 0;
    for (const Sighting& one : sort_first_ties(by_age)) {
      if (out.size() == wanted) break;
      poll_interrupts(by_age.size() - used++);
      // A cell comes after a full list of tokens, unless the bytes were damaged.
      if (!one.is_cell) tokens.add(one.token, 1);
      if (tokens.size() > out.size()) out.push_back(one);
    }
    by_age = by_age.subspan(used);
  }
  if (by_age.empty()) return;

  Vector<uint8_t> seen(bytes_for_bits(uint64_t{hll::ranks} << precision));
  for (const Sighting& one : out) set_bit(seen.data(), cell_of(one.token, precision));
  for (const Sighting& one : by_age) {
    poll_interrupts(&one - by_age.data());
    const uint32_t cell = cell_of(one.token, precision);
    if (test_bit(seen.data(), cell)) continue;
    set_bit(seen.data(), cell);
    const uint32_t row = hll::row_of(one.token, precision);
    out.push_back({one.age, hll::make_token(hll::token_rank(one.token), row), true});
  }
}

// Nothing is taken as settled: the stored form is canonical, and validation derives it anew.
void Distinct::merge(const View& other) {
  timeline_.merge(other.timeline_);
  params_.precision = std::min(params_.precision, other.params_.precision);
  other.for_each([&](const Sighting& one) { sightings_.add(one, Newest{params_.precision}); });
}

void Distinct::encode(Buffer& out) const {
  const int precision = params_.precision;
  Vector<Sighting> sightings = sightings_.finished(timeline_.horizon(), Newest{precision});
  timeline_.encode(out);
  out.put<uint8_t>(precision);
  out.varint(sightings.size());
  Age previous = 0;
  for (std::span<Sighting> rest = sightings; !rest.empty();) {
    for (const Sighting& one : sort_first_ties(rest)) {
      out.varint(one.age - std::exchange(previous, one.age));
      if (one.is_cell) {
        out.varint(cell_of(one.token, precision));
      } else {
        out.put<uint32_t>(one.token);
      }
      rest = rest.subspan(1);
      poll_interrupts(rest.size());
    }
  }
}

}  // namespace sketches::sliding
