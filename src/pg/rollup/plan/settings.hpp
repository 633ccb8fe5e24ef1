// The settings that say when a query on a table may be answered from a rollup.
#pragma once

namespace sketches::pg::rollup {

struct Settings {
  bool is_enabled = true;
  bool may_estimate = false;
  double min_cost = 300;

  [[nodiscard]] bool ignores_costs() const { return min_cost == 0; }
};

inline Settings settings;

// Defines the settings, and installs the planner hook.
void install_planner();

}  // namespace sketches::pg::rollup
