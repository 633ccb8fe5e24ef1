// Visits of pages, their sketches and their exact counts.
#pragma once

#include <map>

#include "core/merger.hpp"
#include "core/topk_distinct/estimate.hpp"
#include "core/topk_distinct/topk_distinct.hpp"
#include "support.hpp"

namespace sketches::test {

struct Visit {
  uint64_t page;
  uint64_t visitor;

  bool operator==(const Visit&) const = default;
};

using Visits = std::vector<Visit>;
using VisitorCounts = std::map<std::string, int64_t, std::less<>>;

// Of varying length, the empty one included.
inline std::string page_name(uint64_t page) {
  return page == 1 ? "" : std::to_string(page) + std::string(page % 23, 'x');
}

inline Blob sketch_of(std::span<const Visit> visits, TopKDistinct::Params params = {}) {
  Sketch<TopKDistinct> sketch = sketch_of_numbers<TopKDistinct>(params);
  for (const auto [page, visitor] : visits)
    sketch.body.add(bytes_of(page_name(page)), hash_integer(visitor));
  return blob_of(sketch);
}

inline VisitorCounts visitors_of(Visits visits) {
  std::ranges::sort(visits, {}, [](Visit one) { return std::pair(one.page, one.visitor); });
  visits.erase(std::unique(visits.begin(), visits.end()), visits.end());
  VisitorCounts counts;
  for (auto first = visits.begin(), end = first; first != visits.end(); first = end) {
    while (end != visits.end() && end->page == first->page) ++end;
    counts[page_name(first->page)] = end - first;
  }
  return counts;
}

// Of all pages, whether the sketch holds them or not.
inline int pages_out_of_bounds(const TopKDistinct::View& sketch, VisitorCounts counts,
                               Confidence confidence) {
  int wrong = 0;
  for (const auto& [page, count] : top_items(sketch, SIZE_MAX, confidence)) {
    const int64_t truth = std::exchange(counts[std::string(text_of(page))], 0);
    wrong += truth < count.bounds.low || truth > count.bounds.high ? 1 : 0;
  }
  const int64_t high = count_of(sketch, std::nullopt, confidence).bounds.high;
  for (const auto& [page, truth] : counts) wrong += truth > high ? 1 : 0;
  return wrong;
}

}  // namespace sketches::test
