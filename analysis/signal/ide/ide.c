#include "analysis/signal/ide/ide.h"

#include "analysis/signal/read/read.h"

static const char *name_problem(Arena *arena, const Symbol *symbol, const char *name)
{
    (void)symbol;
    return plain_name_problem(arena, &SIGNAL_DIALECT, name);
}

/* `use` may be written in capitals, so no one word tells that a file imports. */
const IdeHooks SIGNAL_IDE = {.fill_index = signal_fill_index,
                             .complete = signal_complete,
                             .open_call = signal_open_call,
                             .name_problem = name_problem,
                             .import_word = ""};
