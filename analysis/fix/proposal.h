/* What a language suggests for a diagnostic. It may guess freely, since every proposal is tried out. */
#ifndef TICKWISE_FIX_PROPOSAL_H
#define TICKWISE_FIX_PROPOSAL_H

#include "analysis/base/diagnostic.h"

/* Proposals with equal titles are one idea. Of those for one diagnostic, the first that works is offered.
 * And if a proposal leaves some of the trouble, one with its title is added to it, and so on. */
typedef struct {
    Fix fix;
    uint32_t rank;       /* the lowest is the best; among equals, the one with the fewest edits */
    bool is_last_resort; /* offered only if nothing else works */
} Proposal;

typedef struct Proposals {
    Proposal *items;
    uint32_t count, capacity;
} Proposals;

#endif
