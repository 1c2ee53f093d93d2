#include "analysis/hardware/passes.h"

#include "analysis/logic/correspond.h"

enum { MOST_CORRESPONDING_NODES = 8000, MOST_SIMPLIFIED_NODES = 200000, MOST_ROUNDS = 4 };

/* Without the registers and gates that induction shows to be constant, or copies of others. */
static Design *merge_equals(Design *design)
{
    if (design->aig->nodes.count > MOST_CORRESPONDING_NODES)
        return design;
    return design_compact(design, find_correspondence(design->aig, (Deadline){0}));
}

static bool is_better(DesignSize a, DesignSize b, Goal goal)
{
    return goal == GOAL_DEPTH && a.depth != b.depth ? a.depth < b.depth : a.gates < b.gates;
}

/* Balancing helps area too, since it offers other gates to share. */
static Design *simplify_logic(Design *best, Goal goal)
{
    if (best->aig->nodes.count > MOST_SIMPLIFIED_NODES)
        return goal == GOAL_DEPTH ? balance(best) : best;
    Resubstitution how = {.states = list_states(best, (Deadline){0}), .goal = goal};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Design *next = round || goal == GOAL_DEPTH ? balance(best) : best;
        next = resubstitute(next, how);
        next = goal == GOAL_DEPTH ? balance(next) : next;
        if (!is_better(design_size(next), design_size(best), goal))
            break;
        best = next;
    }
    return design_compact(best, NULL);
}

Design *design_optimise(Design *plain, Goal goal)
{
    if (goal == GOAL_NONE)
        return plain;
    Design *merged = merge_equals(design_compact(plain, NULL));
    return simplify_logic(design_compact(reduce_registers(merged, goal), NULL), goal);
}
