/* From a figure to a picture. There is no I/O here: the caller runs Graphviz. */
#ifndef TICKWISE_DIAGRAM_DIAGRAM_H
#define TICKWISE_DIAGRAM_DIAGRAM_H

#include "analysis/base/diagnostic.h"
#include "analysis/figure.h"
#include "analysis/netlist/netlist.h"
#include "codegen/diagram/svg.h"

/* What the caller does for a drawing. */
typedef struct {
    /* Gives, for each graph in the DOT language, what `dot -Tplain` prints for it, or leaves NULL there.
     * Called at most once for each level of nesting. */
    void (*lay_out)(void *context, Strings graphs, const char **layouts);
    /* The value of an element's `data-range`. */
    const char *(*range_of)(void *context, Span span);
    void *context;
} DiagramHost;

typedef struct {
    Theme theme;
    Strings fold, unfold, active; /* ids */
    bool unfolds_all;             /* however large; references stay folded */
    const Diagnostic *cycle;      /* its related places are drawn as numbered steps; may be NULL */
} DiagramOptions;

typedef struct {
    const char *id, *parent; /* the outermost has no parent */
    const char *kind;        /* also its first class in the SVG */
    Span span;
    Rect bounds;
    bool can_fold, is_folded;
} DiagramElement;

typedef struct {
    Text svg;
    Size size;
    Vec(DiagramElement) elements; /* each after its parent */
} Diagram;

Diagram diagram_draw(Arena *arena, const Box *figure, const DiagramOptions *options, DiagramHost host);

/* For each element of a run, its id in the diagram, folded or not; NULL if the figure lacks it. */
const char **diagram_ids(Arena *arena, const Box *figure, NetElements elements);

#endif
