#include "analysis/scchart/reduce/steps.h"

static uint32_t add_element(Reduction *reduction, ElementKind kind, uint32_t parent, const char *name,
                            Span span)
{
    vec_push(reduction->arena, &reduction->elements, (NetElement){kind, parent, name, span});
    return reduction->elements.count;
}

static void number_state(Reduction *reduction, State *state, uint32_t parent)
{
    const Scope *scope = &state->scope;
    state->element = add_element(reduction, ELEMENT_STATE, parent, scope->word.name, scope->origin.span);
    vec_each (region, state->regions) {
        if (region->scope.origin.rule || !region->states.count || region->states.items[0]->scope.origin.rule)
            continue;
        uint32_t element = add_element(reduction, ELEMENT_REGION, state->element - 1, region->scope.word.name,
                                       region->scope.origin.span);
        vec_each (inner, region->states)
            number_state(reduction, inner, element - 1);
    }
    vec_each (transition, state->transitions)
        if (!transition->origin.rule)
            transition->element = add_element(reduction, ELEMENT_TRANSITION, state->element - 1,
                                              transition->target->scope.word.name, transition->origin.span);
}

void reduce_elements(Reduction *reduction)
{
    if (reduction->analysis->options.observed)
        number_state(reduction, reduction->root, NO_INDEX);
}
