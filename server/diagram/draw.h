/* The diagram of an analysed program, for the command line and the editor alike. */
#ifndef TICKWISE_SERVER_DIAGRAM_DRAW_H
#define TICKWISE_SERVER_DIAGRAM_DRAW_H

#include "analysis/analysis.h"
#include "codegen/diagram/diagram.h"
#include "server/diagram/graphviz.h"

/* NULL if there is nothing to draw. */
const Box *figure_of(Analysis *analysis);

/* The first conflict or cycle with an operation at that offset of the analysed file; for NO_INDEX, the first
 * of all. NULL if there is none. */
const Diagnostic *cycle_at(const Analysis *analysis, uint32_t offset);

/* The SVG is terminated, and valid UTF-8. */
Diagram draw_figure(Analysis *analysis, const Box *figure, const DiagramOptions *options, Graphviz *graphviz);

/* What to tell the user if Graphviz failed; else NULL. */
const char *layout_notice(const Graphviz *graphviz);

#endif
