/* What the files that turn an arranged scene into SVG share. */
#ifndef TICKWISE_DIAGRAM_PAINTER_H
#define TICKWISE_DIAGRAM_PAINTER_H

#include "analysis/base/names.h"
#include "codegen/diagram/scene.h"

typedef struct {
    Arena *arena;
    Diagram *diagram;
    Text *svg;
    const Palette *palette;
    DiagramHost host;
    Names names;
    Map active;               /* by interned id */
    Point badges[MOST_STEPS]; /* where each step is drawn; zero if nowhere */
} Painter;

/* painter.c */
void painter_activate(Painter *painter, const char *id);
bool painter_is_active(Painter *painter, const char *id);
/* Lists the element, and opens its group. */
void begin_element(Painter *painter, DiagramElement element);
void end_element(Painter *painter);
/* With its upper left corner at `at`. */
void paint_label(Painter *painter, const Label *label, Point at, const char *colour);

/* paint_item.c and paint_link.c; `origin` is the corner of the contents that they belong to. */
void paint_gradients(Painter *painter);
void paint_item(Painter *painter, const Item *item, Point origin);
void paint_link(Painter *painter, const Item *region, const Link *link, Point origin);

#endif
