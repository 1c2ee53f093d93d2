/* Which data each node reads, updates and writes. */
#ifndef TICKWISE_SCCHART_GRAPH_ACCESSES_H
#define TICKWISE_SCCHART_GRAPH_ACCESSES_H

#include "analysis/scchart/graph/flow.h"

/* Fills in Flow.accesses and each node's share of them. */
void find_accesses(Reduction *reduction, Flow *flow);

/* Whether the two can concern the same memory. */
static inline bool accesses_meet(const DataAccess *a, const DataAccess *b)
{
    return a->family == b->family && (!a->element || !b->element || a->element == b->element);
}

#endif
