/* Whether each thread can end, or pause, in the tick in which it starts. */
#ifndef TICKWISE_SCCHART_GRAPH_PATHS_H
#define TICKWISE_SCCHART_GRAPH_PATHS_H

#include "analysis/scchart/graph/flow.h"

/* Sets Strand.paths of the threads, as KIELER does: it may see a path to the exit where there is none. */
void classify_threads(Flow *flow);

bool fork_has_thread(const Flow *flow, const Strand *fork, Paths paths);

#endif
