/* The order in which whole threads would best run: writers before their readers, and otherwise as written. */
#ifndef TICKWISE_NETLIST_THREAD_ORDER_H
#define TICKWISE_NETLIST_THREAD_ORDER_H

#include "analysis/netlist/netlist.h"

/* Thread t and its descendants have the ranks [rank[t], rank[t] + size[t]). */
typedef struct {
    uint32_t *rank, *size;
} ThreadOrder;

ThreadOrder thread_order(Arena *arena, const Netlist *netlist);

#endif
