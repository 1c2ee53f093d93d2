/* The clocks of a process in the user's words, for hover and for the diagram. */
#ifndef TICKWISE_SIGNAL_IDE_LEGEND_H
#define TICKWISE_SIGNAL_IDE_LEGEND_H

#include "analysis/signal/clocks/clocks.h"

typedef struct {
    Strings signals; /* the first few that the user named */
    uint32_t others;
    SigFlows conditions;  /* the booleans on other clocks that are true just there */
    const SigFlow *maker; /* an operator that makes it of other clocks, or NULL */
} LegendEntry;

typedef struct {
    Analysis *analysis;
    const SigClocks *clocks;
    LegendEntry *entries; /* by set */
} Legend;

/* The process must have its clocks. */
Legend legend_of(Analysis *analysis, const SigProcess *process);

/* How a clock other than the root comes about, as an expression: "when not c", "a ^+ b"; or NULL. */
const char *legend_formula(const Legend *legend, const ClockTree *tree, const ClockMember *member);

/* A signal on that clock. */
const char *legend_name(const Legend *legend, SetId set);

/* The signals on that clock but one, which may be NULL: "a, b and 3 more". Empty if there are none. */
const char *legend_signals(const Legend *legend, SetId set, Name except);

/* Whole sentences on when a signal is present. */
const char *legend_describe(const Legend *legend, const SigFlow *flow, Name name);

#endif
