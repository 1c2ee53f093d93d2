/* The last resort for a conflict: one of the writes goes. */
#include "analysis/scchart/fixes/catalogue.h"

static Span removed_from_list(const Scene *scene, const Action *action, uint32_t index)
{
    Span span = action->effects.items[index]->origin.span;
    if (index)
        span.start = action->effects.items[index - 1]->origin.span.end;
    else if (action->effects.count > 1)
        span.end = action->effects.items[1]->origin.span.start;
    else if (is_transition(action))
        span.start = last_token(scene, action->origin.span, "do").start;
    else
        span = action->origin.span;
    return span;
}

static void write_effect_removal(Scene *scene, Spot write)
{
    const Action *action = write.action;
    for (uint32_t i = 0; action && i < action->effects.count; i++) {
        if (action->effects.items[i] != write.effect)
            continue;
        Span span = removed_from_list(scene, action, i);
        if (action->effects.count > 1)
            write_over(scene, span, comments_in(scene, span));
        else
            write_code_removal(scene, span);
        return;
    }
    write_code_removal(scene, write.effect->origin.span);
}

void propose_removals(Scene *scene)
{
    for (uint32_t i = scene->writes.count; i--;) {
        Spot write = scene->writes.items[i];
        const Operation *operation = write.operation;
        propose(scene, RANK_LAST_RESORT, "leave %s to the others: %s no longer %ss it", operation->name,
                operation->actor, operation->verb);
        write_effect_removal(scene, write);
    }
}
