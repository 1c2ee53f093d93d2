/* A transition is led through a new state, which lets a tick pass before its target, or before its effects.
 */
#include "analysis/scchart/fixes/catalogue.h"

enum { MOST_CHOICES = 6 };

/* The target with how it is entered: `M deferred history`. */
static Span arrival_of(const Scene *scene, const Action *transition)
{
    static const char *const MODIFIERS[] = {"deferred", "history", "reset"};
    Span arrival = transition->target_word.span;
    Span rest = {arrival.file, arrival.end, transition->origin.span.end};
    for (size_t i = 0; i < COUNT_OF(MODIFIERS); i++) {
        Span modifier = last_token(scene, rest, MODIFIERS[i]);
        arrival.end = modifier.start < modifier.end ? modifier.end : arrival.end;
    }
    return arrival;
}

static void write_detour(Scene *scene, const State *source, const Action *transition, bool moves_effects)
{
    const char *name = fresh_name(scene, "Before", transition->target_word.name);
    const char *effects = "";
    if (moves_effects) {
        Span span = last_token(scene, transition->origin.span, "do");
        span.end = vec_last(transition->effects)->origin.span.end;
        effects = arena_printf(scene->arena, "%s ", span_text(scene->analysis, span));
        write_removal(scene, span);
    }
    Span arrival = arrival_of(scene, transition);
    write_over(scene, arrival, name);
    write_below(scene, whole_state(source),
                arena_printf(scene->arena, "state %s" NEW_LINE INDENT "%sgo to %s", name, effects,
                             span_text(scene->analysis, arrival)));
}

static bool has_inside(const State *state)
{
    return state->regions.count || state->reference || state->bases.count ||
           scope_has_action(&state->scope, ACTION_DURING);
}

static void propose_later_entry(Scene *scene, const State *source, const Action *transition)
{
    const char *target = transition->target_word.name;
    propose(scene,
            has_inside(transition->target) && !scene_has_code(scene, "causality-cycle") ? RANK_WAIT_TO_RESTART
                                                                                        : RANK_WAIT,
            "wait in a new state on the way from '%s' to '%s': '%s' is entered one tick later",
            source->scope.word.name, target, target);
    write_detour(scene, source, transition, false);
}

/* The new state does not see what the source declares. */
static void propose_later_effects(Scene *scene, const State *source, const Action *transition)
{
    if (source->scope.vars.count)
        return;
    propose(scene, RANK_WAIT,
            "wait in a new state before the effects of %s -> %s: they happen one tick later",
            source->scope.word.name, transition->target_word.name);
    write_detour(scene, source, transition, true);
}

void propose_waiting(Scene *scene)
{
    for (uint32_t i = scene->actions.count, count = 0; i-- && count < MOST_CHOICES;) {
        Spot spot = scene->actions.items[i];
        if (!is_transition(spot.action) || !spot.action->target)
            continue;
        const State *source = (const State *)spot.scope;
        bool has_write = holds_write(scene, spot.action);
        if (has_write)
            propose_later_effects(scene, source, spot.action);
        if (has_inside(spot.action->target) || (!has_write && !is_immediate(source, spot.action)))
            propose_later_entry(scene, source, spot.action);
        count++;
    }
}
