#include "analysis/base/map.h"

typedef struct MapEntry {
    uintptr_t first, second; /* `first` is stored inverted, so that zeroed entries are free */
    MapValue value;
} MapEntry;

static MapEntry *probe(const Map *map, uintptr_t stored_first, uintptr_t second)
{
    uint64_t hash = (stored_first * 0x9E3779B97F4A7C15U ^ second) * 0xD6E8FEB86659FD93U;
    for (uint32_t at = (uint32_t)(hash >> 32);; at++) {
        MapEntry *entry = &map->entries[at & (map->capacity - 1)];
        if ((entry->first == stored_first && entry->second == second) || (!entry->first && !entry->second))
            return entry;
    }
}

static void grow(Arena *arena, Map *map)
{
    Map grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 8};
    grown.entries = arena_array(arena, MapEntry, grown.capacity);
    for (uint32_t i = 0; i < map->capacity; i++) {
        MapEntry entry = map->entries[i];
        if (entry.first || entry.second)
            *probe(&grown, entry.first, entry.second) = entry;
    }
    *map = grown;
}

/* The top bit is flipped too, so that the one key that cannot be stored is neither an address nor an index.
 */
static uintptr_t stored(uintptr_t first)
{
    return ~first ^ (UINTPTR_MAX - UINTPTR_MAX / 2);
}

MapValue *map_entry(Arena *arena, Map *map, uintptr_t first, uintptr_t second)
{
    if (map->count >= map->capacity / 4 * 3)
        grow(arena, map);
    MapEntry *entry = probe(map, stored(first), second);
    if (!entry->first && !entry->second) {
        entry->first = stored(first);
        entry->second = second;
        map->count++;
    }
    return &entry->value;
}

MapValue map_find(const Map *map, uintptr_t first, uintptr_t second)
{
    return map->count ? probe(map, stored(first), second)->value : (MapValue){0};
}
