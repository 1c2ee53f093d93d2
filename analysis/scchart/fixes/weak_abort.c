/* A strong abort is tested before the inside of its state moves, and a weak one afterwards. */
#include "analysis/scchart/fixes/catalogue.h"

void propose_weak_aborts(Scene *scene)
{
    vec_each (abort, scene->actions) {
        if (abort.action->kind != TRANSITION_STRONG)
            continue;
        const State *source = (const State *)abort.scope;
        propose(scene, RANK_WEAK_ABORT,
                "leave '%s' with 'go to' instead of 'abort to': its inside still runs in that tick",
                source->scope.word.name);
        /* Strong aborts have to come first, so those below it become weak too. */
        vec_each (transition, source->transitions)
            if (transition->kind == TRANSITION_STRONG &&
                !span_before(transition->origin.span, abort.action->origin.span))
                write_over(scene, transition_verb(scene, transition), "go");
    }
}
