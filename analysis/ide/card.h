/* What hover tells of a symbol beyond its declaration: who does what to it. */
#ifndef TICKWISE_IDE_CARD_H
#define TICKWISE_IDE_CARD_H

#include "analysis/ide/index.h"

typedef struct {
    const char *title; /* "Written by" */
    Strings owners;    /* the first few, in the order of the text */
    uint32_t others;
} CardLine;
typedef Vec(CardLine) CardLines;

CardLines card_lines(Arena *arena, const SymbolIndex *index, const Symbol *symbol);

#endif
