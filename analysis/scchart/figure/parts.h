/* What the files of this folder share. Text that a function gives is the user's own, without comments. */
#ifndef TICKWISE_SCCHART_FIGURE_PARTS_H
#define TICKWISE_SCCHART_FIGURE_PARTS_H

#include "analysis/scchart/figure/figure.h"
#include "analysis/scchart/model/model.h"

/* captions.c */
const char *shown_text(Analysis *analysis, Span span);
/* These three give NULL if there is nothing to say. */
const char *shown_trigger(Analysis *analysis, const Action *action);
const char *shown_effects(Analysis *analysis, const Action *action);
const char *shown_label(const Extras *extras);
Captions scope_captions(Analysis *analysis, const Scope *scope);

/* circuit.c: adds the nodes and wires of a dataflow region's equations to its box. */
void add_circuit(Analysis *analysis, Box *box, const Region *region);

#endif
