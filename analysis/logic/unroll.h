/* The ticks of a circuit laid side by side in a graph without latches. Only what is asked for is built. */
#ifndef TICKWISE_LOGIC_UNROLL_H
#define TICKWISE_LOGIC_UNROLL_H

#include "analysis/logic/aig.h"

typedef struct {
    uint32_t tick;
    Lit lit;
} TimedLit;

typedef struct {
    const Aig *circuit; /* it must not grow any more */
    Aig *flat;
    bool starts_anywhere; /* the latches are free in the first tick */
    Vec(Lit *) ticks;     /* by node of the circuit: its literal in `flat` plus 1, or 0 */
    Vec(TimedLit) pending;
} Unrolling;

Unrolling unrolling_new(const Aig *circuit, bool starts_anywhere);

/* Ticks count from 0. */
Lit unrolled(Unrolling *unrolling, Lit lit, uint32_t tick);
/* LIT_FALSE if nothing has asked for it. */
Lit unrolled_if_built(const Unrolling *unrolling, Lit lit, uint32_t tick);

#endif
