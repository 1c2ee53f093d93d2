/* The order in which the nodes of a tick can be decided, and the places where there is none. */
#ifndef TICKWISE_ESTEREL_CAUSALITY_CYCLES_H
#define TICKWISE_ESTEREL_CAUSALITY_CYCLES_H

#include "analysis/esterel/flow/flow.h"

/* Nodes that all wait for each other. Each follows all that it waits for, but for the hubs in `cuts`. */
typedef struct {
    Indices nodes;
    Indices cuts;
    uint32_t rounds; /* so many passes over `nodes` decide all that can be decided */
} Knot;

/* A way into a node: by control, or from an emission into its hub. */
typedef struct {
    uint32_t node, branch; /* the branch of a step is 0 */
} Arrival;
typedef Vec(Arrival) Arrivals;

typedef struct {
    const Flow *flow;
    Digraph graph;
    Components components;

    /* Once sorted: */
    Vec(Knot) knots;   /* each after those that it waits for */
    uint32_t *knot_of; /* by node; NO_INDEX for none */
    Digraph members;   /* of each component */
    Indices in_control_order;
    Arrivals *arrivals; /* by node */
} Tangle;

Tangle *esterel_find_knots(Arena *arena, const Flow *flow);
void esterel_sort_knots(Arena *arena, Tangle *tangle);

static inline bool has_knots(const Tangle *tangle)
{
    return tangle->components.count < tangle->flow->nodes.count;
}

#endif
