/* Depth-first order of a graph. */
#ifndef TICKWISE_NETLIST_POSTORDER_H
#define TICKWISE_NETLIST_POSTORDER_H

#include "analysis/base/digraph.h"

/* The nodes that `root` reaches, each after those that were first reached through it. */
Indices digraph_postorder(Arena *arena, const Digraph *graph, uint32_t root);

/* An array filled with NO_INDEX. */
static inline uint32_t *indices_none(Arena *arena, size_t count)
{
    return memset(arena_uninitialised(arena, count * sizeof(uint32_t)), 0xFF, count * sizeof(uint32_t));
}

#endif
