/* Deep copies of parts of a chart. References to variables declared inside the part follow the copy. */
#ifndef TICKWISE_SCCHART_MODEL_COPY_H
#define TICKWISE_SCCHART_MODEL_COPY_H

#include "analysis/scchart/model/model.h"

/* Without its outgoing transitions; the caller lists it in `parent`, which may be NULL. */
State *copy_state(Arena *arena, const State *state, Region *parent);

/* The lists inside the result are its own. */
Action *copy_action(Arena *arena, const Action *action);

#endif
