#include "pg/scan/run/aggregate.hpp"

namespace sketches::pg::scan {

Aggregate::Aggregate(const Call& call, const Scope& scope)
    : values_(list_length(call.arguments)), filter_(call.filter, scope) {
  for (Node* argument : Each<Node>(call.arguments))
    arguments_.push_back(Expression::compile(argument, scope));
}

void Aggregate::take(Selection rows) {
  left_ = filter_.met_by(rows);
  for (size_t i = 0; i < arguments_.size() && !left_.empty(); ++i)
    values_[i] = &arguments_[i]->evaluate(left_);
}

}  // namespace sketches::pg::scan
