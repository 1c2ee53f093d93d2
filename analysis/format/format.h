/* Formats a program in any language that has FormatRules.
 *
 * Only white space changes. Lines are neither joined nor split, and each keeps its own line ending.
 * Formatting the result changes nothing. */
#ifndef TICKWISE_FORMAT_FORMAT_H
#define TICKWISE_FORMAT_FORMAT_H

#include "analysis/language.h"

enum { FORMAT_DEFAULT_INDENT = 2, FORMAT_WIDEST_INDENT = 16 };

#define FORMAT_WHOLE_TEXT ((Span){0, 0, NO_INDEX})

typedef struct {
    uint32_t indent; /* columns per level, from 1 to FORMAT_WIDEST_INDENT */
    bool uses_tabs;  /* one per level */
} FormatStyle;

typedef struct {
    Edits edits;         /* in the order of the text; none if it is in shape */
    const char *text;    /* with the edits made */
    const char *problem; /* if set, why the text must be left alone; there are no edits then */
} Formatted;

/* Formats the first source of an analysis that ran with Options.syntax_only, making only the edits that lie
 * within a span. The result is parsed again, and refused unless it has the same tokens. */
Formatted format_source(Arena *arena, const Analysis *analysis, FormatStyle style, Span within);

#endif
