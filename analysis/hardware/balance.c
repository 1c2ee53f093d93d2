#include "analysis/hardware/passes.h"

#include <stdlib.h>

typedef struct {
    uint32_t level;
    Lit lit;
} Operand;
typedef Vec(Operand) Operands;

typedef struct {
    const Aig *from;
    Aig *to;
    const bool *is_inner; /* by old node: its one use is as a plain operand of a gate */
    const Lit *copies;
    Indices levels; /* by new node */
    Lits pending;
    Operands waiting, made;
} Balancer;

static Operand operand_of(Balancer *balancer, Lit lit)
{
    while (balancer->levels.count < balancer->to->nodes.count) {
        AigNode gate = balancer->to->nodes.items[balancer->levels.count];
        uint32_t left = gate.kind == AIG_GATE ? balancer->levels.items[lit_node(gate.left)] + 1 : 0;
        uint32_t right = gate.kind == AIG_GATE ? balancer->levels.items[lit_node(gate.right)] + 1 : 0;
        vec_push(balancer->to->arena, &balancer->levels, left > right ? left : right);
    }
    return (Operand){balancer->levels.items[lit_node(lit)], lit};
}

static int latest_first(const void *first, const void *second)
{
    const Operand *a = first;
    const Operand *b = second;
    return a->level != b->level ? (a->level < b->level) - (a->level > b->level)
                                : (a->lit < b->lit) - (a->lit > b->lit);
}

static void gather(Balancer *balancer, uint32_t root)
{
    Arena *arena = balancer->to->arena;
    vec_push(arena, &balancer->pending, 2 * root);
    while (balancer->pending.count) {
        Lit lit = vec_pop(&balancer->pending);
        if (lit == 2 * root || balancer->is_inner[lit_node(lit)]) {
            vec_push(arena, &balancer->pending, aig_node(balancer->from, lit)->left);
            vec_push(arena, &balancer->pending, aig_node(balancer->from, lit)->right);
        } else {
            vec_push(arena, &balancer->waiting, operand_of(balancer, lit_through(balancer->copies, lit)));
        }
    }
    qsort(balancer->waiting.items, balancer->waiting.count, sizeof(Operand), latest_first);
}

static Lit take_earliest(Balancer *balancer, uint32_t *next_made)
{
    Operands *waiting = &balancer->waiting;
    bool takes_made = *next_made < balancer->made.count &&
                      (!waiting->count || balancer->made.items[*next_made].level < vec_last(*waiting).level);
    return takes_made ? balancer->made.items[(*next_made)++].lit : vec_pop(waiting).lit;
}

/* As in Huffman's method, the two earliest are joined again and again. */
static Lit rebuild_and(Balancer *balancer, uint32_t root)
{
    gather(balancer, root);
    balancer->made.count = 0;
    uint32_t next_made = 0;
    for (uint32_t joins = balancer->waiting.count - 1; joins; joins--) {
        Lit first = take_earliest(balancer, &next_made);
        Lit both = aig_and(balancer->to, first, take_earliest(balancer, &next_made));
        vec_push(balancer->to->arena, &balancer->made, operand_of(balancer, both));
    }
    return vec_last(balancer->made).lit;
}

Design *balance(const Design *design)
{
    const Aig *aig = design->aig;
    const uint32_t *uses = count_uses(aig, design_roots(design));
    bool *is_inner = arena_array(aig->arena, bool, aig->nodes.count);
    for (uint32_t node = 0; node < aig->nodes.count; node++) {
        AigNode gate = aig->nodes.items[node];
        for (int side = 0; uses[node] && gate.kind == AIG_GATE && side < 2; side++) {
            Lit lit = side ? gate.right : gate.left;
            is_inner[lit_node(lit)] =
                uses[lit_node(lit)] == 1 && !lit_is_negated(lit) && aig_node(aig, lit)->kind == AIG_GATE;
        }
    }
    Lit *copies = NULL;
    Design *balanced = design_begin_with_latches(design, &copies);
    Balancer balancer = {aig, balanced->aig, is_inner, .copies = copies};
    for (uint32_t node = 0; node < aig->nodes.count; node++)
        if (uses[node] && aig->nodes.items[node].kind == AIG_GATE && !is_inner[node])
            copies[node] = rebuild_and(&balancer, node);
    design_connect_latches(balanced, design, copies);
    design_finish(balanced, design, copies);
    return balanced;
}
