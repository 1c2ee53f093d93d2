/* Rebuilds functions with other literals in place of some inputs and latches. The cost follows the size of
 * the functions, not of the graph. */
#ifndef TICKWISE_LOGIC_SUBSTITUTE_H
#define TICKWISE_LOGIC_SUBSTITUTE_H

#include "analysis/logic/aig.h"

typedef struct {
    uint32_t round; /* in which `lit` was set */
    Lit lit;
} Image;

/* Start with `Substitution substitution = {.aig = aig}`. */
typedef struct {
    Aig *aig;
    Vec(Image) images; /* by node */
    uint32_t round;
    Lits pending;
    Lits kept;       /* the inputs and latches met in this round that nothing replaces */
    Lits gates;      /* those met in this round, each after its operands */
    uint64_t visits; /* of nodes, in all rounds */
} Substitution;

/* Starts a round, in which nothing is replaced yet. */
void substitution_begin(Substitution *substitution);
/* Before the round's first use. */
void substitute(Substitution *substitution, Lit leaf, Lit replacement);
Lit substituted(Substitution *substitution, Lit lit);
void substitute_in(Substitution *substitution, Lits lits);

/* The inputs and latches that the function is built from, in a round of its own. Valid until the next. */
Lits leaves_of(Substitution *substitution, Lit lit);

#endif
