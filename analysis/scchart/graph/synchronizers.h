/* What a join waits for in KIELER's code. */
#ifndef TICKWISE_SCCHART_GRAPH_SYNCHRONIZERS_H
#define TICKWISE_SCCHART_GRAPH_SYNCHRONIZERS_H

#include "analysis/scchart/graph/ordering.h"

/* Whether the join waits for this thread's exit. It ignores those that always end at once, but for the first
 * if all do. */
bool join_awaits(const Flow *flow, const Strand *fork, StrandId thread, bool all_are_instant);
bool has_only_instant_threads(const Flow *flow, const Strand *fork);

/* Adds the edges into the live joins. If a thread may or may not end at once, they come from all pauses too.
 */
void add_synchronizers(Ordering *ordering, const bool *live);

#endif
