#include "pg/rollup/read/logged_rows.hpp"

#include "pg/rollup/log/aggregation.hpp"
#include "pg/rollup/log/log.hpp"
#include "pg/rollup/storage.hpp"
#include "pg/rollup/worker_slots.hpp"
#include "pg/server/expressions.hpp"

extern "C" {
#include <executor/executor.h>
#include <nodes/makefuncs.h>
#include <utils/snapmgr.h>
}

namespace sketches::pg::rollup {
namespace {

bool are_all_stale(const Rollup& rollup) {
  Storage parts(rollup, rollup.objects.parts, AccessShareLock);
  const bool are_all = parts.are_all_stale(GetActiveSnapshot());
  parts.close();
  return are_all;
}

// Filters log entries by the read's conditions. It uses only keys that are plain columns, so no
// user's code runs. The log is read once for all scans of a node, so it also skips conditions whose
// values can differ between scans.
class EntryTest {
 public:
  EntryTest(const Rollup& rollup, const LogFilter& filter) : context_(filter.context) {
    const auto is_beyond_test = [&](Node* node) {
      if (IsA(node, Param)) return castNode(Param, node)->paramkind != PARAM_EXTERN;
      return IsA(node, Var) && !IsA(without_relabeling(key_for(node, rollup.on_collected)), Var);
    };
    List* usable = NIL;
    for (Node* condition : Each<Node>(filter.on_keys)) {
      if (!any_node(condition, is_beyond_test)) usable = lappend(usable, condition);
    }
    const auto on_columns_from = [&](int first) {
      Node* conditions = with_replacements(usable, [&](Node* node) -> Node* {
        if (!IsA(node, Var)) return nullptr;
        Node* key = key_for(node, rollup.on_collected);
        const auto number =
            static_cast<AttrNumber>(first + castNode(Var, without_relabeling(key))->varattno);
        Var* column = makeVar(1, number, getBaseType(exprType(without_relabeling(key))), -1,
                              exprCollation(key), 0);
        return as_node(makeRelabelType(&column->xpr, exprType(key), -1, exprCollation(key),
                                       COERCE_IMPLICIT_CAST));
      });
      return ExecInitQual(castNode(List, conditions), nullptr);
    };
    on_row_ = on_columns_from(log_header_columns);
    on_former_row_ = on_columns_from(log_header_columns + rollup.collected->natts);
  }

  bool operator()(const LogEntry& entry) const {
    context_->ecxt_scantuple = entry.slot;
    return ExecQualAndReset(on_row_, context_) ||
           (entry.change() == Change::update && ExecQualAndReset(on_former_row_, context_));
  }

 private:
  static Node* key_for(Node* stored, const Definition& definition) {
    return nth<Node>(definition.keys, castNode(Var, stored)->varattno - key_number(0));
  }

  ExprContext* context_;
  ExprState* on_row_;
  ExprState* on_former_row_;
};

}  // namespace

std::optional<Rows> aggregate_log(const Rollup& rollup, const Bitmapset* wanted,
                                  const LogFilter& filter, LogCounts& counts) {
  if (!rollup.has_log()) return std::nullopt;
  Log log(rollup, AccessShareLock);
  const BlockNumber pages = log.pages();
  ChangedRows changes(rollup.collected);
  std::optional<EntryTest> is_wanted;
  if (pages > 0) {
    log.scan(GetActiveSnapshot(), [&](const LogEntry& entry) {
      if (!is_wanted) is_wanted.emplace(rollup, filter);
      if ((*is_wanted)(entry)) entry.add_to(changes);
    });
  }
  log.close();
  // Writers wake the worker only now and then, and each read would do this work again.
  if (is_wanted || pages > Log::most_idle_pages) wake_worker();
  std::optional<Rows> pending;
  if (changes.count() > 0 && !are_all_stale(rollup)) {
    counts.entries += changes.count();
    rollup.as_owner([&] {
      const Aggregated aggregated = aggregate_changes(rollup, changes, wanted);
      pending = aggregated.rows;
      counts.has_failed = aggregated.error != nullptr;
    });
  }
  changes.clear();
  return pending;
}

}  // namespace sketches::pg::rollup
