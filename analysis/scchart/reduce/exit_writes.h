/* Which exit actions can change a trigger between the moment that it aborts a state and the moment that the
 * state's transition is chosen. */
#ifndef TICKWISE_SCCHART_REDUCE_EXIT_WRITES_H
#define TICKWISE_SCCHART_REDUCE_EXIT_WRITES_H

#include "analysis/scchart/reduce/reduction.h"

enum { WRITTEN_ON_OWN_EXIT = 1, WRITTEN_ON_INNER_EXIT = 2 };

typedef struct {
    Map by_var_and_state;
} ExitWrites;

ExitWrites exit_writes_find(Arena *arena, State *root);

/* The flags above, for the variables that the trigger reads. */
unsigned exit_writes_into(const ExitWrites *writes, const State *state, const Expr *trigger);

#endif
