/* Text with syntax errors is patched until it parses, so that the reader only ever sees a clean tree.
 *
 * Each patch is one error. Where the slip is a known one, the patch is also its fix. */
#ifndef TICKWISE_SYNTAX_MEND_MEND_H
#define TICKWISE_SYNTAX_MEND_MEND_H

#include "analysis/analysis.h"
#include "analysis/syntax/dialect.h"

typedef enum {
    HARM_NONE,  /* the patch is certainly what the user meant */
    HARM_GUESS, /* the construct around it may be misread */
    HARM_LOSS   /* text is dropped, which may have held whole constructs */
} Harm;

typedef struct {
    Span span; /* what it replaces in the user's text */
    const char *text;
    Harm harm;
    uint32_t mended_start, mended_end; /* where it is in the mended text */
} Patch;

typedef struct {
    uint32_t file;
    const char *text;
    const struct TSTree *tree;
    Vec(Patch) patches; /* in the order of the text */
    bool is_checked;    /* for reserved words too, which tree-sitter lets pass as names */
} Mended;

/* Reports the syntax errors that the grammar knows of. */
Mended mend_file(Analysis *analysis, const Dialect *dialect, uint32_t file);

/* Makes the text and the tree from the patches. */
void apply_patches(Analysis *analysis, Mended *mended);

/* From offsets in the mended text to the user's. What a patch inserted has an empty span. */
Span original_span(const Mended *mended, Span span);

/* The worst of the patches in or next to a span of the user's text. */
Harm harm_in(const Mended *mended, Span span);

#endif
