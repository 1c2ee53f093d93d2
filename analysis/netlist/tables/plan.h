/* Chooses the quickest way to look a section up, if any is likely to beat its branches. */
#ifndef TICKWISE_NETLIST_TABLES_PLAN_H
#define TICKWISE_NETLIST_TABLES_PLAN_H

#include "analysis/netlist/tables/conditions.h"
#include "analysis/netlist/tables/outcomes.h"

/* An entry is a combination with an index. Some columns have a cell for each entry, which saves a load. The
 * others have one for each step: a different row of their values. */
typedef struct {
    Indexing indexing;
    const NetTerm *bits; /* NULL without atoms */
    NetTerms formulas;
    uint32_t entry_count, step_count;
    Columns by_entry, by_step;
    int32_t *steps; /* by entry */
} Plan;

bool plan_section(const Explorer *explorer, const Section *section, Plan *plan);

/* look_ups.c. `known_tables` starts empty, and lets sections share equal tables. */
void replace_section(Compilation *compilation, Cfg *flow, const Section *section, const Plan *plan,
                     Map *known_tables);

#endif
