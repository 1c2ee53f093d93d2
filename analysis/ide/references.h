/* One symbol across several programs. Each analysis has its own copy of a file's symbols; they are the same
 * symbol if they are declared at the same place. */
#ifndef TICKWISE_IDE_REFERENCES_H
#define TICKWISE_IDE_REFERENCES_H

#include "analysis/ide/index.h"

typedef Vec(const SymbolIndex *) SymbolIndexes;

/* Places in files, whichever analysis names them. Start with `PlaceSet set = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    Names paths;
    Map places;
} PlaceSet;

/* False if its start was there already. */
bool place_set_add(PlaceSet *set, const SymbolIndex *index, Span span);

/* A symbol together with all that override it or that it overrides, however indirectly. */
typedef struct {
    SymbolIndexes programs;
    const char *name;
    PlaceSet declarations;
} Family;

/* The symbol is of the first program. */
Family family_of(Arena *arena, SymbolIndexes programs, const Symbol *symbol);
bool family_has(Family *family, const SymbolIndex *index, const Symbol *symbol);

typedef struct {
    const SymbolIndex *index;
    Occurrence occurrence;
} Reference;
typedef Vec(Reference) References;

/* Each place once. */
References family_references(Family *family);

/* Where "go to definition" leads from an occurrence: from an override's own name, to what it overrides. */
Symbols definitions_of(Arena *arena, const SymbolIndex *index, const Occurrence *occurrence);

#endif
