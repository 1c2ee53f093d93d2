/* Nodes that are equal, opposite or constant in all reachable states, as far as induction over one tick
 * shows. */
#ifndef TICKWISE_LOGIC_CORRESPOND_H
#define TICKWISE_LOGIC_CORRESPOND_H

#include "analysis/logic/aig.h"
#include "analysis/logic/deadline.h"

/* By node: the literal of the earliest node that it corresponds to, as aig_copy takes it. NULL if time ran
 * out. */
const Lit *find_correspondence(const Aig *circuit, Deadline deadline);

#endif
