/* Equal numbers for equal things, from 1 up. */
#ifndef TICKWISE_NETLIST_TABLES_NUMBERING_H
#define TICKWISE_NETLIST_TABLES_NUMBERING_H

#include "analysis/base/map.h"
#include "analysis/netlist/netlist.h"

typedef struct {
    Arena *arena;
    Map pairs;
} Numbering;

/* Folding a list with this, from 0, numbers the list. */
uint32_t number_pair(Numbering *numbering, uint32_t first, uintptr_t second);

/* Of a term without calls, host code or strings. */
uint32_t number_term(Numbering *numbering, const NetTerm *term);

/* The same for terms that differ only in their parameters. */
uint32_t number_shape(Numbering *numbering, const NetTerm *term);

/* Whether that operand is a literal which could as well be read from a table. A divisor, a shift's count and
 * an index are not, since the operation is cheap or safe only with a constant. */
bool is_parameter(const NetTerm *term, uint32_t operand);

#endif
