/* Answers many small questions about a growing graph without latches, under facts that are fixed at the
 * start.
 *
 * The answers are exact. Most come from sample solutions or from a window of gates, at a cost that does not
 * grow with the graph; the SAT solver gets the rest, and its solutions become samples. */
#ifndef TICKWISE_LOGIC_REASONER_H
#define TICKWISE_LOGIC_REASONER_H

#include "analysis/logic/sat.h"

typedef struct Reasoner Reasoner;

/* The facts must hold whenever all the `switches`, which are inputs, are false. */
Reasoner *reasoner_new(Aig *aig, Lits facts, Lits switches, Deadline deadline);

/* Whether some solution tells the two apart. The first never asks the solver. */
SatResult reasoner_glance(Reasoner *reasoner, Lit a, Lit b);
bool reasoner_differ(Reasoner *reasoner, Lit a, Lit b);

static inline bool reasoner_possible(Reasoner *reasoner, Lit lit)
{
    return reasoner_differ(reasoner, lit, LIT_FALSE);
}

/* Asks the solver for a solution in which the literal holds, and then for values in that. */
bool reasoner_find(Reasoner *reasoner, Lit lit);
bool reasoner_value(const Reasoner *reasoner, Lit lit);

/* An earlier literal that is the same function whatever the facts, if one is cheap to find; else this one. */
Lit reasoner_simplest(Reasoner *reasoner, Lit lit);

/* By the samples alone. Literals that cannot differ have one signature. */
uint64_t reasoner_signature(Reasoner *reasoner, Lit lit);
bool reasoner_may_imply(Reasoner *reasoner, Lit a, Lit b);

/* It knows the facts. */
Sat *reasoner_solver(Reasoner *reasoner);

/* The work so far, in units of about one gate, which do not depend on the machine. */
uint64_t reasoner_work(const Reasoner *reasoner);
/* Past the deadline, the answer to each question for the solver is that there is no solution. */
bool reasoner_gave_up(const Reasoner *reasoner);

#endif
