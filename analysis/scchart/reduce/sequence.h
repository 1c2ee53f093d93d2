/* What the reductions of entry and exit actions share. */
#ifndef TICKWISE_SCCHART_REDUCE_SEQUENCE_H
#define TICKWISE_SCCHART_REDUCE_SEQUENCE_H

#include "analysis/scchart/reduce/reduction.h"

/* The actions in turn, each under its own trigger. */
Stmts sequence_actions(Arena *arena, Actions actions);

/* Runs exit actions that have been taken out of the state whenever it is left by one of its transitions. */
void run_on_exit(Reduction *reduction, State *state, Actions exits);

#endif
