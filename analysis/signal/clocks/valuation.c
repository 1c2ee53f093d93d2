/* Draws the consequences of some given sets. Each rule is applied once, when the later of its operands is
 * known. */
#include "analysis/signal/clocks/calculus.h"

Valuation *valuation_new(Calculus *calculus)
{
    Valuation *valuation = arena_new(calculus->arena, Valuation);
    *valuation = (Valuation){.calculus = calculus, .tree = arena_new(calculus->arena, ClockTree)};
    return valuation;
}

static void add_member(Valuation *valuation, SetId set, Lit function, const ClockRule *source, uint32_t above)
{
    const Calculus *calculus = valuation->calculus;
    ClockTree *tree = valuation->tree;
    ClockMember member = {set, function, SET_EMPTY};
    if (tree->members.count) {
        const ClockMember *outer = &tree->members.items[above];
        member.parent = calculus->clocks->sets.items[outer->set].flow ? outer->set : outer->parent;
    }
    vec_push(calculus->arena, &tree->members, member);
    vec_push(calculus->arena, &valuation->sources, source);
    nest_add(calculus->arena, &valuation->nest, above);
    map_entry(calculus->arena, &tree->places, set + 1, 0)->number = tree->members.count;
}

void valuation_give(Valuation *valuation, SetId set, Lit function)
{
    add_member(valuation, set, function, NULL, 0);
}

Lit clock_rule_apply(ClockAlgebra *algebra, const ClockRule *rule, Lit left, Lit right)
{
    switch (rule->kind) {
    case RULE_MEET:
        return algebra_meet(algebra, left, right);
    case RULE_JOIN:
        return algebra_join(algebra, left, right);
    case RULE_MINUS:
        return algebra_minus(algebra, left, right);
    default:
        return algebra_sample(algebra, left, rule->flow);
    }
}

static void apply(Valuation *valuation, ClockRule *rule, uint32_t latest)
{
    const ClockTree *tree = valuation->tree;
    Arena *arena = valuation->calculus->arena;
    const ClockMember *here = &tree->members.items[latest];
    bool is_left = rule->left == here->set;
    SetId other_set = is_left ? rule->right : rule->left;
    const ClockMember *other =
        other_set == SET_EMPTY || other_set == here->set ? here : clock_member(tree, other_set);
    if (!other || other > here || (valuation->is_across && rule->is_in_tree))
        return;
    Lit second = other_set == SET_EMPTY ? LIT_FALSE : other->function;
    Outcome outcome = {rule,
                       clock_rule_apply(valuation->calculus->algebra, rule, is_left ? here->function : second,
                                        is_left ? second : here->function)};
    rule->is_in_tree = true;
    if (rule->kind == RULE_SAMPLE)
        vec_push(arena, &valuation->conditions, outcome);
    Lit known = clock_function(tree, rule->result);
    if (known == NO_INDEX)
        add_member(valuation, rule->result, outcome.function, rule,
                   nest_common(&valuation->nest, latest, (uint32_t)(other - tree->members.items)));
    else if (known != outcome.function)
        vec_push(arena, &valuation->rivals, outcome);
}

void valuation_propagate(Valuation *valuation)
{
    Calculus *calculus = valuation->calculus;
    for (; valuation->done < valuation->tree->members.count; valuation->done++) {
        Indices users =
            digraph_successors(&calculus->users, valuation->tree->members.items[valuation->done].set);
        vec_each (user, users)
            apply(valuation, &calculus->rules.items[user], valuation->done);
    }
}

bool valuation_may_break(const Valuation *valuation, Reasoner *reasoner, Outcome rival)
{
    return reasoner_differ(reasoner, rival.function, clock_function(valuation->tree, rival.rule->result));
}
