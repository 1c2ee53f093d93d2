#include "analysis/argos/names/resolver.h"

/* Adds the assignments among the uses from `first` on to `writers`, and reports those that clash with earlier
 * ones. `why` completes the message. */
static void keep_writers_apart(Resolver *resolver, Map *writers, uint32_t first, const char *why)
{
    for (uint32_t i = first; i < resolver->uses.count; i++) {
        Use use = resolver->uses.items[i];
        if (use.access != ACCESS_ASSIGN)
            continue;
        MapValue *writer = map_entry(resolver->arena, writers, (uintptr_t)use.variable, 0);
        if (why && writer->number && writer->number <= first)
            analysis_relate(resolver->analysis,
                            argos_complain(resolver, "invalid-integer", use.span, "'%s' is assigned %s",
                                           use.variable->name, why),
                            resolver->uses.items[writer->number - 1].span, "the other assignment");
        writer->number = i + 1;
    }
}

static void resolve_parallel(Resolver *resolver, Automaton *parallel)
{
    Map writers = {0};
    vec_each (operand, parallel->operands) {
        uint32_t first = resolver->uses.count;
        argos_resolve_automaton(resolver, operand);
        keep_writers_apart(resolver, &writers, first, "on both sides of '||'");
    }
}

/* ---- Controllers ---- */

static State *find_state(Resolver *resolver, const Automaton *controller, const Map *states, Name name,
                         Span span)
{
    State *state = map_get(states, name);
    if (state || controller->lacks_text)
        return state;
    Suggestion suggestion = {.written = name};
    for (uint32_t i = 0; i < controller->states.count && resolver->errors < MOST_SUGGESTIONS; i++)
        suggestion_offer(&suggestion, controller->states.items[i]->name);
    argos_report_unknown(resolver, "state", span, &suggestion);
    return NULL;
}

static void put_first(Automaton *controller, State *initial)
{
    State **states = controller->states.items;
    uint32_t at = 0;
    while (states[at] != initial)
        at++;
    memmove((void *)(states + 1), (void *)states, at * sizeof(State *));
    states[0] = initial;
}

static void resolve_states(Resolver *resolver, Automaton *controller)
{
    Map states = {0};
    vec_each (state, controller->states) {
        const State *first = map_get(&states, state->name);
        if (first)
            argos_report_duplicate(resolver, state->name, state->name_span, first->name_span);
        else
            map_put(resolver->arena, &states, state->name, state);
    }
    State *initial =
        find_state(resolver, controller, &states, controller->initial_name, controller->initial_span);
    if (initial)
        put_first(controller, initial);
    controller->is_broken |= !initial;
    uint32_t code = 0;
    vec_each (state, controller->states) {
        state->code = code++;
        vec_each (transition, state->transitions) {
            transition->target = transition->is_broken
                                     ? map_get(&states, transition->target_name)
                                     : find_state(resolver, controller, &states, transition->target_name,
                                                  transition->target_span);
        }
    }
    resolver->size += code;
}

static void resolve_controller(Resolver *resolver, Automaton *controller)
{
    resolve_states(resolver, controller);
    Map writers = {0};
    uint32_t first = resolver->uses.count;
    vec_each (state, controller->states)
        if (state->refinement)
            argos_resolve_automaton(resolver, state->refinement);
    keep_writers_apart(resolver, &writers, first, NULL);

    first = resolver->uses.count;
    uint32_t outer = resolver->declared.count;
    vec_each (local, controller->variables)
        argos_declare(resolver, local, 0);
    argos_resolve_transitions(resolver, controller);
    argos_forget(resolver, outer);
    keep_writers_apart(resolver, &writers, first, "both by this controller and inside one of its states");
    vec_each (state, controller->states)
        vec_each (transition, state->transitions)
            transition->is_broken |= !transition->target;
}

/* ---- Encapsulation ---- */

static void declare_internal(Resolver *resolver, const Automaton *internal, Variable *signal,
                             uint32_t group_start)
{
    const Variable *outer = map_get(&resolver->visible, signal->name);
    Mention outside = {.name = signal->name, .span = signal->span};
    if (outer && outer->is_int) {
        argos_complain(resolver, "invalid-integer", signal->span,
                       "'%s' is an integer, and only signals can be made internal", signal->name);
        return;
    }
    if (internal->is_exported && argos_use(resolver, &outside, ACCESS_EMIT))
        signal->exported_as = outside.variable;
    argos_declare(resolver, signal, group_start);
}

static void resolve_internal(Resolver *resolver, Automaton *internal)
{
    uint32_t outer = resolver->declared.count;
    uint32_t first_slot = resolver->definition->slot_count;
    uint32_t errors = resolver->errors;
    uint32_t kept = resolver->uses.count;
    vec_each (signal, internal->variables)
        declare_internal(resolver, internal, signal, outer);
    internal->is_broken |= resolver->errors > errors;
    argos_resolve_automaton(resolver, internal->operands.items[0]);
    argos_forget(resolver, outer);
    for (uint32_t i = kept; i < resolver->uses.count; i++)
        if (resolver->uses.items[i].variable->slot < first_slot)
            resolver->uses.items[kept++] = resolver->uses.items[i];
    resolver->uses.count = kept;
}

static void resolve_by_kind(Resolver *resolver, Automaton *automaton)
{
    uint32_t errors = resolver->errors;
    uint32_t integers = resolver->integers;
    uint32_t first_use = resolver->uses.count;
    switch (automaton->kind) {
    case AUTOMATON_CALL:
        argos_resolve_call(resolver, &automaton->call);
        break;
    case AUTOMATON_CONTROLLER:
        resolve_controller(resolver, automaton);
        break;
    case AUTOMATON_PARALLEL:
        resolve_parallel(resolver, automaton);
        break;
    case AUTOMATON_INTERNAL:
        resolve_internal(resolver, automaton);
        break;
    case AUTOMATON_WHEN:
        argos_resolve_condition(resolver, automaton->condition);
        automaton->is_broken |= resolver->errors > errors;
        argos_resolve_automaton(resolver, automaton->operands.items[0]);
        break;
    case AUTOMATON_WEAVE:
        argos_resolve_automaton(resolver, automaton->operands.items[0]);
        argos_resolve_weave(resolver, automaton, first_use, resolver->integers > integers,
                            resolver->errors > errors);
        break;
    }
    automaton->is_broken |= automaton->call.is_broken;
}

void argos_resolve_automaton(Resolver *resolver, Automaton *automaton)
{
    /* What was lost may have declared names. */
    bool in_doubt = automaton->is_broken && automaton->kind != AUTOMATON_PARALLEL;
    resolver->doubts += in_doubt;
    resolver->size++;
    resolver->depth++;
    resolve_by_kind(resolver, automaton);
    resolver->depth--;
    resolver->doubts -= in_doubt;
}
