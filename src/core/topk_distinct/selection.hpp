// Chooses the items that stay when a sketch has too many.
#pragma once

#include <cstdint>
#include <span>

namespace sketches::topk_distinct {

struct Candidate {
  uint64_t count;  // of the values seen
  uint64_t lead;   // how far the offset must rise if it is dropped
  uint32_t room;
  bool stays;
};

struct Dropped {
  uint64_t items = 0;
  uint64_t lead = 0;  // the largest
};

// Marks the candidates that stay: all if they fit, or else the largest counts in half of the room,
// and the largest leads in the rest.
Dropped select_staying(std::span<Candidate> candidates, size_t room);

}  // namespace sketches::topk_distinct
