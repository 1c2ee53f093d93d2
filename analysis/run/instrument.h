/* A copy of a netlist whose generated code tells its host what the simulator would notice. Marks, and checks
 * of indices, divisors and loops, become calls of these host functions, in Java of the class TickwiseHost:
 *
 *     void tickwise_mark(int element)
 *     int  tickwise_index(int index, int length, int site)      gives the index, or stops the run
 *     int  tickwise_divisor(int divisor, int site)              likewise
 *     void tickwise_rounds(int count, int site)                 the site is -1 for printing */
#ifndef TICKWISE_RUN_INSTRUMENT_H
#define TICKWISE_RUN_INSTRUMENT_H

#include "analysis/netlist/netlist.h"
#include "analysis/run/fault.h"

typedef struct {
    Netlist *netlist;
    Vec(Site) sites;
    Vec(NetHostCode) host_texts; /* all that the user wrote for the host's compiler */
} Instrumented;

Instrumented netlist_instrument(Arena *arena, const Netlist *netlist);

#endif
