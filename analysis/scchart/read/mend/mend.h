/* Text with syntax errors is patched until it parses, so that the reader only ever sees a clean tree. */
#ifndef TICKWISE_SCCHART_READ_MEND_MEND_H
#define TICKWISE_SCCHART_READ_MEND_MEND_H

#include "analysis/analysis.h"

typedef struct {
    Span span;             /* what it replaces in the user's text */
    uint32_t mended_start; /* where its own text is in the mended text */
    uint32_t mended_end;
    bool loses_text; /* it drops or makes up more than punctuation */
} Patch;

typedef struct {
    uint32_t file;
    const char *text;
    const struct TSTree *tree;
    Vec(Patch) patches; /* in the order of the text */
    bool is_checked;    /* for reserved words too, which tree-sitter lets pass as names */
} Mended;

/* From offsets in the mended text to the user's. What a patch inserted has an empty span. */
Span original_span(const Mended *mended, Span span);

bool is_patched(const Mended *mended, Span span);
bool is_near_patch(const Mended *mended, Span span);
bool loses_text(const Mended *mended, Span span);

#endif
