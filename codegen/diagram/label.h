/* Text that is measured and broken into lines. No font is at hand, so widths come from a table. */
#ifndef TICKWISE_DIAGRAM_LABEL_H
#define TICKWISE_DIAGRAM_LABEL_H

#include "analysis/base/text.h"
#include "codegen/diagram/geometry.h"

enum { FONT_SIZE = 12, LINE_HEIGHT = 15, BADGE_RADIUS = 7, BADGE_ROOM = 17 };

typedef struct {
    Strings lines;
    size_t keyword_length; /* at the start of the first line */
    Indices steps;         /* of a cycle, from 0; their badges stand before the text */
    Size size;
} Label;

double text_width(const char *text);
/* How many bytes fit into that width. */
size_t text_fitting(const char *text, double width);

/* All strings may be NULL. */
Label label_new(Arena *arena, const char *keyword, const char *text, double widest);
Label label_of_arrow(Arena *arena, const char *cause, const char *effect, double widest);

void label_add_step(Arena *arena, Label *label, uint32_t step);

#endif
