/* Disjoint classes of indices. Each index leads to an earlier one of its class, and the first to itself. */
#ifndef TICKWISE_BASE_PARTITION_H
#define TICKWISE_BASE_PARTITION_H

#include "analysis/base/vec.h"

/* Adds indices, each in a class of its own, until there are `count`. */
static inline void partition_extend(Arena *arena, Indices *partition, uint32_t count)
{
    vec_reserve(arena, partition, count);
    for (; partition->count < count; partition->count++)
        partition->items[partition->count] = partition->count;
}

static inline uint32_t partition_first(Indices *partition, uint32_t index)
{
    uint32_t *earlier = partition->items;
    for (; earlier[index] != index; index = earlier[index])
        earlier[index] = earlier[earlier[index]];
    return index;
}

static inline void partition_unite(Indices *partition, uint32_t a, uint32_t b)
{
    a = partition_first(partition, a);
    b = partition_first(partition, b);
    partition->items[a > b ? a : b] = a > b ? b : a;
}

#endif
