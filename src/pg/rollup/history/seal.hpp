// Which rows go into a rollup's history when they are removed.
#pragma once

#include <optional>

#include "pg/rollup/define/definition.hpp"
#include "pg/rollup/define/time_zones.hpp"
#include "pg/time/periods.hpp"

extern "C" {
#include <nodes/execnodes.h>
}

namespace sketches::pg::rollup {

struct Seal {
  // What the bound is compared with: one of the keys, or a column of the source. An infinite bound
  // needs neither.
  int key = -1;
  const char* column = nullptr;

  // The bound. It is a local time, unless the key or column is a timestamptz.
  Timestamp before = DT_NOBEGIN;
  std::optional<Interval> older_than{};  // in place of `before`

  [[nodiscard]] bool keeps_rows() const { return older_than || before != DT_NOBEGIN; }

  // Whether `column` is there, and is a time.
  [[nodiscard]] bool has_column_in(Oid source) const;
  // The key or the column, if there is one. It fails if the column is gone, or is no time.
  [[nodiscard]] Node* time_in(const Definition& definition) const;
  // The least value of `time` that is not sealed: days for a date, and microseconds otherwise. A
  // bound that moves with the clock stands still within a transaction, as now() does.
  [[nodiscard]] int64 bound_for(Node* time) const;
  // A copy whose bound is fixed at its present value, whatever the session's zone becomes.
  [[nodiscard]] Seal with_fixed_bound(const Definition& definition) const;
  [[nodiscard]] TimestampTz bound_as_timestamptz(Node* time) const;
  // A condition on the source's columns that is true for the sealed rows.
  [[nodiscard]] Node* condition(const Definition& definition) const;
};

// Converts the instant to the zone of the AT TIME ZONE in `time`, or else to the session's zone.
Timestamp local_time(TimestampTz instant, Node* time);
// The least value of `time` that a seal before this instant would not have.
int64 bound_at(TimestampTz instant, Node* time);

// Maps an expression on the source's columns to those of a partition.
Node* on_partition(Node* expression, Oid source, Relation partition);

// Tests whether a row of one table is sealed. It lives in the current memory context.
class SealTest {
 public:
  SealTest(const Seal& seal, const Definition& definition, Oid owner, Relation table);

  // Whether it shows the rows to functions that the owner has chosen.
  [[nodiscard]] bool runs_owners_code() const { return owner_ != InvalidOid; }
  bool operator()(TupleTableSlot* row) const;

 private:
  template <class Work>
  void with_rights(const Work& work) const;

  Oid owner_ = InvalidOid;
  NamedZones zones_;
  ExprState* condition_ = nullptr;
  ExprContext* context_;
};

}  // namespace sketches::pg::rollup
