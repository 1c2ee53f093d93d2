/* Concurrent accesses that KIELER lets pass although their order matters. */
#ifndef TICKWISE_SCCHART_GRAPH_COMMUTATION_H
#define TICKWISE_SCCHART_GRAPH_COMMUTATION_H

#include "analysis/scchart/graph/conflicts.h"
#include "analysis/scchart/graph/ordered.h"

Conflicts find_order_dependence(const Concurrency *concurrency);

/* Edges that fix KIELER's order among those accesses, and among the nodes that call host code, print or draw
 * random numbers. `source` is the flow that `unfolded` was made from. They add no cycle. */
Edges edges_for_kieler_order(const OrderedFlow *unfolded, const Flow *source);

#endif
