#include "analysis/logic/unroll.h"

Unrolling unrolling_new(const Aig *circuit, bool starts_anywhere)
{
    return (Unrolling){
        .circuit = circuit, .flat = aig_new(circuit->arena), .starts_anywhere = starts_anywhere};
}

static bool is_built(const Unrolling *unrolling, Lit lit, uint32_t tick)
{
    return tick < unrolling->ticks.count && unrolling->ticks.items[tick][lit_node(lit)];
}

Lit unrolled_if_built(const Unrolling *unrolling, Lit lit, uint32_t tick)
{
    if (!is_built(unrolling, lit, tick))
        return LIT_FALSE;
    return lit_not_if(unrolling->ticks.items[tick][lit_node(lit)] - 1, lit_is_negated(lit));
}

static bool is_ready(Unrolling *unrolling, Lit lit, uint32_t tick)
{
    if (!is_built(unrolling, lit, tick))
        vec_push(unrolling->flat->arena, &unrolling->pending, (TimedLit){tick, lit});
    return is_built(unrolling, lit, tick);
}

/* NO_INDEX if it first has to wait for an operand, which it stacks. */
static Lit try_to_build(Unrolling *unrolling, TimedLit at)
{
    const AigNode *node = aig_node(unrolling->circuit, at.lit);
    switch (node->kind) {
    case AIG_GATE:
        if (!is_ready(unrolling, node->left, at.tick))
            return NO_INDEX;
        /* Early in a run most states are out of reach, and what they guard need not be built. */
        if (unrolled_if_built(unrolling, node->left, at.tick) == LIT_FALSE)
            return LIT_FALSE;
        if (!is_ready(unrolling, node->right, at.tick))
            return NO_INDEX;
        return aig_and(unrolling->flat, unrolled_if_built(unrolling, node->left, at.tick),
                       unrolled_if_built(unrolling, node->right, at.tick));
    case AIG_LATCH:
        if (!at.tick)
            return unrolling->starts_anywhere ? aig_input(unrolling->flat) : LIT_FALSE;
        return is_ready(unrolling, node->next, at.tick - 1)
                   ? unrolled_if_built(unrolling, node->next, at.tick - 1)
                   : NO_INDEX;
    case AIG_INPUT:
        return aig_input(unrolling->flat);
    default:
        return LIT_FALSE;
    }
}

Lit unrolled(Unrolling *unrolling, Lit lit, uint32_t tick)
{
    Arena *arena = unrolling->flat->arena;
    while (unrolling->ticks.count <= tick)
        vec_push(arena, &unrolling->ticks, arena_array(arena, Lit, unrolling->circuit->nodes.count));
    is_ready(unrolling, lit, tick);
    while (unrolling->pending.count) {
        TimedLit at = vec_last(unrolling->pending);
        Lit built = try_to_build(unrolling, at);
        if (built == NO_INDEX)
            continue;
        unrolling->ticks.items[at.tick][lit_node(at.lit)] = built + 1;
        unrolling->pending.count--;
    }
    return unrolled_if_built(unrolling, lit, tick);
}
