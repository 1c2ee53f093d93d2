/* Finds the values that private variables can have between ticks, from all that is ever stored in them. */
#include "analysis/netlist/sequential/passes.h"

enum { PRECISE_ROUNDS = 6 }; /* then whatever still depends on other variables is given up */

typedef struct {
    Reasoner reasoner;
    const Facts *facts;
    NetStmts computed; /* the assignments whose value is no literal */
} Survey;

static bool widen(Survey *survey, const NetVar *var, Range range)
{
    const Facts *old = survey->facts;
    range = range_hull(facts_get(&survey->reasoner, old, var), stored_range(var, range));
    survey->facts = facts_put(&survey->reasoner, old, var, range);
    return survey->facts != old;
}

static void add_statement(Survey *survey, const NetStmt *statement)
{
    const NetVar *var = assigned_var(statement);
    if (var && statement->op == OP_NONE && statement->value->kind == TERM_INT)
        widen(survey, var, range_of_constant(statement->value->integer));
    else if (var && var->storage == STORAGE_PRIVATE && is_plain_integer(var))
        vec_push(survey->reasoner.arena, &survey->computed, statement);
    vec_each (inner, statement->body)
        add_statement(survey, inner);
    vec_each (inner, statement->otherwise)
        add_statement(survey, inner);
}

static bool widen_computed(Survey *survey, bool gives_up)
{
    bool has_changed = false;
    vec_each (assignment, survey->computed) {
        const NetTerm *value = assigned_value(survey->reasoner.arena, assignment);
        Range range = simplify_value(&survey->reasoner, gives_up ? NULL : survey->facts, value).range;
        const NetVar *var = assigned_var(assignment);
        /* A counter would grow by one in each round. */
        has_changed |=
            widen(survey, var, range_within(range, 0, 1) || var->state_names.count ? range : RANGE_ANY);
    }
    return has_changed;
}

Ranges invariant_ranges(Compilation *compilation, Steps steps, Ranges after_first_tick)
{
    Survey survey = {.reasoner = reasoner_start(compilation)};
    survey.reasoner.arena = compilation->scratch;
    survey.facts = facts_from_ranges(&survey.reasoner, after_first_tick);
    vec_each (var, compilation->netlist->vars)
        if (var->storage == STORAGE_VISIBLE)
            widen(&survey, var, RANGE_ANY);
    vec_each (node, steps.nodes)
        if (node.kind == NET_ACTION)
            add_statement(&survey, node.action);
    for (uint32_t round = 1; widen_computed(&survey, round > PRECISE_ROUNDS);)
        round++;
    return narrowed_invariants(compilation, after_first_tick,
                               facts_to_ranges(&survey.reasoner, survey.facts));
}

Ranges narrowed_invariants(Compilation *compilation, Ranges after_first_tick, Ranges after_later_tick)
{
    Ranges ranges = {0};
    vec_each (var, compilation->netlist->vars) {
        Range stored = range_hull(after_first_tick.items[var->index], after_later_tick.items[var->index]);
        vec_push(compilation->arena, &ranges, var->storage == STORAGE_VISIBLE ? RANGE_ANY : stored);
    }
    ranges.items[compilation->netlist->first_tick->index] = range_of_constant(0);
    return ranges;
}
