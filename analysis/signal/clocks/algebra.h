/* Sets of instants as literals. The graph's inputs are free clocks and the values of conditions.
 *
 * Invariant: a condition's value occurs only in a conjunction with a set that lies within its clock. So every
 * gate, in one of its two phases, is a set. Each has a home, a set that holds it and among those that it is
 * made of. The homes settle most inclusions at once, and give generated code its nesting. */
#ifndef TICKWISE_SIGNAL_CLOCKS_ALGEBRA_H
#define TICKWISE_SIGNAL_CLOCKS_ALGEBRA_H

#include "analysis/logic/reasoner.h"
#include "analysis/signal/clocks/nest.h"
#include "analysis/signal/kernel/kernel.h"

typedef struct {
    Lit set;                  /* the node in that phase */
    const SigFlow *condition; /* of an input that is its value */
} ClockNode;

typedef struct ClockAlgebra {
    Aig *aig;
    Reasoner *reasoner; /* without facts */
    Vec(ClockNode) nodes;
    Nest homes;  /* by node too; node 0 stands for all instants */
    Lits clocks; /* the inputs that are no conditions */
    Map values;  /* by condition */
} ClockAlgebra;

ClockAlgebra *algebra_new(Arena *arena, Deadline deadline);
/* Extends `nodes` and `homes` to what others have added to the graph. */
void algebra_catch_up(ClockAlgebra *algebra);

Lit algebra_free_clock(ClockAlgebra *algebra);
Lit algebra_sample(ClockAlgebra *algebra, Lit clock, const SigFlow *condition);
Lit algebra_meet(ClockAlgebra *algebra, Lit a, Lit b);
Lit algebra_join(ClockAlgebra *algebra, Lit a, Lit b);
Lit algebra_minus(ClockAlgebra *algebra, Lit a, Lit b);

/* The set if that input is false. */
Lit algebra_without(ClockAlgebra *algebra, Lit set, uint32_t input);

#endif
