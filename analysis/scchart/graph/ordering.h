/* What has to run before what: a flow's nodes, followed by hubs, and the edges among them.
 *
 * A hub lets many nodes precede many others with few edges. Every edge of data order has a hub at one end. */
#ifndef TICKWISE_SCCHART_GRAPH_ORDERING_H
#define TICKWISE_SCCHART_GRAPH_ORDERING_H

#include "analysis/scchart/graph/concurrency.h"

typedef struct {
    const Flow *flow;
    uint32_t node_count;
    Edges edges;
    uint32_t data_hubs_end; /* the hubs from here on are for joins and abort regions */
} Ordering;

/* Starts with the edges of data order: from each write to the concurrent updates and reads, and from each
 * update to the concurrent reads. They are linear in the number of accesses. */
Ordering ordering_of_data(const Concurrency *concurrency);

uint32_t ordering_add_hub(Ordering *ordering);
/* Does nothing if either end is NO_INDEX. */
void ordering_add(Ordering *ordering, uint32_t before, uint32_t after);

/* The control edges of the nodes that pass the filter, which may be NULL. */
void ordering_add_control(Ordering *ordering, const bool *filter, bool with_exits);

/* Lets each thread of a fork of abort regions end its tick before the next thread, or the join, starts. The
 * result gives, by thread, the hub at which it has. */
const uint32_t *ordering_add_sequences(Ordering *ordering);

static inline bool is_hub(const Ordering *ordering, uint32_t node)
{
    return node >= ordering->flow->nodes.count;
}

static inline bool is_data_hub(const Ordering *ordering, uint32_t node)
{
    return is_hub(ordering, node) && node < ordering->data_hubs_end;
}

/* An ordering with its cycles found. */
typedef struct {
    Ordering ordering;
    Digraph graph;
    Components components;
    const bool *on_cycle;
    bool has_cycle;
} Cycles;

Cycles ordering_cycles(const Ordering *ordering);

#endif
