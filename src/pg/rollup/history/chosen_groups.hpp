// Tests whether a call of rollup_forget() selects a group. It lives in the current memory context.
#pragma once

#include "pg/rollup/history/forgetting.hpp"

namespace sketches::pg::rollup {

class ChosenGroups {
 public:
  ChosenGroups(const Rollup& rollup, const Forgetting& what);

  [[nodiscard]] bool include(const Rollup& rollup, Row keys) const;

 private:
  class WantedValues;

  Period times_;
  List* wanted_ = NIL;  // of WantedValues
};

}  // namespace sketches::pg::rollup
