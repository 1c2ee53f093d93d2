/* The passes of optimisation. Each keeps the outputs of every run. Private to this folder. */
#ifndef TICKWISE_HARDWARE_PASSES_H
#define TICKWISE_HARDWARE_PASSES_H

#include "analysis/hardware/optimise.h"
#include "analysis/hardware/states.h"

/* Removes the registers that are short functions of others and, for area, lets exclusive ones share. */
Design *reduce_registers(const Design *design, Goal goal);

typedef struct {
    StateLists states; /* a gate need only be right in these */
    Goal goal;
    uint32_t fixed_gates; /* so many first gates are kept as they are, and cost nothing to use */
    bool only_roots;      /* rewrites just the roots, from fixed gates and each other, at any cost */
    Deadline deadline;    /* only for a patch, which need not be the same each time */
} Resubstitution;

/* Replaces gates by shorter functions of other signals. The latches keep their numbers. */
Design *resubstitute(const Design *design, Resubstitution how);

/* Rebuilds each wide AND so that late operands pass through few gates. The latches keep their numbers. */
Design *balance(const Design *design);

/* The index of the node after the graph's first so many gates. */
uint32_t node_after_gates(const Aig *aig, uint32_t gate_count);

#endif
