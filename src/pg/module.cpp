// Loading the library.
#include "core/base/hash.hpp"
#include "pg/rollup/plan/settings.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/rollup/write/archiving.hpp"
#include "pg/scan/sketch_agg.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <utils/guc.h>

[[gnu::visibility("default")]] const Pg_magic_struct* Pg_magic_func();
PG_MODULE_MAGIC;

[[gnu::visibility("default")]] void _PG_init() {
  if (!pg_strong_random(&sketches::table_salt, sizeof sketches::table_salt)) {
    elog(ERROR, "could not generate a random number");
  }
  sketches::pg::scan::install();
  sketches::pg::rollup::install_planner();  // after the batch scan, whose plans it competes with
  sketches::pg::rollup::define_worker_settings();
  sketches::pg::rollup::define_history_settings();
  // A misspelt setting is then reported, and not kept as a variable of the user's.
  sketches::pg::reserve_settings_prefix("sketches");
}
}
