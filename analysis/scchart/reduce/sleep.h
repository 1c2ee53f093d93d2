/* Sleep times: a state whose transitions wait for a clock asks to be woken when it gets there. */
#ifndef TICKWISE_SCCHART_REDUCE_SLEEP_H
#define TICKWISE_SCCHART_REDUCE_SLEEP_H

#include "analysis/scchart/reduce/timing.h"

/* One mention of a clock. */
typedef struct {
    Expr *ref;
    Expr *parent, *grandparent; /* the expressions around it, or NULL */
    State *state;               /* that holds it; for a transition, the source */
    Action *action;             /* NULL in a declaration */
    bool is_in_trigger;
} ClockUse;
typedef Vec(ClockUse) ClockUses;

/* `tests` are all mentions of the clock as an operand in the triggers of one state's transitions, in order.
 */
void sleep_add_bounds(const Timing *timing, Var *clock, ClockUses tests);

#endif
