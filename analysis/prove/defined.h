/* When a user's expression has a value. One that stopped the run would hide that run from every proof. */
#ifndef TICKWISE_PROVE_DEFINED_H
#define TICKWISE_PROVE_DEFINED_H

#include "analysis/netlist/netlist.h"

/* A condition that cannot fail itself, and holds if `term` neither divides by zero nor leaves an array. NULL
 * if that is always so. */
const NetTerm *term_is_defined(Arena *arena, const NetTerm *term);

#endif
