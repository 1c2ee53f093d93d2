/* The three ways to answer a ReachQuestion. Each does a little at a time, so that they can share one thread.
 */
#ifndef TICKWISE_LOGIC_ENGINES_H
#define TICKWISE_LOGIC_ENGINES_H

#include "analysis/logic/reach.h"
#include "analysis/logic/sat.h"
#include "analysis/logic/unroll.h"

/* A step may raise `safe_ticks` or give the verdict. Each engine may rely on what the others have put there.
 */

typedef struct {
    Unrolling unrolling;
    Sat *sat;
    uint32_t tick; /* the next to look at */
    int conflicts; /* how many the next try may take */
} Bounded;

Bounded bounded_new(const Aig *circuit, ReachQuestion question, bool for_induction);
/* Looks for a run from the start that is bad in the next tick. */
void bounded_search_step(Bounded *search, ReachQuestion question, Reach *reach);
/* Tries to show that, from anywhere, a bad tick cannot follow so many good ones. */
void induction_step(Bounded *induction, ReachQuestion question, Reach *reach);

typedef struct Ic3 Ic3;

/* It adds inputs of its own to the circuit. */
Ic3 *ic3_new(Aig *circuit, ReachQuestion question);
void ic3_step(Ic3 *ic3, Reach *reach);
void ic3_release(Ic3 *ic3);

#endif
