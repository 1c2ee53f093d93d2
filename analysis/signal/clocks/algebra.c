#include "analysis/signal/clocks/algebra.h"

ClockAlgebra *algebra_new(Arena *arena, Deadline deadline)
{
    ClockAlgebra *algebra = arena_new(arena, ClockAlgebra);
    algebra->aig = aig_new(arena);
    algebra->reasoner = reasoner_new(algebra->aig, (Lits){0}, (Lits){0}, deadline);
    algebra_catch_up(algebra);
    return algebra;
}

static bool is_value(const ClockAlgebra *algebra, Lit lit)
{
    return algebra->nodes.items[lit_node(lit)].condition;
}

static bool is_set(const ClockAlgebra *algebra, Lit lit)
{
    return !is_value(algebra, lit) && algebra->nodes.items[lit_node(lit)].set == lit;
}

void algebra_catch_up(ClockAlgebra *algebra)
{
    Arena *arena = algebra->aig->arena;
    for (uint32_t index = algebra->nodes.count; index < algebra->aig->nodes.count; index++) {
        const AigNode *node = &algebra->aig->nodes.items[index];
        uint32_t home = 0;
        bool is_union = false;
        if (node->kind == AIG_GATE) {
            Lit left = is_value(algebra, node->left) ? node->right : node->left;
            Lit right = is_value(algebra, node->right) ? node->left : node->right;
            home = nest_common(&algebra->homes, lit_node(left), lit_node(right));
            is_union = !is_set(algebra, left) && !is_set(algebra, right);
        }
        nest_add(arena, &algebra->homes, home);
        vec_push(arena, &algebra->nodes, (ClockNode){.set = lit_not_if(2 * index, is_union)});
    }
}

static Lit settled(ClockAlgebra *algebra, Lit set)
{
    algebra_catch_up(algebra);
    return reasoner_simplest(algebra->reasoner, set);
}

Lit algebra_free_clock(ClockAlgebra *algebra)
{
    vec_push(algebra->aig->arena, &algebra->clocks, aig_input(algebra->aig));
    return settled(algebra, vec_last(algebra->clocks));
}

Lit algebra_sample(ClockAlgebra *algebra, Lit clock, const SigFlow *condition)
{
    MapValue *value = map_entry(algebra->aig->arena, &algebra->values, (uintptr_t)condition, 0);
    if (!value->number) {
        value->number = settled(algebra, aig_input(algebra->aig));
        vec_last(algebra->nodes).condition = condition;
    }
    return settled(algebra, aig_and(algebra->aig, clock, (Lit)value->number));
}

static bool lies_within(const ClockAlgebra *algebra, Lit inner, Lit outer)
{
    return inner == LIT_FALSE ||
           (outer != LIT_FALSE && nest_holds(&algebra->homes, lit_node(outer), lit_node(inner)));
}

/* What `set` comes to within `context`: a condition's value alone, if it samples a set that holds the
 * context. */
static Lit seen_from(const ClockAlgebra *algebra, Lit set, Lit context)
{
    const AigNode *gate = aig_node(algebra->aig, set);
    if (gate->kind != AIG_GATE || lit_is_negated(set))
        return set;
    Lit value = is_value(algebra, gate->left) ? gate->left : gate->right;
    Lit sampled = value == gate->left ? gate->right : gate->left;
    return is_value(algebra, value) && lies_within(algebra, context, sampled) ? value : set;
}

Lit algebra_meet(ClockAlgebra *algebra, Lit a, Lit b)
{
    if (lies_within(algebra, a, b) || lies_within(algebra, b, a))
        return lies_within(algebra, a, b) ? a : b;
    Lit a_value = seen_from(algebra, a, b);
    Lit b_value = seen_from(algebra, b, a);
    /* The later value goes on top, where the reasoner can see that it is free. */
    bool takes_a = a_value != a && (b_value == b || a_value > b_value);
    return settled(algebra, takes_a ? aig_and(algebra->aig, a_value, b) : aig_and(algebra->aig, a, b_value));
}

Lit algebra_join(ClockAlgebra *algebra, Lit a, Lit b)
{
    if (lies_within(algebra, a, b) || lies_within(algebra, b, a))
        return lies_within(algebra, a, b) ? b : a;
    return settled(algebra, aig_or(algebra->aig, a, b));
}

Lit algebra_minus(ClockAlgebra *algebra, Lit a, Lit b)
{
    if (lies_within(algebra, a, b))
        return LIT_FALSE;
    return settled(algebra, aig_and(algebra->aig, a, lit_not(seen_from(algebra, b, a))));
}

Lit algebra_without(ClockAlgebra *algebra, Lit set, uint32_t input)
{
    Aig *aig = algebra->aig;
    Lit *copies = aig_no_copies(aig->arena, aig);
    for (uint32_t node = 0; node < aig->nodes.count; node++)
        if (node <= input || aig->nodes.items[node].kind != AIG_GATE)
            copies[node] = node == input ? LIT_FALSE : 2 * node;
    Aig before = *aig;
    aig_copy(aig, &before, (Lits){&set, 1, 1}, NULL, copies);
    algebra_catch_up(algebra);
    return set;
}
