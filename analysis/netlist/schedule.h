/* Puts the nodes of a netlist into one order in which to run them.
 *
 * Invariant: every edge of either kind points forwards, except control edges inside a loop. A thread's nodes
 * stay together unless an order edge forces them apart.
 *
 * To run a tick, go through `order` and run each active node, which makes it inactive again. At the end of a
 * loop, go back to its beginning if any node in it is active. */
#ifndef TICKWISE_NETLIST_SCHEDULE_H
#define TICKWISE_NETLIST_SCHEDULE_H

#include "analysis/netlist/netlist.h"

/* The positions [begin, end) of `order`. */
typedef struct {
    uint32_t begin, end;
} ScheduleLoop;

typedef struct {
    NetNodeId *order;        /* all nodes, also those that no control edge reaches */
    uint32_t *position;      /* of each node in `order` */
    Vec(ScheduleLoop) loops; /* nested or disjoint; by `begin`, which no two share */
} Schedule;

Schedule schedule_netlist(Arena *arena, const Netlist *netlist);

#endif
