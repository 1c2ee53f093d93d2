#include "analysis/ide/references.h"

static MapValue *place_entry(PlaceSet *set, const SymbolIndex *index, Span span)
{
    const char *path = index->analysis->sources.items[span.file]->path;
    Name file = names_intern(set->arena, &set->paths, path, strlen(path));
    return map_entry(set->arena, &set->places, (uintptr_t)file, span.start);
}

bool place_set_add(PlaceSet *set, const SymbolIndex *index, Span span)
{
    return !place_entry(set, index, span)->number++;
}

bool family_has(Family *family, const SymbolIndex *index, const Symbol *symbol)
{
    bool is_namesake =
        symbol->name && family->name ? strcmp(symbol->name, family->name) == 0 : symbol->name == family->name;
    return is_namesake && place_entry(&family->declarations, index, symbol->span)->number;
}

static bool adopt_overrides(Family *family, const SymbolIndex *index)
{
    bool has_grown = false;
    vec_each (override, index->overrides) {
        if (family_has(family, index, override.overrider))
            has_grown |= place_set_add(&family->declarations, index, override.overridden->span);
        if (family_has(family, index, override.overridden))
            has_grown |= place_set_add(&family->declarations, index, override.overrider->span);
    }
    return has_grown;
}

Family family_of(Arena *arena, SymbolIndexes programs, const Symbol *symbol)
{
    Family family = {programs, symbol->name, {.arena = arena}};
    place_set_add(&family.declarations, programs.items[0], symbol->span);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        vec_each (index, programs)
            has_grown |= adopt_overrides(&family, index);
    }
    return family;
}

References family_references(Family *family)
{
    PlaceSet seen = {.arena = family->declarations.arena};
    References references = {0};
    vec_each (index, family->programs)
        vec_each (occurrence, index->occurrences)
            if (family_has(family, index, occurrence.symbol) && place_set_add(&seen, index, occurrence.span))
                vec_push(seen.arena, &references, (Reference){index, occurrence});
    return references;
}

Symbols definitions_of(Arena *arena, const SymbolIndex *index, const Occurrence *occurrence)
{
    Symbols definitions = {0};
    vec_each (override, index->overrides)
        if (occurrence->role == ROLE_DECLARE && override.overrider == occurrence->symbol)
            vec_push(arena, &definitions, override.overridden);
    if (!definitions.count)
        vec_push(arena, &definitions, occurrence->symbol);
    return definitions;
}
