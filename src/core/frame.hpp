// The merge of a moving frame of stored sketches, at a cost per step that doesn't grow with it.
#pragma once

#include <deque>

#include "core/merger.hpp"

namespace sketches {

// A two-stack queue. New parts are merged into a running total. When the oldest part must leave,
// the parts are merged once from newest to oldest, and keep these suffixes. `Total` may be
// another operation than the merge, if the order of its parts is free too.
template <Summary S, class Total = Merger<S>>
class Frame {
 public:
  void push(Bytes stored) {
    Buffer copy(stored.size());
    copy.append(stored);
    newer_.add(copy.bytes());
    parts_.push_back({std::move(copy), false});
  }

  void pop() {
    if (older_ == 0 && !subtract_oldest()) flip();
    if (older_ > 0) --older_;
    parts_.pop_front();
  }

  // Nothing when the frame is empty.
  [[nodiscard]] std::optional<Sketch<S>> merged() const {
    Total total = newer_;
    for (size_t i = 0; i < older_; ++i) {
      total.add(parts_[i].stored.bytes());
      if (parts_[i].is_suffix) break;
    }
    return std::move(total.total());
  }

 private:
  struct Part {
    Buffer stored;
    bool is_suffix;  // holds the merge of this part and all later ones of the older stack
  };

  // Suffixes can be far larger than their parts: n disjoint growing filters would take n² space.
  // So one is kept only once the parts since the last weigh this fraction of it. Reading merges
  // those parts too, which costs less than the suffix itself.
  static constexpr size_t suffix_bytes_per_part_byte = 4;

  bool subtract_oldest() {
    if constexpr (S::traits.is_linear) {
      const Stored<S> newest(parts_.back().stored.bytes());
      Sketch<S>& total = *newer_.total();
      if (parts_.size() > 1 && newest.kind == KindView(total.kind) &&
          total.body.is_anchored_by(newest.body)) {
        total.body.subtract(Stored<S>(parts_.front().stored.bytes()).body);
        return true;
      }
    }
    return false;
  }

  // Moves every part to the older stack. The oldest is about to leave, and needs no suffix.
  void flip() {
    newer_ = {};
    Total suffix;
    size_t suffix_bytes = 0;
    size_t part_bytes = 0;
    for (size_t i = parts_.size() - 1; i > 0; --i) {
      host::check_interrupts();
      Part& part = parts_[i];
      suffix.add(part.stored.bytes());
      part_bytes += part.stored.size();
      if (part_bytes * suffix_bytes_per_part_byte < suffix_bytes) continue;
      part.stored.truncate(0);
      suffix.total()->encode(part.stored);
      part.is_suffix = true;
      suffix_bytes = part.stored.size();
      part_bytes = 0;
    }
    older_ = parts_.size();
  }

  std::deque<Part, Allocator<Part>> parts_;  // oldest first
  size_t older_ = 0;                         // how many of them are on the older stack
  Total newer_;                              // the merge of the others
};

}  // namespace sketches
