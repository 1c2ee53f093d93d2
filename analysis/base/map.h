/* A hash table from a pair of words, pointers or indices, to a word. A zeroed Map is empty.
 * It cannot be iterated, so no result can depend on addresses. */
#ifndef TICKWISE_BASE_MAP_H
#define TICKWISE_BASE_MAP_H

#include "analysis/base/arena.h"

typedef union {
    void *pointer;
    uintptr_t number;
} MapValue;

typedef struct {
    struct MapEntry *entries;
    uint32_t count, capacity;
} Map;

/* The key's value, added as zero if new. The address holds until the next addition. */
MapValue *map_entry(Arena *arena, Map *map, uintptr_t first, uintptr_t second);
/* Zero if absent. */
MapValue map_find(const Map *map, uintptr_t first, uintptr_t second);

static inline void *map_get(const Map *map, const void *key)
{
    return map_find(map, (uintptr_t)key, 0).pointer;
}

static inline void map_put(Arena *arena, Map *map, const void *key, const void *value)
{
    map_entry(arena, map, (uintptr_t)key, 0)->pointer = (void *)value;
}

#endif
