/* Short cycles that stand for all the others. */
#ifndef TICKWISE_SCCHART_CAUSALITY_WITNESS_H
#define TICKWISE_SCCHART_CAUSALITY_WITNESS_H

#include "analysis/scchart/graph/ordering.h"

/* Nodes and hubs, each with an edge to the next, and the last to the first. */
typedef Indices Witness;
typedef Vec(Witness) Witnesses;

typedef struct {
    const bool *is_real; /* by original node: cycles through the others are a last resort. NULL if all are */
    bool needs_data;     /* loops of control alone do not count */
} WitnessRules;

/* A shortest cycle of each component, and then further ones that share no node with those. */
Witnesses find_witnesses(const Cycles *cycles, WitnessRules rules);

#endif
