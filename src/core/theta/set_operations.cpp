#include "core/theta/set_operations.hpp"

namespace sketches::theta {
namespace {

using Operation = Hashes (*)(Hashes a, HashSpan b);

// Only below the lower theta do both sketches know all of their values.
Sample combined(const Theta::View& a, const Theta::View& b, Operation operation) {
  host::check_interrupts();
  if (a.empty()) return {};
  const uint64_t theta = std::min(a.theta(), b.theta());
  Hashes ours = a.hashes_below(theta);
  if (ours.empty()) return {theta, {}};
  const Hashes theirs = b.hashes_below(std::min(theta, ours.back() + 1));
  return {theta, operation(std::move(ours), theirs)};
}

Theta::Params params_of_intersection(const Theta::View& a, const Theta::View& b) {
  if (a.empty() != b.empty()) return (a.empty() ? b : a).params();
  return {std::min(a.params().precision, b.params().precision)};
}

}  // namespace

Sketch<Theta> intersection(const Stored<Theta>& a, const Stored<Theta>& b) {
  const Kind kind = unify_kinds(a.kind, b.kind);
  return {Theta(params_of_intersection(a.body, b.body),
                b.body.empty() ? Sample() : combined(a.body, b.body, in_both)),
          kind};
}

Sketch<Theta> difference(const Stored<Theta>& a, const Stored<Theta>& b) {
  const Kind kind = unify_kinds(a.kind, b.kind);
  // The result must not claim a finer precision than its sampling supports.
  const bool is_thinned = !a.body.empty() && b.body.theta() < a.body.theta();
  const Theta::Params params =
      is_thinned ? params_of_intersection(a.body, b.body) : a.body.params();
  return {Theta(params, combined(a.body, b.body, only_in_first)), kind};
}

void Intersector::add(const Source& bytes) {
  const Stored<Theta> next(bytes);
  if (!total_) {
    total_.emplace(next);
    return;
  }
  const Buffer so_far = total_->encoded();
  total_ = intersection(Stored<Theta>(so_far.bytes()), next);
}

}  // namespace sketches::theta
