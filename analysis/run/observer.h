/* Follows a run through its marks: which states are active, which transitions were taken, and what has been
 * covered. Elements are the indices of Netlist.elements. */
#ifndef TICKWISE_RUN_OBSERVER_H
#define TICKWISE_RUN_OBSERVER_H

#include "analysis/netlist/netlist.h"

typedef struct {
    uint32_t first_region, next_region; /* a state's regions, as a list that ends with NO_INDEX */
    uint32_t current;                   /* of a region: the state last entered, or NO_INDEX */
    uint64_t count;                     /* how often it was entered or taken, in all runs */
    uint64_t last_tick;
    const char *title; /* made on first use */
} Observed;

typedef struct {
    Arena *arena;
    const Netlist *netlist;
    Observed *elements; /* one more, the last, stands for the parent of the top ones */
    uint64_t tick;
    Indices taken; /* the transitions of this tick, each once, in order */
    Indices active;
} Observer;

Observer observer_new(Arena *arena, const Netlist *netlist);

/* Nothing is active any more. What was covered stays. */
void observer_clear(Observer *observer);
void observer_start_tick(Observer *observer);
void observer_mark(Observer *observer, uint32_t element);

/* The active states, outer ones first; or just those with no active state inside. Valid until the next call.
 */
Indices observer_active(Observer *observer, bool only_innermost);

/* States and transitions do, but not the program itself. */
bool observer_counts_for_coverage(const Observer *observer, uint32_t element);

/* A state is "Heater.On.Boiling", with the named regions and states around it; a transition is that of its
 * source, then " -> " and its own name. */
const char *observer_title(Observer *observer, uint32_t element);

#endif
