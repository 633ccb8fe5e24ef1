// The merge of a moving frame of stored sketches, at a cost per step that doesn't grow with it.
#pragma once

#include <deque>
#include <optional>

#include "core/sketch.hpp"

namespace sketches {

// A two-stack queue. New parts are merged into a running total. When the oldest part must leave,
// the parts are merged once from newest to oldest, and keep these suffixes.
template <Summary S>
class Frame {
 public:
  void push(Bytes stored) {
    Buffer copy(stored.size());
    copy.append(stored);
    merge_into(newer_, copy.bytes());
    parts_.push_back({std::move(copy), false});
  }

  void pop() {
    if (older_ == 0 && !subtract_oldest()) flip();
    if (older_ > 0) --older_;
    parts_.pop_front();
  }

  // Nothing when the frame is empty.
  [[nodiscard]] std::optional<Sketch<S>> merged() const {
    std::optional<Sketch<S>> total = newer_;
    for (size_t i = 0; i < older_; ++i) {
      merge_into(total, parts_[i].stored.bytes());
      if (parts_[i].is_suffix) break;
    }
    return total;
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

  static void merge_into(std::optional<Sketch<S>>& total, Bytes bytes) {
    const Stored<S> stored(bytes);
    if (total) {
      total->merge(stored);
    } else {
      total.emplace(stored);
    }
  }

  bool subtract_oldest() {
    if constexpr (S::traits.is_linear) {
      const Stored<S> newest(parts_.back().stored.bytes());
      if (parts_.size() > 1 && newest.kind == KindView(newer_->kind) &&
          newer_->body.is_anchored_by(newest.body)) {
        newer_->body.subtract(Stored<S>(parts_.front().stored.bytes()).body);
        return true;
      }
    }
    return false;
  }

  // Moves every part to the older stack. The oldest is about to leave, and needs no suffix.
  void flip() {
    newer_.reset();
    std::optional<Sketch<S>> suffix;
    size_t suffix_bytes = 0;
    size_t part_bytes = 0;
    for (size_t i = parts_.size() - 1; i > 0; --i) {
      host::check_interrupts();
      Part& part = parts_[i];
      merge_into(suffix, part.stored.bytes());
      part_bytes += part.stored.size();
      if (part_bytes * suffix_bytes_per_part_byte < suffix_bytes) continue;
      part.stored.truncate(0);
      suffix->encode(part.stored);
      part.is_suffix = true;
      suffix_bytes = part.stored.size();
      part_bytes = 0;
    }
    older_ = parts_.size();
  }

  std::deque<Part, Allocator<Part>> parts_;  // oldest first
  size_t older_ = 0;                         // how many of them are on the older stack
  std::optional<Sketch<S>> newer_;           // the merge of the others
};

}  // namespace sketches
