/* Runs nodes whose edges form cycles, in an order that is found anew in each tick.
 *
 * An active node runs once no node that has to precede it *can* still run. A node can run if control may
 * reach it from an active one, through the branches that are not yet ruled out. */
#ifndef TICKWISE_NETLIST_KNOTS_H
#define TICKWISE_NETLIST_KNOTS_H

#include "analysis/netlist/flags.h"

/* Nodes that all lie on cycles with each other. The flags are to be read at the end of a tick. */
typedef struct {
    Indices nodes;
    Flag is_stuck;    /* active nodes wait for each other, and have not run */
    Flag is_repeated; /* control has come back to a node, which has not run again */
} Knot;
typedef Vec(Knot) Knots;

/* Turns each knot into one action, which leaves no cycle and no loop. Nodes keep their numbers and origins.
 * The program is the same in every tick in which none of the knots' flags is set. */
Knots netlist_untie(NetFlags *flags);

#endif
