/* Concurrent writes that disagree, and concurrent updates that do not combine. */
#ifndef TICKWISE_SCCHART_GRAPH_CONFLICTS_H
#define TICKWISE_SCCHART_GRAPH_CONFLICTS_H

#include "analysis/scchart/graph/concurrency.h"

/* Two accesses that clash, followed by some more that clash with either. */
typedef Run Conflict;
typedef Vec(Conflict) Conflicts;

/* Whether two concurrent accesses of one mode can run in either order. It must be an equivalence, except that
 * an access may agree with none, not even with itself. */
typedef bool Agree(const Flow *flow, Placed a, Placed b);

/* At most one for each variable, mode and fork. */
Conflicts find_disagreements(const Concurrency *concurrency, Agree *agree);

/* The disagreements that KIELER rejects, with those that clauses cause. */
Conflicts find_conflicts(const Concurrency *concurrency);

#endif
