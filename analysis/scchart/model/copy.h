/* Deep copies of parts of a chart. References to variables declared inside the part follow the copy. */
#ifndef TICKWISE_SCCHART_MODEL_COPY_H
#define TICKWISE_SCCHART_MODEL_COPY_H

#include "analysis/base/map.h"
#include "analysis/scchart/model/model.h"

/* Without its outgoing transitions; the caller lists it in `parent`, which may be NULL. */
State *copy_state(Arena *arena, const State *state, Region *parent);

/* The lists inside the result are its own. */
Action *copy_action(Arena *arena, const Action *action);

/* ---- The pieces that copies are made of ---- */

/* It has its own list of sizes, but shares its class or method. */
Var *copy_unlisted_var(Arena *arena, const Var *var, Scope *scope);
/* The same, appended to the scope's variables. */
Var *copy_var(Arena *arena, const Var *var, Scope *scope);

/* These give the thing itself, without variables, actions, equations or anything nested. */
Scope copy_empty_scope(const Scope *scope, Scope *parent);
State copy_empty_state(const State *state, Region *parent);
Region *copy_empty_region(Arena *arena, const Region *region, Scope *parent);

/* Empty copies of a region's states, all made first so that transitions can point ahead. */
typedef struct {
    States originals;
    State *copies;
    Map by_original; /* only for a region too large to search */
} StateCopies;

/* Also lists them in `copy`. */
StateCopies copy_empty_states(Arena *arena, const Region *region, Region *copy);
/* NULL if the state is not in the region. */
State *state_copies_find(const StateCopies *states, const State *original);

#endif
