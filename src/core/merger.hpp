// The merge of any number of stored sketches. An empty one changes nothing, as NULL doesn't: its
// parameters count only while all are empty.
#pragma once

#include <optional>

#include "core/sketch.hpp"

namespace sketches {

template <Summary S>
class Merger {
 public:
  void add(const Source& bytes) {
    const Stored<S> stored(bytes);
    const bool blank = is_blank(stored, bytes);
    if (!total_) {
      total_.emplace(stored);
      all_blank_ = blank;
    } else if (blank == all_blank_) {
      total_->merge(stored);
    } else if (blank) {
      absorb_kind(total_->kind, stored.kind);
    } else {
      Sketch<S> first(stored);
      absorb_kind(first.kind, total_->kind);
      total_ = std::move(first);
      all_blank_ = false;
    }
  }

  // Nothing until a sketch is added.
  [[nodiscard]] const std::optional<Sketch<S>>& total() const { return total_; }
  std::optional<Sketch<S>>& total() { return total_; }

 private:
  // A sliding sketch that was trimmed empty is not: it knows which time it can't answer for.
  static bool is_blank(const Stored<S>& stored, const Source& bytes) {
    return stored.body.empty() &&
           same_bytes(Sketch<S>(S(stored.body.params()), stored.kind).encoded().bytes(),
                      bytes.all());
  }

  std::optional<Sketch<S>> total_;
  bool all_blank_ = false;
};

}  // namespace sketches
