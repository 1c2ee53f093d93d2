/* Renames a symbol without changing what any program means.
 *
 * No rule of scoping is repeated here: each program that the edits touch is analysed again, and the rename
 * stands only if every name in it still means what it did and no error is new. */
#ifndef TICKWISE_IDE_RENAME_H
#define TICKWISE_IDE_RENAME_H

#include "analysis/ide/references.h"

/* The edit's span is of that index's analysis. */
typedef struct {
    const SymbolIndex *index;
    Edit edit;
} RenameEdit;

typedef struct {
    const char *refusal; /* the reason, for the user; then there are no edits */
    Vec(RenameEdit) edits;
} Renaming;

/* Why the symbol cannot be renamed at all, or NULL. */
const char *rename_obstacle(Arena *arena, const Symbol *symbol);

/* The symbol is of the first program. The others are those that may depend on its files. */
Renaming rename_symbol(Arena *arena, SymbolIndexes programs, const Symbol *symbol, const char *name);

#endif
