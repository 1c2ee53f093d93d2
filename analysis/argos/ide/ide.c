#include "analysis/argos/ide/ide.h"

#include "analysis/argos/read/read.h"

static const char *name_problem(Arena *arena, const Symbol *symbol, const char *name)
{
    (void)symbol;
    return plain_name_problem(arena, &ARGOS_DIALECT, name);
}

const IdeHooks ARGOS_IDE = {.fill_index = argos_fill_index,
                            .complete = argos_complete,
                            .open_call = argos_open_call,
                            .name_problem = name_problem,
                            .import_word = "include"};
