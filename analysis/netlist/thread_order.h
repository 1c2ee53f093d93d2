/* The order in which whole threads would best run: writers before their readers, and otherwise as written.
 *
 * A thread without branches, such as the one behind `pre`, can be split at no cost. Each of its nodes is
 * therefore ordered on its own, as if it were a thread. That breaks most cycles between threads. */
#ifndef TICKWISE_NETLIST_THREAD_ORDER_H
#define TICKWISE_NETLIST_THREAD_ORDER_H

#include "analysis/netlist/netlist.h"

/* A unit is a thread, with the thread's index, or such a node. Its descendants have the ranks after its own.
 */
typedef struct {
    uint32_t parent;
    uint32_t rank;
    uint32_t size; /* with its descendants */
} Unit;

typedef struct {
    Vec(Unit) units;
    uint32_t *unit_of; /* by node */
} ThreadOrder;

ThreadOrder thread_order(Arena *arena, const Netlist *netlist);

#endif
