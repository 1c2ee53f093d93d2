/* Constructive semantics as logic: whether control must, or cannot, take each edge, from what is known so
 * far. The proof and the generated code are both made from this, so they cannot disagree. */
#ifndef TICKWISE_ESTEREL_CAUSALITY_TERNARY_H
#define TICKWISE_ESTEREL_CAUSALITY_TERNARY_H

#include "analysis/esterel/causality/cycles.h"
#include "analysis/logic/aig.h"

/* Neither holds while it is undecided. */
typedef struct {
    Lit yes, no;
} Rails;

typedef struct Ternary Ternary;

/* Where the values come from that are not control. */
typedef struct {
    /* What is fixed when the tick starts: a TEST_PRE, whether the host set an input, and a region's state. */
    Lit (*past)(Ternary *ternary, const Test *test);
    Lit (*input)(Ternary *ternary, const Signal *signal);
    Lit (*state)(Ternary *ternary, const Region *region, uint32_t state);
    /* The value of a TEST_DATA, which matters only if `enabled`. */
    Lit (*datum)(Ternary *ternary, uint32_t node, const Test *test, Lit enabled);
    void (*act)(Ternary *ternary, uint32_t node, Lit enabled); /* may be NULL */
    /* An edge of a node that has not been evaluated here; may be NULL if there is none. */
    Lit (*earlier)(Ternary *ternary, Arrival edge);
} TernarySources;

struct Ternary {
    const Tangle *tangle;
    const TernarySources *sources;
    Aig *aig;
    uint32_t knot; /* the only one that is evaluated, or NO_INDEX if all nodes are */
    Rails **
        edges; /* by node and branch. A hub has its status, and then whether all its emissions are decided. */
};

enum { HUB_STATUS, HUB_SETTLED };

static inline Rails decided(Lit value)
{
    return (Rails){value, lit_not(value)};
}

/* All edges start undecided. */
Ternary ternary_new(Arena *arena, const Tangle *tangle, const TernarySources *sources);
uint32_t ternary_edge_count(const FlowNode *node);
void ternary_evaluate(Ternary *ternary, uint32_t id);

#endif
