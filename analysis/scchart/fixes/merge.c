/* Regions that are each one state with self-loops can run in turn in one region: every state but the first
 * becomes a connector, and each passes control on to the next, whether or not one of its transitions fires.
 */
#include "analysis/fix/edits.h"
#include "analysis/scchart/fixes/catalogue.h"

static bool is_bare(const Scope *scope)
{
    return !scope->vars.count && !scope->actions.count && !scope->extras;
}

static bool is_one_looping_state(const Scene *scene, const Region *region)
{
    Span opener = body_opener(scene, &region->scope);
    if (region->states.count != 1 || !is_bare(&region->scope) || region->counter || region->is_final ||
        region->is_abort || region->is_override || *span_text(scene->analysis, opener) != '{')
        return false;
    const State *state = region->states.items[0];
    vec_each (transition, state->transitions)
        if (transition->kind != TRANSITION_WEAK || is_immediate(state, transition) || transition->count > 1 ||
            transition->deferred || transition->history)
            return false;
    return state->transitions.count && is_bare(&state->scope) && !state->regions.count && !state->reference &&
           !state->bases.count && !state->is_final;
}

static void write_handover(Scene *scene, const State *state, const char *next)
{
    vec_each (transition, state->transitions)
        write_over(scene, transition->target_word.span, next);
    if (vec_last(state->transitions)->trigger)
        write_transition(scene, state, arena_printf(scene->arena, "go to %s", next));
}

static const char *step_name(const Scene *scene, Regions regions, uint32_t index)
{
    if (index == regions.count)
        return span_text(scene->analysis, regions.items[0]->states.items[0]->scope.word.span);
    Name name = regions.items[index]->scope.word.name;
    return fresh_name(scene, name ? name : arena_printf(scene->arena, "Part%u", index + 1), "Step");
}

/* Takes the region away, and gives the text of its body as a step of the first. */
static const char *extract_step(Scene *scene, Regions regions, uint32_t index)
{
    const Region *region = regions.items[index];
    const State *state = region->states.items[0];
    Edits *edits = &vec_last(*scene->proposals).fix.edits;
    uint32_t kept = edits->count;
    write_over(scene, state->scope.origin.span,
               arena_printf(scene->arena, "connector state %s", step_name(scene, regions, index)));
    write_handover(scene, state, step_name(scene, regions, index + 1));
    Span whole = with_own_comments(scene, region->scope.origin.span);
    Span body = with_trailing_comment(scene, whole_state(state));
    const char *opening = comments_in(scene, (Span){whole.file, whole.start, body.start});
    const char *step =
        arena_printf(scene->arena, "%s%s", opening + (*opening == ' '),
                     edits_apply(scene->arena, scene->analysis->sources.items[body.file], body, *edits));
    edits->count = kept;
    const char *text = scene->analysis->sources.items[whole.file]->text;
    const char *closing = comments_in(scene, (Span){whole.file, body.end, whole.end});
    while (strchr(" \t\r\n", text[whole.start - 1]))
        whole.start--;
    write_over(scene, whole, closing);
    return step;
}

void propose_merging(Scene *scene)
{
    Regions regions = rival_regions(scene);
    Strings titles = {0};
    vec_each (region, regions) {
        if (!is_one_looping_state(scene, region))
            return;
        add_word(scene->arena, &titles, region_title(scene, region));
    }
    if (!regions.count)
        return;
    propose(scene, RANK_MERGE,
            "merge %s into one region: they run in this order, so a later one sees and overrides what an "
            "earlier one wrote",
            join_words(scene->arena, titles));
    const State *first = regions.items[0]->states.items[0];
    write_handover(scene, first, step_name(scene, regions, 1));
    for (uint32_t i = 1; i < regions.count; i++)
        write_below(scene, whole_state(first), extract_step(scene, regions, i));
}
