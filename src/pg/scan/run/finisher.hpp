// Turns groups into result rows, in a plan that has no Finalize node. A group that never left
// memory is finished from its states. The parts of those that did are sorted by their keys and
// combined.
#pragma once

#include "pg/scan/run/group_key.hpp"
#include "pg/scan/run/support_functions.hpp"

struct Tuplesortstate;

namespace sketches::pg::scan {

class Finisher {
 public:
  explicit Finisher(const Scope& scope);

  // Call one of these for each of the node's outputs, in their order.
  void add_aggregate(const Aggref* aggregate);
  void add_value(Node* expression, const SortGroupClause* as_key);

  // Replaces each aggregate's state in the node's result slot by its result, in the current memory
  // context.
  void finish(TupleTableSlot* row);

  // These three do nothing if there is nothing to do.
  void start_collecting();
  void start_returning();
  void drop_parts();

  [[nodiscard]] bool is_collecting() const { return sort_ != nullptr && !is_returning_; }
  [[nodiscard]] bool is_returning() const { return is_returning_; }

  // Fill this slot with a part, and then call collect().
  [[nodiscard]] TupleTableSlot* part_slot() const { return part_; }
  void collect();
  // Combines the next group's sorted parts into a row. After the last, drops them and returns null.
  TupleTableSlot* next();

  [[nodiscard]] int64_t parts_sorted() const { return parts_sorted_; }

 private:
  struct Output {
    TypeLayout part_type;
    SupportFunctions* aggregate = nullptr;
    SupportFunctions::State state{};
    GroupKey* key = nullptr;
    Oid order = InvalidOid;  // of a key, as is the collation
    Oid collation = InvalidOid;
  };

  void make_slots();
  void read_part();
  void start_group(TupleTableSlot* row);
  [[nodiscard]] bool is_part_of(const TupleTableSlot* row) const;
  void combine_part();

  MemoryContext context_ = CurrentMemoryContext;
  MemoryContext group_memory_;
  const Scope& scope_;
  Vector<Output> outputs_;
  Tuplesortstate* sort_ = nullptr;
  TupleTableSlot* part_ = nullptr;
  TupleTableSlot* sorted_ = nullptr;  // the next part to combine, or empty
  bool is_returning_ = false;
  int64_t parts_sorted_ = 0;
};

}  // namespace sketches::pg::scan
