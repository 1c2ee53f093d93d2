#include "analysis/base/vec.h"

void *vec_grown(Arena *arena, const void *items, uint32_t count, uint32_t *capacity, size_t wanted,
                size_t item_size)
{
    size_t doubled = (size_t)count * 2;
    size_t room = wanted > doubled ? wanted : doubled;
    if (room >= UINT32_MAX)
        arena_escape(arena, ESCAPE_MEMORY);
    void *grown = arena_uninitialised(arena, room * item_size);
    if (count)
        memcpy(grown, items, count * item_size);
    *capacity = (uint32_t)room;
    return grown;
}
