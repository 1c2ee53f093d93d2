/* The structure of file 0, as outlines, folds and selections show it. */
#ifndef TICKWISE_IDE_OUTLINE_H
#define TICKWISE_IDE_OUTLINE_H

#include "analysis/ide/index.h"

typedef struct {
    const Symbol *symbol;
    uint32_t parent; /* an earlier entry, or NO_INDEX */
} OutlineEntry;
typedef Vec(OutlineEntry) Outline;

/* Leaves out what is local to a method or block. */
Outline outline_of(Arena *arena, const SymbolIndex *index);

/* Whether some word of the text could be a name that fits the query; a quick test before analysis. */
bool text_may_declare(const char *text, const char *query);

typedef struct {
    Span span;
    bool is_comment;
} Fold;
typedef Vec(Fold) Folds;

/* Those that go over more than one line. Comments on consecutive lines are one. */
Folds folds_of(Arena *arena, const SymbolIndex *index);

typedef Vec(Span) Selections;

/* What holds an offset, from the whole file inwards; each lies within the one before. */
Selections selections_at(Arena *arena, const SymbolIndex *index, uint32_t offset);

#endif
