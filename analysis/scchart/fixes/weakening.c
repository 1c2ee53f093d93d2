/* A strong abort or suspend is tested before the inside of its state moves, and a weak one afterwards. */
#include "analysis/scchart/fixes/catalogue.h"

/* Strong aborts have to come first, so those below this one become weak too. */
static void propose_weak_abort(Scene *scene, Spot abort, Rank rank)
{
    const State *source = (const State *)abort.scope;
    propose(scene, rank, "leave '%s' with 'go to' instead of 'abort to': its inside still runs in that tick",
            source->scope.word.name);
    vec_each (transition, source->transitions)
        if (transition->kind == TRANSITION_STRONG &&
            !span_before(transition->origin.span, abort.action->origin.span))
            write_over(scene, transition_verb(scene, transition), "go");
}

static void propose_weak_suspend(Scene *scene, Spot suspend)
{
    propose(scene, RANK_WAIT,
            "make the suspend of '%s' weak: its inside still acts in such a tick, but then returns to the "
            "states it was in",
            scope_state(suspend.scope)->scope.word.name);
    write_over(scene, span_start(last_token(scene, suspend.action->origin.span, "suspend")), "weak ");
}

void propose_weakening(Scene *scene)
{
    vec_each (spot, scene->actions)
        if (spot.action->kind == TRANSITION_STRONG)
            propose_weak_abort(scene, spot, RANK_WEAK_ABORT);
    vec_each (spot, scene->surroundings)
        if (spot.action->kind == TRANSITION_STRONG)
            propose_weak_abort(scene, spot, RANK_SURROUNDINGS);
        else if (spot.action->kind == ACTION_SUSPEND && !spot.action->is_weak)
            propose_weak_suspend(scene, spot);
}
