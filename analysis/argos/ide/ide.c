#include "analysis/argos/ide/ide.h"

#include "analysis/argos/read/read.h"

#include <ctype.h>

static const char *name_problem(Arena *arena, const Symbol *symbol, const char *name)
{
    (void)symbol;
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_')
        length++;
    if (!length || name[length] || isdigit((unsigned char)*name))
        return arena_printf(
            arena, "'%s' is not a name: use ASCII letters, digits and '_', and start with a letter", name);
    return is_reserved_word(&ARGOS_DIALECT, name, length) ? arena_printf(arena, "'%s' is a keyword", name)
                                                          : NULL;
}

const IdeHooks ARGOS_IDE = {.fill_index = argos_fill_index,
                            .complete = argos_complete,
                            .open_call = argos_open_call,
                            .name_problem = name_problem,
                            .import_word = "include"};
