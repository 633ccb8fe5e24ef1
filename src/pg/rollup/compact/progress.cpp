#include "pg/rollup/compact/progress.hpp"

#include "pg/scan/sketch_agg.hpp"

extern "C" {
#include <pgstat.h>
#include <storage/bufmgr.h>
#include <tcop/tcopprot.h>
}

namespace sketches::pg::rollup {
namespace {

class Progress final : public scan::PageWatcher {
 public:
  Progress(const PlannedStmt* plan, const char* rollup) : rollup_(rollup) {
    for (const RangeTblEntry* table : Each<RangeTblEntry>(plan->rtable)) {
      if (table->rtekind != RTE_RELATION || table->relkind != RELKIND_RELATION) continue;
      Relation opened = table_open(table->relid, NoLock);
      tables_.push_back(table->relid);
      pages_ += RelationGetNumberOfBlocks(opened);
      table_close(opened, NoLock);
    }
    tables_.sort_distinct();
  }

  [[nodiscard]] bool is_worth_telling() const { return pages_ >= 64 * 1024 * 1024 / BLCKSZ; }
  [[nodiscard]] bool has_told() const { return percent_ > 0; }

  // The pages that this process skips have gone to parallel workers.
  void on_page(Oid table, BlockNumber page) override {
    if (!std::ranges::binary_search(tables_, table)) return;
    pages_read_ += table == last_table_ && page > last_page_ ? page - last_page_ : 1;
    last_table_ = table;
    last_page_ = page;
    const int now = static_cast<int>(std::min<int64>(99, 100 * pages_read_ / pages_));
    if (now == percent_) return;
    const char* text = psprintf("rollup \"%s\": read %d%% of its source", rollup_, now);
    pgstat_report_activity(STATE_RUNNING, text);
    if (now / 10 > percent_ / 10) ereport(NOTICE, errmsg_internal("%s", text));
    percent_ = now;
  }

 private:
  const char* rollup_;
  PlainArray<Oid> tables_;  // sorted
  int64 pages_ = 0;
  int64 pages_read_ = 0;
  Oid last_table_ = InvalidOid;
  BlockNumber last_page_ = 0;
  int percent_ = 0;
};

}  // namespace

void for_each_source_group(PlannedStmt* plan, const Rollup& rollup, const Effort& effort,
                           FunctionRef<void(Row)> visit) {
  Progress progress(plan, rollup.name());
  if (!effort.reports_progress || !progress.is_worth_telling()) return for_each_result(plan, visit);
  scan::PageWatcher* const outer = std::exchange(scan::page_watcher, &progress);
  PG_TRY();
  { for_each_result(plan, visit); }
  PG_FINALLY();
  { scan::page_watcher = outer; }
  PG_END_TRY();
  if (progress.has_told() && debug_query_string != nullptr)
    pgstat_report_activity(STATE_RUNNING, debug_query_string);
}

}  // namespace sketches::pg::rollup
