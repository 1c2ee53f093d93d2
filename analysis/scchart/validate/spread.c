#include "analysis/scchart/validate/spread.h"

typedef struct Node {
    bool is_marked;
    Vec(struct Node *) links;
} Node;

static Node *node_of(Arena *arena, Spread *spread, const Var *var)
{
    MapValue *entry = map_entry(arena, &spread->nodes, (uintptr_t)var, 0);
    if (!entry->pointer)
        entry->pointer = arena_new(arena, Node);
    return entry->pointer;
}

void spread_mark(Arena *arena, Spread *spread, const Var *var)
{
    Vec(Node *) pending = {0};
    for (Node *node = node_of(arena, spread, var); node; node = pending.count ? vec_pop(&pending) : NULL) {
        node->is_marked = true;
        vec_append(arena, &pending, node->links);
        node->links.count = 0;
    }
}

void spread_link(Arena *arena, Spread *spread, const Var *from, const Var *to)
{
    Node *source = node_of(arena, spread, from);
    if (source->is_marked)
        spread_mark(arena, spread, to);
    else
        vec_push(arena, &source->links, node_of(arena, spread, to));
}

bool spread_reaches(const Spread *spread, const Var *var)
{
    const Node *node = map_get(&spread->nodes, var);
    return node && node->is_marked;
}
