/* A count delay is spelt out with a variable, which KIELER compiles without the delay's hidden threads. */
#include "analysis/scchart/fixes/catalogue.h"

static void begin(Scene *scene, const Action *delay, const char *counter)
{
    propose(scene, RANK_SAME_BEHAVIOUR,
            "count to %d in a new variable '%s' instead of a count delay: the behaviour stays the same",
            delay->count, counter);
}

static Span count_and_trigger(const Scene *scene, const Action *delay)
{
    return (Span){delay->count_span.file, delay->count_span.start,
                  with_parentheses(scene, delay->trigger).end};
}

/* "c && counter == n - 1" */
static void write_last_count_test(Scene *scene, const Action *delay, const char *counter)
{
    const Expr *trigger = delay->trigger;
    bool is_loose = trigger->kind == EXPR_OPERATOR && trigger->op == OP_OR && !trigger->is_parenthesised;
    Span whole = count_and_trigger(scene, delay);
    Span count = {whole.file, whole.start, with_parentheses(scene, trigger).start};
    write_over(scene, count,
               arena_printf(scene->arena, "%s%s", comments_in(scene, count), is_loose ? "(" : ""));
    write_over(scene, span_end(whole),
               arena_printf(scene->arena, "%s && %s == %d", is_loose ? ")" : "", counter, delay->count - 1));
}

/* A state without a body can count with a self-loop, since entering it again does nothing. */
static bool can_loop(const Scene *scene, const State *state)
{
    uint32_t delays = 0;
    vec_each (transition, state->transitions) {
        delays += transition->count > 1;
        if (!transition->trigger || is_immediate(state, transition))
            return false;
    }
    Span opener = body_opener(scene, &state->scope);
    return delays == 1 && opener.start == opener.end && !state->reference && !state->is_final;
}

static void propose_self_loop(Scene *scene, const State *state, const Action *delay, const char *counter)
{
    Arena *arena = scene->arena;
    begin(scene, delay, counter);
    write_members(scene, &state_parent(state)->scope, arena_printf(arena, "int %s = 0", counter), NULL);
    write_last_count_test(scene, delay, counter);
    vec_each (transition, state->transitions)
        write_effect(scene, transition, arena_printf(arena, "%s = 0", counter));
    write_transition(scene, state,
                     arena_printf(arena, "if %s do %s++ go to %s",
                                  span_text(scene->analysis, delay->trigger->span), counter,
                                  span_text(scene->analysis, state->scope.word.span)));
}

/* Only for a weak abort, which is tested after this tick is counted. A strong one is tested before, and then
 * read again. */
static void propose_during_action(Scene *scene, const State *state, const Action *delay, const char *counter)
{
    Arena *arena = scene->arena;
    begin(scene, delay, counter);
    write_members(scene, &state->scope, arena_printf(arena, "int %s = 0", counter),
                  arena_printf(arena, "%sduring if %s do %s++",
                               is_immediate(state, delay) ? "immediate " : "",
                               span_text(scene->analysis, delay->trigger->span), counter));

    Span whole = count_and_trigger(scene, delay);
    write_over(scene, whole,
               arena_printf(arena, "%s == %d%s", counter, delay->count, comments_in(scene, whole)));
}

void propose_counters(Scene *scene)
{
    vec_each (spot, scene->actions) {
        const Action *delay = spot.action;
        if (!is_transition(delay) || delay->kind == TRANSITION_JOIN || delay->count < 2 ||
            delay->probability > 0)
            continue;
        const State *state = (const State *)spot.scope;
        const char *counter = fresh_name(scene, "countIn", state->scope.word.name);
        if (can_loop(scene, state))
            propose_self_loop(scene, state, delay, counter);
        if (delay->kind == TRANSITION_WEAK && !state->reference && !state->is_connector)
            propose_during_action(scene, state, delay, counter);
    }
}
