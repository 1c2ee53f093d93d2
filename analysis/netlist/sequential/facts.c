#include "analysis/netlist/sequential/facts.h"

Reasoner reasoner_start(Compilation *compilation)
{
    return (Reasoner){compilation, compilation->arena,
                      tries_for(compilation->scratch, compilation->program->vars.count)};
}

const Facts *facts_from_ranges(const Reasoner *reasoner, Ranges ranges)
{
    const Facts *facts = NULL;
    vec_each (var, reasoner->compilation->program->vars) {
        if (var->index < ranges.count)
            facts = facts_put(reasoner, facts, var, ranges.items[var->index]);
        else if (is_temporary(reasoner->compilation, var))
            facts = facts_put(reasoner, facts, var, range_of_constant(0));
    }
    return facts;
}

Ranges facts_to_ranges(const Reasoner *reasoner, const Facts *facts)
{
    Ranges ranges = {0};
    vec_each (var, reasoner->compilation->netlist->vars)
        vec_push(reasoner->compilation->arena, &ranges, facts_get(reasoner, facts, var));
    return ranges;
}

static bool is_followed(const Reasoner *reasoner, const NetVar *var)
{
    return is_plain_integer(var) && is_in_view(reasoner->compilation, var);
}

Range facts_get(const Reasoner *reasoner, const Facts *facts, const NetVar *var)
{
    const Range *range = is_followed(reasoner, var) ? trie_get(reasoner->tries, facts, var->index) : NULL;
    if (range)
        return *range;
    return var->state_names.count && !var->shape.count ? (Range){0, var->state_names.count - 1, false}
                                                       : RANGE_ANY;
}

static const Range *kept_range(Arena *arena, Range range)
{
    /* Most facts are about flags. Equal ones at one address make paths compare as equal. */
    static const Range COMMON[] = {{0, 0, false}, {1, 1, false}, {0, 1, false}};
    for (size_t at = 0; at < COUNT_OF(COMMON); at++)
        if (range_equal(range, COMMON[at]))
            return &COMMON[at];
    return range_equal(range, RANGE_ANY) ? NULL : arena_copy(arena, &range, sizeof range);
}

const Facts *facts_put(const Reasoner *reasoner, const Facts *facts, const NetVar *var, Range range)
{
    if (!is_followed(reasoner, var) || range_equal(facts_get(reasoner, facts, var), range))
        return facts;
    return trie_put(reasoner->tries, facts, var->index, kept_range(reasoner->tries.arena, range));
}

static const void *join_ranges(Arena *arena, const void *left, const void *right)
{
    const Range *a = left;
    const Range *b = right;
    Range hull = range_hull(*a, *b);
    if (range_equal(hull, *a))
        return a;
    return range_equal(hull, *b) ? b : kept_range(arena, hull);
}

const Facts *facts_join(const Reasoner *reasoner, const Facts *a, const Facts *b)
{
    return trie_intersection(reasoner->tries, a, b, join_ranges);
}

static const Facts *assume_comparison(const Reasoner *reasoner, const Facts *facts, const NetTerm *term,
                                      Operator op, int32_t bound)
{
    if (term->kind != TERM_VAR)
        return facts;
    return facts_put(reasoner, facts, term->var,
                     range_where(facts_get(reasoner, facts, term->var), op, bound));
}

const Facts *facts_assume(const Reasoner *reasoner, const Facts *facts, const NetTerm *condition, bool truth)
{
    if (condition->kind != TERM_OPERATOR)
        return assume_comparison(reasoner, facts, condition, truth ? OP_NOT_EQUAL : OP_EQUAL, 0);
    const NetTerm *left = condition->operands.items[0];
    const NetTerm *right = vec_last(condition->operands);
    if (condition->op == OP_NOT)
        return facts_assume(reasoner, facts, left, !truth);
    if (condition->op == (truth ? OP_AND : OP_OR))
        return facts_assume(reasoner, facts_assume(reasoner, facts, left, truth), right, truth);
    if (is_comparison(condition->op) && right->kind == TERM_INT)
        return assume_comparison(reasoner, facts, left,
                                 truth ? condition->op : opposite_comparison(condition->op), right->integer);
    return facts;
}
