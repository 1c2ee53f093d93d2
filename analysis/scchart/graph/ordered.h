/* A flow with everything that is known about the order of its nodes. */
#ifndef TICKWISE_SCCHART_GRAPH_ORDERED_H
#define TICKWISE_SCCHART_GRAPH_ORDERED_H

#include "analysis/scchart/graph/ordering.h"

typedef struct {
    Flow flow;
    Concurrency concurrency;
    Ordering data; /* all edges but those of control */
    /* With the control edges too, those from every exit to its join included, and dead code not left out. */
    Cycles cycles;
    const uint32_t *thread_done; /* see ordering_add_sequences */
} OrderedFlow;

OrderedFlow *order_flow(Flow flow);

#endif
