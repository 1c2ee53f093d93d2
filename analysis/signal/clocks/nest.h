/* A tree that grows at its leaves, and finds common ancestors in logarithmic time. Its root is node 0. */
#ifndef TICKWISE_SIGNAL_CLOCKS_NEST_H
#define TICKWISE_SIGNAL_CLOCKS_NEST_H

#include "analysis/base/vec.h"

typedef struct {
    uint32_t parent, depth;
    uint32_t jump; /* an ancestor; the lengths of the jumps are those of a skew binary number */
} NestNode;
typedef Vec(NestNode) Nest;

/* The first node that is added is the root. */
void nest_add(Arena *arena, Nest *nest, uint32_t parent);
/* The node itself if it lies no deeper. */
uint32_t nest_ancestor_at(const Nest *nest, uint32_t node, uint32_t depth);
uint32_t nest_common(const Nest *nest, uint32_t a, uint32_t b);

static inline bool nest_holds(const Nest *nest, uint32_t outer, uint32_t inner)
{
    return nest_ancestor_at(nest, inner, nest->items[outer].depth) == outer;
}

#endif
