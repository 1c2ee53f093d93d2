/* Lists of edits. A list is tidy if it is in the order of the text and no two of its edits touch. */
#ifndef TICKWISE_FIX_EDITS_H
#define TICKWISE_FIX_EDITS_H

#include "analysis/analysis.h"

/* The text of `range` with those edits made that lie in it. Insertions at one place keep their order. */
const char *edits_apply(Arena *arena, const Source *source, Span range, Edits edits);

Edits edits_tidy(Arena *arena, const Analysis *analysis, Edits edits);

/* One tidy list that does what the tidy `first` and then `second` do. `between` is the analysis of the text
 * after `first`, to which `second` refers. The result shares no memory with `second`. */
Edits edits_compose(Arena *arena, Edits first, const Analysis *between, Edits second);

/* Where a span of the edited text started before the tidy edits. New text stands for what it replaced. */
uint32_t edits_start_before(Edits edits, Span span);

/* The file after the tidy edits, parsed with the help of its old tree; the same file if none concerns it. */
const Source *edits_reparse(Arena *arena, const Analysis *analysis, uint32_t file, Edits edits);

#endif
