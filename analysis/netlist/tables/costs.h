/* Estimates in instructions, for a processor that predicts branches. */
#ifndef TICKWISE_NETLIST_TABLES_COSTS_H
#define TICKWISE_NETLIST_TABLES_COSTS_H

#include "analysis/netlist/tables/section.h"

double term_cost(const NetTerm *term);
/* If it is guessed rightly. */
double node_cost(const CfgNode *node);

/* Of a section as it stands. Nothing is known of the inputs, so this is the geometric mean for inputs that
 * never change and for inputs that change at random. */
double branching_cost(const Explorer *explorer, const Section *section);

#endif
