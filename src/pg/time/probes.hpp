// All that a query sees of a time, as chains of steps. Over a period in which each of these
// *probes* is constant, the query can't tell one time from another. Raises the server's errors.
#pragma once

#include "pg/time/chain.hpp"

namespace sketches::pg {

// The longest chains in the tree that begin with `time`, which may be the bare time itself.
List* probes_in(Node* tree, const Var* time);

// Whether a probe is the time column itself, so that the query can tell any two times apart.
bool has_bare_time(List* probes);

class Probes {
 public:
  Probes(List* probes, ExprContext* context);

  [[nodiscard]] size_t size() const { return chains_.size(); }
  [[nodiscard]] bool are_constant_over(Period times) const {
    return std::ranges::all_of(chains_,
                               [=](const Chain& one) { return one.is_constant_over(times); });
  }

 private:
  PlainArray<Chain> chains_;
};

}  // namespace sketches::pg
