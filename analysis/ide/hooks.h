/* What a language provides to get every editor feature. */
#ifndef TICKWISE_IDE_HOOKS_H
#define TICKWISE_IDE_HOOKS_H

#include "analysis/ide/typing.h"

typedef struct IdeHooks {
    /* From Analysis.model, which is there but may be of broken text. */
    void (*fill_index)(SymbolIndex *index);

    void (*complete)(const Caret *caret, Completions *completions);
    OpenCall (*open_call)(const Caret *caret);

    /* Why a symbol cannot have a name, wherever it stands; NULL if it can. */
    const char *(*name_problem)(Arena *arena, const Symbol *symbol, const char *name);

    /* The edit that writes a binding out, given the names that its two sides are to have. Needed only if the
     * index has such bindings. */
    Edit (*write_binding)(const SymbolIndex *index, NameBinding binding, const char *actual,
                          const char *formal);

    /* A file without this word depends on no other, so a search for uses can skip it. NULL if none can. */
    const char *import_word;
} IdeHooks;

#endif
