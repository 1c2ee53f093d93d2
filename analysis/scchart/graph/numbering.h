/* KIELER's numbering of the nodes, and the two things that depend on it: which nodes it takes for dead, and
 * the order in which it runs those that nothing orders. */
#ifndef TICKWISE_SCCHART_GRAPH_NUMBERING_H
#define TICKWISE_SCCHART_GRAPH_NUMBERING_H

#include "analysis/scchart/graph/ordering.h"

/* Depth-first from the chart's entry; then from each state that this has not reached. */
Indices number_nodes(const Flow *flow);

/* One pass in that order, so that code whose live predecessors all come later counts as dead. */
const bool *live_in_one_pass(const Flow *flow, Indices numbered);

/* By node, its place in the generated code. */
const uint32_t *emission_ranks(const Cycles *cycles, Indices numbered);

#endif
