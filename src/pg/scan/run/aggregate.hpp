// One aggregate call of the query, for all groups.
#pragma once

#include "pg/scan/run/group_table.hpp"

namespace sketches::pg::scan {

class Aggregate {
 public:
  // Evaluates the FILTER and the arguments for a batch.
  void take(Selection rows);
  [[nodiscard]] bool has_rows_left() const { return !left_.empty(); }

  // Adds the rows that are left, or stops early once the sketches take more than `limit` bytes.
  virtual void add(BatchGroups groups, size_t limit) = 0;

  // The state as the aggregate's final function takes it.
  [[nodiscard]] virtual NullableDatum state(Group group) const = 0;
  // The state as a part, which can be stored, and combined with others.
  virtual NullableDatum partial(Group group) = 0;
  // The partial state of a group with no rows.
  virtual NullableDatum empty_partial() = 0;

  // The aggregate call, as the node's plan holds it.
  struct Call {
    const Aggref* aggregate;
    List* arguments;
    List* filter;
  };

 protected:
  Aggregate(const Call& call, const Scope& scope);
  ~Aggregate() = default;

  Selection left_;
  Vector<const Column*> values_;  // of the arguments

 private:
  Conditions filter_;
  Vector<Expression*> arguments_;
};

}  // namespace sketches::pg::scan
