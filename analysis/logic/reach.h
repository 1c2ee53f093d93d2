/* Whether a circuit can reach a bad tick. Bounded search, induction and IC3 take turns until one of them
 * knows. */
#ifndef TICKWISE_LOGIC_REACH_H
#define TICKWISE_LOGIC_REACH_H

#include "analysis/logic/aig.h"
#include "analysis/logic/deadline.h"

typedef enum { REACH_UNKNOWN, REACH_NEVER, REACH_FOUND } ReachVerdict;

typedef struct {
    Lit bad;
    Lit excluded; /* runs do not count from the first tick in which this holds; LIT_FALSE to count all */
    Deadline deadline;
    /* If set, is told now and then for how many ticks the circuit is known to be safe. */
    void (*progress)(void *context, uint32_t safe_ticks);
    void *context;
} ReachQuestion;

typedef struct {
    ReachVerdict verdict;
    uint32_t safe_ticks; /* none of these first ticks is bad */
    /* If found, a shortest run whose last tick is bad: for each tick, the values of Aig.inputs. */
    Vec(const bool *) ticks;
} Reach;

Reach reach_check(const Aig *circuit, ReachQuestion question);

#endif
