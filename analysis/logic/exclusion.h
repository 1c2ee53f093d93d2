/* Proves that a circuit is never bad from pairs of latch values that exclude each other. Tokens and one-hot
 * states give such pairs by the thousand, which IC3 would have to learn one at a time. */
#ifndef TICKWISE_LOGIC_EXCLUSION_H
#define TICKWISE_LOGIC_EXCLUSION_H

#include "analysis/logic/aig.h"
#include "analysis/logic/deadline.h"

/* False says nothing. */
bool is_excluded_by_pairs(const Aig *circuit, Lit bad, Deadline deadline);

#endif
