/* The passes from a netlist to a sequential program, in the order in which they first run. */
#ifndef TICKWISE_NETLIST_SEQUENTIAL_PASSES_H
#define TICKWISE_NETLIST_SEQUENTIAL_PASSES_H

#include "analysis/netlist/sequential/facts.h"
#include "analysis/netlist/sequential/flow.h"

/* The netlist's graph in the order of its schedule, so that every edge points forwards. Each loop has become
 * one action. Lives in the scratch arena. */
typedef struct {
    Vec(NetNode) nodes;
    NetNodeId start;
} Steps;

Steps close_loops(Compilation *compilation);

Flow *interleave(Compilation *compilation, Steps steps);

typedef struct {
    Flow *flow;
    Ranges at_end;
    const Facts **before; /* by node; in the scratch arena */
} Specialised;

/* Folds what follows from the values at the start. With `threads_jumps`, a path that already knows the
 * outcome of a later test gets its own copy of the few actions before that test. */
Specialised specialise(Compilation *compilation, const Flow *flow, Ranges at_start, bool threads_jumps);

/* What holds whenever a later tick starts, given what holds after the first. */
Ranges invariant_ranges(Compilation *compilation, const Flow *flow, Ranges after_first_tick);

/* By variable: whether a tick may read the value that it starts with. */
bool *read_on_entry(Compilation *compilation, const Flow *flow);

/* For each node and then for the end: the private variables whose values may still be read. In the scratch
 * arena. */
const Trie **live_variables(Compilation *compilation, const Flow *flow, const bool *is_read_later);

Flow *remove_dead_code(Compilation *compilation, const Flow *flow, const bool *is_read_later);

/* Replaces branches by look-ups in constant tables where that is likely to be faster. */
Flow *tabulate(Compilation *compilation, Specialised specialised);

/* Parts run in turn. One with a guard is skipped if that is false. */
typedef struct {
    Flow *flow;
    const NetTerm *guard;
} Part;
typedef Vec(Part) Parts;

Parts split_flow(Compilation *compilation, const Flow *flow, uint32_t largest_size);

Codes structure_flow(Compilation *compilation, const Flow *flow);

typedef struct {
    Flow *first, *later;
    bool *is_carried; /* by variable of the netlist: a later tick may read what an earlier one left in it */
} Ticks;

/* Fills in the program's routines and functions, and the homes of its variables. */
void assemble(Compilation *compilation, Ticks ticks, uint32_t routine_size);

LongestTick longest_tick(Compilation *compilation, const Flow *flow);

#endif
