#include "analysis/logic/aig.h"

static Lit add_node(Aig *aig, AigNode node)
{
    vec_push(aig->arena, &aig->nodes, node);
    return (aig->nodes.count - 1) * 2;
}

Aig *aig_new(Arena *arena)
{
    Aig *aig = arena_new(arena, Aig);
    aig->arena = arena;
    add_node(aig, (AigNode){.kind = AIG_CONSTANT});
    return aig;
}

Lit aig_input(Aig *aig)
{
    vec_push(aig->arena, &aig->inputs,
             add_node(aig, (AigNode){.kind = AIG_INPUT, .number = aig->inputs.count}));
    return vec_last(aig->inputs);
}

Lit aig_latch(Aig *aig)
{
    vec_push(aig->arena, &aig->latches,
             add_node(aig, (AigNode){.kind = AIG_LATCH, .number = aig->latches.count}));
    return vec_last(aig->latches);
}

/* What a AND b comes to if `gate`, one of them, has the other as an operand; else NO_INDEX. */
static Lit absorb(const Aig *aig, Lit gate, Lit other)
{
    const AigNode *node = aig_node(aig, gate);
    if (node->kind != AIG_GATE)
        return NO_INDEX;
    if (node->left == lit_not(other) || node->right == lit_not(other))
        return lit_is_negated(gate) ? other : LIT_FALSE;
    return !lit_is_negated(gate) && (node->left == other || node->right == other) ? gate : NO_INDEX;
}

Lit aig_and(Aig *aig, Lit a, Lit b)
{
    Lit low = a < b ? a : b;
    Lit high = a < b ? b : a;
    if (low == LIT_FALSE || low == lit_not(high))
        return LIT_FALSE;
    if (low == LIT_TRUE || low == high)
        return high;
    Lit absorbed = absorb(aig, high, low);
    if (absorbed != NO_INDEX)
        return absorbed;
    MapValue *known = map_entry(aig->arena, &aig->gates, low, high);
    if (!known->number)
        known->number = add_node(aig, (AigNode){.kind = AIG_GATE, .left = low, .right = high});
    return (Lit)known->number;
}

Lit aig_or(Aig *aig, Lit a, Lit b)
{
    return lit_not(aig_and(aig, lit_not(a), lit_not(b)));
}

Lit aig_xor(Aig *aig, Lit a, Lit b)
{
    /* Without the signs, so that all four variants share their gates. */
    bool flips = lit_is_negated(a) != lit_is_negated(b);
    a &= ~1U;
    b &= ~1U;
    Lit both = aig_and(aig, a, b);
    return lit_not_if(aig_and(aig, lit_not(both), aig_or(aig, a, b)), flips);
}

Lit aig_choose(Aig *aig, Lit condition, Lit then, Lit otherwise)
{
    if (then == otherwise)
        return then;
    if (then == LIT_TRUE || otherwise == LIT_TRUE)
        return then == LIT_TRUE ? aig_or(aig, condition, otherwise) : aig_or(aig, lit_not(condition), then);
    Lit taken = aig_and(aig, condition, then);
    return aig_or(aig, taken, aig_and(aig, lit_not(condition), otherwise));
}

Indices aig_cone(const Aig *aig, Lits roots, bool through_latches)
{
    bool *is_needed = arena_array(aig->arena, bool, aig->nodes.count);
    Lits pending = {0};
    vec_append(aig->arena, &pending, roots);
    while (pending.count) {
        Lit lit = vec_pop(&pending);
        if (is_needed[lit_node(lit)])
            continue;
        is_needed[lit_node(lit)] = true;
        AigNode node = *aig_node(aig, lit);
        if (node.kind == AIG_GATE)
            vec_push(aig->arena, &pending, node.left);
        if (node.kind == AIG_GATE || (node.kind == AIG_LATCH && through_latches))
            vec_push(aig->arena, &pending, node.right);
    }
    Indices cone = {0};
    for (uint32_t node = 1; node < aig->nodes.count; node++)
        if (is_needed[node])
            vec_push(aig->arena, &cone, node);
    return cone;
}

void aig_evaluate(const Aig *aig, uint64_t *values)
{
    values[0] = 0;
    for (uint32_t i = 1; i < aig->nodes.count; i++) {
        const AigNode *node = &aig->nodes.items[i];
        if (node->kind == AIG_GATE)
            values[i] = lit_value(values, node->left) & lit_value(values, node->right);
    }
}
