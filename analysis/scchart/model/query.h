/* Questions about the model that several passes ask. */
#ifndef TICKWISE_SCCHART_MODEL_QUERY_H
#define TICKWISE_SCCHART_MODEL_QUERY_H

#include "analysis/scchart/model/model.h"

/* NULL for a chart. */
static inline Region *state_region(const State *state)
{
    return (Region *)state->scope.parent;
}

static inline State *region_state(const Region *region)
{
    return (State *)region->scope.parent;
}

static inline State *state_parent(const State *state)
{
    return state->scope.parent ? region_state(state_region(state)) : NULL;
}

/* Written so, leaving a connector, or a join with neither trigger nor `delayed`. */
static inline bool is_immediate(const State *source, const Action *transition)
{
    return transition->delay == DELAY_IMMEDIATE || source->is_connector ||
           (transition->kind == TRANSITION_JOIN && !transition->trigger &&
            transition->delay != DELAY_DELAYED);
}

/* The innermost state that is, or contains, the scope. */
State *scope_state(const Scope *scope);

State *region_initial(const Region *region);
bool region_has_final(const Region *region);
bool state_has_inner_states(const State *state);
bool state_has_transition(const State *state, ActionKind kind);
bool scope_has_action(const Scope *scope, ActionKind kind);

/* Each of its regions is final or has a final state, reachable or not. */
bool state_may_terminate(const State *state);

/* Sets State.mark of the region's states to whether transitions, or just immediate ones, lead there from
 * the initial state. */
void region_mark_reachable(Arena *arena, const Region *region, bool only_immediate);
/* Sets State.mark of the region's states to the number of transitions that enter them. */
void region_mark_entered(const Region *region);
/* These two overwrite the marks. */
bool region_can_finish_at_once(Arena *arena, const Region *region);
bool state_can_finish_at_once(Arena *arena, const State *state);

/* The first of that name, in any letter case; or NULL. */
const Annotation *annotations_find(Annotations annotations, const char *name);
const Annotation *extras_annotation(const Extras *extras, const char *name);

/* The last step of `a.b.c`. */
const Expr *ref_last(const Expr *ref);

/* The same tree, as KIELER compares the values of two writes: without folding, with calls by their callee
 * alone, and with null and random equal to nothing. */
bool expr_equal(const Expr *a, const Expr *b);

/* By C's rules, except that comparisons and logic are bool. For an array, the type of its elements. */
Type expr_type(const Expr *expr);

#endif
