/* What KIELER's netlist-based compiler makes of a graph. It accepts the chart if this has no cycle or
 * conflict. */
#ifndef TICKWISE_SCCHART_CAUSALITY_SCHEDULER_H
#define TICKWISE_SCCHART_CAUSALITY_SCHEDULER_H

#include "analysis/scchart/graph/conflicts.h"
#include "analysis/scchart/graph/cure.h"
#include "analysis/scchart/graph/ordered.h"

typedef struct {
    Cured cured;
    Indices numbered;
    const bool *live;
    Concurrency concurrency; /* of the live nodes */
    Conflicts conflicts;
    Cycles cycles; /* zeroed if it is clear that there are none, and that their order does no harm */
} KielerSchedule;

KielerSchedule *schedule_like_kieler(const OrderedFlow *ordered);

/* Whether there is a cycle when none of the schedule's lucky forks is cured. */
bool depends_on_luck(const OrderedFlow *ordered, const KielerSchedule *schedule);

#endif
