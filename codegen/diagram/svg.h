/* Writing SVG. All styling is in attributes: they pass a strict content policy and simple viewers, and any
 * style sheet of an editor overrides them. */
#ifndef TICKWISE_DIAGRAM_SVG_H
#define TICKWISE_DIAGRAM_SVG_H

#include "codegen/diagram/label.h"

typedef enum { THEME_LIGHT, THEME_DARK } Theme;

typedef struct {
    const char *name;
    const char *paper, *ink, *faint, *keyword;
    const char *state[2], *reference[2]; /* from top to bottom */
    const char *outline, *region, *region_outline;
    const char *abort, *join, *alarm, *lit, *lit_fill, *input, *output;
} Palette;

const Palette *palette_of(Theme theme);

/* Opens the picture, and fills it with the paper's colour. */
void svg_open(Text *svg, const Palette *palette, Size size, const char *title);
void svg_close(Text *svg);

/* Fit for text and for attributes. Bytes that are not UTF-8 are left for the caller to mend. */
void svg_escape(Text *svg, const char *text, size_t length);

/* These leave the tag open for further attributes. */
void svg_rect(Text *svg, Rect rect, double radius);
void svg_circle(Text *svg, Point centre, double radius);
void svg_curve(Text *svg, Curve curve);
void svg_polygon(Text *svg, const Point *corners, size_t count);

/* Closes such a tag. */
void svg_paint(Text *svg, const char *fill, const char *stroke, double stroke_width);

/* One line with its upper left corner at `at`, fitted to its measured width in whatever font is used. */
void svg_text(Text *svg, Point at, const char *line, const char *colour);
/* The same, with the first bytes in another colour. */
void svg_marked_text(Text *svg, Point at, const char *line, const char *colour, size_t marked,
                     const char *mark_colour);
/* A few small characters, as in a badge. */
void svg_sign(Text *svg, Point centre, const char *sign, const char *colour);

#endif
