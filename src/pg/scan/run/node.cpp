// What the server's executor and EXPLAIN call.
#include "pg/scan/run/aggregation.hpp"
#include "pg/scan/sketch_agg.hpp"
#include "pg/server/versions.hpp"

extern "C" {
#include <commands/explain.h>
#include <executor/executor.h>
}

namespace sketches::pg::scan {
namespace {

struct NodeState {
  CustomScanState node;  // first, so that its address is the state's
  Aggregation* aggregation;
};

Aggregation*& aggregation_of(CustomScanState* node) {
  return reinterpret_cast<NodeState*>(node)->aggregation;
}

void begin(CustomScanState* node, EState* query, int flags) {
  outerPlanState(node) = ExecInitNode(outerPlan(node->ss.ps.plan), query, flags);
  aggregation_of(node) = entered([=] { return make_in<Aggregation>(CurrentMemoryContext, node); });
}

TupleTableSlot* next(CustomScanState* node) {
  return entered([=] { return aggregation_of(node)->next(); });
}

void end(CustomScanState* node) {
  entered([=] { aggregation_of(node)->end(); });
  ExecEndNode(outerPlanState(node));
}

void rescan(CustomScanState* node) {
  entered([=] { aggregation_of(node)->rescan(); });
}

void explain(CustomScanState* node, List* /*ancestors*/, ExplainState* out) {
  const Aggregation& aggregation = *aggregation_of(node);
  ExplainPropertyText("Reads", aggregation.input_form(), out);
  if (!out->analyze) return;
  ExplainPropertyInteger("Flushes", nullptr, aggregation.flushes(), out);
  for (const auto& [label, count] : {std::pair("Spilled Rows", aggregation.rows_spilled()),
                                     {"Sorted Parts", aggregation.parts_sorted()}}) {
    if (count > 0 || out->format != EXPLAIN_FORMAT_TEXT)
      ExplainPropertyInteger(label, nullptr, count, out);
  }
  ExplainPropertyUInteger("Peak Memory Usage", "kB", (aggregation.peak_bytes() + 1023) / 1024, out);
}

constexpr CustomExecMethods exec_methods = [] {
  CustomExecMethods methods{};
  methods.CustomName = node_name;
  methods.BeginCustomScan = begin;
  methods.ExecCustomScan = next;
  methods.EndCustomScan = end;
  methods.ReScanCustomScan = rescan;
  methods.ExplainCustomScan = explain;
  return methods;
}();

Node* make_state(CustomScan* /*plan*/) {
  auto* state = static_cast<NodeState*>(palloc0(sizeof(NodeState)));
  NodeSetTag(state, T_CustomScanState);
  state->node.methods = &exec_methods;
  return as_node(state);
}

}  // namespace

const CustomScanMethods scan_methods{.CustomName = node_name, .CreateCustomScanState = make_state};

}  // namespace sketches::pg::scan
