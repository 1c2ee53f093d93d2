/* KIELER's remedy for a superstate that is left and entered again in one tick: it copies the start of each
 * thread that may end at once, and cuts the copy off from the join. */
#ifndef TICKWISE_SCCHART_GRAPH_CURE_H
#define TICKWISE_SCCHART_GRAPH_CURE_H

#include "analysis/scchart/graph/concurrency.h"

typedef struct {
    Flow flow;
    Indices forks; /* those that were cured */
    /* Those that take their delay from a fork whose own cure hides it. KIELER cures forks in the order of a
     * hash table, so it cures these only in some runs. */
    Indices lucky_forks;
} Cured;

/* `critical` marks the nodes that lie on cycles. The threads must be classified. `flow` stays as it is. */
Cured cure_forks(const Flow *flow, const bool *critical);

/* Within its fork, a copy is concurrent only with what runs in the fork's first tick. */
Concurrency cured_concurrency(const Cured *cured, const bool *live);

#endif
