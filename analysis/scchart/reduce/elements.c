#include "analysis/scchart/reduce/steps.h"

static uint32_t add_element(Reduction *reduction, NetElement element)
{
    vec_push(reduction->arena, &reduction->elements, element);
    return reduction->elements.count;
}

static uint32_t add_scope(Reduction *reduction, ElementKind kind, uint32_t parent, const Scope *scope)
{
    Span span = scope->origin.span;
    Span head = span_covers(span, scope->word.span) ? scope->word.span : span;
    uint32_t element =
        add_element(reduction, (NetElement){kind, parent, scope->word.name, span, head,
                                            kind == ELEMENT_STATE && ((const State *)scope)->is_violation});
    vec_each (var, scope->vars)
        var->element = element;
    return element;
}

static void number_state(Reduction *reduction, State *state, uint32_t parent)
{
    state->element = add_scope(reduction, ELEMENT_STATE, parent, &state->scope);
    vec_each (region, state->regions) {
        if (region->scope.origin.rule || !region->states.count || region->states.items[0]->scope.origin.rule)
            continue;
        uint32_t element = add_scope(reduction, ELEMENT_REGION, state->element - 1, &region->scope);
        vec_each (inner, region->states)
            number_state(reduction, inner, element - 1);
    }
    vec_each (transition, state->transitions)
        if (!transition->origin.rule)
            transition->element =
                add_element(reduction, (NetElement){ELEMENT_TRANSITION, state->element - 1,
                                                    transition->target->scope.word.name,
                                                    transition->origin.span, transition->origin.span, false});
}

void reduce_elements(Reduction *reduction)
{
    if (reduction->analysis->options.observed)
        number_state(reduction, reduction->root, NO_INDEX);
}
