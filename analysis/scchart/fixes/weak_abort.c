/* A strong abort is tested before the inside of its state moves, and a weak one afterwards. */
#include "analysis/scchart/fixes/catalogue.h"

/* Strong aborts have to come first, so those below `first` become weak too. */
static void propose_from(Scene *scene, const State *source, const Action *first)
{
    if (first->kind != TRANSITION_STRONG)
        return;
    propose(scene, RANK_WEAK_ABORT,
            "leave '%s' with 'go to' instead of 'abort to': its inside still runs in that tick",
            source->scope.word.name);
    vec_each (transition, source->transitions)
        if (transition->kind == TRANSITION_STRONG &&
            !span_before(transition->origin.span, first->origin.span))
            write_over(scene, transition_verb(scene, transition), "go");
}

void propose_weak_aborts(Scene *scene)
{
    vec_each (spot, scene->actions)
        propose_from(scene, (const State *)spot.scope, spot.action);
    /* Strong aborts also cut into the threads of a suspend, in a cycle that names the suspend alone. */
    vec_each (spot, scene->actions)
        if (spot.action->kind == ACTION_SUSPEND)
            for (const State *state = scope_state(spot.scope); state; state = state_parent(state))
                if (state->transitions.count)
                    propose_from(scene, state, state->transitions.items[0]);
}
