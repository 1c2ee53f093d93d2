/* The leaves of a section as rows of numbers, and one formula for each result that reads them.
 *
 * A result is a sum of terms with factors. Terms of one shape are merged, with their literals as further
 * columns, so `x += 1`, `x = 5` and no store at all are three rows for `x = (x & keep) + add`. */
#ifndef TICKWISE_NETLIST_TABLES_OUTCOMES_H
#define TICKWISE_NETLIST_TABLES_OUTCOMES_H

#include "analysis/netlist/tables/section.h"

typedef struct {
    const char *name;
    NetVars results; /* whose formulas read it */
    bool holds_states;
    int32_t *cells;   /* by leaf */
    NetTerm *reading; /* the term in the formulas that stands for it; the caller fills it in */
} Column;

typedef Vec(Column) Columns;

typedef struct {
    Columns columns;   /* all differ, and none is constant */
    NetTerms formulas; /* by result */
} Outcomes;

typedef Vec(const Decision *) Leaves;

Outcomes find_outcomes(const Reasoner *reasoner, const Section *section, Leaves leaves);

#endif
