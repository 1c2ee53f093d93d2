/* Finds the name that a misspelt one most likely stands for. */
#ifndef TICKWISE_BASE_SUGGEST_H
#define TICKWISE_BASE_SUGGEST_H

#include "analysis/base/diagnostic.h"

/* Start with `Suggestion suggestion = {.written = name}`. */
typedef struct {
    const char *written;
    const char *best; /* NULL while no candidate is close enough; among equals, the first offered */
    uint32_t distance;
} Suggestion;

/* `candidate` may be NULL. */
void suggestion_offer(Suggestion *suggestion, const char *candidate);

/* The end of a message: "; did you mean 'x'?", or nothing. */
const char *suggestion_question(Arena *arena, const Suggestion *suggestion);

/* Offers to write `text` in place of what is at `span`. */
void suggest_replacement(Arena *arena, Diagnostic *diagnostic, Span span, const char *text);

#endif
