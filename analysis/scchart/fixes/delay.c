/* One immediate step on the way becomes a delayed one. */
#include "analysis/scchart/fixes/catalogue.h"

enum { MOST_CHOICES = 4 };

static void write_delay(Scene *scene, const State *source, const Action *transition)
{
    if (transition->kind == TRANSITION_JOIN && !transition->trigger) {
        Span first = last_token(scene, transition->origin.span, transition->effects.count ? "do" : "join");
        if (transition->delay_span.end)
            write_over(scene, transition->delay_span, "delayed");
        else
            write_over(scene, span_start(first), "delayed ");
    } else if (transition->delay == DELAY_IMMEDIATE) {
        write_removal(scene, transition->delay_span);
    }
    if (source->is_connector) {
        Span head = source->scope.origin.span;
        head.end = source->scope.word.span.start;
        write_removal(scene, last_token(scene, head, "connector"));
    }
}

static bool propose_delay(Scene *scene, Spot spot, Rank rank)
{
    const Action *action = spot.action;
    const State *state = scope_state(spot.scope);
    const char *name = state->scope.word.name;

    if (!is_transition(action)) {
        if (action->delay != DELAY_IMMEDIATE)
            return false;
        propose(scene, rank, "delay '%s': it no longer acts in the tick in which '%s' is entered",
                analysis_excerpt(scene->analysis, action->origin.span), name);
        write_removal(scene, action->delay_span);
        return true;
    }
    if (!is_immediate(state, action))
        return false;
    if (state->is_connector)
        propose(scene, rank, "make the connector '%s' a state: control waits there until the next tick",
                name);
    else
        propose(scene, rank,
                "delay the transition %s -> %s: it is no longer taken in the tick in which '%s' is entered",
                name, action->target_word.name, name);
    write_delay(scene, state, action);
    return true;
}

/* From the end of the text, where the transition that closes a loop usually is. */
void propose_delays(Scene *scene)
{
    Rank rank = scene_has_code(scene, "immediate-loop") ? RANK_DELAY_LOOP : RANK_DELAY;
    uint32_t count = 0;
    for (uint32_t i = scene->actions.count; i-- && count < MOST_CHOICES;)
        count += propose_delay(scene, scene->actions.items[i], rank);
    vec_each (spot, scene->surroundings)
        if (count < 2 * MOST_CHOICES)
            count += propose_delay(scene, spot, RANK_SURROUNDINGS);
}
