/* The transitions that lead into each state of a region. */
#ifndef TICKWISE_SCCHART_REDUCE_ARRIVALS_H
#define TICKWISE_SCCHART_REDUCE_ARRIVALS_H

#include "analysis/scchart/model/model.h"

/* One list per state, in the region's order. Sets State.mark of each state to its index. */
Actions *region_arrivals(Arena *arena, const Region *region);

#endif
