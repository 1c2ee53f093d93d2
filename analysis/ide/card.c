#include "analysis/ide/card.h"

enum { MOST_OWNERS = 8 };

CardLines card_lines(Arena *arena, const SymbolIndex *index, const Symbol *symbol)
{
    CardLine by_role[ROLE_MENTION + 1] = {
        [ROLE_WRITE] = {.title = "Written by"}, [ROLE_UPDATE] = {.title = "Updated by"},
        [ROLE_EMIT] = {.title = "Emitted by"},  [ROLE_READ] = {.title = "Read by"},
        [ROLE_CALL] = {.title = "Called by"},   [ROLE_ENTER] = {.title = "Entered from"}};
    Map seen = {0};
    vec_each (occurrence, index->occurrences) {
        CardLine *line = &by_role[occurrence.role];
        if (occurrence.symbol != symbol || !line->title || !occurrence.owner ||
            map_entry(arena, &seen, (uintptr_t)occurrence.owner, occurrence.role)->number++)
            continue;
        if (line->owners.count == MOST_OWNERS)
            line->others++;
        else
            vec_push(arena, &line->owners,
                     occurrence.role == ROLE_ENTER ? occurrence.owner->name
                                                   : symbol_path(arena, occurrence.owner));
    }
    CardLines lines = {0};
    for (size_t role = 0; role < COUNT_OF(by_role); role++)
        if (by_role[role].owners.count)
            vec_push(arena, &lines, by_role[role]);
    return lines;
}
