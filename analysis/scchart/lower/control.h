/* Turns a chart's graph into the netlist's nodes. */
#ifndef TICKWISE_SCCHART_LOWER_CONTROL_H
#define TICKWISE_SCCHART_LOWER_CONTROL_H

#include "analysis/scchart/graph/ordered.h"

/* `unfolded` is made from `source`, and has no cycle but, for the priority-based compiler, loops of control.
 */
Netlist *lower_chart(Reduction *reduction, const Flow *source, const OrderedFlow *unfolded);

#endif
