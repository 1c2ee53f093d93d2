#include "analysis/signal/clocks/nest.h"

void nest_add(Arena *arena, Nest *nest, uint32_t parent)
{
    NestNode node = {0};
    if (nest->count) {
        const NestNode *above = &nest->items[parent];
        const NestNode *far = &nest->items[above->jump];
        bool doubles = above->depth - far->depth == far->depth - nest->items[far->jump].depth;
        node = (NestNode){parent, above->depth + 1, doubles ? far->jump : parent};
    }
    vec_push(arena, nest, node);
}

uint32_t nest_ancestor_at(const Nest *nest, uint32_t node, uint32_t depth)
{
    while (nest->items[node].depth > depth) {
        const NestNode *at = &nest->items[node];
        node = nest->items[at->jump].depth < depth ? at->parent : at->jump;
    }
    return node;
}

uint32_t nest_common(const Nest *nest, uint32_t a, uint32_t b)
{
    a = nest_ancestor_at(nest, a, nest->items[b].depth);
    b = nest_ancestor_at(nest, b, nest->items[a].depth);
    while (a != b) {
        bool can_jump = nest->items[a].jump != nest->items[b].jump;
        a = can_jump ? nest->items[a].jump : nest->items[a].parent;
        b = can_jump ? nest->items[b].jump : nest->items[b].parent;
    }
    return a;
}
